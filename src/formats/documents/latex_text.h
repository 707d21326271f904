#pragma once

#include <QString>

#include <optional>

namespace dwb {

struct Latex
{
    QString text;
    int replaced = 0; // Characters that pdfLaTeX has no glyph for, and that are written as [U+1F600].
};

// A character that is no part of TeX's syntax, as pdfLaTeX can set it without a package.
QString latexGlyph(char32_t letter, int &replaced);

// One line of text, such as a name or a caption, in which every character stands for itself.
QString latexText(const QString &text, int &replaced, int longestWord = 28);

// A name as it stands in a macro's key.
QString slugOf(const QString &name);

} // namespace dwb
