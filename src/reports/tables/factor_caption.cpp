#include "reports/tables/factor_caption.h"

#include "base/language.h"
#include "reading/factor_names.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/phrases.h"
#include "reports/comparing/scan_captions.h"

namespace dwb {
namespace {

QString factorsPhrase(QStringList factors, const QString &except = {})
{
    factors.removeOne(except);
    QStringList titles;
    for (const QString &factor : std::as_const(factors))
        titles << factorInSentence(factor, titleOfTableFactor(factor));
    return joinedWithAnd(titles);
}

QString openingOfFactors(const FactorResults &results)
{
    QStringList titles;
    for (const MeasuredCells &measured : results.measures)
        titles << (titles.isEmpty() ? measured.measure.title() : withinSentence(measured.measure.title()));
    const QString factors = factorsPhrase(results.layout.inUse());
    return factors.isEmpty() ? joinedWithAnd(titles) + '.'
                             : withArgs(Tr::tr("%1 by %2."), joinedWithAnd(titles), factors);
}

QStringList measureSentences(const Study &study, const FactorResults &results)
{
    const Study ofCells{.systems = results.layout.cells};
    QStringList sentences;
    for (const auto &[measure, values] : results.measures) {
        const bool isRate = measure.key == "resolved";
        if (!isRate)
            sentences << Tr::tr("Means are per episode, over the graded tasks.");
        if (results.showsIntervals)
            sentences << (measure.isShare() ? intervalSentence(ofCells)
                                            : Tr::tr("Means have 95% bootstrap intervals over tasks."));
        sentences << scanMeasureSentences(study, measure);
        if (measure.key == "cost_usd")
            sentences << Tr::tr("The cost is the agent's.");
        if (measure.hasCounter())
            sentences << counterSentence(study, bestCounter(study.episodes()));
        if (std::ranges::any_of(values, &CellValue::isLowerBound))
            sentences << Tr::tr("≥ marks a lower bound, since a part is unknown for some episodes.");
        else if (!isRate)
            sentences << boundSentence(study, measure);
        if (measure.kind == Measure::Kind::Scale && !scoredCounts(study).isEmpty())
            sentences << Tr::tr("Scores go from 1 to 3.") << judgeSentence(study);
    }
    return sentences;
}

QStringList boldSentences(const FactorResults &results)
{
    QMap<Better, QStringList> titles;
    for (const auto &[measure, values] : results.measures) {
        if (std::ranges::any_of(values, &CellValue::isBest))
            titles[betterOf(measure)] << withinSentence(measure.title());
    }
    if (titles.isEmpty())
        return {};
    QStringList best;
    if (titles.contains(Better::Higher))
        best << Tr::tr("the highest %1").arg(joinedWithAnd(titles[Better::Higher]));
    if (titles.contains(Better::Lower))
        best << Tr::tr("the lowest %1").arg(joinedWithAnd(titles[Better::Lower]));

    const FactorLayout &layout = results.layout;
    const QString contested = contestedFactorOf(layout);
    QString form = Tr::tr("Bold marks %1 across the blocks, for each row and column.");
    if (contested == layout.columns)
        form = Tr::tr("Bold marks %1 in each row.");
    else if (contested == layout.rows && layout.blocks.isEmpty())
        form = Tr::tr("Bold marks %1 in each column.");
    else if (contested == layout.rows)
        form = Tr::tr("Bold marks %1 in each column of a block.");
    else if (layout.blocks.size() > 1)
        return {withArgs(Tr::tr("Bold marks %1 for each %2."), joinedWithAnd(best),
                         factorsPhrase(layout.inUse(), contested))};
    return {form.arg(joinedWithAnd(best))};
}

QString nameOfTest(PairTest test)
{
    switch (test) {
    case PairTest::McNemar:
        return Tr::tr("McNemar's exact test, paired by task");
    case PairTest::SignFlip:
        return Tr::tr("a sign-flip test on each task's mean");
    case PairTest::Redeal:
        return Tr::tr("a permutation test within each task, where tries are unequal");
    case PairTest::Unpaired:
        return Tr::tr("a test of two groups that are not paired");
    case PairTest::Fisher:
        return Tr::tr("Fisher's exact test on the episodes of forks");
    case PairTest::ForkPermutation:
        return Tr::tr("a permutation test on the episodes of forks");
    case PairTest::Anytime:
        return Tr::tr("a betting test that holds however often one looks, for unfinished or stopped runs");
    case PairTest::AnytimeThenExact:
        break;
    }
    return Tr::tr(
        "the betting test or the exact test at half the level each, for runs that could have stopped");
}

QStringList testSentences(const Study &study, const FactorResults &results)
{
    const TableReference &reference = results.reference;
    QList<PairTest> tests;
    QList<int> families;
    bool leavesCellsOut = false;
    for (const MeasuredCells &measured : results.measures) {
        int family = 0;
        for (qsizetype index = 0; const CellValue &value : measured.values) {
            const bool isReference =
                results.layout.cells[index++].levels[reference.factor] == reference.level;
            const Difference difference = value.difference.value_or(Difference());
            if (difference.p && !tests.contains(difference.test))
                tests << difference.test;
            family += difference.p || difference.isInterim() ? 1 : 0;
            leavesCellsOut = leavesCellsOut || (value.estimate && !isReference && !difference.p);
        }
        families << family;
    }
    families.removeAll(0);
    if (tests.isEmpty())
        return {};

    const QString against = titleOfTableLevel(study, reference.factor, reference.level);
    const QString shared = factorsPhrase(results.layout.inUse(), reference.factor);
    QStringList sentences{
        shared.isEmpty()
            ? Tr::tr("* marks a significant difference (p < 0.05) from “%1”.").arg(against)
            : withArgs(Tr::tr("* marks a significant difference (p < 0.05) from “%1” for the same %2."),
                       against, shared)};
    QStringList names;
    for (const PairTest test : std::as_const(tests))
        names << nameOfTest(test);
    sentences << Tr::tr("p is two-sided, and from %1.").arg(names.join("; "));

    // A pair that may be looked at early keeps to its own share of the level.
    const auto watched = tests.count(PairTest::Anytime) + tests.count(PairTest::AnytimeThenExact);
    QString method = Tr::tr("Holm's method");
    if (watched > 0)
        method = watched == tests.size() ? Tr::tr("Bonferroni's method")
                                         : Tr::tr("Holm's method (Bonferroni's for the betting test)");
    if (std::ranges::max(families) > 1)
        sentences << withArgs(families.size() > 1
                                  ? Tr::tr("It is corrected by %1 over the %2 tests of each measure.")
                                  : Tr::tr("It is corrected by %1 over the table's %2 tests."),
                              method, rangeText(families));
    if (leavesCellsOut)
        sentences << Tr::tr("A cell that has no such counterpart with a value is not tested.");
    return sentences;
}

// The caption's n is of whole runs, which says little of a cell that has only some of the tasks.
QStringList taskCountSentences(const Study &study, const FactorLayout &layout)
{
    QStringList sentences;
    for (const QString &factor : study.episodeFactors()) {
        if (!layout.inUse().contains(factor))
            continue;
        QHash<QString, QSet<QString>> tasks;
        for (const System &cell : layout.cells) {
            for (const QString &task : cell.outcomes().values().keys())
                tasks[cell.levels[factor]] << task;
        }
        QStringList counts;
        for (const QString &level : layout.levelsOf(study, factor))
            counts << withArgs("%1 (%2)", titleOfTableLevel(study, factor, level), tasks[level].size());
        sentences << Tr::tr("Graded tasks: %1.").arg(counts.join(", "));
    }
    return sentences;
}

// What the runs of a pool are, apart from what the table shows.
QSet<QStringList> mixesInPools(const Study &study, const FactorLayout &layout)
{
    const QList<Run> runs = runsOf(study.studiedRuns);
    QHash<qint64, QString> roles;
    for (const QString &factor : runFactors()) {
        if (layout.inUse().contains(factor) || factor == nameOf(study.selection.groupBy)
            || levelsAmong(factor, runs).size() < 2)
            continue;
        for (qsizetype index = 0; const QString &level : levelOfEach(factor, runs))
            roles[runs[index++].id] += level + '\n';
    }
    QSet<QStringList> mixes;
    for (const System &cell : layout.cells) {
        QStringList mix;
        for (const Run &run : cell.runs)
            mix << roles[run.id];
        mix.sort();
        mixes << mix;
    }
    return mixes;
}

} // namespace

QStringList captionOfFactors(const Study &study, const FactorResults &results, const Table &table)
{
    QStringList caption{openingOfFactors(results)};
    caption << measureSentences(study, results) << boldSentences(results) << testSentences(study, results);
    const auto isStopped = [](const System &cell) {
        return progressOf(cell.episodes) == RunProgress::Stopped;
    };
    if (std::ranges::any_of(results.layout.cells, isStopped))
        caption << Tr::tr("† marks a run that was stopped early.");
    if (std::ranges::any_of(table.rows, [](const Table::Row &row) { return row.cells.contains(u"–"); }))
        caption << Tr::tr("A dash is unknown, or was not run.");
    caption << taskCountSentences(study, results.layout)
            << scanFactorSentences(study, results.layout.inUse());
    caption.removeDuplicates();
    return caption;
}

QStringList warningsOfFactors(const Study &study, const FactorLayout &layout)
{
    QStringList warnings;
    for (const QString &factor : layout.unseen) {
        QStringList titles;
        for (const QString &level : layout.levelsOf(study, factor))
            titles << titleOfTableLevel(study, factor, level);
        warnings << withArgs(Tr::tr("The columns also differ in their %1 (%2)."), factorsPhrase({factor}),
                             listOf(titles));
    }
    const bool pools =
        std::ranges::any_of(layout.cells, [](const System &cell) { return cell.runs.size() > 1; });
    if (pools && !study.poolsUnevenly && mixesInPools(study, layout).size() > 1)
        warnings << Tr::tr("The groups pool different mixes of models, scaffolds or conditions.");
    return warnings;
}

} // namespace dwb
