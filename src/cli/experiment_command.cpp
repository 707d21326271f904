#include "analysis/endings.h"
#include "base/json.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/output.h"
#include "formats/documents/ledger_file.h"
#include "reading/status.h"
#include "reading/wording.h"
#include "store/side_calls.h"
#include "store/verdicts.h"

namespace dwb::cli {
namespace {

QJsonObject statusToJson(const ExperimentOverview &overview)
{
    // Scripts read it.
    const InEnglish english;
    const StopReason &stop = overview.record.stopReason;
    const RunSummary all = overview.total();
    QJsonArray endings;
    for (const EndingGroup &group : groupEndings(overview.episodes()))
        endings << QJsonObject{{"ending", nameOf(group.ending)},
                               {"cause", orNull(group.cause)},
                               {"episodes", group.episodeIds.size()},
                               {"resolved", group.resolved}};
    return {{"name", overview.record.name},
            {"running", overview.isRunning},
            {"stop_reason", orNull(stop.text())},
            {"stop_kind", stop.kind == StopReason::Kind::None ? QJsonValue() : nameOf(stop.kind)},
            {"planned", all.planned},
            {"graded", all.rate.graded},
            {"active", all.active},
            {"errors", all.errors},
            {"skipped", all.skipped},
            {"saved_usd", orNull(overview.saving().usd)},
            {"awaiting_regrading", all.awaitingRegrading},
            {"awaiting_scoring", all.awaitingScoring},
            {"workers", overview.definition.workers},
            {"total_usd", orNull(overview.definition.limits.totalUsd)},
            {"known_agent_usd", all.agentSpend.knownUsd},
            {"known_user_usd", all.userSpend.knownUsd},
            {"known_judge_usd", all.judgeSpend.knownUsd},
            {"calls_of_unknown_cost", all.totalSpend().unknownCalls},
            {"seconds_left", orNull(overview.outlook().seconds(overview.definition.workers))},
            {"failed_calibration", QJsonArray::fromStringList(overview.failedCalibration)},
            {"activity", orNull(overview.isRunning ? overview.record.activity : QString())},
            {"warnings", QJsonArray::fromStringList(caveatsOf(overview))},
            {"endings", endings}};
}

Result<Exit> definition(const Invocation &call)
{
    const qint64 id = DWB_TRY(loadExperiment(call.database, call.value("NAME"))).id;
    const QString toml = DWB_TRY(loadDefinitionText(call.database, id));
    call.json ? printJson(QJsonObject{{"toml", toml}}) : printLine(toml.trimmed());
    return Exit::Done;
}

Result<Exit> ledger(const Invocation &call)
{
    const qint64 id = DWB_TRY(loadExperiment(call.database, call.value("NAME"))).id;
    const QList<LedgerEntry> entries = DWB_TRY(loadLedger(call.database, id));
    if (call.json)
        printJson(ledgerToJson(entries));
    else
        printLine(QString::fromUtf8(ledgerToCsv(entries).chopped(1)));
    return Exit::Done;
}

} // namespace

Result<Exit> printStatus(const Invocation &call)
{
    const ExperimentOverview overview =
        DWB_TRY(loadOverview(*call.workspace, call.database, call.value("NAME")));
    if (call.json) {
        printJson(statusToJson(overview));
        return calibrationExit(call, overview.record.name);
    }
    const RunSummary all = overview.total();
    QString progress = Tr::tr("%1 is not running (%2 at once): %3 of %4 graded.");
    if (overview.isRunning)
        progress = Tr::tr("%1 is running, %2 at once: %3 of %4 graded.");
    else if (overview.record.isSubmitted)
        progress = Tr::tr("%1 is on a cluster (%2 at once in each job): %3 of %4 graded when last fetched.");
    printLine(
        withArgs(progress, overview.record.name, overview.definition.workers, all.rate.graded, all.planned));
    printLine(QString(describeSpend(overview) + "   " + describeTimeLeft(overview)).trimmed());
    for (const QString &line : describeProbingSpend(overview))
        printLine(line);
    for (const QString &notice : noticesOf(overview))
        printLine(notice);
    QList<QStringList> rows{{Tr::tr("EPISODES"), Tr::tr("RESOLVED"), Tr::tr("ENDING")}};
    for (const EndingGroup &group : groupEndings(overview.episodes()))
        rows.append({QString::number(group.episodeIds.size()),
                     counts(group.ending) ? QString::number(group.resolved) : QString(), describe(group)});
    if (rows.size() > 1)
        printTable(rows);
    return calibrationExit(call, overview.record.name);
}

Option failIfBrokenOption()
{
    return {"--fail-if-broken", Tr::tr("Exit with 1 if one of its tasks has failed calibration"),
            Option::Kind::Switch};
}

Result<Exit> calibrationExit(const Invocation &call, const QString &experimentName)
{
    if (!call.has("--fail-if-broken"))
        return Exit::Done;
    const ExperimentOverview overview = DWB_TRY(loadOverview(*call.workspace, call.database, experimentName));
    const ExperimentRecord &record = overview.record;
    if (const int unknown = DWB_TRY(countUncalibratedTasks(call.database, record.id, record.suiteId)))
        printWarnings(
            {Tr::tr("It is unknown whether %1 of its tasks are broken, since gold has not been run on them.")
                 .arg(unknown)});
    return overview.failedCalibration.isEmpty() ? Exit::Done : Exit::Failed;
}

Option experimentOption()
{
    return {"NAME", Tr::tr("The experiment's name")};
}

QList<Subcommand> experimentCommands()
{
    return {{"status",
             Tr::tr("Show an experiment's progress, spend and endings"),
             {experimentOption(), failIfBrokenOption()},
             printStatus},
            {"definition",
             Tr::tr("Print an experiment's file, to copy or extend it"),
             {experimentOption()},
             definition},
            {"ledger",
             Tr::tr("List every request that an experiment has sent, as CSV"),
             {experimentOption()},
             ledger}};
}

} // namespace dwb::cli
