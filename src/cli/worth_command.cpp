#include "cli/command.h"

#include "base/json.h"
#include "cli/driving.h"
#include "cli/output.h"
#include "experiments/probing.h"
#include "reading/queries.h"
#include "reading/wording.h"
#include "reading/worths.h"

namespace dwb::cli {
namespace {

Result<QList<int>> countsIn(const Invocation &call, const QString &option)
{
    QList<int> counts;
    for (const QString &text : call.given.value(option)) {
        if (counts.emplaceBack(text.toInt()) < 1)
            return badInput(Tr::tr("%1 must be a whole number from 1 up."), option);
    }
    return counts;
}

QStringList cellsOfWorth(const Worth &worth)
{
    return {withArgs("%1/%2", worth.with.resolved, worth.with.graded),
            withArgs("%1/%2", worth.without.resolved, worth.without.graded),
            worthText(worth) + ' ' + worthIntervalText(worth)};
}

Result<void> printWorths(const Invocation &call, const Run &run, const ProbeRequest &request)
{
    const auto isChosen = [](const auto &wanted, const auto &value) {
        return wanted.isEmpty() || wanted.contains(value);
    };
    const QStringList headings{Tr::tr("WITH"), Tr::tr("WITHOUT"), Tr::tr("WORTH (95% CI)")};
    QJsonArray items;
    QList<QStringList> rows;
    if (request.kind == ProbeKind::Worth) {
        rows << QStringList{Tr::tr("TASK"), Tr::tr("REPEAT"), Tr::tr("TURN")} + headings;
        for (const TurnWorth &one : DWB_TRY(loadTurnWorths(call.database, run))) {
            if (!isChosen(request.taskIds, one.taskId) || !isChosen(request.repeats, one.repeat)
                || !isChosen(request.turns, one.turn))
                continue;
            items << toJson(one, run.name);
            rows << QStringList{one.taskId, QString::number(one.repeat), QString::number(one.turn)}
                        + cellsOfWorth(one.worth);
        }
    } else {
        rows << QStringList{Tr::tr("TASK"), Tr::tr("FLAGGED")} + headings + QStringList{Tr::tr("FACT")};
        for (const FactWorth &one : DWB_TRY(loadFactWorths(call.database, run))) {
            if (!isChosen(request.taskIds, one.taskId))
                continue;
            items << toJson(one, run.name);
            rows << QStringList{one.taskId, one.fact.isNeeded ? Tr::tr("needed") : Tr::tr("other")}
                        + cellsOfWorth(one.worth) + QStringList{one.fact.text};
            if (one.isOutdated && one.number == 1)
                printNote(describeOutdated(one));
        }
    }
    printJsonOrTable(call.json, items, rows);
    return {};
}

// An experiment with a single run stands for that run.
Result<Run> soleRunOf(const Invocation &call)
{
    const QList<RunOverview> runs = DWB_TRY(findRuns(*call.workspace, call.database, {call.value("RUN")}));
    if (runs.size() != 1)
        return badInput(Tr::tr("\"%1\" has several runs. Name one, as `dwb runs` lists them."),
                        call.value("RUN"));
    return runs.first().run;
}

Result<Exit> probe(const Invocation &call, ProbeKind kind)
{
    const Run run = DWB_TRY(soleRunOf(call));
    DWB_TRY(checkMeasurable(run));
    ProbeRequest request{.kind = kind, .runId = run.id, .taskIds = call.given.value("--task")};
    request.repeats = DWB_TRY(countsIn(call, "--repeat"));
    request.turns = DWB_TRY(countsIn(call, "--turn"));
    request.adjustment = DWB_TRY(adjustmentIn(call));
    if (!call.has("--times")) {
        if (request.adjustment.setsBudget || request.adjustment.workers)
            return badInput(Tr::tr("--workers and --total-usd have no effect without --times."));
        DWB_TRY(printWorths(call, run, request));
        printNote(Tr::tr("This is what has been measured so far. To measure more, give --times."));
        return Exit::Done;
    }
    request.times = DWB_TRY(countsIn(call, "--times")).first();

    const ProbePlan planned = DWB_TRY(planProbes(*call.workspace, request));
    printNote(describe(planned, kind));
    if (call.has("--dry-run")) {
        printWarnings(planned.plan.warnings);
        if (call.json)
            printJson(
                QJsonObject{{"episodes", planned.forecast.episodes},
                            {"cost_usd", orNull(planned.forecast.usd)},
                            {"seconds", orNull(planned.forecast.seconds(planned.plan.experiment.workers))}});
        return Exit::Done;
    }
    Result<void> printed;
    const Exit exit =
        DWB_TRY(drivePlan(call, planned.plan, [&] { printed = printWorths(call, run, request); }));
    DWB_TRY(printed);
    const ExperimentOverview probes =
        DWB_TRY(loadOverview(*call.workspace, call.database, planned.plan.experiment.name));
    printNote(withArgs(Tr::tr("These episodes are kept as \"%1\". Their cost so far: %2."),
                       probes.record.name, describe(probes.total().totalSpend())));
    return exit;
}

} // namespace

QList<Subcommand> worthCommands()
{
    using enum Option::Kind;
    const QList<Option> common =
        QList<Option>{
            {"RUN", Tr::tr("The run's name, as `runs` lists it")},
            {"--times", Tr::tr("How often to run each side, in all. Without it, nothing is run."), Optional},
            {"--dry-run", Tr::tr("Only say what it would cost"), Switch},
            {"--task", Tr::tr("Only this task"), Repeated},
            notifyOption()}
        + adjustmentOptions();
    return {{"worth", Tr::tr("Fork each turn with its reply and without it, to see what the reply was worth"),
             common
                 + QList<Option>{{"--turn", Tr::tr("Only this turn, counted from 1"), Repeated},
                                 {"--repeat", Tr::tr("Only this repeat, from 1"), Repeated}},
             [](const Invocation &call) { return probe(call, ProbeKind::Worth); }},
            {"knock-out", Tr::tr("Run tasks again without each fact, to see which are needed"), common,
             [](const Invocation &call) { return probe(call, ProbeKind::KnockOut); }}};
}

} // namespace dwb::cli
