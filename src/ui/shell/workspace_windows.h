#pragma once

#include <QStringList>

class QMenu;
class QWidget;

namespace dwb {

class MainWindow;

// Opens a further window, which deletes itself, or raises the one that has this workspace. False if the
// user has been told why not.
bool showWorkspace(const QString &path);

// The same for the example, which has a window of its own.
void showExample();
// Any window but the example's, opened if need be. Null if the user has been told why there is none.
MainWindow *showOwnWorkspace();

// Those that still exist, the latest first.
QStringList recentWorkspaces();

// These start in the folder of the window's workspace.
void askForNewWorkspace(QWidget *window);
void askForWorkspace(QWidget *window);
void listRecentWorkspaces(QMenu &menu, const QString &except);

} // namespace dwb
