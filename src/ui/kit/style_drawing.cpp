#include "ui/kit/style.h"
#include "ui/kit/style_parts.h"

#include <QAbstractScrollArea>
#include <QPainter>
#include <QWidget>

namespace dwb {
namespace {

void drawPopup(QPainter &painter, const QRect &place)
{
    painter.fillRect(place, surfaceColour(Surface::Outline));
    painter.fillRect(place.adjusted(1, 1, -1, -1), surfaceColour(Surface::Card));
}

void drawSeparator(QPainter &painter, const QStyleOptionFrame &option)
{
    const QRect &place = option.rect;
    const QRect line = option.frameShape == QFrame::HLine
                           ? QRect(place.left(), place.center().y(), place.width(), 1)
                           : QRect(place.center().x(), place.top(), 1, place.height());
    painter.fillRect(line, surfaceColour(Surface::Line));
}

// A scroll bar stands on whatever its view is filled with.
QColor colourBehind(const QWidget *bar)
{
    for (const QWidget *widget = bar; widget != nullptr; widget = widget->parentWidget()) {
        if (const auto *area = qobject_cast<const QAbstractScrollArea *>(widget)) {
            const QWidget *viewport = area->viewport();
            const bool isFilled =
                viewport->autoFillBackground() && viewport->backgroundRole() == QPalette::Base;
            return isFilled ? viewport->palette().color(QPalette::Base) : Qt::transparent;
        }
    }
    return Qt::transparent;
}

} // namespace

void KitStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                             const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    const auto *cell = qstyleoption_cast<const QStyleOptionViewItem *>(option);
    const QRect &place = option->rect;
    switch (element) {
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0)
            drawField(*painter, *option);
        return;
    case PE_Frame:
        if (widget != nullptr && widget->isWindow())
            return drawPopup(*painter, place);
        return drawRounded(*painter, place, corner::control, surfaceColour(Surface::Card),
                           hasKeyboardFocus(*option) ? toneColour(Tone::Active)
                                                     : surfaceColour(Surface::Outline));
    case PE_FrameGroupBox:
        return drawRounded(*painter, place, corner::card, surfaceColour(Surface::Card),
                           surfaceColour(Surface::Line));
    case PE_FrameTabWidget:
        return painter->fillRect(place.left(), place.top(), place.width(), 1, surfaceColour(Surface::Line));
    case PE_FrameTabBarBase:
        return painter->fillRect(place.left(), place.bottom(), place.width(), 1,
                                 surfaceColour(Surface::Line));
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return drawPopup(*painter, place);
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange))
            drawRounded(*painter, place, 3, Qt::transparent, toneColour(Tone::Active));
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return drawTick(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_IndicatorBranch:
        if (option->state.testFlag(State_Children))
            drawChevron(*painter, place, option->state.testFlag(State_Open) ? Qt::DownArrow : Qt::RightArrow,
                        toneColour(Tone::Quiet));
        return;
    case PE_PanelItemViewItem:
    case PE_PanelItemViewRow:
        if (cell != nullptr)
            drawCellBackground(*painter, *cell, widget);
        return;
    case PE_FrameMenu:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void KitStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                           const QWidget *widget) const
{
    const int mnemonics = Qt::TextShowMnemonic | (m_showsMnemonics ? 0 : Qt::TextHideMnemonic);
    switch (element) {
    case CE_PushButton:
        return drawButton(*painter, *option, widget);
    case CE_Header:
        return drawHeaderSection(*painter, *qstyleoption_cast<const QStyleOptionHeader *>(option));
    case CE_HeaderEmptyArea: {
        QStyleOptionHeader untitled;
        untitled.rect = option->rect;
        return drawHeaderSection(*painter, untitled);
    }
    case CE_TabBarTab:
        return drawTab(*painter, *qstyleoption_cast<const QStyleOptionTab *>(option), mnemonics);
    case CE_MenuItem:
        return drawMenuItem(*painter, *qstyleoption_cast<const QStyleOptionMenuItem *>(option), mnemonics);
    case CE_ProgressBar:
        return drawProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar *>(option));
    case CE_Splitter:
        if (option->state.testFlag(State_MouseOver)) {
            const QSize grip = option->state.testFlag(State_Horizontal) ? QSize(4, 32) : QSize(32, 4);
            drawRounded(*painter, alignedRect(option->direction, Qt::AlignCenter, grip, option->rect), 2,
                        surfaceColour(Surface::Outline));
        }
        return;
    case CE_ShapedFrame: {
        const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
        if (roleOf(widget) == "notice")
            return drawNotice(*painter, *widget);
        if (frame->frameShape == QFrame::HLine || frame->frameShape == QFrame::VLine)
            return drawSeparator(*painter, *frame);
        return QProxyStyle::drawControl(element, option, painter, widget);
    }
    case CE_ComboBoxLabel: // It is drawn with its box.
    case CE_MenuEmptyArea:
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void KitStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                  QPainter *painter, const QWidget *widget) const
{
    const QColor muted = option->state.testFlag(State_Enabled) ? toneColour(Tone::Quiet) : disabledColour();
    switch (control) {
    case CC_ToolButton: {
        const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
        drawButton(*painter, *option, widget);
        if (tool->arrowType != Qt::NoArrow)
            drawChevron(*painter, option->rect, tool->arrowType, muted);
        return;
    }
    case CC_ComboBox: {
        // An open list is not a ticked button.
        QStyleOptionComboBox box = *qstyleoption_cast<const QStyleOptionComboBox *>(option);
        box.state.setFlag(State_On, false);
        return drawButton(*painter, box, widget);
    }
    case CC_SpinBox:
        drawField(*painter, *option);
        if (const QRect up = subControlRect(control, option, SC_SpinBoxUp, widget); !up.isEmpty()) {
            drawChevron(*painter, up, Qt::UpArrow, muted);
            drawChevron(*painter, subControlRect(control, option, SC_SpinBoxDown, widget), Qt::DownArrow,
                        muted);
        }
        return;
    case CC_GroupBox:
        painter->save();
        painter->setFont(fontOf(TextStyle::Strong));
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return painter->restore();
    case CC_ScrollBar: {
        const bool isPointedAt = option->state.testAnyFlags(State_MouseOver | State_Sunken);
        constexpr int thickness = 6;
        QRect thumb = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        if (option->state.testFlag(State_Horizontal))
            thumb.setTop(thumb.bottom() - thickness + 1);
        else
            thumb.setLeft(thumb.right() - thickness + 1);
        painter->fillRect(option->rect, colourBehind(widget));
        const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
        if (bar->minimum == bar->maximum)
            return;
        return drawRounded(*painter, thumb, 3, toneBackground(Tone::Quiet, isPointedAt ? 0.7F : 0.35F));
    }
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace dwb
