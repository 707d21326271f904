#include "figures/chart_layout.h"

#include "figures/layouter.h"

namespace dwb {
namespace {

ChartLayout layOutPanels(const Chart &chart, const QRectF &frame, const Theme &theme)
{
    if (chart.panels.isEmpty())
        return {};
    return chart.panels.first().hasRows() ? layOutRows(chart, frame, theme)
                                          : layOutLattice(chart, frame, theme);
}

} // namespace

ChartLayout layOut(const Chart &chart, const Room &room, const Theme &theme)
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
    if (room.legend == LegendPlace::Bottom || room.legend == LegendPlace::Auto) {
        layout.height += taken.height();
        layout.legendCorner.setY(layout.height - legend.size.height());
    }
    layout.height = std::max(layout.height, margin + legend.size.height()) + margin;
    return layout;
}

} // namespace dwb
