#pragma once

#include "core/task.h"
#include "store/task_tallies.h"
#include "ui/kit/tokens.h"

#include <QListView>

namespace dwb {

enum class TaskOrder { OfSuite, FewestResolved, MostResolved, Easiest, Hardest, Name, Persona, FirstMessage };

// Tasks without a verdict or a difficulty come last in either direction.
void sortTasks(QList<Task> &tasks, TaskOrder order, const QMap<QString, TaskTally> &tallies);
// Good if all are resolved, and bad if none is.
Tone toneOfTally(const TaskTally &tally);

// Tasks as painted rows, each with how many of its episodes are resolved.
class TaskList : public QListView
{
    Q_OBJECT

public:
    explicit TaskList(QWidget *parent = nullptr);

    // What is current and selected stays so while it is there. Otherwise the first task is current.
    void display(const QList<Task> &tasks, const QMap<QString, TaskTally> &tallies = {},
                 const QSet<QString> &setAsideIds = {});
    const QList<Task> &tasks() const;
    // It is empty if the list is.
    Task currentTask() const;
    void setCurrentTask(const QString &id);
    // In the order of the list.
    QStringList selectedIds() const;

signals:
    // The user has moved to another task, or has selected others.
    void picked();

private:
    class Model;

    Model *m_model;
    bool m_isUpdating = false;
};

} // namespace dwb
