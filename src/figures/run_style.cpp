#include "figures/run_style.h"

#include <QImage>
#include <QPainter>

#include <array>

namespace dwb {

QColor runColour(qsizetype index)
{
    constexpr std::array<QRgb, 7> colours{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                          0x56b4e9, 0xd55e00, 0x999999};
    return colours.at(static_cast<size_t>(index) % colours.size());
}

QBrush runBrush(qsizetype index)
{
    constexpr std::array hatches{Qt::NoBrush, Qt::BDiagPattern, Qt::HorPattern, Qt::FDiagPattern,
                                 Qt::DiagCrossPattern};
    QImage tile(8, 8, QImage::Format_RGB32);
    tile.fill(runColour(index));
    QPainter(&tile).fillRect(tile.rect(), QBrush(QColor(255, 255, 255, 150),
                                                 hatches.at(static_cast<size_t>(index) % hatches.size())));
    return tile;
}

} // namespace dwb
