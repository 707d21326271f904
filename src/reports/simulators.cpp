#include "reports/kinds.h"

#include "analysis/gains.h"
#include "core/model_identity.h"
#include "core/user_axes.h"
#include "reading/factor_names.h"
#include "reports/charting/arms.h"
#include "reports/charting/parts.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/measures.h"
#include "reports/comparing/phrases.h"

namespace dwb {
namespace {

// Whether the ranking of systems survives a change of the model that plays the user.

// The systems that every simulator has met, on the tasks that all of their runs have graded.
struct SimulatorGrid
{
    QStringList simulators;
    QList<QList<System>> rows; // A system under each of them.
    qsizetype tasks = 0;
    qsizetype leftOut = 0;
};

QString simulatorNameOf(const Run &run)
{
    const QString onAxis = run.userSetting(userModelAxis);
    return onAxis.isEmpty() ? run.provenance["simulator"]["model"]["model"].toString() : onAxis;
}

void keepSharedTasks(SimulatorGrid &grid)
{
    QHash<QString, qsizetype> cellsOfTask;
    for (const QList<System> &row : std::as_const(grid.rows)) {
        for (const System &cell : row) {
            for (const QString &task : cell.outcomes().values().keys())
                ++cellsOfTask[task];
        }
    }
    const qsizetype cells = grid.rows.size() * grid.simulators.size();
    grid.tasks = std::ranges::count(cellsOfTask, cells);
    for (QList<System> &row : grid.rows) {
        for (System &cell : row)
            cell.episodes.removeIf([&](const Episode &episode) {
                return episode.resolved && cellsOfTask.value(episode.taskId) < cells;
            });
    }
}

SimulatorGrid simulatorGridOf(const Study &study)
{
    SimulatorGrid grid;
    QList<QJsonObject> behaviours;
    QStringList factors = runFactors();
    factors.removeAll(userModelAxis);
    QMap<QStringList, QMap<qsizetype, System>> cells; // By the other levels, and then by simulator.
    for (const System &system : study.systems) {
        const Run &run = system.runs.first();
        if (!run.provenance["simulator"].isObject() || run.isFork())
            continue;
        const QJsonObject behaviour = behaviourOf(run.provenance["simulator"]["model"]);
        if (!behaviours.contains(behaviour)) {
            behaviours << behaviour;
            const QString name = simulatorNameOf(run);
            grid.simulators << (grid.simulators.contains(name) ? withArgs("%1 (%2)", name, run.experimentName)
                                                               : name);
        }
        System &cell = cells[levelsOfSystem(system, factors)][behaviours.indexOf(behaviour)];
        cell.runs << system.runs;
        cell.episodes << system.episodes;
    }
    QList<Run> leaders;
    for (const QMap<qsizetype, System> &row : std::as_const(cells)) {
        if (row.size() == behaviours.size()) {
            grid.rows << row.values();
            leaders << row.first().runs.first();
        }
    }
    grid.leftOut = cells.size() - grid.rows.size();
    factors.removeIf([&](const QString &factor) { return levelsAmong(factor, leaders).size() < 2; });
    const QStringList titles =
        titlesByLevels(factors, leaders, [&](const QString &factor, const QString &level) {
            return titleOfLevel(study, factor, level);
        });
    for (qsizetype index = 0; index < titles.size(); ++index)
        grid.rows[index].first().label = titles[index];
    keepSharedTasks(grid);
    return grid;
}

// Each pair of systems under each pair of simulators is tested, so that the reversals are corrected for the
// search that found them.
QStringList rankingSentences(const SimulatorGrid &grid)
{
    QList<std::pair<Difference, Difference>> leads;
    for (const auto &[a, b] : allPairs(grid.rows.size())) {
        QList<Difference> underEach;
        for (qsizetype simulator = 0; simulator < grid.simulators.size(); ++simulator) {
            Difference &lead =
                underEach.emplaceBack(rateDifference(grid.rows[a][simulator], grid.rows[b][simulator]));
            lead.a = a;
            lead.b = b;
            lead.level = grid.simulators[simulator];
        }
        for (const auto &[one, other] : allPairs(underEach.size()))
            leads.emplaceBack(underEach[one], underEach[other]);
    }
    const QList<GainDifference> tests = compareGains(leads, measureNamed("resolved"));
    QStringList reversals;
    bool isAnyBeyondChance = false;
    bool hasTie = false;
    bool hasLead = false;
    for (const std::pair<Difference, Difference> &pair : std::as_const(leads)) {
        const double first = valueOf(pair.first.estimate).value_or(0);
        const double second = valueOf(pair.second.estimate).value_or(0);
        hasLead = hasLead || !qFuzzyIsNull(first) || !qFuzzyIsNull(second);
        hasTie = hasTie || qFuzzyIsNull(first) != qFuzzyIsNull(second);
        if (qFuzzyIsNull(first) || qFuzzyIsNull(second) || first * second > 0)
            continue;
        const auto keyOf = [](const Difference &one, const Difference &other) {
            return std::tuple(one.a, one.b, one.level, other.level);
        };
        const bool isBeyondChance = std::ranges::any_of(tests, [&](const GainDifference &test) {
            return keyOf(test.first, test.second) == keyOf(pair.first, pair.second) && test.isSignificant();
        });
        isAnyBeyondChance = isAnyBeyondChance || isBeyondChance;
        const Difference lead = first > 0 ? pair.first : pair.first.reversed();
        reversals << withArgs(
            isBeyondChance ? Tr::tr("%1 leads %2 with %3 and trails with %4, which is more than chance.")
                           : Tr::tr("%1 leads %2 with %3 and trails with %4, which may be chance."),
            grid.rows[lead.a].first().label, grid.rows[lead.b].first().label, pair.first.level,
            pair.second.level);
    }
    if (!hasLead)
        return {Tr::tr("The systems tie with every simulator, so there is no ranking.")};
    if (reversals.isEmpty())
        return {hasTie ? Tr::tr("No two systems change places, though some tie with one simulator and not "
                                "with another.")
                       : Tr::tr("The ranking survives: it is the same with every simulator.")};
    reversals.prepend(
        isAnyBeyondChance
            ? Tr::tr("The ranking does not survive the change of simulator.")
            : Tr::tr("The order changes with the simulator, but by no more than chance could explain."));
    return reversals;
}

} // namespace

Report simulatorsTable(const Study &study)
{
    const SimulatorGrid grid = simulatorGridOf(study);
    if (grid.simulators.size() < 2 || grid.rows.size() < 2)
        return {.missing = {{Tr::tr("This takes at least two systems that have each run with the same two or "
                                    "more simulators. "
                                    "An experiment has that if it lists several models for its user."),
                             Remedy::NewExperiment}}};
    if (grid.tasks == 0)
        return {.missing = {{Tr::tr("No task has a verdict in all of these runs."), Remedy::ShowRuns}}};

    Report report{.findings = rankingSentences(grid)};
    report.caption << Tr::tr("The resolve rate and rank of each system with each simulated user, on the n = "
                             "%1 tasks that all have graded.")
                          .arg(grid.tasks)
                   << report.findings.first()
                   << Tr::tr("A reversal is more than chance if the two leads differ in a paired test, with "
                             "Holm's correction.");
    if (grid.leftOut > 0)
        report.warnings << Tr::tr("%n system(s) did not run with every simulator, and are left out.", nullptr,
                                  static_cast<int>(grid.leftOut));
    Table &table = report.table = tableOfSystems();
    for (const QString &simulator : grid.simulators) {
        table.columns.append({"resolve_rate/" + simulator, simulator});
        table.valueKeys << "resolve_rate/" + simulator << "rank/" + simulator;
    }
    const auto rateOf = [](const System &cell) { return cell.outcomes().average().value_or(0); };
    for (const QList<System> &cells : grid.rows) {
        Table::Row row = rowOfSystem({.name = cells.first().label, .label = cells.first().label}, {});
        for (qsizetype index = 0; index < cells.size(); ++index) {
            const double rate = rateOf(cells[index]);
            const auto rank = 1 + std::ranges::count_if(grid.rows, [&](const QList<System> &other) {
                                  return rateOf(other[index]) > rate + 1e-9;
                              });
            addCell(row, "resolve_rate/" + grid.simulators[index], rate,
                    withArgs("%1% (#%2)", percentText(study, rate), rank));
            row.values["rank/" + grid.simulators[index]] = static_cast<qint64>(rank);
            row.episodeIds << idsWhere(cells[index].episodes, verdictOf);
        }
        table.rows << row;
    }
    return report;
}

} // namespace dwb
