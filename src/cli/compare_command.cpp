#include "cli/output.h"
#include "cli/selecting.h"
#include "reports/comparing/comparison.h"
#include "reports/comparing/phrases.h"

namespace dwb::cli {
namespace {

QJsonArray pairsBy(const Study &study, const Measure &measure, QStringList &lines)
{
    QJsonArray pairs;
    const QList<Difference> differences = compareSystems(study, measure);
    for (const Difference &difference : differences) {
        if (!difference.estimate && !measure.isShare())
            continue;
        QJsonObject pair = toJson(study, difference);
        pair["significant"] = difference.isSignificant();
        pair["sentence"] = lines.emplaceBack(findingOf(study, measure, difference));
        pairs << pair;
    }
    if (measure.isShare())
        lines << QString() << testSentence(differences) << QString();
    return pairs;
}

Result<Exit> compare(const Invocation &call)
{
    const FilterChoices choices = DWB_TRY(loadFilterChoices(call.database));
    const auto selection = DWB_TRY(selectionOf(call, choices));
    const Study study = DWB_TRY(loadStudy(call.database, selection, choices));
    if (study.systems.size() < 2)
        return badInput(Tr::tr("A comparison needs at least two runs, or two groups of runs."));
    QJsonArray runs;
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("GRADED"), Tr::tr("RATE (95% CI)")}};
    for (const System &system : study.systems) {
        const Rate rate = resolveRate(system.episodes);
        QJsonObject run = estimateToJson("resolve_rate", rate.estimate);
        run["name"] = system.name;
        run["planned"] = system.episodes.size();
        run["graded"] = rate.graded;
        run["resolved"] = rate.resolved;
        runs << run;
        rows.append({system.name, withArgs("%1/%2", rate.graded, system.episodes.size()), describe(rate)});
    }
    QStringList lines;
    const QStringList warnings = caveatsOf(study);
    QJsonObject json{{"runs", runs}, {"warnings", QJsonArray::fromStringList(warnings)}};
    for (const Measure &measure : testedMeasuresOf(study))
        json[measure.key == "resolved" ? "pairs" : measure.key] = pairsBy(study, measure, lines);
    if (call.json) {
        printJson(json);
        return Exit::Done;
    }
    printTable(rows);
    printLine('\n' + lines.join('\n').trimmed());
    printWarnings(warnings);
    return Exit::Done;
}

} // namespace

Subcommand compareCommand()
{
    return {"compare", Tr::tr("Test whether runs differ, on the tasks that they share"),
            selectionOptions(Option::Kind::OneOrMore), compare};
}

} // namespace dwb::cli
