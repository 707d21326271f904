#include "formats/documents/document_writers.h"

#include <QHash>

namespace dwb {
namespace {

class Writer
{
public:
    void write(const Section &section)
    {
        latex.text += "\\par\\medskip\\noindent\\textbf{" + escaped(section.heading.simplified(), false)
                      + "}\\par\\nopagebreak\n";
        for (const Paragraph &paragraph : section.body) {
            latex.text += QString("{\\leftskip=%1em\\noindent ").arg(1 + 1.5 * paragraph.depth);
            if (!paragraph.marker.isEmpty())
                latex.text += "\\llap{" + escaped(paragraph.marker, false) + "~}";
            const bool isCode = paragraph.kind == Paragraph::Kind::Code;
            if (isCode) {
                latex.text += "\\footnotesize\\ttfamily " + escaped(paragraph.text(), true);
            } else {
                for (const Span &span : paragraph.spans)
                    latex.text += written(span, paragraph);
            }
            latex.text += "\\mbox{}\\par}\n";
        }
    }

    Latex latex;

private:
    QString written(const Span &span, const Paragraph &paragraph)
    {
        QString text = escaped(span.text, span.isCode);
        for (const auto &[isSet, command] :
             {std::pair(span.isCode, "\\texttt{"),
              {span.isItalic || paragraph.isQuoted, "\\textit{"},
              {span.isBold || paragraph.kind == Paragraph::Kind::Heading, "\\textbf{"}}) {
            if (isSet)
                text = command + text + '}';
        }
        return text;
    }

    // The typewriter font has all of ASCII in every encoding, and the text font does not.
    QString escaped(char32_t letter, bool isCode)
    {
        static const QHash<char32_t, QString> special{
            {'&', "\\&"},   {'%', "\\%"}, {'#', "\\#"}, {'-', "-{}"},   {'\'', "'{}"},
            {'`', "{}`{}"}, {',', ",{}"}, {'\r', ""},   {'\t', "~~~~"}, {'\n', "\\mbox{}\\newline\n\\mbox{}"},
        };
        QString text = QString::fromUcs4(&letter, 1);
        if (special.contains(letter))
            return special[letter];
        if (QStringLiteral("\\{}$_^~<>|\"").contains(text))
            return QString(isCode ? "\\symbol{%1}" : "\\texttt{\\symbol{%1}}").arg(int(letter));
        if (letter == ' ' && isCode)
            return "\\mbox{}\\ ";
        return latexGlyph(letter, latex.replaced);
    }

    QString escaped(const QString &text, bool isCode)
    {
        // TeX neither breaks a long name nor reads a very long line.
        constexpr int longestWord = 14;
        constexpr qsizetype longestLine = 1000;
        QString all;
        qsizetype lineStart = 0;
        for (int run = 0; const char32_t letter : text.toUcs4()) {
            run = QChar::isSpace(letter) ? 0 : run + 1;
            all += (run > longestWord ? "\\penalty500{}" : "") + escaped(letter, isCode);
            if (all.size() - lineStart > longestLine && !all.endsWith(' '))
                lineStart = (all += "%\n{}").size();
        }
        return all;
    }
};

} // namespace

Latex toLatex(const Document &document)
{
    Writer writer;
    writer.latex.text = "\\begingroup\\small\\raggedright\\parskip=2pt\n";
    writer.write({.heading = document.title});
    for (const Section &section : document.sections)
        writer.write(section);
    writer.latex.text += "\\endgroup\n";
    return writer.latex;
}

} // namespace dwb
