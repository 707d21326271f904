#pragma once

#include "core/result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <optional>

namespace dwb {

// Reads JSON from outside. Unlike Qt's parser it accepts NaN, as null, and rejects a bad escape
// instead of dropping its backslash.
Result<QJsonValue> parseJson(const QByteArray &text);

struct JsonRecord
{
    QJsonValue value;
    qsizetype line = 0;
};

// One document or many in a row, as in JSON Lines.
Result<QList<JsonRecord>> parseJsonRecords(const QByteArray &text);

QByteArray compactJson(const QJsonObject &object);

template <typename T>
QJsonValue orNull(const std::optional<T> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

inline QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonObject toJsonObject(const QMap<QString, QString> &texts);
QMap<QString, QString> toTextMap(const QJsonObject &object);

} // namespace dwb
