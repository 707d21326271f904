#include "reading/needs.h"

#include "base/language.h"
#include "base/text.h"
#include "reading/calibration.h"
#include "reading/status.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// `unit` is given the number of episodes.
std::optional<Need> needOfEpisodes(const QList<qint64> &ids, const std::function<QString(int)> &unit,
                                   const QString &cause, Need::Remedy remedy)
{
    if (ids.isEmpty())
        return std::nullopt;
    return Need{shownLocale().toString(ids.size()), unit(static_cast<int>(ids.size())), cause, remedy, ids};
}

std::optional<Need> needOfAnswers(const ExperimentOverview &overview)
{
    return needOfEpisodes(
        overview.idsWhere([](const Episode &episode) { return episode.awaitedTurn > 0; }),
        [](int n) { return Tr::tr("question(s)", nullptr, n); }, Tr::tr("It is your turn as the user"),
        Need::Remedy::Answer);
}

// Where errors or missing scores are all that is left, those are the need.
std::optional<Need> needOfResuming(const ExperimentOverview &overview)
{
    using Reason = StopReason::Kind;
    const Reason reason = overview.record.stopReason.kind;
    if (overview.isRunning || !overview.isUnfinished() || reason == Reason::Errors
        || reason == Reason::Unscored)
        return std::nullopt;
    Need need{.figure = Tr::tr("Paused"), .cause = whyItHasStopped(overview)};
    const double budget = overview.definition.limits.totalUsd.value_or(qInf());
    if (overview.record.isSubmitted) {
        need.figure = Tr::tr("Detached");
    } else if (reason == Reason::Paused) {
        need.cause = Tr::tr("Resume goes on from where it stopped.");
    } else if (reason == Reason::Cancelled) {
        need.figure = Tr::tr("Cancelled");
        need.cause = Tr::tr("Resume runs what has no verdict yet.");
    } else if (reason == Reason::Budget && budget <= overview.record.stopReason.usd) {
        need.cause = Tr::tr("The budget is spent");
        need.remedy = Need::Remedy::Adjust;
    } else if (reason != Reason::Budget) {
        need.brief = Tr::tr("The notice below says why");
    }
    return need;
}

// An endpoint's error quotes its name first, in the quotation marks of the language that it was stored in.
QString whatHasFailed(const QList<Episode> &failed, const Experiment &experiment)
{
    constexpr qsizetype longestName = 24;
    static const QRegularExpression quoted(QStringLiteral("[\"„“]([^\"“”]+)[\"“”]"));
    QSet<QString> endpoints;
    for (const Episode &episode : failed) {
        const QString name = quoted.match(episode.problem).captured(1);
        if (!experiment.endpoints.contains(name))
            return Tr::tr("Health has the cause");
        endpoints << name;
    }
    if (endpoints.size() == 1)
        return Tr::tr("Calls to %1 failed").arg(excerpt(*endpoints.cbegin(), longestName));
    return Tr::tr("Calls to %n model(s) failed", nullptr, static_cast<int>(endpoints.size()));
}

std::optional<Need> needOfRetrying(const ExperimentOverview &overview)
{
    QList<Episode> failed;
    QList<qint64> ids;
    for (const RunOverview &run : overview.runs) {
        for (const Episode &episode : run.episodes) {
            if (episode.state == EpisodeState::Error) {
                failed << episode;
                ids << episode.id;
            }
        }
    }
    constexpr qsizetype mostCauses = 5;
    QStringList causes;
    const QList<EndingGroup> groups = groupEndings(failed);
    for (const EndingGroup &group : groups.mid(0, mostCauses))
        causes << (groups.size() == 1 ? describe(group)
                                      : withArgs("\n%1 × %2", group.episodeIds.size(), describe(group)));
    std::optional<Need> need = needOfEpisodes(
        ids, [](int n) { return Tr::tr("error(s)", nullptr, n); }, causes.join(QString()),
        overview.record.isImported ? Need::Remedy::None : Need::Remedy::Retry);
    if (need)
        need->brief = whatHasFailed(failed, overview.definition);
    return need;
}

std::optional<Need> needOfScoring(const ExperimentOverview &overview)
{
    if (overview.isRunning)
        return std::nullopt;
    return needOfEpisodes(
        overview.idsWhere(&Episode::awaitsScoring), [](int n) { return Tr::tr("unscored", nullptr, n); },
        Tr::tr("The judge has not read them yet"), Need::Remedy::Resume);
}

std::optional<Need> needOfGrading(const ExperimentOverview &overview)
{
    const auto isUngraded = [](const Episode &episode) {
        return episode.state == EpisodeState::Ungraded && episode.hasSubmission() && !episode.awaitsRegrading;
    };
    if (overview.isRunning)
        return std::nullopt;
    return needOfEpisodes(
        overview.idsWhere(isUngraded), [](int n) { return Tr::tr("ungraded", nullptr, n); },
        Tr::tr("Their patches have no verdict"), Need::Remedy::Grade);
}

std::optional<Need> needOfReading(const ExperimentOverview &overview)
{
    QStringList warnings = healthWarningsOf(overview);
    if (!overview.failedCalibration.isEmpty())
        warnings.prepend(describeFailedCalibration(overview.failedCalibration));
    if (std::ranges::any_of(overview.runs, [](const RunOverview &run) { return run.run.awaitsSuite; }))
        warnings << awaitedWorkOf(overview).first();
    if (warnings.isEmpty())
        return std::nullopt;
    return Need{shownLocale().toString(warnings.size()),
                Tr::tr("warning(s)", nullptr, static_cast<int>(warnings.size())), warnings.first(),
                Need::Remedy::ReadWarnings};
}

} // namespace

QString describe(const Need &need)
{
    return withArgs(Tr::tr("%1: %2"), QString(need.figure + ' ' + need.unit).trimmed(), need.cause);
}

QList<Need> needsOf(const ExperimentOverview &overview)
{
    QList<Need> needs;
    for (const auto look :
         {needOfAnswers, needOfResuming, needOfRetrying, needOfScoring, needOfReading, needOfGrading}) {
        if (const std::optional<Need> need = look(overview))
            needs << *need;
    }
    return needs;
}

Need suggestionFor(const ExperimentOverview &overview)
{
    const auto isUnread = [&](const Episode &episode) {
        const bool hasActed = episode.turns > 0 || episode.steps > 0 || episode.isImported;
        return !overview.isRunning && episode.hasWholeDialogue() && hasActed && !episode.scores
               && episode.scales.isEmpty();
    };
    if (const std::optional<Need> scoring = needOfEpisodes(
            overview.idsWhere(isUnread), [](int n) { return Tr::tr("unscored", nullptr, n); },
            Tr::tr("A judge can rate these dialogues"), Need::Remedy::Score))
        return *scoring;
    const auto notes = static_cast<int>(awaitedWorkOf(overview).size() + caveatsOf(overview).size());
    if (notes == 0)
        return {.figure = Tr::tr("Nothing"), .cause = Tr::tr("No errors or warnings")};
    return {.figure = Tr::tr("Nothing"),
            .cause = Tr::tr("%n note(s) on the figures", nullptr, notes),
            .remedy = Need::Remedy::ReadWarnings};
}

} // namespace dwb
