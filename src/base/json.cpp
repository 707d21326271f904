#include "base/json.h"

#include "base/files.h"
#include "base/json_value.h"

#include <QJsonDocument>

namespace dwb {

TextPosition TextPosition::after(QByteArrayView text) const
{
    const qsizetype lines = countLineEnds(text);
    return {line + lines, lines == 0 ? column + text.size() : text.size() - text.lastIndexOf('\n')};
}

Result<QJsonValue> parseJson(const QByteArray &text, TextPosition start)
{
    return DWB_TRY(Json::parse(text, start)).toQt();
}

QByteArray compactJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonObject toJsonObject(const QMap<QString, QString> &texts)
{
    QJsonObject object;
    for (const auto &[key, text] : texts.asKeyValueRange())
        object[key] = text;
    return object;
}

QMap<QString, QString> toTextMap(const QJsonObject &object)
{
    QMap<QString, QString> texts;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        texts[entry.key()] = entry.value().toString();
    return texts;
}

QString jsonText(const QJsonObject &object)
{
    return QString::fromUtf8(compactJson(object));
}

QJsonObject storedObject(const QByteArray &text)
{
    return parseJson(text).value_or(QJsonValue()).toObject();
}

QString jsonList(const QStringList &texts)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact));
}

} // namespace dwb
