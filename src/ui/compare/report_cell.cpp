#include "ui/compare/report_cell.h"

#include "ui/kit/chip.h"
#include "ui/kit/style_parts.h"

#include <QPainter>

namespace dwb {

int ReportCell::widthOfInterval(const QString &interval)
{
    return interval.isEmpty()
               ? 0
               : QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(interval) + cellPadding;
}

QSize ReportCell::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    if (index.data(chipToneRole).isValid())
        return chipSize(index.data().toString()) + QSize(space::large + space::small, 0);
    return QStyledItemDelegate::sizeHint(option, index) + QSize(index.data(intervalWidthRole).toInt(), 0);
}

void ReportCell::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem cell = option;
    if (index.data(isHeadingRole).toBool()) {
        cell.palette.setColor(QPalette::Text, toneColour(Tone::Quiet));
        cell.backgroundBrush = surfaceColour(Surface::Page);
    }
    drawCellBackground(*painter, cell, option.widget);
    const QRect inside = option.rect.adjusted(space::large, 0, 0, 0);
    if (const QVariant tone = index.data(chipToneRole); tone.isValid()) {
        const QString text = index.data().toString();
        const QRect place =
            QStyle::alignedRect(option.direction, Qt::AlignLeft | Qt::AlignVCenter, chipSize(text), inside);
        paintChip(*painter, place, text, tone.value<Tone>());
        return;
    }

    cell.rect.setRight(option.rect.right() - index.data(intervalWidthRole).toInt());
    if (index.data(isHeadingRole).toBool())
        cell.state &= ~QStyle::State_MouseOver;
    QStyledItemDelegate::paint(painter, cell, index);
    painter->save();
    painter->setFont(fontOf(TextStyle::Small));
    painter->setPen(toneColour(Tone::Quiet));
    painter->drawText(option.rect.adjusted(cell.rect.width(), 0, 0, 0), Qt::AlignVCenter,
                      index.data(intervalRole).toString());
    painter->restore();
}

} // namespace dwb
