#pragma once

#include "formats/documents/latex_text.h"
#include "formats/documents/markdown.h"

namespace dwb {

// A stretch of a document under a heading of its own, such as one message.
struct Section
{
    enum class Kind { Plain, User, Agent, Folded };

    Kind kind = Kind::Plain;
    QString heading;
    RichText body;
};

struct Document
{
    QString title;
    QList<Section> sections;
};

// In all three, every character of the document stands for itself.

QString toMarkdown(const Document &document);
QString markdownText(QString text);
// One file that loads nothing and runs nothing.
QString toHtml(const Document &document);

// For \input. It needs no package.
Latex toLatex(const Document &document);

} // namespace dwb
