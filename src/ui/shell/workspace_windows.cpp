#include "ui/shell/workspace_windows.h"

#include "base/application.h"
#include "store/snapshots.h"
#include "ui/kit/widgets.h"
#include "ui/shell/main_window.h"
#include "upkeep/example.h"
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
    if (!confirm(QApplication::activeWindow(), Tr::tr("Damaged workspace"), question,
                 Tr::tr("Restore the snapshot")))
        return cancelled();
    DWB_TRY(restoreSnapshot(path));
    return openWorkspace(path);
}

// It brings the window to the front. Null if there is none.
MainWindow *raiseWindowWith(const std::function<bool(const QString &path)> &isWanted)
{
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        auto *window = qobject_cast<MainWindow *>(widget);
        if (window != nullptr && window->isVisible() && isWanted(window->windowFilePath())) {
            window->raise();
            window->activateWindow();
            return window;
        }
    }
    return nullptr;
}

MainWindow *openWindowOn(const std::shared_ptr<Workspace> &workspace)
{
    auto *window = new MainWindow(workspace);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

// The example's folder is deleted with its window.
QString folderToOffer(const QWidget *window)
{
    const QString path = window->windowFilePath();
    return isExample(path) ? QDir::homePath() : QFileInfo(path).path();
}

} // namespace

bool showWorkspace(const QString &path)
{
    const QString realPath = QFileInfo(path).canonicalFilePath();
    if (raiseWindowWith([&](const QString &shown) { return shown == realPath; }) != nullptr)
        return true;
    const auto workspace = openOrRestore(path);
    if (!workspace && workspace.error().kind == ErrorKind::Cancelled)
        return false;
    if (!workspace) {
        inform(QApplication::activeWindow(), Tr::tr("Cannot open the workspace"), workspace.error().message);
        return false;
    }
    noteRecent((*workspace)->path());
    MainWindow *window = openWindowOn(*workspace);
    if (const QString rescued = describeRescuedFiles((*workspace)->path()); !rescued.isEmpty())
        announce(window, Tr::tr("Rescued work"), rescued);
    return true;
}

void showExample()
{
    if (raiseWindowWith(isExample) != nullptr)
        return;
    if (const auto example = openExample())
        openWindowOn(*example);
    else
        inform(QApplication::activeWindow(), Tr::tr("Cannot open the workspace"), example.error().message);
}

MainWindow *showOwnWorkspace()
{
    if (MainWindow *window = raiseWindowWith(std::not_fn(isExample)))
        return window;
    showWorkspace(recentWorkspaces().value(0, defaultWorkspacePath()));
    return raiseWindowWith(std::not_fn(isExample));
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
    const QString path = QFileDialog::getSaveFileName(window, Tr::tr("New workspace"), folderToOffer(window),
                                                      Tr::tr("Workspaces (*.dwb)"), nullptr,
                                                      QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        showWorkspace(path.endsWith(".dwb") ? path : path + ".dwb");
}

void askForWorkspace(QWidget *window)
{
    const QString path = QFileDialog::getOpenFileName(window, Tr::tr("Open workspace"), folderToOffer(window),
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
