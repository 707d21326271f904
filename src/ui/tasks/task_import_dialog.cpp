#include "ui/tasks/task_import_dialog.h"

#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_task_import_dialog.h"

#include <QPushButton>

namespace dwb {

TaskImportDialog::TaskImportDialog(Session &session, TaskBatch batch, const QStringList &suiteNames,
                                   const QString &suggestion, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::TaskImportDialog>()), m_session(session),
      m_batch(std::move(batch))
{
    m_ui->setupUi(this);
    m_ui->notice->hide();
    m_ui->panes->setSizes({3000, 7500});
    m_ui->suite->addItems(suiteNames);
    m_ui->suite->setCurrentText(suggestion);
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setText(m_batch.isAttachment ? tr("&Attach") : tr("&Import"));
    if (m_batch.isAttachment)
        setWindowTitle(tr("Attach first messages and personas"));
    m_ui->header->setTitle(windowTitle());
    connect(m_ui->suite, &QComboBox::currentTextChanged, this, &TaskImportDialog::preview);
    connect(m_ui->ids, &TaskList::picked, this, [this] { m_ui->task->display(m_ui->ids->currentTask()); });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &TaskImportDialog::store);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    preview();
}

TaskImportDialog::~TaskImportDialog() = default;

void TaskImportDialog::preview()
{
    m_session.ask<TaskImport>(
        m_previewQuestion,
        [batch = m_batch, name = m_ui->suite->currentText().trimmed()](
            const Workspace &, Database &database) { return previewTasks(database, batch, name); },
        [this](const Result<TaskImport> &import) {
            m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(import.has_value());
            m_ui->summary->setText(import ? withArgs(tr("%1 to add, %2 to change, %3 in all"), import->added,
                                                     import->changed, import->suite.taskCount)
                                          : QString());
            setNotices(m_ui->notice, import ? import->warnings : QStringList{import.error().message},
                       import ? Tone::Warning : Tone::Bad);
            m_ui->ids->display(import ? import->tasks : m_batch.tasks);
            m_ui->task->display(m_ui->ids->currentTask());
        });
}

void TaskImportDialog::store()
{
    m_ui->buttons->setEnabled(false);
    ProgressDialog::run<TaskImport>(
        this, tr("Storing the tasks"),
        [workspace = m_session.workspace(), batch = m_batch, name = m_ui->suite->currentText().trimmed()](
            const Watcher &, const Cancellation &) { return storeTasks(*workspace, batch, name); },
        [this](const Result<TaskImport> &import) {
            m_ui->buttons->setEnabled(true);
            if (!import) {
                setNotice(m_ui->notice, import.error().message);
                return;
            }
            emit stored(*import);
            accept();
        });
}

} // namespace dwb
