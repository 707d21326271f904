#include "reports/tables/factor_layout.h"

#include "core/user_axes.h"
#include "reading/factor_names.h"
#include "reports/comparing/levels.h"
#include "store/scans.h"

namespace dwb {
namespace {

QStringList knownLevelsOf(const QList<System> &cells, const QString &factor)
{
    QStringList levels;
    for (const System &cell : cells)
        levels << cell.levels.value(factor);
    levels.removeAll(QString());
    levels.removeDuplicates();
    return levels;
}

// How many different mixes of these factors' levels the cells have.
qsizetype mixesOf(const QList<System> &cells, const QStringList &factors)
{
    QSet<QStringList> mixes;
    for (const System &cell : cells)
        mixes << levelsOfSystem(cell, factors);
    return mixes.size();
}

QList<System> wholeCellsOf(const Study &study)
{
    QList<System> cells = study.systems;
    for (System &cell : cells) {
        const Run &run = cell.runs.first();
        cell.levels[runFactor] = cell.name;
        cell.levels[experimentFactor] =
            run.isImported || cell.runs.size() > 1 ? QString() : run.experimentName;
    }
    return cells;
}

// A pool of runs that differ in a factor is taken apart where the table shows that factor.
QList<System> splitByRuns(const Study &study, const QList<System> &cells, const QString &factor)
{
    QList<System> parts;
    for (const System &cell : cells)
        parts << splitByLevel(study, cell, factor);
    return parts;
}

QList<System> splitByTasks(const Study &study, const QList<System> &cells, const QString &factor)
{
    QList<System> parts;
    for (const System &cell : cells) {
        QMap<QString, QList<Episode>> episodesOfLevel;
        for (const Episode &episode : cell.episodes)
            episodesOfLevel[levelOfTask(study, factor, episode)] << episode;
        for (const auto &[level, episodes] : episodesOfLevel.asKeyValueRange()) {
            System &part = parts.emplaceBack(cell);
            part.levels[factor] = level;
            part.episodes = episodes;
        }
    }
    return parts;
}

// The conditions go across, as in the benchmark's paper. A lone factor goes down, which leaves room for
// measures.
QString usualColumnsOf(const QList<System> &cells, const QString &rows)
{
    QStringList varying = factorsVaryingIn(cells);
    varying.removeAll(rows);
    if (varying.isEmpty() && isEpisodeFactor(rows) && cells.size() > 1)
        return runFactor;
    if (rows == runFactor || varying.size() < (rows.isEmpty() ? 2 : 1))
        return {};
    return varying.contains(conditionFactor) ? conditionFactor : varying.last();
}

// Adds factors until no two cells have the same levels, so that no runs are pooled unasked.
void tellCellsApart(FactorLayout &layout)
{
    const auto tellsMore = [&](const QString &factor) {
        return mixesOf(layout.cells, layout.inUse() << factor) > mixesOf(layout.cells, layout.inUse());
    };
    for (const QString &factor : factorsVaryingIn(layout.cells)) {
        if (tellsMore(factor))
            layout.blocks << factor;
    }
    if (!tellsMore(runFactor))
        return;
    const auto hasExperiment = [](const System &cell) { return !cell.levels[experimentFactor].isEmpty(); };
    if (std::ranges::all_of(layout.cells, hasExperiment)
        && mixesOf(layout.cells, layout.inUse() << experimentFactor) == layout.cells.size()) {
        layout.blocks.prepend(experimentFactor);
        return;
    }
    // A run's label says its levels too.
    layout.blocks = {runFactor};
}

void placeOtherFactors(FactorLayout &layout)
{
    if (layout.inUse().contains(runFactor))
        return;
    for (const QString &factor : factorsVaryingIn(layout.cells)) {
        if (layout.inUse().contains(factor))
            continue;
        QList<System> saying = layout.cells;
        saying.removeIf([&](const System &cell) { return cell.levels[factor].isEmpty(); });
        const bool followsRows =
            mixesOf(saying, layout.ofRows() << factor) == mixesOf(saying, layout.ofRows());
        (followsRows ? layout.beside : layout.unseen) << factor;
    }
}

void sortCells(FactorLayout &layout, const Study &study)
{
    QStringList factors = layout.inUse();
    std::ranges::reverse(factors);
    QHash<QString, QStringList> orders;
    for (const QString &factor : std::as_const(factors))
        orders[factor] = layout.levelsOf(study, factor);
    for (const QString &factor : std::as_const(factors))
        std::ranges::stable_sort(layout.cells, {}, [&](const System &cell) {
            return orders[factor].indexOf(cell.levels[factor]);
        });
}

} // namespace

QStringList FactorLayout::ofRows() const
{
    return rows.isEmpty() ? blocks : blocks + QStringList{rows};
}

QStringList FactorLayout::inUse() const
{
    return columns.isEmpty() ? ofRows() : ofRows() << columns;
}

QStringList FactorLayout::levelsOf(const Study &study, const QString &factor) const
{
    // Levels that have no order of their own keep that in which their runs were chosen.
    const QStringList known = knownLevelsOf(cells, factor);
    QStringList levels = knownLevelsOf(wholeCellsOf(study), factor) + known;
    levels.removeIf([&](const QString &level) { return !known.contains(level); });
    levels = orderedLevels(study, factor, levels);
    if (std::ranges::any_of(cells, [&](const System &cell) { return cell.levels[factor].isEmpty(); }))
        levels.prepend(QString());
    return levels;
}

Result<FactorLayout> layOutFactors(const Study &study)
{
    const TableShape &shape = study.selection.shape;
    const auto named = [](const QString &factor) { return factor == noFactor ? QString() : factor; };
    FactorLayout layout{
        .rows = named(shape.rows), .columns = named(shape.columns), .cells = wholeCellsOf(study)};
    for (const QString &factor : layout.inUse())
        DWB_TRY(checkFactor(factor, scansOf(study.scanners)));
    if (!layout.rows.isEmpty() && layout.rows == layout.columns)
        return badInput(Tr::tr("The rows and the columns cannot both be \"%1\"."), layout.rows);
    if (shape.columns.isEmpty())
        layout.columns = usualColumnsOf(layout.cells, shape.rows);

    for (const QString &factor : layout.inUse()) {
        if (isEpisodeFactor(factor))
            layout.cells = splitByTasks(study, layout.cells, factor);
        else if (factor != runFactor)
            layout.cells = splitByRuns(study, layout.cells, factor);
        if (knownLevelsOf(layout.cells, factor).isEmpty())
            return badInput(Tr::tr("None of these runs has a level of \"%1\"."), factor);
    }
    tellCellsApart(layout);
    if (layout.rows.isEmpty() && !layout.blocks.isEmpty())
        layout.rows = layout.blocks.takeLast();
    else if (layout.rows.isEmpty() && shape.rows.isEmpty() && mixesOf(layout.cells, {runFactor}) == 1)
        layout.rows = layout.columns == runFactor ? QString() : runFactor;
    placeOtherFactors(layout);
    sortCells(layout, study);
    return layout;
}

QString titleOfTableFactor(const QString &factor)
{
    if (factor == experimentFactor)
        return Tr::tr("Experiment");
    return factor == runFactor ? Tr::tr("System") : factorTitle(factor);
}

QString titleOfTableLevel(const Study &study, const QString &factor, const QString &level)
{
    if (level.isEmpty())
        return userAxisKeys().contains(factor) ? Tr::tr("Does not apply") : Tr::tr("Not recorded");
    QString title = titleOfLevel(study, factor, level);
    if (factor != runFactor || title != level)
        return title;
    return std::ranges::find(study.systems, level, &System::name)->label;
}

} // namespace dwb
