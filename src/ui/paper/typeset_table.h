#pragma once

#include "formats/documents/table_writers.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace dwb {

// A table as LaTeX's booktabs will set it in Times, for a preview that needs no TeX.
class TypesetTable
{
public:
    TypesetTable(const Table &table, double widthPoints);

    // In points, after any shrinking.
    QSizeF size() const;
    // Below 1 if it is too wide for the line.
    double scale() const { return m_scale; }
    // The painter's unit is a point, and its origin the table's top left corner.
    void paint(QPainter &painter) const;

private:
    struct Word
    {
        QString text;
        QFont font;
        QPointF place; // The start of its baseline.
    };

    // Its words are placed from the start of its first baseline.
    struct Cell
    {
        QList<Word> words;
        double width = 0;
        double depth = 0; // From its first baseline to its last.
    };

    // The most that the numbers of a column take. With it, they line up at their points.
    struct Extent
    {
        double wholes = 0;
        double decimals = 0;
        qsizetype marks = 1;
        double interval = 0;
    };

    static Cell cellOfLines(const QStringList &lines, const QFont &font);
    Cell titleCell(qsizetype column) const;
    Cell detailedCell(const QString &number, const Table::Detail &detail, const Extent &most) const;
    QList<Cell> cellsOf(const Table::Row &row) const;
    void measureExtents();
    void measureColumns();
    double leftOf(qsizetype column) const;
    double widthOf(qsizetype first, qsizetype end) const;
    void put(const Cell &cell, double left);
    void addRow(const QList<Cell> &cells);
    void addSpanningTitles();
    void addRule(double thickness, double above, double below);

    Table m_table;
    LatexTable m_latex;                 // It has decided on the gaps, and on what is broken into lines.
    QHash<qsizetype, Extent> m_extents; // Of the columns that have details.
    QList<double> m_widths;
    QList<Word> m_words;
    QList<QRectF> m_rules;
    double m_height = 0;
    double m_scale = 1;
};

} // namespace dwb
