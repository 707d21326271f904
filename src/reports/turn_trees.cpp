#include "reports/kinds.h"

#include "reports/charting/cell_chart.h"
#include "reports/charting/parts.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/measures.h"
#include "reports/comparing/phrases.h"

namespace dwb {
namespace {

// What the tests make of the tree at each turn.

// The episodes that happen to have been graded first would be no fair sample of a run.
bool hasAllTurnsGraded(const System &system)
{
    const QList<Episode> graded = episodesWhere(system.episodes, &Episode::hasVerdict);
    return !graded.isEmpty() && std::ranges::none_of(graded, [](const Episode &episode) {
        return episode.resolvedByTurn.isEmpty();
    });
}

Report turnTreeReport(const Study &study, const QString &subject)
{
    Report report{
        .caption = {subject,
                    Tr::tr("A turn's tree is the one that stood when the agent sent that message.")}};
    const auto isImported = [](const System &system) { return system.runs.first().isImported; };
    noteLack(report, study.systems, std::not_fn(isImported),
             Tr::tr("An import holds only final patches: %1."), Remedy::None);
    noteLack(report, systemsWhere(study.systems, std::not_fn(isImported)), hasAllTurnsGraded,
             Tr::tr("Not every turn is graded: %1. Grading them calls no model."), Remedy::GradeTurns);
    return report;
}

} // namespace

Report turnTreesChart(const Study &study)
{
    constexpr int mostTurns = 12;
    Report report = turnTreeReport(
        study, Tr::tr("The share of episodes whose tree resolves the task, at each turn and at the end."));
    report.caption << Tr::tr("An episode that has ended keeps its last tree.") << intervalSentence(study);
    int last = 0;
    for (const Episode &episode : study.episodes())
        last = std::clamp(static_cast<int>(episode.resolvedByTurn.size()) - 1, last, mostTurns);
    OwnFactor turns{"turn"};
    for (int turn = 1; turn <= last; ++turn)
        turns.levels.append({QString::number(turn), QString::number(turn)});
    turns.levels.append({"end", Tr::tr("End")});

    QList<ChartCell> cells;
    for (const System &system : systemsWhere(splitByTasks(study), hasAllTurnsGraded)) {
        const QList<Episode> episodes = episodesWhere(system.episodes, &Episode::hasVerdict);
        const auto count = static_cast<int>(episodes.size());
        for (int place = 0; place <= last; ++place) {
            const auto resolves = [&](const Episode &episode) {
                const QList<bool> &trees = episode.resolvedByTurn;
                return std::optional(place == last ? trees.last() : trees.value(place, trees.last()));
            };
            const Level &turn = turns.levels[place];
            const Estimate rate = valuesOf(episodes, resolves).share().value_or(Estimate());
            const QString name =
                place == last ? Tr::tr("Resolved at the end") : Tr::tr("Resolved at turn %1").arg(turn.title);
            cells.append({withLevel(system, turns.name, turn.name),
                          rate,
                          count,
                          {.description = withArgs("%1: %2\n%3, n = %4", name, system.labelWithPart(),
                                                   estimateText(study, rate), count),
                           .episodeIds = idsWhere(
                               episodes, [&](const Episode &episode) { return resolves(episode) == true; }),
                           .datum = report.data.size()}});
            report.data << datumOf(system, turn.name, rate, count);
        }
    }
    addCells(report, study, cells,
             {.values = rateAxis(),
              .scheme = {.own = {turns}, .wishes = {hueWish()}},
              .marks = Marks::Lines,
              .xTitle = Tr::tr("Turn"),
              .spread = 0.5});
    return report;
}

Report turnTreesTable(const Study &study)
{
    Report report = turnTreeReport(
        study, Tr::tr("When the task was first resolved, as means over the episodes in which it ever was, "
                      "and the share of all episodes that resolved it and ended unresolved. The end counts "
                      "as one more turn."));
    const QStringList keys{"first_resolving_turn", "turns_after_resolving", "resolved_then_broken"};
    Table &table = report.table = tableOfSystems();
    addColumn(table, {"ever_resolved", Tr::tr("Ever resolved")});
    for (const QString &key : keys)
        addEstimateColumn(table, key, headingWithUnit(measureNamed(key)));
    for (const System &system : systemsWhere(study.systems, hasAllTurnsGraded)) {
        const QList<Episode> episodes = episodesWhere(system.episodes, &Episode::hasVerdict);
        Table::Row row = rowOfSystem(system, episodes);
        const int ever = valuesOf(episodes, measureNamed(keys.first()).compute).count();
        addCell(row, "ever_resolved", ever, withArgs("%1/%2", ever, episodes.size()));
        for (const QString &key : keys) {
            const Measure measure = measureNamed(key);
            const ValuesByTask values = valuesOf(episodes, measure.compute);
            addEstimateCell(row, study, key, measure.isShare() ? values.share() : values.mean(),
                            measure.quantity());
        }
        table.rows << row;
    }
    return report;
}

} // namespace dwb
