#include "upkeep/workspaces.h"

#include "formats/input/starter_suite.h"
#include "store/measures.h"
#include "store/suites.h"

#include <QStandardPaths>

namespace dwb {

QString defaultWorkspacePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/dialogue-workbench/default.dwb";
}

Result<std::shared_ptr<Workspace>> openWorkspace(const QString &path)
{
    auto workspace = DWB_TRY(Workspace::open(path));
    const QList<Task> starter = DWB_TRY(readStarterSuite());
    const Result<Suite> stored = findSuite(*DWB_TRY(workspace->reader()), starterSuiteName);
    if (!stored || stored->hash != suiteHash(starter))
        DWB_TRY(workspace->writeFor<Suite>(
            [&](Database &database) { return storeSuite(database, {.name = starterSuiteName}, starter); }));
    DWB_TRY(measureOutdatedDialogues(*workspace));
    return workspace;
}

} // namespace dwb
