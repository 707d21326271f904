#pragma once

#include "core/scanner.h"
#include "store/workspace.h"

namespace dwb {

// The workspace's scans, and then the built-in ones that it has not used or replaced. Those have the id zero.
Result<QList<Scanner>> listOfferedScans(Database &database);
// One of those.
Result<Scanner> findScan(Database &database, const QString &name);

// The scanner that would answer this scan: with this model, or else with that of the scan's present version.
Result<Scanner> scannerFor(const Workspace &workspace, Database &database, const Scan &scan,
                           const std::optional<Endpoint> &endpoint = {});
// What is to be said before its answers take the place of those that count now.
Result<QStringList> warningsOfChange(Database &database, const Scanner &scanner);

struct SavedScan
{
    Scanner scanner;
    QStringList warnings;
};

// Makes this version the one that counts. Earlier ones keep their answers, and have them again when restored.
Result<SavedScan> saveScan(Workspace &workspace, const Scan &scan,
                           const std::optional<Endpoint> &endpoint = {});
// Whether experiments that are launched or resumed from now on scan each episode as it ends.
Result<void> followWithScan(Workspace &workspace, const QString &name, bool follows);
Result<void> removeScan(Workspace &workspace, const QString &name);

} // namespace dwb
