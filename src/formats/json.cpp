#include "formats/json.h"

#include <QJsonDocument>

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <cmath>

namespace dwb {
namespace {

constexpr qsizetype maxDepth = 200;

// NOLINTBEGIN(readability-identifier-naming): RapidJSON chooses these names.
class ValueBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ValueBuilder>
{
public:
    bool Null() { return add({}); }
    bool Bool(bool value) { return add(value); }
    bool Int(int value) { return add(value); }
    bool Uint(unsigned value) { return add(qint64(value)); }
    bool Int64(int64_t value) { return add(qint64(value)); }
    bool Uint64(uint64_t value) { return value > INT64_MAX ? add(double(value)) : add(qint64(value)); }
    bool Double(double value) { return std::isfinite(value) ? add(value) : Null(); }
    bool String(const char *text, unsigned size, bool /*copy*/) { return add(decode(text, size)); }
    bool StartObject() { return open(true); }
    bool StartArray() { return open(false); }
    bool EndObject(unsigned /*size*/) { return add(m_open.takeLast().object); }
    bool EndArray(unsigned /*size*/) { return add(m_open.takeLast().array); }
    bool Key(const char *text, unsigned size, bool /*copy*/)
    {
        m_open.last().key = decode(text, size);
        return true;
    }

    QJsonValue value() const { return m_value; }

private:
    struct Container
    {
        bool isObject = false;
        QJsonObject object;
        QJsonArray array;
        QString key;
    };

    // fromUtf8 drops a leading byte order mark, which inside a JSON string is content.
    static QString decode(const char *text, unsigned size)
    {
        const QString decoded = QString::fromUtf8(text, size);
        return QByteArrayView(text, size).startsWith("\xEF\xBB\xBF") ? QChar(0xFEFF) + decoded : decoded;
    }

    bool open(bool isObject)
    {
        m_open.append(Container{.isObject = isObject});
        return m_open.size() <= maxDepth;
    }

    bool add(const QJsonValue &value)
    {
        if (m_open.isEmpty())
            m_value = value;
        else if (Container &parent = m_open.last(); parent.isObject)
            parent.object.insert(parent.key, value);
        else
            parent.array.append(value);
        return true;
    }

    QList<Container> m_open;
    QJsonValue m_value;
};
// NOLINTEND(readability-identifier-naming)

template <unsigned ExtraFlags>
Result<QJsonValue> parseValue(rapidjson::MemoryStream &stream, const QByteArray &text)
{
    constexpr unsigned flags = rapidjson::kParseNanAndInfFlag | ExtraFlags;
    ValueBuilder builder;
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, builder);
    if (result)
        return builder.value();
    const QByteArray before = text.left(qsizetype(result.Offset()));
    const QString reason = result.Code() == rapidjson::kParseErrorTermination
                               ? Tr::tr("It is nested too deeply.")
                               : rapidjson::GetParseError_En(result.Code());
    return badInput(Tr::tr("line %1, column %2: not valid JSON. %3"), before.count('\n') + 1,
                    before.size() - before.lastIndexOf('\n'), reason);
}

} // namespace

Result<QJsonValue> parseJson(const QByteArray &text)
{
    rapidjson::MemoryStream stream(text.constData(), text.size());
    return parseValue<0>(stream, text);
}

Result<QList<JsonRecord>> parseJsonRecords(const QByteArray &text)
{
    QList<JsonRecord> records;
    rapidjson::MemoryStream stream(text.constData(), text.size());
    qsizetype line = 1;
    for (qsizetype counted = 0;;) {
        rapidjson::SkipWhitespace(stream);
        const auto start = qsizetype(stream.Tell());
        if (start == text.size())
            return records;
        line += std::count(text.begin() + counted, text.begin() + start, '\n');
        counted = start;
        const QJsonValue value = DWB_TRY(parseValue<rapidjson::kParseStopWhenDoneFlag>(stream, text));
        records.append({value, line});
    }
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

} // namespace dwb
