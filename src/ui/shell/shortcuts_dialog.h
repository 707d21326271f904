#pragma once

#include <QList>
#include <QString>

class QAction;
class QWidget;

namespace dwb {

// The actions that work in one place, such as a page.
struct ActionGroup
{
    QString title;
    QList<QAction *> actions;
};

// Lists those of the actions that have keys, and the keys that charts, labelling and answering take.
void showShortcuts(QWidget *parent, const QList<ActionGroup> &groups);

} // namespace dwb
