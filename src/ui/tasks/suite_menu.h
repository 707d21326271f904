#pragma once

#include "core/task.h"
#include "ui/kit/tokens.h"
#include "ui/session/session.h"

#include <QMenu>

namespace dwb {

// What can be done to the suite that the Tasks page shows: export it, split it, and take tasks out.
class SuiteMenu : public QMenu
{
    Q_OBJECT

public:
    SuiteMenu(Session &session, QWidget *page);

    void setSuite(const Suite &suite, const QList<Task> &tasks, const QStringList &selectedIds);

signals:
    void reported(const QStringList &notices, dwb::Tone tone);

private:
    void exportForGit();
    void split();
    void removeSelected();

    Session &m_session;
    Suite m_suite;
    QList<Task> m_tasks;
    QStringList m_selectedIds;
    QAction *m_export;
    QAction *m_split;
    QAction *m_remove;
};

} // namespace dwb
