#pragma once

#include "core/task.h"
#include "sandbox/git_source.h"

namespace dwb {

// Where built environments come from. They are places on this computer, so they are the user's settings and
// no part of a workspace. An empty one means a download from GitHub.
struct BuildSources
{
    QString swebench; // A checkout or a clone of SWE-bench's repository, or the URL of one.
    QString clones;   // A folder with clones of the tasks' repositories.

    bool operator==(const BuildSources &) const = default;
};

BuildSources savedBuildSources();
// Refuses a folder that does not exist.
Result<void> saveBuildSources(const BuildSources &sources);

// Whether its row has the shape of one of SWE-bench's own. It may still have no lock file.
bool isBuildable(const Task &task);

// The two files of SWE-bench that describe a task's environment.
struct RecipeFiles
{
    QString constants;
    QString lock;
};

Result<RecipeFiles> findRecipeFiles(const Task &task, const BuildSources &sources, const QString &cache,
                                    const Cancellation &cancellation);
// The task's commit, in the folder of clones if it has the repository, and otherwise on GitHub.
Result<GitSource> findOfficialCommit(const Task &task, const BuildSources &sources, const QString &cache,
                                     const Cancellation &cancellation);

} // namespace dwb
