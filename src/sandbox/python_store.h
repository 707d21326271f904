#pragma once

#include "sandbox/bubblewrap.h"
#include "sandbox/build_sources.h"

#include <QDeadlineTimer>

namespace dwb {

struct OfficialRecipe
{
    QJsonObject base;  // The packages, as resources/scripts/read_recipe.py gives them.
    QStringList steps; // Bash that installs the project. Steps that need root are left out.
};

// A conda environment that tasks with the same lock share.
struct PythonBase
{
    Mount mount; // Read-only, at the path that it was installed for.
    QString id;
    QJsonArray differences; // From the lock: {name, locked, installed}.
};

// The bases, the tools that build them, and the packages that they were built from. They are in one folder,
// so that bases are mostly hard links to the packages. Safe to share between threads and processes.
class PythonStore
{
public:
    PythonStore(Bubblewrap::Host host, const QString &cache);

    Result<OfficialRecipe> readRecipe(const Task &task, const RecipeFiles &files, const Progress &progress,
                                      const Cancellation &cancellation) const;
    Result<PythonBase> prepareBase(const OfficialRecipe &recipe, const Progress &progress,
                                   const Cancellation &cancellation) const;
    // For pip, while a task is set up. Tests never get it, since a patch could poison it.
    Mount pipCache() const;

private:
    using Installer = std::function<QStringList(const QString &prefix)>;

    Result<void> installOnce(const QString &name, const Installer &commandLine, const RunOptions &options,
                             const std::function<void()> &onStart, const Cancellation &cancellation) const;

    Bubblewrap::Host m_host;
    QString m_folder;
    // By name, and guarded by the store's file lock. A failure may have taken minutes, and dozens of tasks
    // may need the same base, so it stands for a while.
    mutable QHash<QString, std::pair<Error, QDeadlineTimer>> m_failures;
};

} // namespace dwb
