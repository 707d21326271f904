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
    const double indent = 1.5 * em;
    Legend legend;
    QPointF corner;
    qsizetype inColumn = 0;
    for (qsizetype index = 0; index < listed.size(); ++index) {
        // The keys of colours and those of shapes have columns of their own, if there are several.
        const bool startsKeys = index > 0 && listed[index].isOnlyKey
                                && listed[index].form != listed[index - 1].form && rows < listed.size();
        if (inColumn == rows || startsKeys) {
            corner = {legend.size.width() + 1.1 * em, 0};
            inColumn = 0;
        }
        ++inColumn;
        const Words words = lettering.wrapped(listed[index].label, width - indent);
        legend.entries.append({listed[index],
                               {corner + QPointF(0, 0.22 * em), QSizeF(1.1 * em, 0.76 * em)},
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

QList<Legend> legendShapesOf(const Chart &chart, const Theme &theme)
{
    const QList<Series> listed = listedSeries(chart);
    QList<Legend> shapes;
    for (qsizetype rows = listed.size(); rows > 0; --rows) {
        if (listed.size() % rows == 0)
            shapes << inColumns(listed, rows, qInf(), theme);
    }
    return shapes;
}

} // namespace dwb
