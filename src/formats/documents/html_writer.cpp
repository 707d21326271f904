#include "base/result.h"
#include "formats/documents/document_writers.h"

#include <QUrl>

namespace dwb {
namespace {

constexpr auto page = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>%1</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.4em; }
h2 { font-size: 1em; margin: .6em 0 .3em; }
p, pre { margin: .4em 0; white-space: pre-wrap; overflow-wrap: anywhere; }
code, pre { font: .9em ui-monospace, monospace; background: #8882; border-radius: 4px; }
pre { padding: .6em; }
section { margin: .6em 0; }
.user, .agent { padding: .2em .9em .4em; border-radius: 10px; }
.user { background: #2884d022; margin-left: 3em; }
.agent { background: #8882; margin-right: 3em; }
.quoted, summary { opacity: .7; }
ins, del { display: block; text-decoration: none; }
ins { background: #1a73; }
del { background: #e533; }
</style>
</head>
<body>
<h1>%1</h1>
%2</body>
</html>
)";

QString asHtml(const Span &span)
{
    QString html = span.text.toHtmlEscaped();
    for (const auto &[isSet, tag] :
         {std::pair(span.isCode, "code"), {span.isItalic, "em"}, {span.isBold, "strong"}}) {
        if (isSet)
            html = withArgs("<%1>%2</%1>", tag, html);
    }
    return span.link.isEmpty() ? html
                               : withArgs(R"(<a href="%1" rel="noreferrer">%2</a>)",
                                          QUrl(span.link).toString(QUrl::FullyEncoded).toHtmlEscaped(), html);
}

QString writtenCode(const Paragraph &code)
{
    QString html;
    for (const QString &line : code.text().split('\n')) {
        const bool isChange = code.language == "diff" && (line.startsWith('+') || line.startsWith('-'))
                              && !line.startsWith("+++ ") && !line.startsWith("--- ");
        html += isChange ? withArgs("<%1>%2</%1>", line.startsWith('+') ? "ins" : "del", line.toHtmlEscaped())
                         : line.toHtmlEscaped() + '\n';
    }
    return html;
}

QString asHtml(const Paragraph &paragraph)
{
    const QString indent =
        paragraph.depth > 0 ? withArgs(R"( style="margin-left: %1em")", 1.2 * paragraph.depth) : QString();
    const QString marker = paragraph.marker.isEmpty() ? QString() : paragraph.marker + ' ';
    if (paragraph.kind == Paragraph::Kind::Code)
        return withArgs("%1<pre%2>\n%3</pre>\n", marker, indent, writtenCode(paragraph));
    QString html = marker;
    for (Span span : paragraph.spans) {
        span.isBold = span.isBold || paragraph.kind == Paragraph::Kind::Heading;
        html += asHtml(span);
    }
    return withArgs("<p%1%2>%3</p>\n", paragraph.isQuoted ? R"( class="quoted")" : "", indent, html);
}

} // namespace

QString toHtml(const Document &document)
{
    const QStringList forms{"<section>\n<h2>%1</h2>\n%2</section>\n",
                            "<section class=\"user\">\n<h2>%1</h2>\n%2</section>\n",
                            "<section class=\"agent\">\n<h2>%1</h2>\n%2</section>\n",
                            "<details>\n<summary>%1</summary>\n%2</details>\n"};
    QString body;
    for (const Section &section : document.sections) {
        QString content;
        for (const Paragraph &paragraph : section.body)
            content += asHtml(paragraph);
        body += withArgs(forms[static_cast<int>(section.kind)], section.heading.toHtmlEscaped(), content);
    }
    return withArgs(page, document.title.toHtmlEscaped(), body);
}

} // namespace dwb
