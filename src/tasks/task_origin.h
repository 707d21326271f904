#pragma once

#include "base/result.h"
#include "core/task.h"

#include <QDate>

namespace dwb {

// Where a task comes from, and when. These are among its other columns.
namespace column {
inline constexpr QLatin1String fixCommit("fix_commit");
inline constexpr QLatin1String commitMessage("commit_message");
inline constexpr QLatin1String createdAt("created_at");
inline constexpr QLatin1String mergedAt("merged_at");
inline constexpr QLatin1String issueWriter("issue_writer"); // A model's name.
inline constexpr QLatin1String issueEdited("issue_edited");
} // namespace column

// The day of its created_at, in UTC. Invalid if it has none.
QDate dateOf(const Task &task);
// A day that a user has typed. `name` is that of the option or the field.
Result<QDate> readDate(const QString &text, const QString &name);

bool isMined(const Task &task);
bool hasCommitMessageAsIssue(const Task &task);
// "the commit's message", "written by MODEL" and so on. Empty if the task is not mined.
QString originOfIssue(const Task &task);

} // namespace dwb
