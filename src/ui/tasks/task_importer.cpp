#include "ui/tasks/task_importer.h"

#include "base/text.h"
#include "formats/input/starter_suite.h"
#include "formats/runs/sources.h"
#include "store/suites.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui/tasks/task_import_dialog.h"
#include "ui/tasks/task_source_dialogs.h"

#include <QFileDialog>
#include <QPointer>

namespace dwb {

TaskImporter::TaskImporter(Session &session, QWidget *window) : m_session(session), m_window(window) {}

void TaskImporter::chooseFile(bool attaches)
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, attaches ? tr("Attach first messages and personas") : tr("Import tasks"), {},
        tr("Tasks (*.parquet *.arrow *.jsonl *.json *.csv *.tsv *.gz *.zst);;All files (*)"));
    if (!path.isEmpty())
        readFile(path, attaches);
}

void TaskImporter::chooseFolder()
{
    const QString path = QFileDialog::getExistingDirectory(m_window, tr("Import tasks"));
    if (!path.isEmpty())
        readFile(path);
}

void TaskImporter::readFile(const QString &path, bool attaches)
{
    ProgressDialog::run<TaskBatch>(
        m_window, tr("Reading tasks"),
        [path](const Watcher &watcher, const Cancellation &cancellation) {
            return readTasks({path}, watcher, cancellation);
        },
        [this, path, attaches](Result<TaskBatch> batch) {
            if (batch) {
                batch->isAttachment = batch->isAttachment || attaches;
                preview(*batch, batch->isAttachment ? QString() : stemOf(path), m_window);
            } else if (batch.error().kind != ErrorKind::Cancelled) {
                inform(m_window, tr("Nothing was imported"), cutMiddle(batch.error().message, 2000));
            }
        });
}

void TaskImporter::download(const QString &address)
{
    auto *dialog = new DataSetDialog(m_window);
    open(dialog);
    if (!address.isEmpty()) {
        dialog->setAddress(address);
        dialog->download();
    }
}

void TaskImporter::addOwnTask()
{
    open(new OwnTaskDialog(m_session.workspace(), m_window));
}

void TaskImporter::open(TaskSourceDialog *dialog)
{
    connect(dialog, &TaskSourceDialog::tasksRead, this,
            [this, dialog](const TaskBatch &batch, const QString &suggestion) {
                preview(batch, suggestion, dialog);
            });
    connect(this, &TaskImporter::stored, dialog, &QDialog::accept);
    openOnce(dialog);
}

void TaskImporter::preview(const TaskBatch &batch, const QString &suggestion, QWidget *parent)
{
    m_session.ask<QList<Suite>>(
        m_suitesQuestion, [](const Workspace &, Database &database) { return listSuites(database); },
        [this, batch, suggestion, guard = QPointer(parent)](const Result<QList<Suite>> &suites) {
            if (!guard)
                return;
            QStringList names;
            for (const Suite &suite : suites.value_or(QList<Suite>()))
                names << suite.name;
            names.removeAll(starterSuiteName);
            const QString existing = names.contains(m_currentSuite) ? m_currentSuite
                                     : batch.isAttachment           ? names.value(0)
                                                                    : "mine";
            auto *dialog = new TaskImportDialog(m_session, batch, names,
                                                suggestion.isEmpty() ? existing : suggestion, guard);
            connect(dialog, &TaskImportDialog::stored, this, &TaskImporter::stored);
            openOnce(dialog);
        });
}

} // namespace dwb
