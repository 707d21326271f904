#include "figures/chart_layout.h"

#include "figures/free_room.h"
#include "figures/layouter.h"

namespace dwb {
namespace {

double pixelsAlong(const Axis &axis, Interval margins, double length, double value)
{
    if (axis.scale == Scale::Categories)
        return (value + 0.5) / static_cast<double>(axis.categories.size()) * length;
    const double share = axis.isLogarithmic ? std::log(value / axis.low) / std::log(axis.high / axis.low)
                                            : (value - axis.low) / (axis.high - axis.low);
    return margins.first + share * (length - margins.first - margins.second);
}

void addMargins(ChartLayout &layout, const Chart &chart, const Theme &theme)
{
    const Lettering lettering(theme);
    const double em = theme.em();
    const double around = hasForm(chart, Form::Box) ? 0 : 0.55 * em;
    const double atZero = hasForm(chart, Form::Bar) ? 0 : around;
    double widestLabel = 0;
    double barWidth = 0; // As a share of its panel.
    for (const Panel &panel : chart.panels) {
        for (const Mark &mark : panel.marks) {
            widestLabel = std::max(widestLabel, lettering.widthOf(mark.label));
            barWidth =
                (mark.x.high - mark.x.low) / std::max(1.0, static_cast<double>(panel.x.categories.size()));
        }
    }
    for (PanelPlace &place : layout.panels) {
        place.xMargins = {atZero, place.labelsRowMarks ? widestLabel + around : around};
        const bool labelsBars =
            hasForm(chart, Form::Bar) && widestLabel > 0 && widestLabel < barWidth * place.area.width();
        place.yMargins = {atZero, labelsBars ? 1.3 * em : around};
        if (place.x.isCut) {
            place.xMargins = {};
            place.labelsRowMarks = false;
        }
        if (place.y.isCut)
            place.yMargins = {};
    }
}

ChartLayout layOutPanels(const Chart &chart, const QRectF &frame, const Theme &theme)
{
    if (chart.panels.isEmpty())
        return {};
    ChartLayout layout =
        chart.panels.first().hasRows() ? layOutRows(chart, frame, theme) : layOutLattice(chart, frame, theme);
    addMargins(layout, chart, theme);
    return layout;
}

// The legend, if there is one, is outside the panels.
ChartLayout layOutAround(const Chart &chart, const Room &room, const Theme &theme)
{
    const double margin = 0.15 * theme.em();
    const double width = room.width - 2 * margin;
    const bool isBeside = room.legend == LegendPlace::Right;
    const Legend legend = room.legend == LegendPlace::None
                              ? Legend()
                              : legendOf(chart, isBeside ? 0.34 * width : width, theme, isBeside);
    const QSizeF taken = legend.entries.isEmpty()
                             ? QSizeF(0, 0)
                             : legend.size + QSizeF(0.8, theme.isForScreen ? 1.2 : 0.5) * theme.em();
    const double height =
        room.height > 0 ? std::max(1.0, room.height - 2 * margin - (isBeside ? 0 : taken.height())) : 0;
    const QRectF frame(margin, margin + (room.legend == LegendPlace::Top ? taken.height() : 0),
                       width - (isBeside ? taken.width() : 0), height);
    ChartLayout layout = layOutPanels(chart, frame, theme);
    layout.legend = legend;
    const double spare = room.width - legend.size.width();
    layout.legendCorner = {isBeside ? spare - margin : spare / 2, margin};
    if (room.legend == LegendPlace::Bottom) {
        layout.height += taken.height();
        layout.legendCorner.setY(layout.height - legend.size.height());
    }
    layout.height = std::max(layout.height, margin + legend.size.height()) + margin;
    return layout;
}

std::optional<ChartLayout> layOutWithLegendInside(const Chart &chart, Room room, const Theme &theme)
{
    room.legend = LegendPlace::None;
    ChartLayout layout = layOutAround(chart, room, theme);
    return placeLegendInside(layout, chart, theme) ? std::optional(layout) : std::nullopt;
}

// The ways in which the legend can be placed, the best first.
QList<ChartLayout> layoutsOf(const Chart &chart, Room room, const Theme &theme)
{
    QList<ChartLayout> layouts;
    if (room.legend == LegendPlace::Auto) {
        if (const std::optional<ChartLayout> inside = layOutWithLegendInside(chart, room, theme))
            layouts << *inside;
        room.legend = LegendPlace::Top;
    }
    return layouts << layOutAround(chart, room, theme);
}

// The legend leaves out what these say.
Chart withOnlyTags(Chart chart, const QSet<QString> &tags)
{
    for (Series &series : chart.series) {
        if (tags.contains(series.label))
            series.label.clear();
        if (!tags.contains(series.tag))
            series.tag.clear();
    }
    return chart;
}

} // namespace

double PanelPlace::heightOf(double value) const
{
    if (rowCentres.isEmpty())
        return value;
    return rowCentres.value(qRound(value)) + (value - qRound(value)) * rowHeight;
}

QPointF PanelPlace::pixelOf(double xValue, double yValue) const
{
    const double across = area.left() + pixelsAlong(x, xMargins, area.width(), xValue);
    if (rowCentres.isEmpty())
        return {across, area.bottom() - pixelsAlong(y, yMargins, area.height(), yValue)};
    return {across, area.top() + heightOf(yValue)};
}

ChartLayout layOut(const Chart &chart, const Room &room, const Theme &theme)
{
    QSet<QString> tags;
    for (const Series &series : chart.series)
        tags << series.tag;
    tags.remove(QString());
    // Of a few, all are beside their marks or none. Of many, the legend takes those that find no room.
    const bool areFew = tags.size() <= Style::colourCount;
    while (true) {
        const Chart tagged = withOnlyTags(chart, tags);
        QSet<QString> left;
        for (ChartLayout &layout : layoutsOf(tagged, room, theme)) {
            left = placeTags(layout, tagged, theme);
            if (left.isEmpty())
                return layout;
        }
        tags = areFew ? QSet<QString>() : tags - left;
    }
}

} // namespace dwb
