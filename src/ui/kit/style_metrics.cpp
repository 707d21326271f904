#include "ui/kit/card.h"
#include "ui/kit/icons.h"
#include "ui/kit/style.h"
#include "ui/kit/style_parts.h"

#include <QScrollArea>
#include <QTabWidget>

namespace dwb {
namespace {

constexpr int scrollBarWidth = 10;
constexpr int shortestThumb = 32;
constexpr int fieldPadding = space::small;
constexpr int stepperWidth = 22;

bool isTabOfDialog(const QWidget *widget)
{
    const QWidget *stack = widget->parentWidget();
    return qobject_cast<QTabWidget *>(stack->parentWidget()) != nullptr
           && widget->window()->inherits("QDialog");
}

int marginOf(const QWidget *widget, QStyle::PixelMetric side)
{
    const QString role = roleOf(widget);
    const bool isTop = side == QStyle::PM_LayoutTopMargin;
    const bool isAtSide = side == QStyle::PM_LayoutLeftMargin || side == QStyle::PM_LayoutRightMargin;
    if (widget == nullptr || role == "tight")
        return 0;
    // The scroll bar of such a page hangs in its margin, so that its cards line up with its header.
    const bool isRight = side == QStyle::PM_LayoutRightMargin;
    const int barRoom = scrollBarWidth + space::tiny;
    if (role == "scrollingPage")
        return space::page - (isRight ? barRoom : 0);
    if (role == "aboveScrolling")
        return isRight ? barRoom : 0;
    if (role == "compact")
        return space::medium;
    if (role == "sidebar")
        return isAtSide ? space::small : space::medium;
    if (role == "inset" && isAtSide)
        return space::large;
    if (role == "inset")
        return isTop ? 0 : space::small;
    if (const auto *card = qobject_cast<const Card *>(widget))
        return card->isFlush() ? 0 : space::large;
    if (role == "page" || widget->inherits("QDialog"))
        return space::page;
    if (role == "padded" || widget->inherits("QGroupBox"))
        return space::large;
    return isTop && !widget->isWindow() && isTabOfDialog(widget) ? space::large : 0;
}

int spacingOf(const QWidget *widget)
{
    if (const auto *card = qobject_cast<const Card *>(widget))
        return card->isFlush() ? 0 : space::medium;
    const QString role = roleOf(widget);
    if (role == "page" || role == "scrollingPage" || role == "sections")
        return space::large;
    if (role == "tight")
        return 0;
    return widget != nullptr && widget->inherits("QDialog") ? space::medium : space::small;
}

// Such a bar keeps a little apart from what it scrolls.
bool scrollsCards(const QWidget *bar)
{
    const QWidget *holder = bar == nullptr ? nullptr : bar->parentWidget();
    return holder != nullptr && qobject_cast<const QScrollArea *>(holder->parentWidget()) != nullptr;
}

// A scroll bar is a thumb in a groove, without arrows.
QRect scrollBarPart(const QStyleOptionSlider &bar, QStyle::SubControl part)
{
    const bool isUpright = bar.orientation == Qt::Vertical;
    const int length = isUpright ? bar.rect.height() : bar.rect.width();
    const double shown = bar.pageStep / std::max(1.0, 1.0 * bar.maximum - bar.minimum + bar.pageStep);
    const int thumb = std::min(length, std::max(shortestThumb, qRound(length * shown)));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - thumb, bar.upsideDown);
    const auto span = [&](int from, int to) {
        return isUpright ? QRect(0, from, bar.rect.width(), to - from)
                         : QRect(from, 0, to - from, bar.rect.height());
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSlider:
        return span(start, start + thumb);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + thumb, length);
    default:
        return {};
    }
}

QRect spinBoxPart(const QStyleOptionSpinBox &box, QStyle::SubControl part)
{
    const int width = box.buttonSymbols == QAbstractSpinBox::NoButtons ? 0 : stepperWidth;
    const QRect up(box.rect.right() - width, box.rect.top() + 3, width, box.rect.height() / 2 - 3);
    switch (part) {
    case QStyle::SC_SpinBoxUp:
        return up;
    case QStyle::SC_SpinBoxDown:
        return up.translated(0, up.height());
    case QStyle::SC_SpinBoxEditField:
        return box.rect.adjusted(fieldPadding, 1, -std::max(width, fieldPadding), -1);
    default:
        return box.rect;
    }
}

QSize menuItemSize(const QStyleOptionMenuItem &item, const QSize &text)
{
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        const int width = QFontMetrics(fontOf(TextStyle::Section)).horizontalAdvance(item.text);
        return {width + 2 * space::small, item.text.isEmpty() ? space::small + 1 : scaled(28)};
    }
    return {text.width() + iconSide() + 2 * space::page + space::small, scaled(30)};
}

// A table's first and last columns keep further from its edges.
QMargins indentsOf(const QStyleOptionViewItem &cell, const QWidget *view)
{
    if (!isTable(view))
        return {};
    const bool isFirst = cell.index.column() == 0 || cell.viewItemPosition == QStyleOptionViewItem::Beginning;
    const bool isLast = cell.viewItemPosition == QStyleOptionViewItem::End;
    return {isFirst ? firstColumnIndent : 0, 0, isLast ? firstColumnIndent : 0, 0};
}

} // namespace

int KitStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return marginOf(widget, metric);
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return spacingOf(widget);
    case PM_DefaultFrameWidth:
        // A view's square viewport must stay inside its rounded frame.
        return widget != nullptr && widget->inherits("QAbstractScrollArea") ? 3 : 1;
    case PM_FocusFrameHMargin:
        return widget != nullptr && widget->inherits("QAbstractItemView") ? cellPadding - 1 : 1;
    case PM_ScrollBarExtent:
        return scrollsCards(widget) ? scrollBarWidth + space::tiny : scrollBarWidth;
    case PM_SplitterWidth:
        return space::large;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_ButtonIconSize:
    case PM_SmallIconSize:
        return iconSide();
    case PM_MessageBoxIconSize:
        return 2 * iconSide();
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return space::small;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
        return space::tiny;
    case PM_ToolTipLabelFrameWidth:
        return 6;
    case PM_MenuPanelWidth:
    case PM_TabBarBaseOverlap:
        return 1;
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabShiftHorizontal:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize KitStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                 const QWidget *widget) const
{
    switch (type) {
    case CT_PushButton:
    case CT_ToolButton:
        return faceOf(*option, widget).size(option->fontMetrics);
    case CT_ComboBox: {
        // The given size is that of the widest choice's ink, which full-width brackets exceed.
        ButtonFace face = faceOf(*option, widget);
        face.text = ' ';
        face.icon = {};
        return face.size(option->fontMetrics) + QSize(size.width() + space::medium, 0);
    }
    case CT_LineEdit:
        return {size.width() + 2 * fieldPadding, controlHeight()};
    case CT_SpinBox:
        return {size.width() + fieldPadding + stepperWidth + space::tiny, controlHeight()};
    case CT_ProgressBar: {
        const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
        return {size.width(), bar != nullptr && bar->textVisible ? option->fontMetrics.height() : 4};
    }
    case CT_TabBarTab: {
        const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option);
        return {option->fontMetrics.size(Qt::TextShowMnemonic, tab->text).width() + 2 * space::small + 2,
                scaled(38)};
    }
    case CT_MenuItem:
        return menuItemSize(*qstyleoption_cast<const QStyleOptionMenuItem *>(option), size);
    case CT_HeaderSection: {
        const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option);
        const QSize text = option->fontMetrics.size(0, header->text);
        const int indent = header->section == 0 ? firstColumnIndent : 0;
        return text + QSize(indent + 2 * cellPadding + space::large, 2 * space::small);
    }
    case CT_ItemViewItem: {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        const auto *cell = qstyleoption_cast<const QStyleOptionViewItem *>(option);
        const int indent = indentsOf(*cell, widget).left();
        return usual + (isTable(widget) ? QSize(indent + space::medium, scaled(18)) : QSize(0, scaled(12)));
    }
    default:
        return QProxyStyle::sizeFromContents(type, option, size, widget);
    }
}

QRect KitStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0)
        return option->rect.adjusted(fieldPadding, 1, -fieldPadding, -1);

    const auto *cell = qstyleoption_cast<const QStyleOptionViewItem *>(option);
    const bool isInCell = element == SE_ItemViewItemText || element == SE_ItemViewItemDecoration
                          || element == SE_ItemViewItemCheckIndicator;
    if (isInCell && cell != nullptr) {
        QStyleOptionViewItem indented = *cell;
        indented.rect -= indentsOf(*cell, widget);
        return QProxyStyle::subElementRect(element, &indented, widget);
    }
    return QProxyStyle::subElementRect(element, option, widget);
}

QRect KitStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                               const QWidget *widget) const
{
    if (const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option); control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    if (const auto *box = qstyleoption_cast<const QStyleOptionSpinBox *>(option))
        return spinBoxPart(*box, part);
    if (control == CC_GroupBox && (part == SC_GroupBoxLabel || part == SC_GroupBoxCheckBox)) {
        // The title stands inside the box, as a card's does.
        const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
        const int growth = part == SC_GroupBoxLabel ? usual.width() : 0;
        return usual.adjusted(0, 0, growth, 0).translated(space::large, space::medium);
    }
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(fieldPadding, 1, -stepperWidth - space::tiny, -1);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

} // namespace dwb
