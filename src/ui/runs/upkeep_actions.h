#pragma once

#include "reading/queries.h"
#include "ui/session/session.h"

class QAction;
class QMenu;

namespace dwb {

// Rename, archive and delete, at the end of a menu.
class UpkeepActions : public QObject
{
    Q_OBJECT

public:
    UpkeepActions(Session &session, QMenu *menu, QWidget *parent);

    void display(const ExperimentRecord &record, const Run &run, bool isIdle);

signals:
    void failed(const dwb::Error &error);

private:
    void rename();
    void archive();
    void confirmDeletion();
    void change(const std::function<Result<void>(Workspace &)> &work);

    Session &m_session;
    QWidget *m_widget;
    QAction *m_rename;
    QAction *m_archive;
    QAction *m_delete;
    Run m_run;
    QString m_name; // An imported run's, or else the experiment's.
    Question m_lossQuestion;
};

} // namespace dwb
