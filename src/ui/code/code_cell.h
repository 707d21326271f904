#pragma once

#include "analysis/word_changes.h"
#include "ui/code/highlighter.h"
#include "ui/kit/widgets.h"

#include <QPainter>

namespace dwb {

// One line of text on a grid of characters, where it wraps at the last column.
struct CodeCell
{
    CodeCell() = default;
    // The remark is shown after the text, and is no part of it.
    explicit CodeCell(const QString &line, const QString &remark = {});

    QString text() const { return shown.left(length); }
    int lineCount(int gridColumns) const { return std::max(1, (columns + gridColumns - 1) / gridColumns); }
    // The place in the text that is nearest to a column, counted over all its lines.
    int offsetAt(qint64 column) const;
    int columnOf(int offset) const;

    QString shown;
    int length = 0;
    int columns = 0;
    bool exists = false;
    QString gutter;
    Tone tone = Tone::Plain; // Tints it.
    QList<TextRange> changes;
    QList<SyntaxSpan> spans;
};

// Where some of a cell's lines go.
struct CellCanvas
{
    QPainter &painter;
    QPointF origin; // Of the cell's first line, which may be out of view.
    QSizeF glyph;
    qreal ascent = 0;
    int gridColumns = 1;
    int firstLine = 0;
    int lastLine = 0;
};

struct CellColours
{
    QColor text;
    TextRange selection;
    QString sought;
};

void paintCell(const CodeCell &cell, const CellCanvas &canvas, const CellColours &colours);

} // namespace dwb
