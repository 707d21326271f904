#pragma once

#include "figures/chart_plot.h"
#include "formats/documents/drawing.h"

namespace dwb {

// A figure as it is laid out for print: one chart, or rows of charts with their letters.
class Sheet
{
public:
    // QCustomPlot places things on whole pixels, so the sheet's units are small.
    static constexpr int unitsPerPoint = 8;

    Sheet(const Drawing &drawing, double widthPoints, Theme theme);

    QSize size() const { return m_size; }
    QList<ChartLayout> layouts() const;
    // The scale makes its units the pixels of the device.
    bool print(QPaintDevice &device, double scale) const;

private:
    using Row = QList<Subdrawing>;

    void arrangeRows(const QList<Row> &rows, const QList<int> &leastHeights);
    int addRow(const Row &row, int top, int leastHeight);
    void paintLetters(QPainter &painter) const;

    Theme m_theme;
    QSize m_size;
    bool m_hasLetters;
    bool m_hasTwoColumns;
    std::vector<std::unique_ptr<ChartPlot>> m_plots;
    QList<QRect> m_areas; // Of the plots.
    QList<int> m_rowHeights;
};

} // namespace dwb
