#pragma once

#include "support/bench.h"
#include "ui/kit/row_list.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"
#include "ui/tasks/task_list.h"
#include "ui/tasks/tasks_page.h"

#include <QAction>

namespace dwb::test {

// A window on a fresh bench, which shows the Tasks page.
class TasksPageRig
{
protected:
    void openTasksPage()
    {
        m_bench = std::make_unique<Bench>();
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->resize(1280, 800);
        m_window->show();
        m_page = find<TasksPage>(m_window.get(), "tasksPage");
        m_list = find<TaskList>(m_page, "tasks");
        trigger("showTasks");
    }

    void trigger(const char *action) const { find<QAction>(m_window.get(), action)->trigger(); }

    // Each row of the list, as its task and what its chip says.
    QStringList rows() const
    {
        QStringList texts;
        for (int row = 0; row < m_list->model()->rowCount(); ++row) {
            const auto shown = m_list->model()->index(row, 0).data(ListRow::role).value<ListRow>();
            texts << (shown.title + ' ' + shown.chip).trimmed();
        }
        return texts;
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;
    TasksPage *m_page = nullptr;
    TaskList *m_list = nullptr;
};

} // namespace dwb::test
