#include "ui/tasks/task_import_dialog.h"

#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_task_import_dialog.h"

#include <QFileDialog>
#include <QPushButton>

namespace dwb {
namespace {

// A reason that several tasks share is given once, above them.
QString listedByReason(const QList<UnusableTask> &tasks)
{
    QMap<QString, QStringList> namesByReason;
    for (UnusableTask task : tasks) {
        if (QFileInfo(task.place).isAbsolute())
            task.place = QFileInfo(task.place).fileName();
        namesByReason[task.reason] << task.name();
    }
    QStringList lines;
    for (const auto &[reason, names] : namesByReason.asKeyValueRange()) {
        if (names.size() == 1)
            lines << names.first() + ": " + reason;
        else
            lines << reason + "\n    " + names.join("\n    ");
    }
    return lines.join('\n');
}

} // namespace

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
    connect(m_ui->skip, &QCheckBox::toggled, this, &TaskImportDialog::preview);
    connect(m_ui->chooseHarness, &QPushButton::clicked, this, &TaskImportDialog::chooseHarness);
    showUnusable();
    preview();
}

TaskImportDialog::~TaskImportDialog() = default;

void TaskImportDialog::showUnusable()
{
    const auto count = static_cast<int>(m_batch.unusable.size());
    m_ui->unusable->setPlainText(listedByReason(m_batch.unusable));
    m_ui->unusable->setVisible(count > 0);
    m_ui->skip->setText(tr("S&kip the %n task(s) that cannot be used", nullptr, count));
    m_ui->skip->setVisible(count > 0 && !m_batch.tasks.isEmpty());
    m_ui->harnessHint->setVisible(m_batch.wantsHarness);
    m_ui->chooseHarness->setVisible(m_batch.wantsHarness);
    m_ui->leftOutCard->setVisible(count > 0 || m_batch.wantsHarness);
    m_ui->panes->setVisible(!m_batch.tasks.isEmpty());
    m_ui->unusable->setMaximumHeight(m_batch.tasks.isEmpty() ? QWIDGETSIZE_MAX
                                                             : 6 * fontMetrics().lineSpacing());
}

void TaskImportDialog::chooseHarness()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("A checkout of the set's repository"));
    if (!folder.isEmpty())
        useHarness(folder);
}

void TaskImportDialog::useHarness(const QString &folder)
{
    TaskSource source = m_batch.source;
    source.harness = folder;
    ProgressDialog::run<TaskBatch>(
        this, tr("Reading tasks"),
        [source](const Watcher &watcher, const Cancellation &cancellation) {
            return readTasks(source, watcher, cancellation);
        },
        [this](const Result<TaskBatch> &batch) {
            if (!batch) {
                setNotice(m_ui->notice, batch.error().message);
                return;
            }
            const bool isAttachment = m_batch.isAttachment;
            m_batch = *batch;
            m_batch.isAttachment = isAttachment;
            showUnusable();
            preview();
        });
}

// It shows what the usable tasks would give, also before the user has agreed to skip the others.
void TaskImportDialog::preview()
{
    m_batch.skipsUnusable = m_ui->skip->isChecked();
    QPushButton *importButton = m_ui->buttons->button(QDialogButtonBox::Ok);
    if (m_batch.tasks.isEmpty()) {
        importButton->setEnabled(false);
        setNotice(m_ui->notice, tr("None of these tasks can be used."));
        return;
    }
    const bool isAgreed = m_batch.skipsUnusable || m_batch.unusable.isEmpty();
    TaskBatch usable = m_batch;
    usable.unusable.clear();
    m_session.ask<TaskImport>(
        m_previewQuestion,
        [usable, name = m_ui->suite->currentText().trimmed()](const Workspace &, Database &database) {
            return previewTasks(database, usable, name);
        },
        [this, importButton, isAgreed](const Result<TaskImport> &import) {
            importButton->setEnabled(import.has_value() && isAgreed);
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
