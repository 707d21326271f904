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
    m_ui->panes->setSizes({1000, 3600});
    m_ui->suite->addItems(suiteNames);
    m_ui->suite->setCurrentText(suggestion);
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setText(m_batch.isAttachment ? tr("&Attach") : tr("&Import"));
    if (m_batch.isAttachment)
        setWindowTitle(tr("Attach First Messages and Personas"));
    connect(m_ui->suite, &QComboBox::currentTextChanged, this, &TaskImportDialog::preview);
    connect(m_ui->ids, &QListWidget::currentRowChanged, this,
            [this](int row) { m_ui->task->display(m_shown.value(row)); });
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
            const int row = std::max(0, m_ui->ids->currentRow());
            m_shown = import ? import->tasks : m_batch.tasks;
            m_ui->ids->clear();
            for (const Task &task : std::as_const(m_shown))
                m_ui->ids->addItem(task.id);
            m_ui->ids->setCurrentRow(std::min(row, m_ui->ids->count() - 1));
        });
}

void TaskImportDialog::store()
{
    m_ui->buttons->setEnabled(false);
    ProgressDialog::run<TaskImport>(
        this, tr("Storing the Tasks"),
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
