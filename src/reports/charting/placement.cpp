#include "reports/charting/placement.h"

namespace dwb {
namespace {

QJsonObject placementOf(const Chart &chart, qsizetype panel, const Mark &mark)
{
    const Estimate &place =
        chart.panels[panel].x.scale != Scale::Categories || chart.panels[panel].hasRows() ? mark.y : mark.x;
    QJsonObject placement{{"axes", panel},
                          {"series", mark.series},
                          {"place", place.value},
                          {"place_low", place.low},
                          {"place_high", place.high}};
    if (chart.series[mark.series].form == Form::Box)
        placement["start"] = mark.x.low;
    if (mark.isPale)
        placement["pale"] = true;
    return placement;
}

} // namespace

void addPlacements(Report &report)
{
    const Chart &chart = report.chart;
    int lines = 0;
    for (qsizetype index = 0; index < chart.panels.size(); ++index) {
        const Panel &panel = chart.panels[index];
        for (const Mark &mark : panel.marks)
            report.data[mark.datum].placement = placementOf(chart, index, mark);
        for (const Line &line : panel.lines) {
            if (!joinsMarks(chart, panel, line))
                continue;
            for (const QPointF &point : line.points)
                report.data[markOnLine(chart, panel, line, point)->datum].placement["line"] = lines;
            ++lines;
        }
    }
}

const Mark *markOnLine(const Chart &chart, const Panel &panel, const Line &line, QPointF point)
{
    const Series &ofLine = chart.series[line.series];
    const auto found = std::ranges::find_if(panel.marks, [&](const Mark &mark) {
        const bool isOfLine =
            mark.series == line.series || (panel.isScatter() && chart.series[mark.series].tag == ofLine.tag);
        return isOfLine && QPointF(mark.x.value, mark.y.value) == point;
    });
    return found == panel.marks.end() ? nullptr : &*found;
}

bool joinsMarks(const Chart &chart, const Panel &panel, const Line &line)
{
    const auto hasMark = [&](QPointF point) { return markOnLine(chart, panel, line, point) != nullptr; };
    return chart.series[line.series].form == Form::Point && std::ranges::all_of(line.points, hasMark);
}

} // namespace dwb
