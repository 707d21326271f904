#include "figures/sheet.h"

#include <QPainter>

#include <numeric>

namespace dwb {
namespace {

bool takesFullWidth(const Look &look)
{
    return findPrintSize(look.size).value_or(PrintSize()).name == fullSizeOf(look.size);
}

int heightInUnits(const Look &look)
{
    return qRound(look.heightCm * pointsPerCm) * Sheet::unitsPerPoint;
}

// A PDF's page is a whole number of points high.
int upToWholePoints(double units)
{
    return qCeil(units / Sheet::unitsPerPoint) * Sheet::unitsPerPoint;
}

// Where there are two columns, neighbours that were saved at a column's size share a row.
QList<QList<Subdrawing>> rowsOfDrawing(const Drawing &drawing)
{
    if (drawing.subdrawings.isEmpty())
        return {{{drawing.chart, drawing.look}}};
    QList<QList<Subdrawing>> rows;
    bool hasRoom = false;
    for (Subdrawing subdrawing : drawing.subdrawings) {
        if (drawing.look.legend != LegendPlace::Auto)
            subdrawing.look.legend = drawing.look.legend;
        if (drawing.look.heightCm > 0)
            subdrawing.look.heightCm = 0;
        const bool isHalf = takesFullWidth(drawing.look) && !takesFullWidth(subdrawing.look);
        if (!isHalf || !hasRoom)
            rows.emplaceBack();
        rows.last() << subdrawing;
        hasRoom = isHalf && rows.last().size() == 1;
    }
    return rows;
}

} // namespace

Sheet::Sheet(const Drawing &drawing, double widthPoints, Theme theme)
    : m_theme(std::move(theme)), m_size(qFloor(widthPoints * unitsPerPoint), 0),
      m_hasLetters(!drawing.subdrawings.isEmpty()),
      m_hasTwoColumns(m_hasLetters && takesFullWidth(drawing.look))
{
    const QList<Row> rows = rowsOfDrawing(drawing);
    arrangeRows(rows, {});
    const int wanted = heightInUnits(drawing.look);
    if (!m_hasLetters || wanted == 0)
        return;
    // The rows share the wanted height as they share the one that suits them.
    const int ofCharts = std::accumulate(m_rowHeights.begin(), m_rowHeights.end(), 0);
    const double factor = double(wanted - (m_size.height() - ofCharts)) / ofCharts;
    QList<int> heights;
    for (const int height : std::as_const(m_rowHeights))
        heights << std::max(1, qFloor(factor * height / unitsPerPoint)) * unitsPerPoint;
    arrangeRows(rows, heights);
}

void Sheet::arrangeRows(const QList<Row> &rows, const QList<int> &leastHeights)
{
    m_plots.clear();
    m_areas.clear();
    m_rowHeights.clear();
    const int letterHeight = m_hasLetters ? upToWholePoints(1.2 * m_theme.em()) : 0;
    const int rowGap = upToWholePoints(0.3 * m_theme.em());
    int bottom = 0;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const int top = bottom + (index > 0 ? rowGap : 0) + letterHeight;
        m_rowHeights << addRow(rows[index], top, leastHeights.value(index));
        bottom = top + m_rowHeights.last();
    }
    m_size.setHeight(bottom);
}

// Gives its height, which all its charts have.
int Sheet::addRow(const Row &row, int top, int leastHeight)
{
    const int gap = qRound(1.5 * m_theme.em());
    const bool isOfHalves = m_hasTwoColumns && !takesFullWidth(row.first().look);
    const int width = isOfHalves ? (m_size.width() - gap) / 2 : m_size.width();
    const auto fit = [&](ChartPlot &plot, const Subdrawing &subdrawing, int height) {
        plot.set(subdrawing.chart, {double(width), double(height), subdrawing.look.legend}, m_theme);
        return upToWholePoints(std::max<double>(height, plot.layout().height - 1));
    };

    QList<ChartPlot *> plots;
    int height = 0;
    for (const Subdrawing &subdrawing : row) {
        plots << m_plots.emplace_back(std::make_unique<ChartPlot>()).get();
        const int wanted = std::max(leastHeight, heightInUnits(subdrawing.look));
        height = std::max(height, fit(*plots.last(), subdrawing, wanted));
    }
    if (row.size() == 1) {
        m_areas.append({(m_size.width() - width) / 2, top, width, height});
        return height;
    }
    height = std::max(fit(*plots[0], row[0], height), fit(*plots[1], row[1], height));
    m_areas.append({0, top, width, height});
    m_areas.append({m_size.width() - width, top, width, height});
    return height;
}

QList<ChartLayout> Sheet::layouts() const
{
    QList<ChartLayout> all;
    for (const auto &plot : m_plots)
        all << plot->layout();
    return all;
}

bool Sheet::print(QPaintDevice &device, double scale) const
{
    QList<std::pair<ChartPlot *, QRect>> placed;
    for (const auto &plot : m_plots)
        placed.append({plot.get(), m_areas[placed.size()]});
    return ChartPlot::print(device, placed, scale, [this](QPainter &painter) { paintLetters(painter); });
}

void Sheet::paintLetters(QPainter &painter) const
{
    if (!m_hasLetters)
        return;
    QFont font = m_theme.font;
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(m_theme.ink);
    const QPointF offset = QPointF(0.15, -0.28) * m_theme.em();
    for (qsizetype index = 0; index < m_areas.size(); ++index)
        painter.drawText(m_areas[index].topLeft() + offset, '(' + panelLetter(index) + ')');
}

} // namespace dwb
