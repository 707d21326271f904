#pragma once

#include <QStringList>

namespace dwb {

// What a file of a repository is for, going by its path.

// Without wildcards, those that are named like tests are.
bool isTestFile(const QString &path, const QStringList &wildcards);
// Among the test files, those that a runner can be given: no data, fixtures or helpers.
bool holdsTests(const QString &path);
// Documentation, change logs, and the settings of tools.
bool isHousekeeping(const QString &path);
// It says what has to be installed, or how the project is built.
bool isManifest(const QString &path);

} // namespace dwb
