#pragma once

#include "tasks/task_import.h"
#include "ui/session/live_query.h"

#include <QWidget>

class QMenu;

namespace dwb {

class TableModel;

namespace Ui {
class TasksPage;
}

// The suites of the workspace, and their tasks.
class TasksPage : public QWidget
{
    Q_OBJECT

public:
    explicit TasksPage(QWidget *parent = nullptr);
    ~TasksPage() override;

    void attach(Session &session, QMenu *waysToAdd);
    void showImport(const TaskImport &import);

signals:
    void runRequested(const QString &suiteName, const QStringList &taskIds);
    void reviewRequested(const QString &suiteName);
    void factsRequested(const QString &suiteName, const QString &taskId);
    void suiteShown(const QString &name);

private:
    void loadSuites();
    void loadTasksOfSuite();
    void offerFilters();
    bool passesFilters(const Task &task) const;
    void showTasks();
    void showTask();

    std::unique_ptr<Ui::TasksPage> m_ui;
    Session *m_session = nullptr;
    TableModel *m_model;
    LiveQuery m_suitesQuery;
    Question m_tasksQuestion;
    QList<Suite> m_suites;
    QString m_wantedSuite;
    QList<Task> m_tasks;
    QStringList m_difficulties; // The easiest first.
};

} // namespace dwb
