#include "ui/overview/rate_table.h"

#include "analysis/contrasts.h"
#include "analysis/difficulty.h"
#include "analysis/standing.h"
#include "base/language.h"
#include "reading/factor_names.h"
#include "reading/wording.h"

namespace dwb {
namespace {

std::optional<double> meanTurnsOf(const QList<Episode> &episodes)
{
    return valuesOf(episodes, measureNamed("turns").counted()).average();
}

// All cells of a table tell the same thing, so it is turns only if they mean something for every run.
bool allHaveTurns(const QList<RunOverview> &runs)
{
    bool anyHasTurns = false;
    for (const RunOverview &run : runs) {
        if (!run.summary.rate.estimate)
            continue;
        const std::optional<double> turns = meanTurnsOf(run.episodes);
        const bool couldAsk = run.run.isUnder(Condition::Dialogue) && !run.run.calibrates();
        if (!turns || (*turns == 0 && !couldAsk))
            return false;
        anyHasTurns = anyHasTurns || *turns > 0;
    }
    return anyHasTurns;
}

QString asideOf(const QList<Episode> &episodes, const Rate &rate, bool tellsTurns)
{
    if (!rate.estimate)
        return rate.graded > 0 ? Tr::tr("needs its suite") : Tr::tr("no verdict yet");
    if (progressOf(episodes) == RunProgress::Stopped)
        return Tr::tr("stopped");
    if (tellsTurns)
        return Tr::tr("%1 turns").arg(describeNumber(meanTurnsOf(episodes), 1));
    return withArgs(Tr::tr("%1 of %2"), rate.resolved, rate.graded);
}

RateTable::Entry rateEntryOf(const QString &name, const Run &run, const QList<Episode> &episodes,
                             const Rate &rate, bool tellsTurns)
{
    RateTable::Entry entry{name, rateAtAnyTime(run, episodes, rate), asideOf(episodes, rate, tellsTurns)};
    entry.isStopped = progressOf(episodes) == RunProgress::Stopped;
    for (const Episode &episode : episodes) {
        if (rate.graded > 0 ? episode.resolved.has_value() : episode.attemptId.has_value())
            entry.episodeIds << episode.id;
    }
    entry.toolTip =
        withArgs(Tr::tr("%1\n%2 · %3\n%4 resolved, %5 graded, %6 planned"), name,
                 describeWithBrackets(entry.rate), entry.aside, rate.resolved, rate.graded, episodes.size());
    return entry;
}

// Nothing stands out unless another is lower.
void markBestOf(const QList<RateTable::Entry *> &entries)
{
    QList<double> rates;
    for (const RateTable::Entry *entry : entries) {
        if (entry->rate)
            rates << entry->rate->value;
    }
    if (rates.isEmpty())
        return;
    const auto [worst, best] = std::ranges::minmax(rates);
    for (RateTable::Entry *entry : entries)
        entry->isBest = entry->rate && entry->rate->value == best && best > worst;
}

// A single dialogue run has only its floor to beat. The ceiling never competes with one.
QList<Run> runsToMarkAmong(const QList<RunOverview> &runs)
{
    QList<Run> systems;
    for (const RunOverview &run : runs) {
        if (!run.run.calibrates())
            systems << run.run;
    }
    QList<Run> rivals = rivalsAmong(systems);
    if (rivals.size() > 1)
        return rivals;
    systems.removeIf([](const Run &run) { return run.isUnder(Condition::FullIssue); });
    return systems;
}

void markBestIn(RateTable &table, const RunMatrix &matrix, const QList<RunOverview> &runs)
{
    const QList<Run> rivals = runsToMarkAmong(runs);
    QList<RateTable::Entry *> ofTable;
    bool rowsHaveRivals = false;
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        QList<RateTable::Entry *> ofRow;
        for (qsizetype column = 0; column < matrix.rows[row].runs.size(); ++column) {
            const qsizetype index = matrix.rows[row].runs[column];
            if (index != RunMatrix::noRun && rivals.contains(runs[index].run))
                ofRow << &table.rows[row].entries[column];
        }
        markBestOf(ofRow);
        rowsHaveRivals = rowsHaveRivals || ofRow.size() > 1;
        ofTable << ofRow;
    }
    if (!rowsHaveRivals)
        markBestOf(ofTable);
}

} // namespace

QString describeWithBrackets(const std::optional<Estimate> &rate)
{
    if (!rate)
        return describeShare({});
    const auto percent = [](double share) { return printed(share, Quantity::Share, shownLocale()); };
    return describeShare(rate->value) + ' ' + bracketsAround(percent(rate->low), percent(rate->high));
}

RateTable ratesByFactors(const RunMatrix &matrix, const QList<RunOverview> &runs, const QString &shared)
{
    RateTable table{matrix.columns};
    const bool tellsTurns = allHaveTurns(runs);
    for (const RunMatrix::Row &row : matrix.rows) {
        QList<RateTable::Entry> entries;
        for (const qsizetype index : row.runs) {
            if (index == RunMatrix::noRun) {
                entries.emplaceBack();
                continue;
            }
            const RunOverview &run = runs[index];
            QString name = matrix.labelOf(index);
            if (!shared.isEmpty() && !run.run.calibrates())
                name = withArgs("%1 · %2", name, shared);
            entries << rateEntryOf(name, run.run, run.episodes, run.summary.rate, tellsTurns);
        }
        table.rows.append({row.labels, entries});
    }
    markBestIn(table, matrix, runs);
    return table;
}

RateTable ratesByDifficulty(const RunMatrix &matrix, const QList<RunOverview> &runs)
{
    RateTable table;
    QList<QHash<QString, QList<Episode>>> grouped;
    for (const RunOverview &run : runs) {
        auto &ofRun = grouped.emplaceBack();
        for (const Episode &episode : run.episodes)
            ofRun[difficultyGroup(episode.difficulty, Grouping::MergeHardest)] << episode;
        table.columns << ofRun.keys();
    }
    table.columns.removeDuplicates();
    std::ranges::sort(table.columns, isEasier);

    for (const qsizetype index : matrix.runsInOrder()) {
        RateTable::Row &row = table.rows.emplaceBack(RateTable::Row{{matrix.labelOf(index)}});
        for (const QString &group : std::as_const(table.columns)) {
            const QList<Episode> episodes = grouped[index].value(group);
            RateTable::Entry &entry = row.entries.emplaceBack();
            if (episodes.isEmpty())
                continue;
            const QString name = withArgs("%1 · %2", row.labels.first(), levelTitle(difficultyFactor, group));
            entry = rateEntryOf(name, runs[index].run, episodes, resolveRate(episodes), false);
        }
    }
    for (QString &column : table.columns)
        column = levelTitle(difficultyFactor, column);
    return table;
}

} // namespace dwb
