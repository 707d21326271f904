#include "ui/exchange/drop_importer.h"

#include "formats/runs/run_files.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"

#include <QDropEvent>
#include <QMimeData>

namespace dwb {

DropImporter::DropImporter(QWidget *window, TaskImporter &tasks, RunImporter &runs)
    : QObject(window), m_window(window), m_tasks(tasks), m_runs(runs)
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

bool DropImporter::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto &drop = dynamic_cast<QDropEvent &>(*event);
    QStringList paths;
    for (const QUrl &url : drop.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    if (paths.isEmpty())
        return false;
    // A move would have the file manager delete them.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop)
        import(paths);
    return true;
}

void DropImporter::import(const QStringList &paths)
{
    using Sorted = std::pair<QStringList, QStringList>;
    ProgressDialog::run<Sorted>(
        m_window, tr("Looking at the files"),
        [paths](const Watcher &, const Cancellation &) {
            Sorted sorted;
            for (const QString &path : paths)
                (contentOf(path) == Content::Tasks ? sorted.first : sorted.second) << path;
            return sorted;
        },
        [this](const Result<Sorted> &sorted) {
            const auto &[tasks, runs] = *sorted;
            if (!runs.isEmpty())
                m_runs.import(runs);
            if (tasks.size() == 1)
                m_tasks.readFile(tasks.first());
            else if (tasks.size() > 1)
                inform(m_window, tr("Import tasks"),
                       tr("Drop files of tasks one at a time, so that each can be previewed."));
        });
}

} // namespace dwb
