#pragma once

class QString;
class QTextDocument;

namespace dwb {

// Fills the document with a page of the manual in the kit's type and colours. Headings become anchors, under
// the names that the manual's links use. The text must be our own, since it may load pictures.
void typesetManualPage(QTextDocument &document, const QString &markdown);

} // namespace dwb
