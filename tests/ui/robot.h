#pragma once

#include "support/layouts.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTest>
#include <QTimer>
#include <QTreeView>

#include <functional>

// Works widgets by their names, as a user would.
namespace dwb::test {

template <typename Widget>
Widget *find(const QWidget *parent, const char *name)
{
    if (parent == nullptr)
        throw TestFailure(withArgs("What should hold %1 has not opened", name));
    auto *widget = parent->findChild<Widget *>(name);
    if (widget == nullptr)
        throw TestFailure(withArgs("No widget %1", name));
    return widget;
}

inline void click(const QWidget *parent, const char *name)
{
    settleLayouts();
    QTest::mouseClick(find<QAbstractButton>(parent, name), Qt::LeftButton);
}

// In Qt 6.8, a menu ignores a click unless the mouse has moved over it. Gives the place to click.
inline QPoint moveOnto(QMenu *menu, QAction *action)
{
    const QPoint place = menu->actionGeometry(action).center();
    for (int distance = 8; distance >= 0; --distance) {
        const QPoint passed = place - QPoint(distance, 0);
        QMouseEvent move(QEvent::MouseMove, passed, menu->mapToGlobal(passed), Qt::NoButton, Qt::NoButton,
                         Qt::NoModifier);
        QApplication::sendEvent(menu, &move);
    }
    return place;
}

inline void type(const QWidget *parent, const char *name, const QString &text)
{
    auto *field = find<QLineEdit>(parent, name);
    field->selectAll();
    QTest::keyClicks(field, text);
}

inline void toggle(QListWidget *list, int row)
{
    list->setCurrentRow(row);
    QTest::keyClick(list, Qt::Key_Space);
}

// The first row whose title starts so.
inline void clickRow(const QWidget *parent, const char *name, const QString &title)
{
    auto *list = find<QListWidget>(parent, name);
    const QListWidgetItem *row =
        list->findItems(title, Qt::MatchStartsWith | Qt::MatchCaseSensitive).value(0);
    if (row == nullptr)
        throw TestFailure("No row " + title);
    list->scrollToItem(row);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(row).center());
}

inline QAction *entryOf(const QMenu *menu, const QString &text)
{
    for (QAction *entry : menu->actions()) {
        if (entry->text().remove('&') == text)
            return entry;
    }
    throw TestFailure("No entry " + text);
}

inline QString textOf(const QWidget *parent, const char *name)
{
    const auto *widget = find<QWidget>(parent, name);
    return widget->property(widget->inherits("QLabel") ? "text" : "plainText").toString();
}

inline QString cell(const QWidget *parent, const char *table, int row, int column)
{
    return find<QTreeView>(parent, table)->model()->index(row, column).data().toString();
}

// Does this in the next dialog that blocks the caller.
inline void inNextDialog(const std::function<void(QDialog *)> &act)
{
    QTimer::singleShot(0, qApp, [act] { act(qobject_cast<QDialog *>(QApplication::activeModalWidget())); });
}

inline void press(const QWidget *parent, const QString &text)
{
    for (QAbstractButton *button : parent->findChildren<QAbstractButton *>()) {
        if (button->text().remove('&') == text) {
            button->click();
            return;
        }
    }
    throw TestFailure("No button " + text);
}

inline void answerNextDialog(const QString &text)
{
    inNextDialog([text](const QDialog *dialog) { press(dialog, text); });
}

} // namespace dwb::test
