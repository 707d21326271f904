#pragma once

#include <QMenu>

namespace dwb {

// A menu that stays open while its entries are ticked, so that several can be changed in one visit.
class TickMenu : public QMenu
{
    Q_OBJECT

public:
    using QMenu::QMenu;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    bool tickActiveEntry();
};

// For a menu's entry or a button, where a single ampersand would mark a shortcut.
QString withoutMnemonic(QString text);

} // namespace dwb
