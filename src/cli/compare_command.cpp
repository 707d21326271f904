#include "cli/output.h"
#include "cli/selecting.h"
#include "reading/score_wording.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/findings.h"
#include "reports/comparing/phrases.h"

namespace dwb::cli {
namespace {

QJsonArray pairsToJson(const Study &study, const SystemComparison &comparison)
{
    QJsonArray pairs;
    for (const Difference &difference : comparison.differences) {
        if (!difference.estimate && comparison.measure.key != "resolved")
            continue;
        QJsonObject pair = toJson(study, difference);
        pair["significant"] = difference.isSignificant();
        pair["sentence"] = findingOf(study, comparison.measure, difference);
        pairs << pair;
    }
    return pairs;
}

QJsonArray gainsToJson(const Study &study, const SystemComparison &comparison)
{
    QJsonArray gains;
    for (const GainDifference &gain : comparison.gains) {
        QJsonObject item = toJson(study, gain);
        item["significant"] = gain.isSignificant();
        item["sentence"] = findingOf(study, comparison.measure, gain);
        gains << item;
    }
    return gains;
}

QJsonArray systemsToJson(const Study &study)
{
    QJsonArray runs;
    for (const System &system : study.systems) {
        const Rate rate = resolveRate(system.episodes);
        QJsonObject run = estimateToJson("resolve_rate", rate.estimate);
        run["name"] = system.name;
        run["planned"] = system.episodes.size();
        run["graded"] = rate.graded;
        run["resolved"] = rate.resolved;
        run["skipped"] = std::ranges::count_if(system.episodes, &Episode::isSkipped);
        runs << run;
    }
    return runs;
}

Result<QJsonObject> comparisonsToJson(const Study &study)
{
    const QList<Pair> pairs = DWB_TRY(plannedPairsOf(study));
    const QString chosen = study.selection.measure.isEmpty()
                               ? "resolved"
                               : DWB_TRY(measureIn(study, study.selection.measure)).key;
    QJsonObject json{{"runs", systemsToJson(study)},
                     {"set_aside", QJsonArray::fromStringList(study.setAside)}};
    QJsonObject byMeasure;
    for (const Measure &measure : allMeasuresOf(study)) {
        const SystemComparison comparison =
            compareSystems(study, pairs, measure, measure.key == chosen ? Gains::Tested : Gains::LeftOut);
        const QJsonArray items = pairsToJson(study, comparison);
        byMeasure[measure.key] = items;
        if (measure.uses.testFlag(Measure::InTests))
            json[measure.key == "resolved" ? "pairs" : measure.key] = items;
        if (measure.key == chosen)
            json["gains"] = gainsToJson(study, comparison);
    }
    json["measures"] = byMeasure;
    json["interim"] = progressOf(study.episodes()) == RunProgress::Unfinished;
    return json;
}

QStringList flipLines(const Study &study, const SystemComparison &comparison)
{
    QStringList lines;
    const auto add = [&](qsizetype higher, qsizetype lower, const QStringList &tasks) {
        if (!tasks.isEmpty())
            lines << withArgs(Tr::tr("%1 above %2: %3"), study.systems[higher].label,
                              study.systems[lower].label, tasks.join(' '));
    };
    for (const Difference &difference : comparison.differences) {
        add(difference.a, difference.b, difference.onlyA);
        add(difference.b, difference.a, difference.onlyB);
    }
    return lines;
}

Result<void> printComparisons(const Study &study, bool withFlips)
{
    const QList<SystemComparison> comparisons = DWB_TRY(chosenComparisons(study));
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("GRADED"), Tr::tr("RATE (95% CI)")}};
    for (const System &system : study.systems) {
        const RunSummary summary = summarize(system.episodes);
        rows.append(
            {system.name, withArgs("%1/%2", summary.rate.graded, summary.planned), describeRateOf(summary)});
    }
    printTable(rows);

    for (const SystemComparison &comparison : comparisons) {
        const QStringList lines =
            findingsOf(study, comparison) + (withFlips ? flipLines(study, comparison) : QStringList());
        if (!lines.isEmpty())
            printLine('\n' + lines.join('\n'));
    }
    const QStringList method = methodSentences(study, comparisons) + selectionSentences(study);
    if (!method.isEmpty())
        printLine('\n' + method.join(' '));
    return {};
}

Result<Exit> compare(const Invocation &call)
{
    const FilterChoices choices = DWB_TRY(loadFilterChoices(call.database));
    const Selection selection = DWB_TRY(selectionOf(call, choices));
    Study study = DWB_TRY(loadStudy(call.database, selection, choices, {.leastSystems = 2}));
    const QStringList warnings = caveatsOf(study) + countWarnings(study.episodes());
    splitForContrast(study);
    if (study.systems.size() < 2)
        return badInput(Tr::tr("A comparison needs at least two runs, or two groups of runs."));
    if (call.json) {
        QJsonObject json = DWB_TRY(comparisonsToJson(study));
        json["warnings"] = QJsonArray::fromStringList(warnings);
        printJson(json);
        return Exit::Done;
    }
    DWB_TRY(printComparisons(study, call.has("--flipped")));
    printWarnings(warnings);
    return Exit::Done;
}

} // namespace

Subcommand compareCommand()
{
    const Option flipped{"--flipped", Tr::tr("List the tasks on which each pair differs"),
                         Option::Kind::Switch};
    return {"compare", Tr::tr("Test whether runs differ, on the tasks that they share"),
            selectionOptions(Option::Kind::OneOrMore) << flipped, compare};
}

} // namespace dwb::cli
