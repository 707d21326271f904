#include "base/json.h"
#include "base/files.h"
#include "base/json_members.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace dwb {
namespace {

// Each takes many times its size in the text.
constexpr qsizetype mostValues = 20000000;

// fromUtf8 drops a leading byte order mark, which inside a JSON string is content.
QString decodeString(std::string_view text)
{
    QString decoded = QString::fromUtf8(QByteArrayView(text));
    if (text.starts_with("\xEF\xBB\xBF"))
        decoded.prepend(QChar(0xFEFF));
    return decoded;
}

// NOLINTBEGIN(readability-identifier-naming, bugprone-derived-*): RapidJSON chooses these names.
class ValueBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, ValueBuilder>
{
public:
    ValueBuilder() = default;
    // The members of the outermost object go there, and not into the value. The text must be parsed in place.
    explicit ValueBuilder(JsonMembers::List &members) : m_members(&members) {}

    bool Null() { return add({}); }
    bool Bool(bool value) { return add(value); }
    // RapidJSON's own conversion is not exact.
    bool RawNumber(const char *text, unsigned size, bool /*copy*/)
    {
        const QByteArrayView digits(text, size);
        bool isNumber = false;
        if (const qint64 whole = digits.toLongLong(&isNumber); isNumber)
            return add(whole);
        const double value = digits.toDouble(&isNumber);
        return isNumber && std::isfinite(value) ? add(value) : Null();
    }
    bool String(const char *text, unsigned size, bool /*copy*/)
    {
        if (!isAtMember())
            return add(decodeString({text, size}));
        m_members->append({m_memberName, std::string_view(text, size), {}});
        return true;
    }
    bool StartObject() { return open(true); }
    bool StartArray() { return open(false); }
    bool EndObject(unsigned /*size*/) { return add(close().object); }
    bool EndArray(unsigned /*size*/) { return add(close().array); }
    bool Key(const char *text, unsigned size, bool /*copy*/)
    {
        if (isAtMember())
            m_memberName = {text, size};
        else
            m_open.back().key = decodeString({text, size});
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

    bool isAtMember() const { return m_members != nullptr && m_open.size() == 1; }

    bool open(bool isObject)
    {
        m_open.push_back(Container{.isObject = isObject});
        // A member may hold, a few levels down, a whole value that parseJson() has read.
        return std::ssize(m_open) <= (m_members == nullptr ? deepestJson : 2 * deepestJson);
    }

    Container close()
    {
        Container innermost = std::move(m_open.back());
        m_open.pop_back();
        return innermost;
    }

    bool add(const QJsonValue &value)
    {
        if (m_open.empty())
            m_value = value;
        else if (isAtMember())
            m_members->append({m_memberName, std::nullopt, value});
        else if (Container &parent = m_open.back(); parent.isObject)
            parent.object.insert(parent.key, value);
        else
            parent.array.append(value);
        return ++m_count <= mostValues;
    }

    JsonMembers::List *m_members = nullptr;
    std::string_view m_memberName;
    std::vector<Container> m_open;
    QJsonValue m_value;
    qsizetype m_count = 0;
};
// NOLINTEND(readability-identifier-naming, bugprone-derived-*)

// Python writes these where it has cut an output in the middle of a character.
QByteArray withoutLoneSurrogates(const QByteArray &text)
{
    static const QRegularExpression lone(R"(\\\\(*SKIP)(*FAIL)|\\ud[89ab][\da-f]{2}(?!\\ud[c-f]))",
                                         QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(text).replace(lone, "\\uFFFD").toLatin1();
}

constexpr unsigned parseFlags = rapidjson::kParseNanAndInfFlag | rapidjson::kParseNumbersAsStringsFlag;
constexpr unsigned inPlaceFlags = parseFlags | rapidjson::kParseInsituFlag;

// The text to try again with, if that may help.
std::optional<QByteArray> mendedAfter(const rapidjson::ParseResult &result, const QByteArray &text)
{
    if (result.Code() != rapidjson::kParseErrorStringUnicodeSurrogateInvalid)
        return std::nullopt;
    const QByteArray mended = withoutLoneSurrogates(text);
    return mended == text ? std::nullopt : std::optional(mended);
}

} // namespace

TextPosition TextPosition::after(QByteArrayView text) const
{
    const qsizetype lines = countLineEnds(text);
    return {line + lines, lines == 0 ? column + text.size() : text.size() - text.lastIndexOf('\n')};
}

Result<QJsonValue> parseJson(const QByteArray &text, TextPosition start)
{
    rapidjson::MemoryStream stream(text.constData(), text.size());
    ValueBuilder builder;
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<parseFlags>(stream, builder);
    if (result)
        return builder.value();
    if (const std::optional<QByteArray> mended = mendedAfter(result, text))
        return parseJson(*mended, start);
    const TextPosition place = start.after(text.left(qsizetype(result.Offset())));
    const QString reason =
        result.Code() == rapidjson::kParseErrorTermination
            ? withArgs(Tr::tr("It is nested too deeply, or has too many values. The limits are %1 and %2."),
                       deepestJson, mostValues)
            : rapidjson::GetParseError_En(result.Code());
    return badInput(Tr::tr("line %1, column %2: not valid JSON. %3"), place.line, place.column, reason);
}

std::optional<JsonMembers> JsonMembers::parse(const QByteArray &text)
{
    std::optional<JsonMembers> members(std::in_place);
    members->m_parsed = text;
    rapidjson::InsituStringStream stream(members->m_parsed.data());
    ValueBuilder builder(members->m_members);
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<inPlaceFlags>(stream, builder);
    if (const std::optional<QByteArray> mended = mendedAfter(result, text))
        members = parse(*mended);
    else if (result.IsError() || !builder.value().isObject())
        members.reset();
    return members;
}

std::optional<QString> JsonMembers::text(std::string_view name) const
{
    const Member *member = find(name);
    if (member == nullptr || !member->text)
        return std::nullopt;
    return decodeString(*member->text);
}

QJsonValue JsonMembers::value(std::string_view name) const
{
    const Member *member = find(name);
    if (member == nullptr)
        return {};
    return member->text ? decodeString(*member->text) : member->other;
}

// Of two members with one name, the later counts.
const JsonMembers::Member *JsonMembers::find(std::string_view name) const
{
    const auto found = std::ranges::find(m_members.rbegin(), m_members.rend(), name, &Member::name);
    return found == m_members.rend() ? nullptr : &*found;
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
