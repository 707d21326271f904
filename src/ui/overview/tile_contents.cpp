#include "ui/overview/tile_contents.h"

#include "base/text.h"
#include "core/budget_text.h"
#include "reading/status.h"
#include "reading/wording.h"

namespace dwb {
namespace {

QString tileCount(qsizetype count)
{
    return shownLocale().toString(count);
}

QString describeProgressOf(const ExperimentOverview &overview)
{
    const RunSummary all = overview.total();
    if (overview.isRunning) {
        const QString left = describeTimeLeft(overview);
        return left.isEmpty() ? Tr::tr("%n under way", nullptr, all.active) : Tr::tr("About %1").arg(left);
    }
    if (overview.isUnfinished())
        return Tr::tr("%n episode(s) to go", nullptr, all.planned - all.done);
    if (all.skipped > 0)
        return Tr::tr("%n skipped once decided", nullptr, all.skipped);
    return Tr::tr("%1 resolved").arg(tileCount(all.rate.resolved));
}

// The forecast is of whole episodes, so what the unfinished ones have cost must not count twice.
std::optional<double> finalCostOf(const ExperimentOverview &overview)
{
    const std::optional<double> toCome = overview.outlook().usd;
    if (!toCome || overview.record.isImported)
        return std::nullopt;
    double begun = 0;
    for (const RunOverview &run : overview.runs) {
        for (const Episode &episode : run.episodes) {
            if (episode.isActive() || episode.hasOpenAttempt())
                begun += episode.agentSpend.knownUsd + episode.userSpend.knownUsd;
        }
    }
    return overview.total().totalSpend().knownUsd + std::max(0.0, *toCome - begun);
}

void addCourseOfSpending(Stat &stat, const ExperimentOverview &overview, const Spend &spent)
{
    const RunSummary all = overview.total();
    const bool hasEpisodesToCome = !overview.record.isImported && all.rate.graded + all.skipped < all.planned;
    if (spent.knownUsd == 0 && spent.unknownCalls > all.active) {
        stat.note = Tr::tr("Prices or token counts are missing");
    } else if (hasEpisodesToCome) {
        const std::optional<double> cost = finalCostOf(overview);
        stat.note = cost ? Tr::tr("On course for %1").arg(describe(Spend{*cost}))
                         : Tr::tr("No forecast until each run has a verdict");
        if (cost > overview.definition.limits.totalUsd.value_or(qInf())) {
            stat.note =
                Tr::tr("On course for %1, which is over the budget").arg(describe(Spend{cost.value_or(0)}));
            stat.link = Tr::tr("Adjust");
        }
    } else if (all.started > 0) {
        stat.note = Tr::tr("%1 for each episode")
                        .arg(describe(Spend{spent.knownUsd / all.started, spent.unknownCalls}));
    }
}

TileContent dialoguesTileOf(const ExperimentOverview &overview)
{
    const QList<Episode> episodes = overview.episodes();
    const Asking asking = askingOf(episodes, usualDumpSize, bestCounter(episodes));
    return {
        .stat = {.title = Tr::tr("Dialogue"),
                 .figure = describeNumber(asking.turnsPerEpisode, 1),
                 .unit = Tr::tr("turns per episode"),
                 .note =
                     Tr::tr("The agent asked in %1 of dialogues").arg(describeShare(asking.clarifyingShare))},
        .episodeIds = overview.idsWhere(&Episode::hasWholeDialogue),
        .phrase = Tr::tr("Dialogues of %1").arg(overview.record.name)};
}

TileContent tasksTileOf(const ExperimentOverview &overview)
{
    QSet<QString> tasks;
    QSet<QString> resolved;
    for (const RunOverview &run : overview.runs) {
        for (const Episode &episode : run.episodes) {
            tasks << episode.taskId;
            if (episode.resolved == true)
                resolved << episode.taskId;
        }
    }
    if (overview.total().rate.graded == 0)
        return {{.title = Tr::tr("Tasks"),
                 .figure = tileCount(tasks.size()),
                 .note = Tr::tr("None has a verdict yet")}};
    return {.stat = {.title = Tr::tr("Tasks resolved"),
                     .figure = tileCount(resolved.size()),
                     .unit = Tr::tr("of %1").arg(tileCount(tasks.size())),
                     .share = ratio(resolved.size(), tasks.size()),
                     .note = Tr::tr("By at least one run")},
            .episodeIds = overview.idsWhere([](const Episode &episode) { return episode.resolved == true; }),
            .phrase = Tr::tr("Resolved in %1").arg(overview.record.name)};
}

QString titleOfRemedy(Need::Remedy remedy)
{
    switch (remedy) {
    case Need::Remedy::None:
        break;
    case Need::Remedy::Answer:
        return Tr::tr("Answer");
    case Need::Remedy::Retry:
        return Tr::tr("Retry");
    case Need::Remedy::Adjust:
        return Tr::tr("Adjust");
    case Need::Remedy::Resume:
        return Tr::tr("Resume");
    case Need::Remedy::Grade:
        return Tr::tr("Grade");
    case Need::Remedy::Score:
        return Tr::tr("Score");
    case Need::Remedy::ReadWarnings:
        return Tr::tr("Read");
    }
    return {};
}

} // namespace

TileContent progressTileOf(const ExperimentOverview &overview)
{
    const RunSummary all = overview.total();
    const bool onlyScores = all.awaitingScoring > 0 && all.done + all.awaitingScoring == all.planned
                            && all.awaitingRegrading == 0;
    const int done = onlyScores ? all.scored : all.rate.graded;
    const int whole = onlyScores ? all.scored + all.awaitingScoring : all.planned - all.skipped;
    const auto isDone = [onlyScores](const Episode &episode) {
        return onlyScores ? episode.scores && !episode.awaitsScoring() : episode.resolved.has_value();
    };
    return {.stat = {.title = onlyScores ? Tr::tr("Scored") : Tr::tr("Graded"),
                     .figure = tileCount(done),
                     .unit = Tr::tr("of %1").arg(tileCount(whole)),
                     .share = ratio(done, whole),
                     .note = describeProgressOf(overview)},
            .toolTip = describeSaving(overview),
            .episodeIds = overview.idsWhere(isDone),
            .phrase =
                (onlyScores ? Tr::tr("Scored in %1") : Tr::tr("Graded in %1")).arg(overview.record.name)};
}

TileContent spendTileOf(const ExperimentOverview &overview)
{
    const RunSummary all = overview.total();
    const bool isImported = overview.record.isImported;
    const bool isOfScoring = isImported && all.judgeSpend != Spend();
    Spend spent = all.totalSpend();
    if (isImported)
        spent = isOfScoring ? all.judgeSpend : all.agentSpend;
    const bool hasNothingToSay =
        spent.knownUsd == 0 && (!overview.isUnfinished() || (isImported && !isOfScoring));
    if (hasNothingToSay) {
        const auto hasTurns = [](const Episode &episode) {
            return episode.hasWholeDialogue() && episode.turns > 0;
        };
        return overview.idsWhere(hasTurns).isEmpty() ? tasksTileOf(overview) : dialoguesTileOf(overview);
    }

    const int workers = overview.isRunning ? overview.definition.episodesAtOnce() : 0;
    const int callsUnderWay = all.awaitingScoring > 0 ? workers : all.active;
    Stat stat{.title = Tr::tr("Spent"), .figure = describe(spent, callsUnderWay)};
    if (isImported)
        stat.title = isOfScoring ? Tr::tr("Spent on scoring") : Tr::tr("Agents' cost");
    const std::optional<double> budget = overview.definition.limits.totalUsd;
    if (budget && (!isImported || isOfScoring)) {
        stat.unit = Tr::tr("of %1").arg(describeBudget(*budget));
        stat.share = *budget > 0 ? std::min(1.0, spent.knownUsd / *budget) : 1;
    }
    if (!isOfScoring)
        addCourseOfSpending(stat, overview, spent);
    const QStringList parts{Tr::tr("Agents: %1\nSimulated user: %2\nJudges: %3")
                                .arg(describe(all.agentSpend, all.active),
                                     describe(all.userSpend, all.active),
                                     describe(all.judgeSpend, callsUnderWay))};
    return {.stat = stat,
            .toolTip = (parts + describeProbingSpend(overview)).join('\n'),
            .episodeIds =
                overview.idsWhere([](const Episode &episode) { return episode.attemptId.has_value(); }),
            .phrase = Tr::tr("Started in %1").arg(overview.record.name)};
}

TileContent leaderTileOf(const ExperimentOverview &overview, const Leader &leader)
{
    Stat stat{.title = leader.title, .figure = leader.figure, .unit = leader.unit, .note = leader.note};
    if (leader.certainty == Leader::Certainty::Decided) {
        stat.chip = Tr::tr("Decided");
        stat.chipTone = Tone::Good;
    } else if (leader.certainty == Leader::Certainty::Undecided) {
        stat.chip = Tr::tr("Undecided");
    } else if (leader.certainty == Leader::Certainty::TooClose) {
        stat.chip = Tr::tr("Too close");
    }
    const auto isBehindIt = [&](const Episode &episode) {
        return episode.resolved && leader.runIds.contains(episode.runId);
    };
    return {.stat = stat,
            .toolTip = leader.runIds.isEmpty() ? QString() : leader.note,
            .episodeIds = overview.idsWhere(isBehindIt),
            .phrase = leader.title};
}

TileContent needsTileOf(const Need &first, const QList<Need> &needs)
{
    Stat stat{.title = Tr::tr("Needs you")};
    constexpr qsizetype longestCause = 70;
    stat.figure = first.figure;
    stat.unit = first.unit;
    stat.note = first.brief.isEmpty() ? excerpt(first.cause, longestCause) : first.brief;
    stat.link = titleOfRemedy(first.remedy);
    if (needs.size() > 1) {
        stat.chip = Tr::tr("%n more", nullptr, static_cast<int>(needs.size()) - 1);
        stat.chipTone = Tone::Warning;
    }
    QStringList lines;
    for (const Need &need : needs)
        lines << describe(need);
    return {stat, lines.join('\n'), first.episodeIds, excerpt(describe(first), longestCause)};
}

} // namespace dwb
