#pragma once

#include "tasks/task_import.h"

namespace dwb {

// A suite as a folder for git. Each task has a folder with task.json, issue.md, gold.patch, tests.patch and
// facts.json, and suite.json lists those folders in order.

struct SuiteExport
{
    QString suiteName;
    QString folder;
    QString repoUrl; // If it is given, it replaces each repo_url that is a path on this computer.
};

struct ExportedSuite
{
    int tasks = 0;
    int removed = 0; // Folders of an earlier export, for tasks that the suite no longer has.
    QStringList warnings;
};

// The folder must be new, empty, or that of an earlier export. The same suite gives the same bytes.
Result<ExportedSuite> exportSuite(Database &database, const SuiteExport &request);
QString describe(const ExportedSuite &exported, const QString &folder);

// Reads such a folder, or one task's. Files of rows that lie directly in it are read too.
// `factLists` gets the tasks' facts, by the text of the issue.
Result<TaskFile> readSuiteFolder(const QString &folder, QHash<QString, FactList> &factLists,
                                 const Pulse &pulse);

} // namespace dwb
