#pragma once

#include <QStringList>

class QMenu;
class QWidget;

namespace dwb {

// Opens a further window, which deletes itself, or raises the one that has this workspace. False if the
// user has been told why not.
bool showWorkspace(const QString &path);

// Those that still exist, the latest first.
QStringList recentWorkspaces();

// These start in the folder of the window's workspace.
void askForNewWorkspace(QWidget *window);
void askForWorkspace(QWidget *window);
void listRecentWorkspaces(QMenu &menu, const QString &except);

} // namespace dwb
