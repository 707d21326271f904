#include "ui/kit/icons.h"
#include "ui/kit/style_parts.h"

#include <QDateTime>
#include <QPainter>
#include <QTimer>
#include <QTreeView>

namespace dwb {
namespace {

void drawLineBelow(QPainter &painter, const QRect &place)
{
    painter.fillRect(place.left(), place.bottom(), place.width(), 1, surfaceColour(Surface::Line));
}

QString noticeIconOf(Tone tone)
{
    if (tone == Tone::Bad)
        return "exclamation-circle";
    if (tone == Tone::Warning)
        return "exclamation-triangle";
    return tone == Tone::Good ? "check-circle" : "info-circle";
}

} // namespace

bool isTable(const QWidget *view)
{
    if (const auto *tree = qobject_cast<const QTreeView *>(view))
        return !tree->isHeaderHidden();
    return view != nullptr && view->inherits("QTableView");
}

void drawCellBackground(QPainter &painter, const QStyleOptionViewItem &option, const QWidget *view)
{
    if (option.backgroundBrush.style() != Qt::NoBrush)
        painter.fillRect(option.rect, option.backgroundBrush);
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(option.rect, toneBackground(Tone::Active));
    else if (option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled)
             && option.backgroundBrush.style() == Qt::NoBrush)
        painter.fillRect(option.rect, surfaceColour(Surface::Hover));
    if (isTable(view))
        drawLineBelow(painter, option.rect);
}

void drawHeaderSection(QPainter &painter, const QStyleOptionHeader &option)
{
    painter.fillRect(option.rect, surfaceColour(Surface::Card));
    drawLineBelow(painter, option.rect);
    const bool isFirst = option.position == QStyleOptionHeader::Beginning
                         || option.position == QStyleOptionHeader::OnlyOneSection;
    QRect rest = option.rect.adjusted(cellPadding + (isFirst ? firstColumnIndent : 0), 0, -cellPadding, 0);
    if (option.position == QStyleOptionHeader::End && option.textAlignment.testFlag(Qt::AlignRight))
        rest.setRight(rest.right() - firstColumnIndent);
    const bool isSorted = option.sortIndicator != QStyleOptionHeader::None;
    const int flags = static_cast<int>(option.textAlignment & Qt::AlignHorizontal_Mask) | Qt::AlignVCenter;
    painter.save();
    painter.setPen(toneColour(isSorted ? Tone::Plain : Tone::Quiet));
    QRect written;
    painter.drawText(rest, flags, option.text, &written);
    painter.restore();
    if (isSorted) {
        // The chevron stands on the side that is away from the column's aligned edge.
        const bool isAtRight = option.textAlignment.testFlag(Qt::AlignRight);
        rest.setWidth(space::large);
        rest.moveLeft(isAtRight ? written.left() - space::large : written.right() + 1);
        drawChevron(painter, rest,
                    option.sortIndicator == QStyleOptionHeader::SortUp ? Qt::DownArrow : Qt::UpArrow,
                    toneColour(Tone::Plain));
    }
}

void drawTab(QPainter &painter, const QStyleOptionTab &option, int textFlags)
{
    const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
    QColor ink = toneColour(option.state.testFlag(QStyle::State_MouseOver) ? Tone::Plain : Tone::Quiet);
    if (isCurrent)
        ink = toneColour(Tone::Active);
    if (!option.state.testFlag(QStyle::State_Enabled))
        ink = disabledColour();
    painter.save();
    painter.setPen(ink);
    painter.drawText(option.rect, Qt::AlignCenter | textFlags, option.text);
    painter.restore();
    if (isCurrent)
        painter.fillRect(option.rect.adjusted(space::small, option.rect.height() - 2, -space::small, 0), ink);
    if (hasKeyboardFocus(option))
        drawFocusRing(painter, option.rect.adjusted(0, space::tiny, 0, -space::tiny));
}

void drawMenuItem(QPainter &painter, const QStyleOptionMenuItem &option, int textFlags)
{
    QRect rest = option.rect.adjusted(space::small, 0, -space::small, 0);
    painter.save();
    if (option.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.setFont(fontOf(TextStyle::Section));
        painter.setPen(toneColour(Tone::Quiet));
        painter.drawText(rest, Qt::AlignVCenter, option.text);
        if (option.text.isEmpty())
            painter.fillRect(rest.left(), rest.center().y(), rest.width(), 1, surfaceColour(Surface::Line));
        painter.restore();
        return;
    }
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    if (isEnabled && option.state.testFlag(QStyle::State_Selected))
        drawRounded(painter, option.rect, corner::control, toneBackground(Tone::Active));
    if (option.menuHasCheckableItems || option.maxIconWidth > 0) {
        const QIcon icon = option.checked ? iconOf("check2", Tone::Active) : option.icon;
        icon.paint(&painter, {rest.topLeft(), QSize(iconSide(), rest.height())}, Qt::AlignCenter,
                   isEnabled ? QIcon::Normal : QIcon::Disabled);
        rest.setLeft(rest.left() + iconSide() + space::small);
    }
    painter.setPen(isEnabled ? toneColour(Tone::Plain) : disabledColour());
    painter.drawText(rest, Qt::AlignVCenter | textFlags, option.text.section('\t', 0, 0));
    const QColor muted = isEnabled ? toneColour(Tone::Quiet) : disabledColour();
    painter.setPen(muted);
    painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, option.text.section('\t', 1));
    if (option.menuItemType == QStyleOptionMenuItem::SubMenu)
        drawChevron(painter, rest.adjusted(rest.width() - space::small, 0, 0, 0), Qt::RightArrow, muted);
    painter.restore();
}

void drawProgress(QPainter &painter, const QStyleOptionProgressBar &option)
{
    constexpr int thickness = 4;
    QRect track(option.rect.left(), option.rect.center().y() - 1, option.rect.width(), thickness);
    if (option.textVisible && !option.text.isEmpty()) {
        painter.setPen(toneColour(Tone::Quiet));
        painter.drawText(option.rect, Qt::AlignRight | Qt::AlignVCenter, option.text);
        track.setRight(track.right() - option.fontMetrics.horizontalAdvance(option.text) - space::small);
    }
    drawRounded(painter, track, thickness / 2, surfaceColour(Surface::Track));

    QRect filled = track;
    if (option.maximum > option.minimum) {
        const double share =
            (1.0 * option.progress - option.minimum) / (1.0 * option.maximum - option.minimum);
        filled.setWidth(qRound(track.width() * std::max(0.0, share)));
    } else if (auto *bar = qobject_cast<QWidget *>(option.styleObject)) {
        // While the total is unknown, a piece runs along the track.
        constexpr int period = 1500;
        const double phase = static_cast<double>(QDateTime::currentMSecsSinceEpoch() % period) / period;
        filled.setWidth(track.width() / 4);
        filled.translate(qRound(phase * (track.width() + filled.width())) - filled.width(), 0);
        QTimer::singleShot(std::chrono::milliseconds(33), bar, qOverload<>(&QWidget::update));
    }
    drawRounded(painter, filled & track, thickness / 2, toneColour(Tone::Active));
}

void drawNotice(QPainter &painter, const QWidget &label)
{
    const Tone tone = fromName<Tone>(label.property("tone").toString()).value_or(Tone::Quiet);
    drawRounded(painter, label.rect(), corner::control, toneBackground(tone));
    iconOf(noticeIconOf(tone), tone).paint(&painter, space::medium, space::small, iconSide(), iconSide());
}

} // namespace dwb
