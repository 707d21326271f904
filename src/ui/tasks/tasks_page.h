#pragma once

#include "reading/browsing.h"
#include "reading/task_results.h"
#include "tasks/task_import.h"
#include "ui/session/live_query.h"
#include "ui/tasks/prepare_dialog.h"

#include <QWidget>

class QMenu;

namespace dwb {

class SuiteMenu;

namespace Ui {
class TasksPage;
}

// The tasks of a suite, and how the runs did on each.
class TasksPage : public QWidget
{
    Q_OBJECT

public:
    explicit TasksPage(QWidget *parent = nullptr);
    ~TasksPage() override;

    void attach(Session &session, QMenu *waysToAdd);
    void showImport(const TaskImport &import);
    // A search or filter that hides the task is cleared. An empty name stands for the tasks that the
    // selected runs have and no suite has.
    void showTask(const QString &suiteName, const QString &taskId);

signals:
    void runRequested(const QString &suiteName, const QStringList &taskIds);
    void preparationRequested(const dwb::TasksInView &tasks);
    void reviewRequested(const QString &suiteName);
    void factsRequested(const QString &suiteName, const QString &taskId);
    void episodeWanted(qint64 runId, qint64 episodeId);
    void suiteShown(const QString &name);

private:
    struct Contents
    {
        FilterChoices choices;
        QList<Run> selectedRuns;
        TaskStandings standings;
        Suite suite; // Empty for the tasks that are in none.
        QList<Task> tasks;
        QSet<QString> setAsideIds;
        QSet<QString> taggedIds; // Those with the tag of the filter.
    };

    static Result<Contents> loadContents(Database &database, const SharedSelection &selection,
                                         const std::optional<QString> &wantedSuite, const Contents &known);
    void load();
    void display(const Contents &contents);
    void followSelection();
    void offerSuites();
    void fillFilterMenu(QMenu &menu);
    void clearFilters();
    bool passesFilter(const Task &task) const;
    void showTasks();
    void showSummary(const QList<Task> &shown);
    void showWantedTask();
    void showCurrent();

    std::unique_ptr<Ui::TasksPage> m_ui;
    Session *m_session = nullptr;
    SuiteMenu *m_suiteMenu = nullptr;
    Contents m_contents;
    std::optional<QStringList> m_followedRuns; // As the selection last had them.
    std::optional<QString> m_wantedSuite;      // Without one, that of the selected runs is shown.
    QString m_soughtTask;                      // It is listed whatever the filter says, until that changes.
    QString m_wantedTask;                      // Until it is shown.
    LiveQuery m_query;
};

} // namespace dwb
