#pragma once

#include "core/task.h"
#include "ui/session.h"

#include <QWidget>

namespace dwb {

class TableModel;

namespace Ui {
class TasksPage;
}

// The suites of the workspace, and what agent, user and grader each get of a task.
class TasksPage : public QWidget
{
    Q_OBJECT

public:
    explicit TasksPage(QWidget *parent = nullptr);
    ~TasksPage() override;

    void attach(Session &session);
    void chooseAndImport();
    void import(const QString &path, const QString &suiteName);

signals:
    void runRequested(const QString &suiteName, const QStringList &taskIds);

private:
    void loadSuites();
    void loadTasksOfSuite();
    void showTasks();
    void showTask();

    std::unique_ptr<Ui::TasksPage> m_ui;
    Session *m_session = nullptr;
    TableModel *m_model;
    Question m_suitesQuestion;
    Question m_tasksQuestion;
    Question m_importQuestion;
    QList<Suite> m_suites;
    QString m_wantedSuite;
    QList<Task> m_tasks;
};

} // namespace dwb
