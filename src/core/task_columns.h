#pragma once

#include "base/result.h"
#include "core/task.h"

namespace dwb {

// The names of those of Task::otherColumns that say how a task of another set runs.
// docs/reference/task-format.md describes them.
namespace taskColumn {
inline constexpr QLatin1String imageFiles("image_files");
inline constexpr QLatin1String imageVariables("image_variables");
inline constexpr QLatin1String workdir("workdir");
inline constexpr QLatin1String verifierFiles("verifier_files");
inline constexpr QLatin1String reportFile("report_file");
inline constexpr QLatin1String parserCommand("parser_command");
inline constexpr QLatin1String skipsFail("skips_fail");
inline constexpr QLatin1String solutionFiles("solution_files");
inline constexpr QLatin1String solutionCommand("solution_command");
} // namespace taskColumn

inline QString textColumn(const Task &task, QLatin1String column)
{
    return task.otherColumns.value(column).toString().trimmed();
}

// Whether it has a gold patch, or a solution that makes one.
inline bool hasGold(const Task &task)
{
    return !task.goldPatch.isEmpty() || !textColumn(task, taskColumn::solutionCommand).isEmpty();
}

// Whether it runs in an image that it names or describes, and not in SWE-bench's own.
inline bool hasOwnImage(const Task &task)
{
    return !task.image().isEmpty() || task.otherColumns.value(taskColumn::imageFiles).isObject();
}

// Refuses a folder that an episode's copy cannot be mounted over.
Result<void> checkWorkdir(const QString &folder);

// Refuses a task in which one of these columns has the wrong form.
Result<void> checkTaskColumns(const Task &task);

} // namespace dwb
