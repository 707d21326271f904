#include "ui/tasks/task_view.h"

#include "grading/test_spec.h"
#include "ui/kit/widgets.h"
#include "ui_task_view.h"

namespace dwb {
namespace {

QString gradingOf(const Task &task)
{
    QStringList parts;
    const auto add = [&](const QString &title, const QString &text) {
        if (!text.isEmpty())
            parts << title + "\n  " + QString(text).replace('\n', "\n  ");
    };
    add(TaskView::tr("Repository"), task.repoUrl.isEmpty() ? task.repo : task.repoUrl);
    add(TaskView::tr("Base commit"), task.baseCommit);
    add(TaskView::tr("Set-up command"), task.setupCommand);
    add(TaskView::tr("Test command"), testCommandOf(task).value_or(QString()));
    add("FAIL_TO_PASS", task.failToPass.join('\n'));
    add("PASS_TO_PASS", task.passToPass.join('\n'));
    return parts.join("\n\n");
}

} // namespace

TaskView::TaskView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::TaskView>())
{
    m_ui->setupUi(this);
    m_ui->details->setSizes({1000, 1000});
    m_ui->grading->setFont(codeFont());
}

TaskView::~TaskView() = default;

void TaskView::display(const Task &task, const QString &textForNone)
{
    setPlaceholder(m_ui->firstMessage,
                   task.id.isEmpty()
                       ? textForNone
                       : tr("This task has no first message, so it runs only in the full-issue condition."));
    setText(m_ui->firstMessage, task.firstMessage);
    setText(m_ui->issue, task.issue);
    setText(m_ui->persona, task.persona.isEmpty() ? tr("Drawn by the experiment's seed.") : task.persona);
    setText(m_ui->grading, gradingOf(task));
    m_ui->goldPatch->setPatch(task.goldPatch);
    m_ui->testPatch->setPatch(task.testPatch);
}

} // namespace dwb
