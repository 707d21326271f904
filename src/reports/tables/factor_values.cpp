#include "reports/tables/factor_values.h"

#include "reports/comparing/levels.h"

namespace dwb {
namespace {

// From the columns outward. Those with one level are left out.
QStringList factorsToCompare(const FactorLayout &layout)
{
    QStringList factors = layout.inUse();
    std::ranges::reverse(factors);
    factors.removeIf([&](const QString &factor) {
        QSet<QString> levels{QString()};
        for (const System &cell : layout.cells)
            levels << cell.levels[factor];
        return levels.size() < 3 || isEpisodeFactor(factor);
    });
    return factors;
}

CellValue valueOfCell(const System &cell, const Measure &measure)
{
    if (measure.key == "resolved") {
        const Rate rate = resolveRate(cell.episodes);
        return {rate.estimate, rate.graded};
    }
    const Mean mean = meanOf(measure, cell.episodes);
    return {measure.isShare() ? mean.values.share() : mean.values.mean(), mean.values.count(),
            mean.isLowerBound};
}

// A lower bound is never the best, and one that might beat the others leaves the best unknown.
void markBestOf(const QList<CellValue *> &rivals, const Measure &measure)
{
    const double sign = betterOf(measure) == Better::Higher ? 1 : -1;
    const auto amountOf = [](const CellValue *value) { return value->estimate.value_or(Estimate()).value; };
    const CellValue *best =
        std::ranges::max(rivals, {}, [&](const CellValue *value) { return sign * amountOf(value); });
    if (rivals.size() < 2 || best->isLowerBound)
        return;
    const QString bestText = printed(amountOf(best), measure.quantity());
    const auto isBest = [&](const CellValue *value) {
        return !value->isLowerBound && printed(amountOf(value), measure.quantity()) == bestText;
    };
    // Where all are alike, none stands out.
    const bool areAllAlike = std::ranges::all_of(rivals, isBest);
    for (CellValue *value : rivals)
        value->isBest = isBest(value) && !areAllAlike;
}

void markBest(MeasuredCells &measured, const FactorLayout &layout)
{
    QStringList shared = layout.inUse();
    if (!shared.removeOne(contestedFactorOf(layout)) || betterOf(measured.measure) == Better::Neither)
        return;
    QHash<QStringList, QList<CellValue *>> contests;
    for (qsizetype index = 0; index < layout.cells.size(); ++index) {
        if (measured.values[index].estimate)
            contests[levelsOfSystem(layout.cells[index], shared)] << &measured.values[index];
    }
    for (const QList<CellValue *> &rivals : std::as_const(contests))
        markBestOf(rivals, measured.measure);
}

// The cell at the reference that is otherwise the same. As in a contrast, what one of the two does not say
// tells them not apart, so a dialogue with any user finds the baseline that has none.
std::optional<qsizetype> counterpartOf(const System &cell, const FactorLayout &layout,
                                       const TableReference &reference)
{
    QStringList shared = layout.inUse();
    shared.removeOne(reference.factor);
    QList<qsizetype> fitting;
    for (qsizetype index = 0; index < layout.cells.size(); ++index) {
        const System &other = layout.cells[index];
        if (other.levels[reference.factor] != reference.level)
            continue;
        if (levelsOfSystem(other, shared) == levelsOfSystem(cell, shared))
            return index;
        const auto differs = [&](const QString &factor) {
            const QStringList both{cell.levels[factor], other.levels[factor]};
            return both[0] != both[1] && (!both.contains(QString()) || isEpisodeFactor(factor));
        };
        if (std::ranges::none_of(shared, differs))
            fitting << index;
    }
    return fitting.size() == 1 ? std::optional(fitting.first()) : std::nullopt;
}

QList<Pair> pairsWithReference(const FactorLayout &layout, const TableReference &reference)
{
    QList<Pair> pairs;
    for (qsizetype index = 0; index < layout.cells.size(); ++index) {
        const System &cell = layout.cells[index];
        const QString level = cell.levels.value(reference.factor);
        if (level.isEmpty() || level == reference.level)
            continue;
        if (const std::optional<qsizetype> counterpart = counterpartOf(cell, layout, reference))
            pairs.emplaceBack(index, *counterpart);
    }
    return pairs;
}

} // namespace

Better betterOf(const Measure &measure)
{
    if (!measure.scan.isEmpty())
        return Better::Neither;
    if (measure.range())
        return Better::Higher;
    const bool isSpent = measure.kind == Measure::Kind::Money || measure.kind == Measure::Kind::Seconds;
    return isSpent ? Better::Lower : Better::Neither;
}

QString contestedFactorOf(const FactorLayout &layout)
{
    const QStringList contested{modelFactor, scaffoldFactor, runFactor};
    for (const QString &factor : factorsToCompare(layout)) {
        if (contested.contains(factor))
            return factor;
    }
    return {};
}

QList<TableReference> possibleReferences(const Study &study, const FactorLayout &layout)
{
    QList<TableReference> references;
    for (const QString &factor : factorsToCompare(layout)) {
        for (const QString &level : layout.levelsOf(study, factor)) {
            if (!level.isEmpty())
                references.append({factor, level});
        }
    }
    return references;
}

Result<TableReference> chosenReference(const Study &study, const FactorLayout &layout)
{
    const QString &against = study.selection.shape.against;
    const QList<TableReference> references = possibleReferences(study, layout);
    if (against == noFactor || (against.isEmpty() && references.isEmpty()))
        return TableReference();

    const QStringList usual{nameOf(Condition::FirstMessageOnly), "stock"};
    QStringList keys;
    for (const TableReference &reference : references) {
        keys << keyOfLevel(reference.factor, reference.level);
        const bool isUsual = reference.factor == references.first().factor && usual.contains(reference.level);
        if (against.isEmpty() ? isUsual : against == keys.last() || against == reference.level)
            return reference;
    }
    if (against.isEmpty())
        return references.first();
    keys << noFactor;
    return badInput(Tr::tr("This table cannot be tested against \"%1\". It can be against: %2."), against,
                    keys.join(", "));
}

MeasuredCells measureCells(const Study &study, const FactorLayout &layout, const Measure &measure,
                           const TableReference &reference)
{
    MeasuredCells measured{countedAlike(measure, study.episodes())};
    for (const System &cell : layout.cells)
        measured.values << valueOfCell(cell, measured.measure);
    markBest(measured, layout);

    const Study ofCells{.systems = layout.cells};
    const SystemComparison comparison =
        compareSystems(ofCells, pairsWithReference(layout, reference), measure);
    for (const Difference &difference : comparison.differences)
        measured.values[difference.a].difference = difference;
    return measured;
}

} // namespace dwb
