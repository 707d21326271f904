#pragma once

#include "core/experiment.h"
#include "core/task.h"
#include "ui/session/session.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class TaskPicker;
}

// An experiment's suite, filter, ticked tasks and sample.
class TaskPicker : public QWidget
{
    Q_OBJECT

public:
    explicit TaskPicker(QWidget *parent = nullptr);
    ~TaskPicker() override;

    void load(Session &session, const QList<Suite> &suites, const Experiment &experiment);
    // Takes in suites that have been added or changed since, and keeps what has been chosen.
    void refresh(const QList<Suite> &suites);
    bool isLoading() const { return m_isLoading; }
    // How many tasks the sample is drawn from.
    int chosenCount() const;
    Result<void> saveTo(Experiment &experiment) const;

signals:
    void edited();
    void loaded();

private:
    void loadTasks();
    void showTasks(const QList<Task> &tasks);
    void hideOthers();
    void showCount();
    TaskFilter filter() const;

    std::unique_ptr<Ui::TaskPicker> m_ui;
    Session *m_session = nullptr;
    Question m_question;
    QList<Suite> m_suites;
    QList<Task> m_tasks;
    QStringList m_loadedTicks;
    TaskFilter m_loadedFilter;
    bool m_isLoading = true;
};

} // namespace dwb
