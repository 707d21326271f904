#include "ui/kit/tick_menu.h"

#include <QKeyEvent>

namespace dwb {

bool TickMenu::tickActiveEntry()
{
    QAction *entry = activeAction();
    if (entry == nullptr || !entry->isCheckable() || !entry->isEnabled())
        return false;
    entry->trigger();
    return true;
}

void TickMenu::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Space || !tickActiveEntry())
        QMenu::keyPressEvent(event);
}

void TickMenu::mouseReleaseEvent(QMouseEvent *event)
{
    if (actionAt(event->pos()) != activeAction() || !tickActiveEntry())
        QMenu::mouseReleaseEvent(event);
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace dwb
