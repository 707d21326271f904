#pragma once

#include "ui/kit/row_list.h"

#include <QWidget>

class QMenu;

namespace dwb {

namespace Ui {
class Sidebar;
}

// The window's left edge: the workspace and its menu, the pages, and a few tools. Each row stands for an
// action.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    explicit Sidebar(QWidget *parent = nullptr);
    ~Sidebar() override;

    void setWorkspace(const QString &name, QMenu *menu);
    void addSection(const QString &title, const QList<QAction *> &pages);
    // The action of a menu opens that menu.
    void setTools(const QList<QAction *> &tools);
    void showExampleNote();

    void setCurrent(QAction *page);
    void setCount(QAction *page, int count);
    void openMenu(QMenu *menu);

signals:
    void ownWorkspaceWanted();

private:
    void useTool(QAction *tool);

    std::unique_ptr<Ui::Sidebar> m_ui;
    QList<RowList::Entry> m_pages;
};

// An action's text without its mark of a mnemonic.
QString plainTextOf(const QAction *action);

} // namespace dwb
