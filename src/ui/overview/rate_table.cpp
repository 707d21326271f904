#include "ui/overview/rate_table.h"

#include "analysis/difficulty.h"
#include "analysis/standing.h"
#include "reading/wording.h"

namespace dwb {
namespace {

QString asideOf(const QList<Episode> &episodes, const Rate &rate)
{
    if (!rate.estimate)
        return rate.graded > 0 ? Tr::tr("needs its suite") : Tr::tr("no verdict yet");
    if (progressOf(episodes) == RunProgress::Stopped)
        return Tr::tr("stopped");
    const std::optional<double> turns = valuesOf(episodes, measureNamed("turns").counted()).average();
    if (turns > 0)
        return Tr::tr("%1 turns").arg(describeNumber(turns, 1));
    return withArgs(Tr::tr("%1 of %2"), rate.resolved, rate.graded);
}

RateTable::Entry rateEntryOf(const QString &name, const Run &run, const QList<Episode> &episodes,
                             const Rate &rate)
{
    RateTable::Entry entry{name, rateAtAnyTime(run, episodes, rate), asideOf(episodes, rate)};
    entry.isStopped = progressOf(episodes) == RunProgress::Stopped;
    for (const Episode &episode : episodes) {
        if (rate.graded > 0 ? episode.resolved.has_value() : episode.attemptId.has_value())
            entry.episodeIds << episode.id;
    }
    entry.toolTip = withArgs(Tr::tr("%1\n%2 · %3\n%4 resolved, %5 graded, %6 planned"), name,
                             describe(Rate{.estimate = entry.rate}), entry.aside, rate.resolved, rate.graded,
                             episodes.size());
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

} // namespace

RateTable ratesByFactors(const RunMatrix &matrix, const QList<RunOverview> &runs)
{
    RateTable table{matrix.columns};
    for (const RunMatrix::Row &row : matrix.rows) {
        QList<RateTable::Entry> entries;
        for (const qsizetype index : row.runs) {
            if (index == RunMatrix::noRun) {
                entries.emplaceBack();
                continue;
            }
            const RunOverview &run = runs[index];
            entries << rateEntryOf(matrix.labelOf(index), run.run, run.episodes, run.summary.rate);
        }
        table.rows.append({row.labels, entries});
    }

    QList<RateTable::Entry *> rivals;
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        if (table.columns.size() > 1)
            rivals.clear();
        const qsizetype first = matrix.rows[row].runs.first();
        if (first != RunMatrix::noRun && runs[first].run.calibrates())
            continue;
        for (RateTable::Entry &entry : table.rows[row].entries)
            rivals << &entry;
        markBestOf(rivals);
    }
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
            const Rate rate = resolveRate(episodes);
            entry =
                rateEntryOf(withArgs("%1 · %2", row.labels.first(), group), runs[index].run, episodes, rate);
            if (entry.rate && !entry.isStopped)
                entry.aside = withArgs(Tr::tr("%1 of %2"), rate.resolved, rate.graded);
        }
    }
    return table;
}

} // namespace dwb
