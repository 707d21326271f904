#include "base/files.h"
#include "base/language.h"
#include "cli/driving.h"
#include "cli/hosts.h"
#include "cli/output.h"
#include "experiments/gating.h"
#include "formats/experiment/experiment_file.h"
#include "reading/status.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/phrases.h"
#include "reports/gating/gate_files.h"

namespace dwb::cli {
namespace {

Result<double> marginIn(const QString &option, QString text)
{
    bool isNumber = false;
    const double number = text.remove('%').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number) || number < 0)
        return badInput(Tr::tr("%1 takes a number from 0 up, and got \"%2\"."), option, text);
    return number;
}

Result<QMap<QString, double>> percentagesIn(const Invocation &call, const QString &option)
{
    QMap<QString, double> percentages;
    for (const QString &given : call.given.value(option)) {
        if (!given.contains('='))
            return badInput(Tr::tr("%1 takes MEASURE=PERCENT, such as cost_usd=20."), option);
        percentages[given.section('=', 0, 0)] = DWB_TRY(marginIn(option, given.section('=', 1)));
    }
    return percentages;
}

// An experiment stands for its one system.
Result<QString> soleRunNamed(const Invocation &call, const QString &name)
{
    QList<Run> runs;
    for (const RunOverview &overview : DWB_TRY(findRuns(*call.workspace, call.database, {name})))
        runs << overview.run;
    runs = withoutCalibration(runs, 1);
    if (runs.size() != 1)
        return badInput(Tr::tr("\"%1\" has several runs. Name one of them: %2."), name,
                        System{.runs = runs}.runNames().join(", "));
    return runs.first().name;
}

Result<Gate> gateIn(const Invocation &call)
{
    Gate gate{.baseline = DWB_TRY(soleRunNamed(call, call.value("BASELINE")))};
    if (call.has("--max-drop"))
        gate.maxDrop = DWB_TRY(marginIn("--max-drop", call.value("--max-drop")));
    gate.maxRise = DWB_TRY(percentagesIn(call, "--max-rise"));
    gate.maxFall = DWB_TRY(percentagesIn(call, "--max-fall"));
    return gate;
}

Result<Study> studyFor(const Invocation &call, const Gate &gate, const QString &candidate)
{
    const QString run = DWB_TRY(soleRunNamed(call, candidate));
    const FilterChoices choices = DWB_TRY(loadFilterChoices(call.database));
    return loadStudy(call.database, {.runs = {gate.baseline, run}, .gate = gate}, choices);
}

// If this gate is refused, CI must not publish the verdict of the one before.
Result<void> emptyGateFiles(const Invocation &call)
{
    for (const QString &path : {call.value("--junit"), call.value("--summary")}) {
        DWB_TRY(checkNoWorkspaceAt(path));
        if (QFileInfo(path).isFile())
            QFile::resize(path, 0);
    }
    return {};
}

Result<void> writeGateFiles(const Invocation &call, const Study &study)
{
    const InEnglish english;
    const GateResult result = DWB_TRY(gateResultsOf(study)).first();
    const QStringList notes = missingSentences(study) + caveatsOf(study);
    if (call.has("--junit"))
        DWB_TRY(writeFile(call.value("--junit"), toJUnit(result, notes)));
    if (call.has("--summary"))
        DWB_TRY(writeFile(call.value("--summary"), toSummary(study, result, notes)));
    return {};
}

Result<GateVerdict> reportGate(const Invocation &call, const Study &study)
{
    const GateResult result = DWB_TRY(gateResultsOf(study)).first();
    const QStringList warnings = caveatsOf(study);
    if (call.json) {
        QJsonObject json = toJson(result);
        json["warnings"] = QJsonArray::fromStringList(warnings);
        printJson(json);
    } else {
        printLine(result.sentence);
        for (const CheckResult &check : result.checks)
            printLine(check.sentence);
        printLine(result.method);
        printWarnings(warnings);
    }
    if (call.has("--junit") || call.has("--summary"))
        DWB_TRY(writeGateFiles(call, study));
    return result.verdict;
}

Result<Exit> gate(const Invocation &call)
{
    DWB_TRY(emptyGateFiles(call));
    Gate wanted = DWB_TRY(gateIn(call));
    QString candidate = call.value("CANDIDATE");
    Exit ofRun = Exit::Done;
    if (candidate.endsWith(".toml") || (QFileInfo(candidate).isFile() && !soleRunNamed(call, candidate))) {
        const Experiment experiment = DWB_TRY(namedExperiment(call, candidate));
        const Plan plan = DWB_TRY(at(candidate, planGatedRun(*call.workspace, experiment, wanted)));
        wanted = plan.experiment.gate.value_or(wanted);
        candidate = experiment.name;
        ofRun = DWB_TRY(drivePlan(call, plan, [&] {
            if (const auto overview = loadOverview(*call.workspace, call.database, candidate))
                printWarnings(caveatsOf(*overview));
        }));
    } else if (call.has("--name")) {
        return badInput(Tr::tr("--name is only for an experiment file as the candidate."));
    }

    const GateVerdict verdict = DWB_TRY(reportGate(call, DWB_TRY(studyFor(call, wanted, candidate))));
    if (verdict == GateVerdict::Undecided)
        return ofRun == Exit::Paused ? Exit::Paused : Exit::GateUndecided;
    return verdict == GateVerdict::Pass ? Exit::Done : Exit::GateFailed;
}

} // namespace

Subcommand gateCommand()
{
    using enum Option::Kind;
    return {
        "gate",
        Tr::tr("Say whether a candidate is worse than a baseline by more than a margin"),
        {{"BASELINE", Tr::tr("A run, or an experiment with one")},
         {"CANDIDATE", Tr::tr("The same, or an experiment file, which is run until the verdict is known")},
         {"--max-drop", Tr::tr("Points of resolve rate; 5 if no margin is given"), Optional},
         {"--max-rise", Tr::tr("MEASURE=PERCENT, such as cost_usd=20"), Repeated},
         {"--max-fall", Tr::tr("MEASURE=PERCENT, such as naturalness=10"), Repeated},
         {"--junit", Tr::tr("A file for the result as JUnit XML"), Optional},
         {"--summary", Tr::tr("A file for a summary in Markdown"), Optional},
         nameOption(),
         allowHostOption(),
         allowFolderOption(),
         allowArchiveOption()},
        gate};
}

} // namespace dwb::cli
