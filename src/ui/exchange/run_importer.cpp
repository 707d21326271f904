#include "ui/exchange/run_importer.h"

#include "base/text.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "upkeep/example.h"

#include <QFileDialog>

namespace dwb {

RunImporter::RunImporter(std::shared_ptr<Workspace> workspace, QWidget *window)
    : m_workspace(std::move(workspace)), m_window(window)
{
}

void RunImporter::chooseFiles(const QString &runName)
{
    const QString filters = tr("Runs and workspaces (*.json *.jsonl *.csv *.tsv *.traj *.eval *.parquet *.gz "
                               "*.zst *.dwb);;All files (*)");
    if (const QStringList paths = QFileDialog::getOpenFileNames(m_window, tr("Import runs"), {}, filters);
        !paths.isEmpty())
        import(paths, {runName});
}

void RunImporter::chooseFolder(const QString &runName)
{
    if (const QString path = QFileDialog::getExistingDirectory(m_window, tr("Import a folder of runs"));
        !path.isEmpty())
        import({path}, {runName});
}

void RunImporter::import(const QStringList &paths, const RunImportOptions &options)
{
    ProgressDialog::run<RunImport>(
        m_window, tr("Importing runs"),
        [workspace = m_workspace, paths, options](const Watcher &watcher,
                                                  const Cancellation &) -> Result<RunImport> {
            DWB_TRY(checkNotExample(*workspace));
            return importRuns(*workspace, paths, options, watcher);
        },
        [this](const Result<RunImport> &done) {
            if (done)
                emit imported(*done);
            else if (done.error().kind != ErrorKind::Cancelled)
                inform(m_window, tr("Nothing was imported"), cutMiddle(done.error().message, 2000));
        });
}

} // namespace dwb
