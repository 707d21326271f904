#pragma once

#include "base/result.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionComboBox>
#include <QTabBar>

// Finds what a user would stumble over in a window as it stands.
namespace dwb::test {

inline QString placeOf(const QWidget *widget)
{
    return withArgs("%1 in %2",
                    widget->objectName().isEmpty() ? widget->metaObject()->className() : widget->objectName(),
                    widget->parentWidget()->objectName());
}

inline bool isClipped(const QWidget *widget)
{
    // What it cannot show is in its tooltip.
    if (widget->inherits("dwb::ElidedLabel"))
        return false;
    if (const auto *label = qobject_cast<const QLabel *>(widget))
        return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                 : label->minimumSizeHint().width() > label->width();
    if (widget->inherits("QAbstractButton") || widget->inherits("QTabBar")
        || widget->inherits("QAbstractSpinBox"))
        return !widget->parentWidget()->inherits("QTabBar") && !widget->parentWidget()->inherits("QLineEdit")
               && widget->sizeHint().width() > widget->width();
    if (const auto *area = qobject_cast<const QScrollArea *>(widget))
        return area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff
               && area->horizontalScrollBar()->maximum() > 0;
    if (const auto *field = qobject_cast<const QLineEdit *>(widget))
        return field->text().isEmpty()
               && field->fontMetrics().horizontalAdvance(field->placeholderText()) > field->width() - 6;
    if (const auto *box = qobject_cast<const QComboBox *>(widget)) {
        QStyleOptionComboBox option;
        option.initFrom(box);
        const QRect room =
            box->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, box);
        // A run's name may be of any length.
        return !box->currentText().contains('/')
               && box->fontMetrics().horizontalAdvance(box->currentText()) > room.width();
    }
    if (const auto *header = qobject_cast<const QHeaderView *>(widget);
        header != nullptr && header->orientation() == Qt::Horizontal) {
        for (int column = 0; column < header->count(); ++column) {
            const QString title = header->model()->headerData(column, Qt::Horizontal).toString();
            if (!header->isSectionHidden(column)
                && header->fontMetrics().size(0, title).width() + 4 > header->sectionSize(column))
                return true;
        }
    }
    return false;
}

inline bool takesTab(const QWidget *widget)
{
    return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0
           && widget->focusProxy() == nullptr;
}

inline bool isNameless(QWidget *widget)
{
    // A combo box gives its value as its name, and a screen reader reads its label.
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(widget);
    const bool isLabelled =
        !widget->accessibleName().isEmpty() || !accessible->relations(QAccessible::Label).isEmpty();
    return !isLabelled && (widget->inherits("QComboBox") || accessible->text(QAccessible::Name).isEmpty())
           && !widget->inherits("QScrollArea");
}

// Tab goes on to the right or further down, or to the top of the next column.
inline QStringList backwardTabsIn(QWidget *window)
{
    QStringList found;
    QRect before;
    for (const QWidget *widget = window->nextInFocusChain(); widget != window;
         widget = widget->nextInFocusChain()) {
        if (!takesTab(widget) || widget->window() != window)
            continue;
        const QRect place(widget->mapTo(window, QPoint()), widget->size());
        if (before.isValid() && place.top() < before.bottom() && place.left() < before.left() + 8
            && (place.bottom() < before.top() || place.right() < before.left()))
            found << "Tab goes back to " + placeOf(widget);
        before = place;
    }
    return found;
}

inline QStringList flawsOf(QWidget *window)
{
    QStringList flaws = backwardTabsIn(window);
    if (window->width() > 1280 || window->height() > 800)
        flaws << withArgs("It needs %1x%2", window->width(), window->height());
    for (QWidget *widget : window->findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != window)
            continue;
        if (isClipped(widget))
            flaws << "Clipped: " + placeOf(widget);
        if (takesTab(widget) && isNameless(widget))
            flaws << "No accessible name: " + placeOf(widget);
    }
    return flaws;
}

} // namespace dwb::test
