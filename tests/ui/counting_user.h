#pragma once

#include "ui/inspection.h"
#include "ui/robot.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

namespace dwb::test {

// Works the window only through what is visible, and counts the effort.
class CountingUser
{
public:
    void click(QWidget *widget, const QPoint &place = {})
    {
        if (!widget->isEnabled()
            || !widget->visibleRegion().contains(place.isNull() ? widget->rect().center() : place))
            throw TestFailure("Out of reach: " + placeOf(widget));
        ++m_clicks;
        QTest::mouseClick(widget, Qt::LeftButton, {}, place);
    }

    void click(QAbstractItemView *view, int row, int column = 0)
    {
        click(view->viewport(), view->visualRect(view->model()->index(row, column)).center());
    }

    void choose(QPushButton *button, QAction *action)
    {
        QTimer::singleShot(0, button, [&] { click(button->menu(), moveOnto(button->menu(), action)); });
        click(button);
        if (!QTest::qWaitFor([button] { return !button->menu()->isVisible(); }))
            throw TestFailure("The menu stays open");
    }

    // A field that does not have the focus takes a click.
    void type(QLineEdit *field, const QString &text)
    {
        if (field->window()->focusWidget() != field)
            click(field);
        m_fields << field;
        QTest::keySequence(field, QKeySequence::SelectAll);
        QTest::keyClicks(field, text);
    }

    // A table hands what is typed in it to its search field.
    void search(QWidget *card, const QString &text)
    {
        auto *field = find<QLineEdit>(card, "modelSearch");
        if (QWidget *focused = card->window()->focusWidget(); focused == find<QWidget>(card, "modelTable"))
            QTest::keyClicks(focused, text.left(1));
        type(field, text);
    }

    int clicks() const { return m_clicks; }
    qsizetype fields() const { return m_fields.size(); }

private:
    int m_clicks = 0;
    QSet<const QLineEdit *> m_fields;
};

} // namespace dwb::test
