#pragma once

#include "core/facts.h"
#include "core/task.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class TaskView;
}

// What the agent, the simulated user and the grader each get of a task. It stands in a flush card, and has
// no tab for what the task lacks.
class TaskView : public QWidget
{
    Q_OBJECT

public:
    explicit TaskView(QWidget *parent = nullptr);
    ~TaskView() override;

    void display(const Task &task, const std::optional<FactList> &factList = {});

private:
    void showOpening(const Task &task);
    void offerTab(QWidget *tab, bool isOffered);

    std::unique_ptr<Ui::TaskView> m_ui;
};

} // namespace dwb
