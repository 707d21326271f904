#include "figures/legend.h"

#include <QSet>

namespace dwb {
namespace {

QList<Series> listedSeries(const Chart &chart)
{
    QSet<qsizetype> drawn;
    for (const Panel &panel : chart.panels) {
        for (const Mark &mark : panel.marks)
            drawn << mark.series;
        for (const Line &line : panel.lines) {
            if (line.points.size() > 1)
                drawn << line.series;
        }
    }
    QList<Series> listed;
    for (qsizetype index = 0; index < chart.series.size(); ++index) {
        if ((drawn.contains(index) || chart.series[index].isOnlyKey) && !chart.series[index].label.isEmpty())
            listed << chart.series[index];
    }
    return listed;
}

Legend inColumns(const QList<Series> &listed, qsizetype rows, double width, const Theme &theme)
{
    const Lettering lettering(theme);
    const double em = theme.em();
    const double indent = 1.65 * em;
    Legend legend;
    QPointF corner;
    for (qsizetype index = 0; index < listed.size(); ++index) {
        if (index > 0 && index % rows == 0)
            corner = {legend.size.width() + 1.1 * em, 0};
        const Words words = lettering.wrapped(listed[index].label, width - indent);
        legend.entries.append({listed[index],
                               {corner + QPointF(0, 0.22 * em), QSizeF(1.25 * em, 0.76 * em)},
                               {words, corner + QPointF(indent, 0), Qt::AlignLeft | Qt::AlignTop}});
        corner.ry() += words.size.height() + 0.05 * em;
        legend.size = legend.size.expandedTo({corner.x() + indent + words.size.width(), corner.y()});
    }
    return legend;
}

} // namespace

Legend legendOf(const Chart &chart, double width, const Theme &theme, bool inOneColumn)
{
    const QList<Series> listed = listedSeries(chart);
    for (qsizetype rows = inOneColumn ? listed.size() : 1; rows < listed.size(); ++rows) {
        if (Legend legend = inColumns(listed, rows, width, theme); legend.size.width() <= width)
            return legend;
    }
    return inColumns(listed, listed.size(), width, theme);
}

} // namespace dwb
