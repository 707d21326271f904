#include "base/json_parser.h"

#include <QRegularExpression>
#include <QVarLengthArray>

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

// The parser is RapidJSON, since simdjson refuses the NaN that Python writes, and does not say where an
// error is.

namespace dwb {
namespace {

// Each takes several times its size in the text.
constexpr qsizetype mostValues = 20000000;

// NOLINTBEGIN(readability-identifier-naming, bugprone-derived-*): RapidJSON chooses these names.
class NodeLister : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, NodeLister>
{
public:
    NodeLister(ParsedJson &parsed, qsizetype deepest) : m_parsed(parsed), m_deepest(deepest) {}

    bool Null() { return add({}); }
    bool Bool(bool value) { return add({.type = QJsonValue::Bool, .size = value ? 1U : 0U}); }
    bool RawNumber(const char *text, unsigned size, bool /*copy*/)
    {
        return add({QJsonValue::Double, offsetOf(text), size});
    }
    bool String(const char *text, unsigned size, bool /*copy*/)
    {
        return add({QJsonValue::String, offsetOf(text), size});
    }
    bool Key(const char *text, unsigned size, bool /*copy*/)
    {
        m_parsed.nodes.append({QJsonValue::String, offsetOf(text), size});
        return true;
    }
    bool StartObject() { return open(QJsonValue::Object); }
    bool StartArray() { return open(QJsonValue::Array); }
    bool EndObject(unsigned /*size*/) { return close(); }
    bool EndArray(unsigned /*size*/) { return close(); }

private:
    quint32 offsetOf(const char *text) const
    {
        return static_cast<quint32>(text - m_parsed.bytes.constData());
    }

    bool add(ParsedJson::Node node)
    {
        m_parsed.nodes.append(node);
        return ++m_count <= mostValues;
    }

    bool open(QJsonValue::Type type)
    {
        m_open.append(m_parsed.nodes.size());
        return add({.type = type}) && m_open.size() <= m_deepest;
    }

    bool close()
    {
        const qsizetype innermost = m_open.last();
        m_open.removeLast();
        m_parsed.nodes[innermost].size = static_cast<quint32>(m_parsed.nodes.size() - innermost - 1);
        return true;
    }

    ParsedJson &m_parsed;
    qsizetype m_deepest;
    QVarLengthArray<qsizetype, 16> m_open;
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

} // namespace

Result<ParsedJson> ParsedJson::of(const QByteArray &text, TextPosition start, qsizetype deepest)
{
    // RapidJSON's own conversion of numbers is not exact, so they stay text until they are asked for.
    constexpr unsigned flags =
        rapidjson::kParseNanAndInfFlag | rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseInsituFlag;
    constexpr qsizetype nodesOfSmallText = 40;
    ParsedJson parsed{text};
    parsed.nodes.reserve(nodesOfSmallText);
    // Escapes are undone in a copy, since an error is placed by the lines of the original.
    rapidjson::InsituStringStream stream(parsed.bytes.data());
    NodeLister lister(parsed, deepest);
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, lister);
    if (result)
        return parsed;

    parsed = {};
    if (result.Code() == rapidjson::kParseErrorStringUnicodeSurrogateInvalid) {
        const QByteArray mended = withoutLoneSurrogates(text);
        if (mended != text)
            return of(mended, start, deepest);
    }
    const TextPosition place = start.after(QByteArrayView(text).first(qsizetype(result.Offset())));
    const QString reason =
        result.Code() == rapidjson::kParseErrorTermination
            ? withArgs(Tr::tr("It is nested too deeply, or has too many values. The limits are %1 and %2."),
                       deepest, mostValues)
            : rapidjson::GetParseError_En(result.Code());
    return badInput(Tr::tr("line %1, column %2: not valid JSON. %3"), place.line, place.column, reason);
}

} // namespace dwb
