#include "base/json.h"
#include "cli/driving.h"
#include "cli/model_choice.h"
#include "cli/output.h"
#include "experiments/judge_choice.h"
#include "experiments/score_planning.h"
#include "formats/experiment/endpoint_tables.h"
#include "store/judges.h"

namespace dwb::cli {
namespace {

Result<Exit> score(const Invocation &call)
{
    const QStringList names = call.given.value("RUN");
    const QList<RunOverview> runs = DWB_TRY(findRuns(*call.workspace, call.database, names));
    const ModelChoice model = DWB_TRY(chosenJudge(call));
    ScoringRequest request{
        .endpoint = model.endpoint, .settings = model.judge, .retriesMissing = call.has("--retry-missing")};
    request.adjustment = DWB_TRY(adjustmentIn(call));
    QMap<qint64, QList<qint64>> runsOfExperiment;
    for (const RunOverview &overview : runs)
        runsOfExperiment[overview.run.experimentId] << overview.run.id;
    if (request.adjustment.totalUsd && runsOfExperiment.size() > 1)
        return badInput(Tr::tr(
            "A budget belongs to one experiment, and these runs are of several. Score them one by one."));
    // All are planned first, so that a refusal comes before any call.
    QList<Plan> plans;
    for (const QList<qint64> &runIds : std::as_const(runsOfExperiment)) {
        request.runIds = runIds;
        plans << DWB_TRY(planScoring(*call.workspace, request));
    }
    Exit exit = Exit::Done;
    for (const Plan &plan : std::as_const(plans)) {
        if (exit == Exit::Paused)
            printNote(Tr::tr("\"%1\" was not started.").arg(plan.experiment.name));
        else
            exit = std::max(exit, DWB_TRY(drivePlan(call, plan, [] {})));
    }
    printScores(DWB_TRY(findRuns(*call.workspace, call.database, names)), call.json);
    return exit;
}

Result<Exit> listVersions(const Invocation &call)
{
    const QList<RunOverview> runs = DWB_TRY(loadAllRuns(*call.workspace, call.database));
    QHash<qint64, QStringList> scored;
    QHash<qint64, QStringList> counting;
    for (const RunOverview &overview : runs) {
        counting[overview.run.judgeId] << overview.run.name;
        for (const qint64 id : DWB_TRY(listJudgesOfRun(call.database, overview.run.id)))
            scored[id] << overview.run.name;
    }
    QJsonArray items;
    QList<QStringList> rows{
        {Tr::tr("JUDGE"), Tr::tr("FAULTS CAUGHT"), Tr::tr("RUNS SCORED"), Tr::tr("COUNTS FOR")}};
    const QList<Judge> judges = DWB_TRY(listJudges(call.database));
    for (const Judge &judge : judges) {
        const bool isCalibrated = judge.calibration.planted() > 0;
        const QString caught =
            isCalibrated ? withArgs("%1/%2", judge.calibration.caught(), judge.calibration.planted())
                         : QStringLiteral("–");
        items << QJsonObject{{"name", judge.name()},
                             {"sha256", judge.key},
                             {"endpoint", dwb::toJson(judge.endpoint)},
                             {"prompts", toJsonObject(judge.prompts.files)},
                             {"scored", QJsonArray::fromStringList(scored[judge.id])},
                             {"counts_for", QJsonArray::fromStringList(counting[judge.id])},
                             {"faults_caught", isCalibrated ? judge.calibration.caught() : QJsonValue()},
                             {"faults_planted", isCalibrated ? judge.calibration.planted() : QJsonValue()}};
        rows.append(
            {judge.name(), caught, QString::number(scored[judge.id].size()), counting[judge.id].join(", ")});
    }
    printJsonOrTable(call.json, items, rows);
    return Exit::Done;
}

Result<Exit> useVersion(const Invocation &call)
{
    const QString name = call.value("JUDGE");
    const qint64 judgeId = name == "none" ? 0 : DWB_TRY(findJudge(call.database, name)).id;
    const QStringList names = call.given.value("RUN");
    const auto runs = DWB_TRY(findRuns(*call.workspace, call.database, names));
    DWB_TRY(useJudge(*call.workspace, idsOf(runs), judgeId));
    printScores(DWB_TRY(findRuns(*call.workspace, call.database, names)), call.json);
    return Exit::Done;
}

} // namespace

QList<Subcommand> scoreCommands()
{
    const Option retry{"--retry-missing", Tr::tr("Ask again where a score is missing"), Option::Kind::Switch};
    return {{"score", Tr::tr("Have a judge score runs' dialogues and audit their simulated user"),
             QList{runsOption(Option::Kind::OneOrMore)} + modelOptions() + adjustmentOptions()
                 + QList{retry, rubricsOption(), notifyOption()},
             score},
            {"judges list",
             Tr::tr("List the versions of the judge, and the runs that each has scored"),
             {},
             listVersions},
            {"judges use",
             Tr::tr("Make an earlier version's scores count, without calling it"),
             {{"JUDGE", Tr::tr("Its name, or none for the scores in an imported file")},
              runsOption(Option::Kind::OneOrMore)},
             useVersion}};
}

} // namespace dwb::cli
