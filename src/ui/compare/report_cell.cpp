#include "ui/compare/report_cell.h"

#include "ui/kit/chip.h"
#include "ui/kit/style_parts.h"

#include <QPainter>

namespace dwb {
namespace {

QFont fontOfCell(const QModelIndex &index)
{
    const QVariant font = index.data(Qt::FontRole);
    return font.isValid() ? font.value<QFont>() : fontOf(TextStyle::Body);
}

// From a number to its interval. Its marks stand there.
int gapAfterNumber(const QModelIndex &index)
{
    const QVariant marks = index.data(ReportCell::marksRole);
    if (!marks.isValid())
        return cellPadding;
    const QString widest = marks.toString().size() > 1 ? marks.toString() : "*";
    return QFontMetrics(fontOf(TextStyle::Body)).horizontalAdvance(widest) + space::tiny;
}

// In a high row it lies below the number and its interval, and otherwise before them, if there is room.
void drawRate(QPainter &painter, const QRect &place, int intervalWidth, double rate)
{
    constexpr int thickness = 4;
    const int ofNumber = QFontMetrics(fontOf(TextStyle::Strong)).horizontalAdvance("100.0");
    QRect bar(place.left() + space::small, place.center().y() - 1, place.width() - ofNumber - space::medium,
              thickness);
    if (place.height() > scaled(50))
        bar.setRect(place.right() - ofNumber + space::small, place.center().y() + space::medium,
                    ofNumber + intervalWidth - space::small, thickness);
    if (bar.width() < space::page)
        return;
    drawRounded(painter, bar, thickness / 2, surfaceColour(Surface::Track));
    bar.setWidth(qRound(bar.width() * rate));
    drawRounded(painter, bar, thickness / 2, toneColour(Tone::Active));
}

} // namespace

QMargins marginsOfColumn(int column, int columnCount)
{
    return {column == 0 ? space::large : cellPadding, 0,
            column + 1 == columnCount ? space::large : cellPadding, 0};
}

int ReportCell::widthOfText(const QModelIndex &index)
{
    const QString text = index.data().toString();
    if (index.data(chipToneRole).isValid())
        return space::medium + chipSize(text).width();
    return QFontMetrics(fontOfCell(index)).horizontalAdvance(text);
}

int ReportCell::widthOfInterval(const QModelIndex &index)
{
    const QString interval = index.data(intervalRole).toString();
    return interval.isEmpty()
               ? 0
               : QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(interval) + gapAfterNumber(index);
}

void ReportCell::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const bool isHeading = index.data(isHeadingRole).toBool();
    QStyleOptionViewItem cell = option;
    if (isHeading)
        cell.backgroundBrush = surfaceColour(Surface::Page);
    drawCellBackground(*painter, cell, option.widget);
    if (hasKeyboardFocus(option))
        drawFocusRing(*painter, option.rect);

    const QString text = index.data().toString();
    QRect ofText = option.rect - marginsOfColumn(index.column(), index.model()->columnCount());
    if (const QVariant tone = index.data(chipToneRole); tone.isValid()) {
        const QRect place =
            QStyle::alignedRect(option.direction, Qt::AlignLeft | Qt::AlignVCenter, chipSize(text), ofText);
        paintChip(*painter, place.translated(space::medium, 0), text, tone.value<Tone>());
        return;
    }

    const QString interval = index.data(intervalRole).toString();
    painter->save();
    painter->setFont(fontOf(TextStyle::Small));
    painter->setPen(toneColour(Tone::Quiet));
    if (!m_intervalWidths.isEmpty()) {
        ofText.setRight(ofText.right() - m_intervalWidths.value(index.column()));
        const QRect beside(QPoint(ofText.right() + 1 + gapAfterNumber(index), ofText.top()),
                           option.rect.bottomRight());
        painter->drawText(beside, Qt::AlignVCenter, interval);
    } else if (!interval.isEmpty()) {
        painter->drawText(ofText.adjusted(0, ofText.height() / 2, 0, 0), Qt::AlignRight | Qt::AlignTop,
                          interval);
        ofText.setRect(ofText.left(), ofText.top() + space::tiny, ofText.width(),
                       ofText.height() / 2 - space::tiny);
    }
    if (const QVariant rate = index.data(rateRole); rate.isValid() && !m_intervalWidths.isEmpty())
        drawRate(*painter, ofText, m_intervalWidths.value(index.column()), rate.toDouble());
    painter->setFont(fontOfCell(index));
    painter->setPen(toneColour(isHeading || index.data(isMutedRole).toBool() ? Tone::Quiet : Tone::Plain));
    const int alignment = index.data(Qt::TextAlignmentRole).toInt() | Qt::AlignVCenter;
    const int lines = index.data(wrapsRole).toBool() ? Qt::TextWordWrap : Qt::TextSingleLine;
    painter->drawText(ofText, alignment | lines | Qt::TextDontClip, text);
    painter->setFont(fontOf(TextStyle::Body));
    painter->drawText(ofText.translated(ofText.width() + 1, 0), Qt::AlignVCenter | Qt::TextDontClip,
                      index.data(marksRole).toString());
    painter->restore();
}

} // namespace dwb
