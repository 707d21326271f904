#pragma once

#include "core/task.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class TaskView;
}

// What the agent, the simulated user and the grader each get of a task.
class TaskView : public QWidget
{
    Q_OBJECT

public:
    explicit TaskView(QWidget *parent = nullptr);
    ~TaskView() override;

    // An empty task shows the text for none.
    void display(const Task &task, const QString &textForNone = {});

private:
    std::unique_ptr<Ui::TaskView> m_ui;
};

} // namespace dwb
