// The commands that write, list and share scans.

#include "base/files.h"
#include "cli/model_choice.h"
#include "cli/output.h"
#include "cli/scan_options.h"
#include "formats/experiment/scan_file.h"
#include "reading/scan_wording.h"
#include "scans/catalogue.h"
#include "store/scan_results.h"
#include "store/side_calls.h"

namespace dwb::cli {
namespace {

Result<QJsonObject> scannerToJson(Database &database, const Scanner &scanner)
{
    QJsonObject json = dwb::toJson(scanner.scan);
    json["regex"] = orNull(scanner.scan.regex);
    json["ask"] = orNull(scanner.scan.question);
    json["version"] = scanner.scan.version();
    json["model"] = orNull(scanner.endpoint.model);
    json["in_workspace"] = scanner.id != 0;
    json["follows"] = scanner.follows;
    json["episodes"] = DWB_TRY(loadScanValues(database, scanner.id)).size();
    json["cost_usd"] = orNull(DWB_TRY(loadScannerCalls(database, scanner.key)).spend.total());
    return json;
}

Result<Exit> addScan(const Invocation &call)
{
    const Scan scan = DWB_TRY(scanDefinedBy(call));
    const SavedScan saved = DWB_TRY(saveScan(*call.workspace, scan));
    printWarnings(saved.warnings);
    if (call.json) {
        printJson(DWB_TRY(scannerToJson(call.database, saved.scanner)));
        return Exit::Done;
    }
    const QStringList parts = encodeJson(scan.parts).toVariant().toStringList();
    printLine(withArgs(Tr::tr("Saved %1, which reads: %2."), scan.id(), parts.join(", ")));
    return Exit::Done;
}

Result<Exit> listScans(const Invocation &call)
{
    QJsonArray items;
    QList<QStringList> rows{
        {Tr::tr("SCAN"), Tr::tr("VERSION"), Tr::tr("KIND"), Tr::tr("MODEL"), Tr::tr("EPISODES"), {}}};
    const QList<Scanner> scanners = DWB_TRY(listOfferedScans(call.database));
    for (const Scanner &scanner : scanners) {
        const QJsonObject json = DWB_TRY(scannerToJson(call.database, scanner));
        items << json;
        const QString ofOwn = scanner.follows ? Tr::tr("runs on new episodes") : QString();
        rows.append({scanner.scan.name, scanner.scan.version(), describeFormOf(scanner.scan),
                     scanner.modelName(), QString::number(json["episodes"].toInteger()),
                     scanner.id == 0 ? Tr::tr("built in") : ofOwn});
    }
    printJsonOrTable(call.json, items, rows);
    return Exit::Done;
}

Result<Exit> exportScan(const Invocation &call)
{
    const Scanner scanner = DWB_TRY(findScan(call.database, call.value("NAME")));
    const QString text = scanToToml(scanner.scan);
    if (call.has("--out"))
        DWB_TRY(writeFile(call.value("--out"), text.toUtf8()));
    if (call.json)
        printJson(DWB_TRY(scannerToJson(call.database, scanner)));
    else if (!call.has("--out"))
        printLine(text.trimmed());
    return Exit::Done;
}

Result<Exit> followNewEpisodes(const Invocation &call)
{
    const Scan scan = DWB_TRY(findScan(call.database, call.value("NAME"))).scan;
    const bool follows = !call.has("--off");
    if (const std::optional<Endpoint> endpoint = DWB_TRY(scanningModelOf(call)))
        printWarnings(DWB_TRY(saveScan(*call.workspace, scan, endpoint)).warnings);
    DWB_TRY(followWithScan(*call.workspace, scan.name, follows));
    if (call.json)
        printJson(QJsonObject{{"name", scan.name}, {"follows", follows}});
    else if (follows)
        printLine(
            Tr::tr("Experiments that are started or resumed from now on scan each episode as it ends."));
    return Exit::Done;
}

Result<Exit> dropScan(const Invocation &call)
{
    DWB_TRY(removeScan(*call.workspace, call.value("NAME")));
    if (call.json)
        printJson(QJsonObject{{"removed", call.value("NAME")}});
    else
        printLine(Tr::tr("Removed. Its answers stay on record, and count again if you add the same scan."));
    return Exit::Done;
}

} // namespace

QList<Subcommand> scanCommands()
{
    using enum Option::Kind;
    const Option name{"NAME", Tr::tr("The scan's name")};
    return {{"scan add", Tr::tr("Save a scan, or a new version of one"),
             QList<Option>{{name.name, name.help, Optional}} + scanDefinitionOptions(), addScan},
            {"scan list", Tr::tr("List the workspace's scans and the built-in ones"), {}, listScans},
            {"scan export",
             Tr::tr("Print a scan's file, to edit or to share"),
             {name, {"--out", Tr::tr("The file to write"), Optional}},
             exportScan},
            {"scan follow", Tr::tr("Run a scan on new episodes as they end"),
             QList<Option>{name, {"--off", Tr::tr("Stop doing so"), Switch}} + modelOptions(),
             followNewEpisodes},
            {"scan remove", Tr::tr("Take a scan out of lists, queries and exports"), {name}, dropScan}};
}

} // namespace dwb::cli
