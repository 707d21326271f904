#include "scans/catalogue.h"

#include "base/text.h"
#include "formats/experiment/prompt_folder.h"
#include "formats/experiment/scan_file.h"
#include "reading/browsing.h"
#include "scans/requests.h"
#include "store/scan_results.h"
#include "store/scans.h"

namespace dwb {

Result<QList<Scanner>> listOfferedScans(Database &database)
{
    QList<Scanner> offered = DWB_TRY(listCurrentScanners(database));
    const QList<Scan> own = scansOf(offered);
    for (const Scan &scan : builtInScans()) {
        if (std::ranges::count(own, scan.name, &Scan::name) == 0)
            offered.append({.scan = scan});
    }
    return offered;
}

Result<Scanner> findScan(Database &database, const QString &name)
{
    QStringList names;
    for (const Scanner &scanner : DWB_TRY(listOfferedScans(database))) {
        if (scanner.scan.name == name)
            return scanner;
        names << scanner.scan.name;
    }
    return badInput(Tr::tr("There is no scan \"%1\". Did you mean \"%2\"?"), name, nearest(name, names));
}

Result<Scanner> scannerFor(const Workspace &workspace, Database &database, const Scan &scan,
                           const std::optional<Endpoint> &endpoint)
{
    DWB_TRY(checkScan(scan));
    const Prompts prompts = DWB_TRY(readPrompts(workspace.promptFolder()));
    const Scanner present = DWB_TRY(findCurrentScanner(database, scan.name)).value_or(Scanner());
    if (present.id == 0) {
        const QStringList scales = DWB_TRY(loadFilterChoices(database)).scales + prompts.namesIn("rubrics");
        if (scales.contains(scan.name))
            return badInput(Tr::tr("\"%1\" is the name of a scale. The scan needs another."), scan.name);
    }
    Scanner scanner = makeScanner(scan, endpoint.value_or(present.endpoint), prompts);
    scanner.id = DWB_TRY(findScannerId(database, scanner.key));
    return scanner;
}

Result<QStringList> warningsOfChange(Database &database, const Scanner &scanner)
{
    const Scanner present = DWB_TRY(findCurrentScanner(database, scanner.scan.name)).value_or(Scanner());
    if (present.id == 0 || present.key == scanner.key)
        return QStringList();
    const auto count = static_cast<int>(DWB_TRY(loadScanValues(database, present.id)).size());
    if (count == 0)
        return QStringList();
    if (scanner.hasOnlyOtherPromptsThan(present))
        return QStringList{Tr::tr("The prompts for scans have changed since its %n episode(s) were scanned. "
                                  "Running it replaces those answers.",
                                  nullptr, count)};
    const QString before = present.hasModel()
                               ? withArgs(Tr::tr("%1 by %2"), present.scan.id(), present.modelName())
                               : present.scan.id();
    return QStringList{Tr::tr("The answers of %1 on %n episode(s) give way to this version's. They stay on "
                              "record, and count again if you go back to that one.",
                              nullptr, count)
                           .arg(before)};
}

Result<SavedScan> saveScan(Workspace &workspace, const Scan &scan, const std::optional<Endpoint> &endpoint)
{
    const auto reader = DWB_TRY(workspace.reader());
    SavedScan saved{DWB_TRY(scannerFor(workspace, *reader, scan, endpoint))};
    saved.warnings = DWB_TRY(warningsOfChange(*reader, saved.scanner));
    DWB_TRY(workspace.write([&](Database &database) -> Result<void> {
        saved.scanner.id = DWB_TRY(storeScanner(database, saved.scanner));
        const Scanner present = DWB_TRY(findCurrentScanner(database, scan.name)).value_or(Scanner());
        DWB_TRY(storeScanBudget(database, saved.scanner.id, present.totalUsd));
        return makeScannerCurrent(database, saved.scanner.id);
    }));
    return saved;
}

Result<void> followWithScan(Workspace &workspace, const QString &name, bool follows)
{
    const auto reader = DWB_TRY(workspace.reader());
    const Scanner scanner = DWB_TRY(findScan(*reader, name));
    if (follows && !scanner.scan.isPattern() && !scanner.hasModel())
        return badInput(Tr::tr("\"%1\" has no model yet to answer it."), name);
    if (follows && scanner.id == 0)
        DWB_TRY(saveScan(workspace, scanner.scan));
    return workspace.write([&](Database &database) { return storeFollowing(database, name, follows); });
}

Result<void> removeScan(Workspace &workspace, const QString &name)
{
    return workspace.write([&](Database &database) -> Result<void> {
        if (DWB_TRY(findScan(database, name)).id == 0)
            return badInput(Tr::tr("\"%1\" is built in, and this workspace has not used it."), name);
        return unlistScan(database, name);
    });
}

} // namespace dwb
