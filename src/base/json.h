#pragma once

#include "base/result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <optional>

namespace dwb {

inline constexpr qsizetype deepestJson = 200;

struct TextPosition
{
    qint64 line = 1;
    qint64 column = 1;

    TextPosition after(QByteArrayView text) const;
};

// Reads JSON from outside. Unlike Qt's parser it accepts NaN, as null, and rejects a bad escape
// instead of dropping its backslash. Errors count lines from `start`.
Result<QJsonValue> parseJson(const QByteArray &text, TextPosition start = {});

QByteArray compactJson(const QJsonObject &object);
QString jsonText(const QJsonObject &object);
QString jsonList(const QStringList &texts);
// Of text that we wrote ourselves. Empty if that is no object.
QJsonObject storedObject(const QByteArray &text);

template <typename T>
QJsonValue orNull(const std::optional<T> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

inline QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

inline QJsonArray toJsonArray(const QList<int> &numbers)
{
    QJsonArray array;
    for (const int number : numbers)
        array << number;
    return array;
}

QJsonObject toJsonObject(const QMap<QString, QString> &texts);
QMap<QString, QString> toTextMap(const QJsonObject &object);

} // namespace dwb
