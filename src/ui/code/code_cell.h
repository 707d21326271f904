#pragma once

#include "analysis/word_changes.h"
#include "ui/code/highlighter.h"
#include "ui/kit/widgets.h"

#include <QPainter>
#include <QVarLengthArray>

namespace dwb {

// As much of a cell's text as stands on one line of the view.
struct WrappedLine
{
    int start = 0;
    int end = 0;
    int indent = 0;  // In columns.
    int columns = 0; // With the indent. More than the view has, if one word is that long.
};

using WrappedLines = QVarLengthArray<WrappedLine, 8>;

// One line of text on a grid of characters.
struct CodeCell
{
    CodeCell() = default;
    // The remark is shown after the text, and is no part of it.
    explicit CodeCell(const QString &line, const QString &remark = {});

    QString text() const { return shown.left(length); }
    // It wraps at a space, or else beside a punctuation mark, and never within a word.
    WrappedLines linesWithin(int gridColumns) const;
    // The place in the text that is nearest to a column of one of its lines.
    int offsetAt(const WrappedLine &line, int column) const;
    int columnOf(const WrappedLine &line, int offset) const;
    int columnsBetween(int start, int end) const;
    // The first letter from `start` on that does not fit into so many columns.
    int offsetPast(int start, int room) const;

    QString shown;
    int length = 0;
    int columns = 0;
    bool exists = false;
    bool isEven = true; // Each letter takes one column.
    QString gutter;
    Tone tone = Tone::Plain; // Tints it.
    QList<TextRange> changes;
    QList<SyntaxSpan> spans;
};

// Where one of a cell's lines goes.
struct CellCanvas
{
    QPainter &painter;
    QPointF origin; // Of its column 0, which may be out of view.
    QSizeF glyph;
    qreal ascent = 0;
    int firstColumn = 0;
    int lastColumn = 0;
};

struct CellColours
{
    QColor text;
    TextRange selection;
    QString sought;
};

void paintLine(const CodeCell &cell, const WrappedLine &line, const CellCanvas &canvas,
               const CellColours &colours);

} // namespace dwb
