#include "ui/shell/workspace_windows.h"

#include "base/application.h"
#include "store/snapshots.h"
#include "ui/kit/widgets.h"
#include "ui/shell/main_window.h"
#include "upkeep/workspaces.h"

#include <QApplication>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>

namespace dwb {
namespace {

constexpr auto recentKey = "recentWorkspaces";

void noteRecent(const QString &path)
{
    constexpr int mostRecent = 8;
    QStringList paths = QStringList{path} + userSettings().value(recentKey).toStringList();
    paths.removeDuplicates();
    userSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

Result<std::shared_ptr<Workspace>> openOrRestore(const QString &path)
{
    auto workspace = openWorkspace(path);
    const QString realPath = QFileInfo(path).canonicalFilePath();
    if (workspace || workspace.error().kind != ErrorKind::Damaged || !QFile::exists(snapshotPathOf(realPath)))
        return workspace;
    const QString time =
        QLocale().toString(QFileInfo(snapshotPathOf(realPath)).lastModified(), QLocale::ShortFormat);
    const QString question =
        Tr::tr("%1 is damaged. Restore its snapshot of %2?\n\nThe damaged file will be kept "
               "beside it.")
            .arg(QFileInfo(path).fileName(), time);
    if (!confirm(QApplication::activeWindow(), Tr::tr("Damaged Workspace"), question,
                 Tr::tr("Restore the Snapshot")))
        return cancelled();
    DWB_TRY(restoreSnapshot(path));
    return openWorkspace(path);
}

} // namespace

bool showWorkspace(const QString &path)
{
    const QString realPath = QFileInfo(path).canonicalFilePath();
    for (QWidget *window : QApplication::topLevelWidgets()) {
        if (!realPath.isEmpty() && window->isVisible() && window->windowFilePath() == realPath) {
            window->raise();
            window->activateWindow();
            return true;
        }
    }
    const auto workspace = openOrRestore(path);
    if (!workspace && workspace.error().kind == ErrorKind::Cancelled)
        return false;
    if (!workspace) {
        inform(QApplication::activeWindow(), Tr::tr("Cannot Open the Workspace"), workspace.error().message);
        return false;
    }
    noteRecent((*workspace)->path());
    auto *window = new MainWindow(*workspace);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    if (const QString rescued = describeRescuedFiles((*workspace)->path()); !rescued.isEmpty())
        announce(window, Tr::tr("Rescued Work"), rescued);
    return true;
}

QStringList recentWorkspaces()
{
    QStringList paths = userSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void askForNewWorkspace(QWidget *window)
{
    // One that exists is opened, and never replaced.
    const QString path = QFileDialog::getSaveFileName(
        window, Tr::tr("New Workspace"), QFileInfo(window->windowFilePath()).path(),
        Tr::tr("Workspaces (*.dwb)"), nullptr, QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        showWorkspace(path.endsWith(".dwb") ? path : path + ".dwb");
}

void askForWorkspace(QWidget *window)
{
    const QString path = QFileDialog::getOpenFileName(window, Tr::tr("Open Workspace"),
                                                      QFileInfo(window->windowFilePath()).path(),
                                                      Tr::tr("Workspaces (*.dwb)"));
    if (!path.isEmpty())
        showWorkspace(path);
}

void listRecentWorkspaces(QMenu &menu, const QString &except)
{
    menu.clear();
    for (const QString &path : recentWorkspaces()) {
        if (path != except)
            menu.addAction(QString(path).replace('&', "&&"), &menu, [path] { showWorkspace(path); });
    }
    menu.setEnabled(!menu.isEmpty());
}

} // namespace dwb
