#include "formats/documents/document_writers.h"

#include <QRegularExpression>
#include <QUrl>

namespace dwb {
namespace {

QString fenceFor(const QString &code, qsizetype shortest)
{
    qsizetype longest = 0;
    for (qsizetype run = 0; const QChar letter : code)
        longest = std::max(longest, run = letter == '`' ? run + 1 : 0);
    return QString(std::max(shortest, longest + 1), '`');
}

QString written(const Span &span)
{
    const QString fence = fenceFor(span.text, 1);
    const QString padding = fence.size() > 1 ? " " : "";
    const QString stars((span.isBold ? 2 : 0) + (span.isItalic ? 1 : 0), '*');
    // Stars must touch the text that they mark.
    const QString core = span.text.trimmed();
    if (core.isEmpty())
        return span.text;
    QString text =
        stars + (span.isCode ? fence + padding + core.simplified() + padding + fence : markdownText(core))
        + stars;
    if (!span.link.isEmpty())
        text = '[' + text + "](<" + QUrl(span.link).toString(QUrl::FullyEncoded) + ">)";
    const qsizetype start = span.text.indexOf(core);
    return span.text.left(start) + text + span.text.mid(start + core.size());
}

QString written(const Paragraph &paragraph)
{
    static const QRegularExpression word(R"(\A[\w+#-]*\z)");
    const QString marker = paragraph.marker == QStringLiteral("•") ? "-" : paragraph.marker;
    if (paragraph.kind == Paragraph::Kind::Code) {
        const QString fence = fenceFor(paragraph.text(), 3);
        return (marker.isEmpty() ? QString() : markdownText(marker) + "\n\n") + fence
               + (paragraph.language.contains(word) ? paragraph.language : QString()) + '\n'
               + paragraph.text() + '\n' + fence;
    }
    QString text;
    for (Span span : paragraph.spans) {
        span.isBold = span.isBold || paragraph.kind == Paragraph::Kind::Heading;
        text += written(span);
    }
    const QString indent(marker.isEmpty() || paragraph.depth < 2 ? 0 : 3, ' ');
    return (paragraph.isQuoted ? "> " : "") + indent + (marker.isEmpty() ? marker : marker + ' ')
           + text.replace("\n", "  \n");
}

} // namespace

QString markdownText(QString text)
{
    static const QRegularExpression special(R"([\\`*_\[\]<>#|~&!$]|^[-+=]|(?<=\d)[.)](?= |$))",
                                            QRegularExpression::MultilineOption);
    QString written;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : special.globalMatch(text.remove('\r'))) {
        written += text.mid(done, match.capturedStart() - done) + '\\';
        done = match.capturedStart();
    }
    return written + text.mid(done);
}

QString toMarkdown(const Document &document)
{
    QStringList parts{"# " + markdownText(document.title.simplified())};
    for (const Section &section : document.sections) {
        if (!section.heading.isEmpty())
            parts << (section.kind == Section::Kind::Folded ? "#### " : "### ")
                         + markdownText(section.heading.simplified());
        for (const Paragraph &paragraph : section.body)
            parts << written(paragraph);
    }
    return parts.join("\n\n") + '\n';
}

} // namespace dwb
