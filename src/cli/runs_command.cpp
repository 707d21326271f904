#include "analysis/difficulty.h"
#include "base/json.h"
#include "cli/command.h"
#include "cli/output.h"
#include "reading/run_labels.h"
#include "reading/wording.h"

namespace dwb::cli {
namespace {

QJsonObject rateToJson(const Rate &rate)
{
    QJsonObject json = estimateToJson("resolve_rate", rate.estimate);
    json["graded"] = rate.graded;
    json["resolved"] = rate.resolved;
    return json;
}

QJsonObject runToJson(const RunOverview &overview)
{
    const RunSummary &summary = overview.summary;
    const DifficultyTable table = rateByDifficulty({overview.episodes}, Grouping::AsLabelled);
    QJsonObject byDifficulty;
    for (qsizetype group = 0; group < table.groups.size(); ++group)
        byDifficulty[table.groups[group]] = rateToJson(table.rates[0][group]);
    const auto cost = [&](const Spend &spend) {
        return summary.started > 0 ? orNull(spend.total()) : QJsonValue();
    };

    QJsonObject json = rateToJson(summary.rate);
    json["name"] = overview.run.name;
    json["model"] = orNull(overview.run.model);
    json["agent"] = orNull(overview.run.agent);
    json["condition"] = orNull(overview.run.condition);
    json["archived"] = overview.run.isArchived;
    json["imported"] = overview.run.isImported;
    json["open_weights"] = orNull(overview.run.openWeights);
    json["experiment"] = overview.run.experimentName;
    json["planned"] = summary.planned;
    json["errors"] = summary.errors;
    json["skipped"] = summary.skipped;
    json["stopped_early"] = summary.skipped > 0;
    json["doubts"] = QJsonArray::fromStringList(overview.run.doubts());
    json["cost_usd"] = cost(summary.agentSpend);
    json["known_cost_usd"] = summary.agentSpend.knownUsd;
    json["calls_of_unknown_cost"] = summary.agentSpend.unknownCalls;
    json["user_cost_usd"] = cost(summary.userSpend);
    json["judge"] = orNull(overview.judgeName);
    json["judge_cost_usd"] = cost(summary.judgeSpend);
    json["by_difficulty"] = byDifficulty;
    json["provenance"] = overview.run.provenance;
    return json;
}

Result<Exit> runs(const Invocation &call)
{
    printRuns(DWB_TRY(loadAllRuns(*call.workspace, call.database)), call.json);
    return Exit::Done;
}

} // namespace

void printRuns(const QList<RunOverview> &runs, bool json)
{
    if (json) {
        QJsonArray items;
        for (const RunOverview &overview : runs)
            items << runToJson(overview);
        printJson(items);
        return;
    }
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("GRADED"), Tr::tr("RESOLVED"), Tr::tr("RATE (95% CI)"),
                             Tr::tr("ERRORS"), Tr::tr("COST")}};
    // People's own conversations have no tests, and so no rate.
    QList<QStringList> personalRows{{Tr::tr("RUN"), Tr::tr("CONVERSATIONS"), Tr::tr("COST")}};
    for (const RunOverview &overview : runs) {
        const RunSummary &summary = overview.summary;
        const QString name = withArchiveMark(overview.run.name, overview.run);
        const QString cost = summary.started > 0 ? describe(summary.agentSpend, summary.active) : QString();
        if (overview.run.isPersonal()) {
            personalRows << QStringList{name, QString::number(summary.planned), cost};
            continue;
        }
        rows << QStringList{name,
                            withArgs("%1/%2", summary.rate.graded, summary.planned),
                            QString::number(summary.rate.resolved),
                            describeRateOf(summary),
                            QString::number(summary.errors),
                            cost};
    }
    const bool hasRates = rows.size() > 1;
    const bool hasPersonal = personalRows.size() > 1;
    if (hasRates || !hasPersonal)
        printTable(rows);
    if (hasRates && hasPersonal)
        printLine({});
    if (hasPersonal)
        printTable(personalRows);
}

Option runsOption(Option::Kind kind)
{
    return {"RUN",
            kind == Option::Kind::Repeated ? Tr::tr("Names of runs or experiments; by default all")
                                           : Tr::tr("Names of runs or experiments"),
            kind};
}

Subcommand runsCommand()
{
    return {"runs", Tr::tr("List the runs with their resolve rates"), {}, runs};
}

} // namespace dwb::cli
