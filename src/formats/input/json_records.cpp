#include "formats/input/records.h"

#include <cstring>

namespace dwb {
namespace {

// Finds where a JSON value ends, so that only one is in memory at a time. The parser judges the rest.
class ValueScanner
{
public:
    // How much of the text, which is the end of a QByteArray, belongs to the value.
    qsizetype scan(QByteArrayView text)
    {
        for (qsizetype index = 0; index < text.size(); ++index) {
            // Nearly all bytes are of no concern.
            if (m_inString && !m_isEscaped)
                index = std::min<qsizetype>(index + qsizetype(std::strcspn(text.data() + index, "\"\\\n")),
                                            text.size() - 1);
            const char letter = text[index];
            if (m_inString) {
                const bool ends = letter == '"' && !m_isEscaped;
                m_isEscaped = letter == '\\' && !m_isEscaped;
                m_inString = !ends;
                m_isDone = letter == '\n' || (ends && m_depth == 0);
            } else if (letter == '"') {
                m_inString = true;
            } else if (letter == '{' || letter == '[') {
                m_isDone = ++m_depth > deepestJson;
            } else if (m_depth > 0) {
                m_isDone = (letter == '}' || letter == ']') && --m_depth == 0;
            } else if (m_hasBegun && QByteArrayView(",] \t\r\n").contains(letter)) {
                m_isDone = true;
                return index;
            }
            m_hasBegun = true;
            if (m_isDone)
                return index + 1;
        }
        return text.size();
    }

    bool isDone() const { return m_isDone; }

private:
    qsizetype m_depth = 0;
    bool m_inString = false;
    bool m_isEscaped = false;
    bool m_hasBegun = false;
    bool m_isDone = false;
};

class JsonRecords : public Records
{
public:
    explicit JsonRecords(Chunks text) : m_text(std::move(text)) {}

    Result<std::optional<Record>> next() override
    {
        if (!DWB_TRY(moveToValue()))
            return std::nullopt;
        const TextPosition start = m_position;
        QByteArray text;
        for (ValueScanner scanner; !scanner.isDone() && DWB_TRY(fill());) {
            text += take(scanner.scan(m_rest));
            if (text.size() > largestRecord)
                return badInput(Tr::tr("line %1: this JSON value is larger than %2 MiB, which is the limit."),
                                start.line, largestRecord >> 20);
        }
        const Result<Json> value = Json::parse(text, start);
        ++m_count;
        if (value)
            return Record{*value,
                          m_inList ? Tr::tr("row %1").arg(m_count) : Tr::tr("line %1").arg(start.line)};
        DWB_TRY(checkNoComment(text, start.line));
        if (m_inList || m_count == 1 || !isCutOff(text))
            return tl::unexpected(value.error());
        reportCutLine(start.line);
        return std::nullopt;
    }

private:
    // For text that has failed to parse.
    static Result<void> checkNoComment(const QByteArray &text, qint64 firstLine)
    {
        constexpr qsizetype searched = 1 << 20;
        for (qint64 number = firstLine; const QByteArray &line : text.left(searched).split('\n')) {
            if (isComment(line.trimmed()))
                return commentOnLine(number);
            ++number;
        }
        return {};
    }

    static bool isCutOff(const QByteArray &text)
    {
        ValueScanner scanner;
        scanner.scan(text);
        return text.startsWith('{') && !text.contains('\n') && !scanner.isDone();
    }

    Result<bool> fill()
    {
        if (m_rest.isEmpty()) {
            m_chunk = DWB_TRY(m_text());
            m_rest = m_chunk;
        }
        return !m_rest.isEmpty();
    }

    QByteArrayView take(qsizetype size)
    {
        const QByteArrayView taken = m_rest.first(size);
        m_rest = m_rest.sliced(size);
        m_position = m_position.after(taken);
        return taken;
    }

    // Skips white space.
    Result<std::optional<char>> nextLetter()
    {
        while (DWB_TRY(fill())) {
            take(std::ranges::find_if(m_rest,
                                      [](char letter) { return !QByteArrayView(" \t\r\n").contains(letter); })
                 - m_rest.begin());
            if (!m_rest.isEmpty())
                return m_rest.front();
        }
        return std::nullopt;
    }

    Result<bool> moveToValue()
    {
        std::optional<char> letter = DWB_TRY(nextLetter());
        if (m_count == 0 && !m_inList && letter == '[') {
            m_inList = true;
            take(1);
            letter = DWB_TRY(nextLetter());
        }
        if (!m_inList)
            return letter.has_value();
        if (letter == ']') {
            m_inList = false;
            take(1);
            letter = DWB_TRY(nextLetter());
            if (!letter)
                return false;
        } else if (letter && (m_count == 0 || letter == ',')) {
            take(m_count == 0 ? 0 : 1);
            if (DWB_TRY(nextLetter()))
                return true;
            letter.reset();
        }
        return badInput(
            Tr::tr("line %1, column %2: not valid JSON. %3"), m_position.line, m_position.column,
            letter ? Tr::tr("A comma or the end of the list is missing, or something follows the list.")
                   : Tr::tr("The list is cut off."));
    }

    Chunks m_text;
    QByteArray m_chunk;
    QByteArrayView m_rest;
    TextPosition m_position;
    qint64 m_count = 0;
    bool m_inList = false;
};

} // namespace

bool isComment(const QByteArray &line)
{
    return line.startsWith("//") || line.startsWith("/*") || line.startsWith('#');
}

tl::unexpected<Error> commentOnLine(qint64 line)
{
    return badInput(Tr::tr("line %1: this is a comment, which JSON cannot have. Remove it."), line);
}

std::unique_ptr<Records> jsonRecords(Chunks text)
{
    return std::make_unique<JsonRecords>(std::move(text));
}

} // namespace dwb
