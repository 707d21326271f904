#pragma once

#include "experiments/preparation.h"
#include "ui/kit/background_job.h"
#include "ui/session/launcher.h"
#include "ui/session/live_query.h"

#include <QDialog>

class QLineEdit;

namespace dwb {

class TableModel;

namespace Ui {
class PrepareDialog;
}

// The tasks that the Tasks page has in view.
struct TasksInView
{
    Suite suite;
    QList<Task> shown;
    QStringList selectedIds;
};

// Starts and follows the preparation of a suite's tasks. That goes on when the dialog is closed.
class PrepareDialog : public QDialog
{
    Q_OBJECT

public:
    PrepareDialog(Session &session, Launcher &launcher, TasksInView tasks, QWidget *parent);
    ~PrepareDialog() override;

signals:
    void episodeWanted(qint64 runId, qint64 episodeId);

private:
    struct Contents
    {
        QList<PreparedTask> tasks;
        std::optional<ExperimentRecord> running;
    };

    QList<Task> chosenTasks() const;
    void addFolderPicker(QLineEdit *field);
    void load();
    void display(const Contents &contents);
    void showTiles();
    void measureShared();
    void start();
    void pause();
    void openCurrent();

    std::unique_ptr<Ui::PrepareDialog> m_ui;
    Session &m_session;
    Launcher &m_launcher;
    TasksInView m_inView;
    TableModel *m_table;
    Contents m_contents;
    std::optional<qint64> m_sharedBytes;
    LiveQuery m_query;
    Question m_planning;
    BackgroundJob m_measuring;
};

} // namespace dwb
