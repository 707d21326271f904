#pragma once

#include "reading/queries.h"
#include "ui/session/live_query.h"

class QAction;

namespace dwb {

// Rename, archive and delete. Of an import, each run is renamed and deleted by itself.
class UpkeepActions : public QObject
{
    Q_OBJECT

public:
    UpkeepActions(Session &session, LiveQuery &pageQuery, QWidget *parent);

    void display(const ExperimentRecord &record, const Run &run, bool isIdle);
    QAction *renaming() const { return m_rename; }
    QAction *archiving() const { return m_archive; }
    QAction *deleting() const { return m_delete; }
    // For any other change to which runs there are, or what they are called.
    void change(const std::function<Result<void>(Workspace &)> &work);

signals:
    void changed();
    void failed(const dwb::Error &error);

private:
    void rename();
    void archive();
    void confirmDeletion();

    Session &m_session;
    LiveQuery &m_pageQuery;
    QWidget *m_widget;
    QAction *m_rename;
    QAction *m_archive;
    QAction *m_delete;
    Run m_run;
    QString m_name; // An imported run's, or else the experiment's.
    Question m_lossQuestion;
};

} // namespace dwb
