// The words that a plot paints itself: its labels, tags, titles and legend.

#include "figures/chart_plot.h"

#include "figures/free_room.h"
#include "figures/symbols.h"

#include <QPainter>

namespace dwb {
namespace {

bool fitsIn(double width, const QString &label, const Theme &theme, const Lettering &lettering)
{
    return label.isEmpty() || lettering.widthOf(label) + 0.1 * theme.em() <= width;
}

// From a bar's interval to the label beside it.
double asideOf(const Theme &theme)
{
    return 0.35 * theme.em();
}

} // namespace

// All panels are labelled alike, and the layout leaves room above the bars only if every label fits. Above
// its interval, a label could be taken for the number of that height, so it is beside it if it can be.
ChartPlot::BarLabels ChartPlot::barLabelsThatFit() const
{
    if (!hasForm(m_chart, Form::Bar))
        return BarLabels::None;
    const Lettering lettering(m_theme);
    bool allFit = true;
    bool allFitBeside = true;
    for (qsizetype panel = 0; panel < m_chart.panels.size(); ++panel) {
        for (const Mark &mark : m_chart.panels[panel].marks) {
            const double width = boxOf(panel, mark).width();
            allFit = allFit && fitsIn(width, mark.label, m_theme, lettering);
            allFitBeside = allFitBeside && lettering.widthOf(mark.label) + asideOf(m_theme) <= width / 2;
        }
    }
    if (allFitBeside)
        return BarLabels::Beside;
    return allFit ? BarLabels::Above : BarLabels::None;
}

void ChartPlot::drawMarkLabels(QPainter &painter, qsizetype index) const
{
    const Lettering lettering(m_theme);
    for (const Mark &mark : m_chart.panels[index].marks) {
        const Series &series = m_chart.series[mark.series];
        if (series.form != Form::Box && m_chart.panels[index].hasRows()) {
            if (m_layout.panels[index].labelsRowMarks)
                lettering.draw(painter,
                               {lettering.wrapped(mark.label),
                                pixelOf(index, mark.x.high, mark.y.value) + QPointF(0.45 * m_theme.em(), 0),
                                Qt::AlignLeft});
        } else if (series.form == Form::Bar && m_barLabels == BarLabels::Beside)
            lettering.draw(painter,
                           {lettering.wrapped(mark.label),
                            pixelOf(index, mark.x.value, mark.y.value) + QPointF(asideOf(m_theme), 0),
                            Qt::AlignLeft | Qt::AlignBottom});
        else if (series.form == Form::Bar && m_barLabels == BarLabels::Above)
            lettering.draw(painter, {lettering.wrapped(mark.label), pixelOf(index, mark.x.value, mark.y.high),
                                     Qt::AlignBottom});
        else if (series.form == Form::Box && !mark.label.isEmpty()
                 && fitsIn(boxOf(index, mark).width(), mark.label, m_theme, lettering))
            lettering.draw(painter, {lettering.wrapped(mark.label), boxOf(index, mark).center()},
                           qGray(colourOf(series.style, m_theme).rgb()) < 128 ? Qt::white : Qt::black);
    }
}

void ChartPlot::drawTags(QPainter &painter, qsizetype index) const
{
    for (const PlacedTag &tag : m_layout.panels[index].tags) {
        const Mark &mark = m_chart.panels[index].marks[tag.mark];
        const QColor colour = textColourOf(m_chart.series[mark.series].style, m_theme);
        const QPointF centre = pixelOf(index, mark.x.value, mark.y.value);
        QRectF box({}, tag.words.size);
        box.moveCenter(centre + tag.offset);
        // A solid line in the mark's colour would pass for its interval.
        painter.setPen(QPen(m_theme.muted(), m_theme.hairline(), Qt::DotLine, Qt::FlatCap));
        if (tag.hasLeader)
            painter.drawLine(leaderOf(centre, box));
        Lettering(m_theme).draw(painter, {tag.words, box.center()}, colour);
    }
}

void ChartPlot::drawWords(QPainter &painter) const
{
    const Lettering lettering(m_theme);
    for (const PlacedWords &placed : m_layout.words) {
        if (placed.coversGrid)
            painter.fillRect(QRectF(placed.anchor, placed.words.size + QSizeF(0.3 * m_theme.em(), 0)),
                             m_theme.paper);
        lettering.draw(painter, placed);
    }
    if (m_ring) {
        painter.setPen(QPen(m_theme.ink, m_theme.hairline()));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(areaOf(*m_ring).adjusted(-1, -1, 1, 1), 3, 3);
    }
    painter.translate(m_layout.legendCorner);
    if (m_layout.isLegendInside) {
        // Without a frame, the key of a point could pass for a mark.
        const auto looksLikeMark = [](const Legend::Entry &entry) {
            return entry.series.form == Form::Point && !entry.series.isOnlyKey;
        };
        const bool isFramed = std::ranges::any_of(m_layout.legend.entries, looksLikeMark);
        const double around = 0.15 * m_theme.em();
        painter.setPen(isFramed ? QPen(m_theme.blend(0.25), m_theme.hairline()) : Qt::NoPen);
        painter.setBrush(m_theme.paper);
        painter.drawRect(
            QRectF({}, m_layout.legend.size).adjusted(-around, -around / 2, 2 * around, around / 2));
    }
    for (const Legend::Entry &entry : m_layout.legend.entries) {
        drawKey(painter, entry.key, entry.series, m_theme);
        lettering.draw(painter, entry.label);
    }
}

} // namespace dwb
