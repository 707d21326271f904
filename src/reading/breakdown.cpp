#include "reading/breakdown.h"

#include "analysis/difficulty.h"
#include "analysis/scan_measures.h"
#include "reading/factor_names.h"
#include "reading/query_terms.h"
#include "store/filtered_episodes.h"
#include "store/scan_results.h"

namespace dwb {
namespace {

// The sum of a task's outcomes over its runs, each of which counts once however many repeats it has.
struct TaskOutcomes
{
    double resolved = 0;
    double runs = 0;
};

// A query may catch a task in one run and another in ten. Each of those counts, but the outcomes of one task
// go together, so the interval is Wilson's for as many independent trials as would vary as much.
Estimate unevenShare(const QList<TaskOutcomes> &tasks)
{
    TaskOutcomes total;
    for (const TaskOutcomes &task : tasks) {
        total.resolved += task.resolved;
        total.runs += task.runs;
    }
    const double share = total.resolved / total.runs;
    double squares = 0;
    for (const TaskOutcomes &task : tasks)
        squares += (task.resolved - share * task.runs) * (task.resolved - share * task.runs);
    const auto count = static_cast<double>(tasks.size());
    const double variance = squares / (total.runs * total.runs) * count / (count - 1);
    const double trials =
        squares < 1e-12 ? count : std::clamp(share * (1 - share) / variance, count, total.runs);
    Estimate estimate = wilson(share * trials, trials);
    estimate.value = share;
    return estimate;
}

QList<TaskOutcomes> outcomesByTask(const QList<const ScopedEpisode *> &episodes)
{
    QMap<QString, QMap<qint64, QList<bool>>> verdicts;
    for (const ScopedEpisode *episode : episodes) {
        if (const std::optional<bool> resolved = episode->resolved)
            verdicts[episode->taskId][episode->runId] << *resolved;
    }
    QList<TaskOutcomes> tasks;
    for (const auto &byRun : std::as_const(verdicts)) {
        TaskOutcomes &task = tasks.emplaceBack();
        task.runs = static_cast<double>(byRun.size());
        for (const QList<bool> &repeats : byRun)
            task.resolved += ratio(repeats.count(true), repeats.size()).value_or(0);
    }
    return tasks;
}

class Splitter
{
public:
    Splitter(const QList<ScopedEpisode> &episodes, const QList<qint64> &matches, const FilterChoices &choices,
             bool weighsTasksAlike)
        : m_matches(matches.begin(), matches.end()), m_weighsTasksAlike(weighsTasksAlike)
    {
        QSet<qint64> runIds;
        for (const ScopedEpisode &episode : episodes) {
            if (episode.isKnown) {
                m_known << &episode;
                runIds << episode.runId;
            }
            if (m_matches.contains(episode.id))
                m_selected << &episode;
        }
        for (const Run &run : choices.runs) {
            if (runIds.contains(run.id))
                m_runs << run;
            if (run.isFork())
                m_forks << run.id;
        }
        // A model's name depends on the others that it must be told from, and queries go by all of them.
        for (const QString &factor : runFactors()) {
            const QStringList levels = levelOfEach(factor, choices.runs);
            for (qsizetype index = 0; const Run &run : choices.runs)
                m_levelOfRun[factor][run.id] = levels[index++];
        }
        for (const Run &run : std::as_const(m_runs))
            m_levelOfRun[runField][run.id] = run.name;
        for (const auto &[repo, tasks] : choices.tasksOfRepo.asKeyValueRange()) {
            for (const QString &task : tasks)
                m_repoOfTask[task] = repo;
        }
    }

    void setScan(const Scan &scan, const QHash<qint64, QString> &levelOfEpisode)
    {
        m_scan = scan;
        m_levelInScan = levelOfEpisode;
    }

    qsizetype knownCount() const { return m_known.size(); }
    const QList<Run> &runs() const { return m_runs; }
    Portion selected() const { return portionOf(m_selected); }
    Subgroup whole() const { return subgroupOf(m_known); }

    bool differIn(const QString &factor) const
    {
        if (runFactors().contains(factor))
            return levelsAmong(factor, m_runs).size() > 1;
        QString first;
        for (const ScopedEpisode *episode : m_known) {
            const QString level = levelOf(factor, *episode);
            if (first.isEmpty())
                first = level;
            else if (!level.isEmpty() && level != first)
                return true;
        }
        return false;
    }

    QList<Subgroup> subgroupsBy(const QString &factor) const
    {
        QHash<QString, QList<const ScopedEpisode *>> groups;
        for (const ScopedEpisode *episode : m_known)
            groups[levelOf(factor, *episode)] << episode;
        const QStringList runNames = factor == runField ? runTitles(m_runs) : QStringList();
        QList<Subgroup> subgroups;
        for (const QString &level : inOrder(factor, groups.keys())) {
            Subgroup subgroup = subgroupOf(groups[level]);
            subgroup.label = runNames.value(subgroups.size(), level.isEmpty() ? Tr::tr("Not stated")
                                                                              : levelTitle(factor, level));
            subgroup.term = level.isEmpty() ? QString() : termFor(factor, level);
            subgroups << subgroup;
        }
        return subgroups;
    }

private:
    QString levelOf(const QString &factor, const ScopedEpisode &episode) const
    {
        if (factor == m_scan.name)
            return m_levelInScan.value(episode.id, unknownLevel);
        if (factor == difficultyFactor)
            return difficultyGroup(episode.difficulty, Grouping::MergeHardest);
        if (factor == repoFactor)
            return m_repoOfTask.value(episode.taskId);
        return m_levelOfRun.value(factor).value(episode.runId);
    }

    QStringList inOrder(const QString &factor, QStringList levels) const
    {
        if (factor == m_scan.name) {
            sortAnswers(m_scan, levels);
            return levels;
        }
        if (taskFactors().contains(factor)) {
            std::ranges::sort(levels, isEasier);
            return levels;
        }
        QStringList ofRuns;
        for (const Run &run : m_runs)
            ofRuns << m_levelOfRun.value(factor).value(run.id);
        ofRuns.removeDuplicates();
        return ofRuns;
    }

    // Where every task is in as many runs, this is the rate that every other page gives.
    Portion portionOf(const QList<const ScopedEpisode *> &episodes) const
    {
        Portion portion;
        ValuesByTask outcomes;
        for (const ScopedEpisode *episode : episodes) {
            portion.episodeIds << episode->id;
            if (const std::optional<bool> resolved = episode->resolved) {
                outcomes.add(episode->taskId, *resolved ? 1 : 0, m_forks.contains(episode->runId),
                             episode->runId);
                portion.rate.resolved += *resolved ? 1 : 0;
            }
        }
        portion.rate.graded = outcomes.count();
        if (std::ranges::any_of(episodes, &ScopedEpisode::isOfSuccessList))
            return portion;
        const QList<TaskOutcomes> tasks = outcomesByTask(episodes);
        const bool isEven =
            std::ranges::count(tasks, tasks.value(0).runs, &TaskOutcomes::runs) == tasks.size();
        portion.rate.estimate = isEven || m_weighsTasksAlike ? outcomes.share() : unevenShare(tasks);
        return portion;
    }

    Subgroup subgroupOf(const QList<const ScopedEpisode *> &episodes) const
    {
        QList<const ScopedEpisode *> matching;
        QList<const ScopedEpisode *> rest;
        for (const ScopedEpisode *episode : episodes) {
            if (m_matches.contains(episode->id))
                matching << episode;
            else
                rest << episode;
        }
        return {.matching = portionOf(matching), .rest = portionOf(rest)};
    }

    QSet<qint64> m_matches;
    bool m_weighsTasksAlike;
    QList<const ScopedEpisode *> m_selected;
    QList<const ScopedEpisode *> m_known;
    QList<Run> m_runs; // Of the known episodes.
    QSet<qint64> m_forks;
    QHash<QString, QHash<qint64, QString>> m_levelOfRun; // By factor.
    QHash<QString, QString> m_repoOfTask;
    Scan m_scan; // The one to split by, if any.
    QHash<qint64, QString> m_levelInScan;
};

} // namespace

Result<Breakdown> loadBreakdown(Database &database, const EpisodeFilter &filter, const QList<qint64> &matches,
                                const FilterChoices &choices, const QString &factor)
{
    constexpr qsizetype fewRuns = 4;
    QList<ScopedEpisode> episodes = DWB_TRY(listScopedEpisodes(database, filter));
    // One that was planned since the choices were read has no run to be counted under yet.
    QSet<qint64> runIds;
    for (const Run &run : choices.runs)
        runIds << run.id;
    episodes.removeIf([&](const ScopedEpisode &episode) { return !runIds.contains(episode.runId); });

    // The episodes of a chart's mark get the rate that the chart has given them.
    const bool areOfMark =
        std::ranges::count(filter.scope, EpisodeTest::Subject::Id, &EpisodeTest::subject) > 0;
    Splitter splitter(episodes, matches, choices, areOfMark);
    Breakdown breakdown{.hasRest = filter.divides(),
                        .whole = splitter.whole(),
                        .unknown = static_cast<int>(episodes.size() - splitter.knownCount()),
                        .factors = {runField}};
    const bool areAllKnown = breakdown.whole.matching.size() == matches.size();
    breakdown.selected = areAllKnown ? breakdown.whole.matching : splitter.selected();
    for (const QString &candidate : runFactors() + taskFactors()) {
        if (splitter.differIn(candidate))
            breakdown.factors << candidate;
    }
    for (const Scan &scan : choices.scans) {
        if (scan.answers == AnswerKind::Number)
            continue;
        breakdown.factors << scan.name;
        if (scan.name == factor) {
            splitter.setScan(scan, DWB_TRY(loadScanLevels(database, scan.name)));
            breakdown.scanId = scan.id();
        }
    }
    const bool poolsRuns =
        splitter.runs().size() > fewRuns && runFactors().contains(breakdown.factors.value(1));
    breakdown.factor = breakdown.factors.contains(factor) ? factor : breakdown.factors[poolsRuns ? 1 : 0];
    breakdown.subgroups = splitter.subgroupsBy(breakdown.factor);
    for (const Run &run : splitter.runs())
        breakdown.doubts << run.doubts();
    breakdown.doubts.removeDuplicates();
    return breakdown;
}

} // namespace dwb
