#include "formats/documents/markdown.h"

#include <QRegularExpression>
#include <QStringList>
#include <QUrl>

#include <md4c.h>

namespace dwb {
namespace {

// These pass through the parser as code points that Unicode sets aside for a program's own use.
constexpr QLatin1String shielded("\\*>#[");
constexpr char16_t firstShield = 0xFDE0;

// In a chat about code, these are far more often code than Markdown: a backslash, a product, Python's prompt,
// a comment below a line, and what looks like a link's definition.
QString withShields(QString text)
{
    static const QRegularExpression code(
        R"(\\\*?|(?<=[\w)\]])\*++(?=[\w(\[])|^ *+\K>>>|(?<=[^\n]\n)[ \t]*+\K#(?= )|^ *+\K\[(?=[^\]\n]++\]:))",
        QRegularExpression::MultilineOption);
    const QString original = text;
    for (const QRegularExpressionMatch &match : code.globalMatch(original)) {
        for (qsizetype index = match.capturedStart(); index < match.capturedEnd(); ++index)
            text[index] = QChar(static_cast<char16_t>(firstShield + shielded.indexOf(original[index])));
    }
    return text;
}

QString textOf(const MD_CHAR *bytes, MD_SIZE size)
{
    QString text = QString::fromUtf8(bytes, size);
    for (QChar &letter : text) {
        if (const int index = letter.unicode() - firstShield; index >= 0 && index < shielded.size())
            letter = shielded[index];
    }
    return text;
}

QString textOf(const MD_ATTRIBUTE &attribute)
{
    return textOf(attribute.text, attribute.size);
}

class Builder
{
public:
    explicit Builder(QByteArrayView source) : m_source(source) {}

    void enter(MD_BLOCKTYPE type, const void *detail)
    {
        m_isOpen = false;
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
            m_lists << (type == MD_BLOCK_OL ? qint64(static_cast<const MD_BLOCK_OL_DETAIL *>(detail)->start)
                                            : -1);
        } else if (type == MD_BLOCK_LI) {
            if (!m_marker.isEmpty())
                open(Paragraph::Kind::Text).depth -= 1;
            m_isOpen = false;
            m_marker = m_lists.last() < 0 ? QStringLiteral("•") : QString::number(m_lists.last()++) + '.';
        } else if (type == MD_BLOCK_QUOTE) {
            ++m_quotes;
        } else if (type == MD_BLOCK_H) {
            open(Paragraph::Kind::Heading);
        } else if (type == MD_BLOCK_CODE) {
            open(Paragraph::Kind::Code).language =
                textOf(static_cast<const MD_BLOCK_CODE_DETAIL *>(detail)->lang);
        } else if (type == MD_BLOCK_HR) {
            add(QStringLiteral("———"));
        }
    }

    void leave(MD_BLOCKTYPE type)
    {
        static const QRegularExpression table(R"(\A\|.*\n\|[ :|-]*-)");
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
            m_lists.removeLast();
        } else if (type == MD_BLOCK_LI && !m_marker.isEmpty()) {
            open(Paragraph::Kind::Text);
        } else if (type == MD_BLOCK_QUOTE) {
            --m_quotes;
        } else if (type == MD_BLOCK_CODE) {
            const QString code = paragraphs.last().text();
            paragraphs.last().spans = {{code.endsWith('\n') ? code.chopped(1) : code}};
        } else if (type == MD_BLOCK_P && m_isOpen && paragraphs.last().text().contains(table)) {
            paragraphs.last().kind = Paragraph::Kind::Code;
        }
        m_isOpen = false;
    }

    void span(MD_SPANTYPE type, const void *detail, bool enters)
    {
        if (type == MD_SPAN_STRONG) {
            m_bold += enters ? 1 : -1;
        } else if (type == MD_SPAN_EM) {
            m_italic += enters ? 1 : -1;
        } else if (type == MD_SPAN_CODE) {
            m_isCode = enters;
        } else if (type == MD_SPAN_U) {
            add("_");
        } else if (type == MD_SPAN_IMG) {
            add(enters ? QString("![")
                       : "](" + textOf(static_cast<const MD_SPAN_IMG_DETAIL *>(detail)->src) + ')');
        } else if (type == MD_SPAN_A) {
            // Code such as table[key](x) looks like a link too.
            const QString address = textOf(static_cast<const MD_SPAN_A_DETAIL *>(detail)->href);
            m_link = enters && isWebLink(address) ? address : QString();
            if (!isWebLink(address))
                add(enters ? QString("[") : "](" + address + ')');
        }
    }

    void add(const QString &text)
    {
        QList<Span> &spans = (m_isOpen ? paragraphs.last() : open(Paragraph::Kind::Text)).spans;
        const Span next{text, m_bold > 0, m_italic > 0, m_isCode, m_link};
        const auto style = [](const Span &span) {
            return std::tie(span.isBold, span.isItalic, span.isCode, span.link);
        };
        if (!spans.isEmpty() && style(spans.last()) == style(next))
            spans.last().text += text;
        else
            spans << next;
    }

    // Markdown would drop the indentation of code that nobody has fenced, and number a list's items anew.
    void restoreLineStart(const char *text)
    {
        static const QRegularExpression number(R"((\d+)[.)] \D*\z)");
        const bool startsLine =
            m_isOpen && m_lists.isEmpty() && paragraphs.last().kind == Paragraph::Kind::Text
            && !paragraphs.last().spans.isEmpty() && paragraphs.last().spans.last().text.endsWith('\n');
        if ((!startsLine && !m_marker.endsWith('.')) || std::less()(text, m_source.begin())
            || !std::less()(text, m_source.end()))
            return;
        const QByteArrayView before(m_source.begin(), text);
        const QString start = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1));
        if (startsLine && start.trimmed().isEmpty())
            add(start);
        else if (const QRegularExpressionMatch written = number.match(start);
                 !startsLine && written.hasMatch())
            m_marker = written.captured(1) + '.';
    }

    RichText paragraphs;

private:
    Paragraph &open(Paragraph::Kind kind)
    {
        constexpr int deepest = 6;
        m_isOpen = true;
        return paragraphs.emplaceBack(
            Paragraph{kind, std::min(deepest, static_cast<int>(m_lists.size()) + m_quotes),
                      std::exchange(m_marker, {}), m_quotes > 0});
    }

    QByteArrayView m_source;
    QList<qint64> m_lists; // The next number of each, or -1 for bullets.
    QString m_marker;
    QString m_link;
    int m_quotes = 0;
    int m_bold = 0;
    int m_italic = 0;
    bool m_isCode = false;
    bool m_isOpen = false;
};

template <bool Enters>
int onBlock(MD_BLOCKTYPE type, void *detail, void *builder)
{
    if (Enters)
        static_cast<Builder *>(builder)->enter(type, detail);
    else
        static_cast<Builder *>(builder)->leave(type);
    return 0;
}

template <bool Enters>
int onSpan(MD_SPANTYPE type, void *detail, void *builder)
{
    static_cast<Builder *>(builder)->span(type, detail, Enters);
    return 0;
}

int onText(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *builder)
{
    const bool isBreak = type == MD_TEXT_BR || type == MD_TEXT_SOFTBR;
    if (type == MD_TEXT_NORMAL || type == MD_TEXT_CODE)
        static_cast<Builder *>(builder)->restoreLineStart(text);
    static_cast<Builder *>(builder)->add(isBreak ? QString('\n') : textOf(text, size));
    return 0;
}

} // namespace

QString Paragraph::text() const
{
    QString all;
    for (const Span &span : spans)
        all += span.text;
    return all;
}

RichText parseMarkdown(const QString &text)
{
    // With underlining on, underscores are reported one by one, and can be put back.
    const MD_PARSER parser{.flags = MD_FLAG_NOHTML | MD_FLAG_UNDERLINE | MD_FLAG_PERMISSIVEURLAUTOLINKS,
                           .enter_block = onBlock<true>,
                           .leave_block = onBlock<false>,
                           .enter_span = onSpan<true>,
                           .leave_span = onSpan<false>,
                           .text = onText};
    const QByteArray bytes = withShields(text).replace(QChar::Null, QChar::ReplacementCharacter).toUtf8();
    Builder builder(bytes);
    const bool failed =
        md_parse(bytes.constData(), static_cast<MD_SIZE>(bytes.size()), &parser, &builder) != 0;
    // A text of nothing but link definitions would vanish.
    if (failed || (builder.paragraphs.isEmpty() && !text.trimmed().isEmpty()))
        return {plainParagraph(text)};
    return builder.paragraphs;
}

Paragraph plainParagraph(const QString &text, Paragraph::Kind kind)
{
    return {.kind = kind, .spans = {{text}}};
}

bool isWebLink(const QString &address)
{
    const QUrl url(address, QUrl::StrictMode);
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == "http" || url.scheme() == "https");
}

} // namespace dwb
