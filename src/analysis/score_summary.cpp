#include "analysis/score_summary.h"

#include "analysis/measures.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace dwb {
namespace {

ScaleSummary scaleOf(const QList<Episode> &episodes, const QString &name)
{
    const ValuesByTask values = valuesOf(episodes, scaleMeasure(name).counted());
    ScaleSummary scale{values.count(), values.mean()};
    for (const Episode &episode : episodes) {
        if (const std::optional<double> value = episode.score(name))
            ++scale.distribution[std::clamp<long>(std::lround(*value), lowestScore, highestScore)
                                 - lowestScore];
    }
    return scale;
}

} // namespace

ScoreSummary summarizeScores(const QList<Episode> &episodes)
{
    ScoreSummary summary{.quality = valuesOf(episodes, qualityOf).mean()};
    const QStringList scales = scalesIn(episodes);
    for (const QString &scale : scales)
        summary.scales[scale] = scaleOf(episodes, scale);

    const QStringList rubrics = rubricsAmong(scales);
    QList<Episode> dialogues = episodes;
    dialogues.removeIf([](const Episode &episode) { return !episode.hasWholeDialogue(); });
    ValuesByTask defectFree;
    for (const Episode &episode : std::as_const(dialogues)) {
        const Scores scores = episode.scores.value_or(Scores());
        for (const QString &rubric : rubrics)
            ++summary.statuses[rubric][scores.statusOf(rubric)];
        summary.withReplies += episode.measures.value_or(DialogueMeasures()).replies > 0 ? 1 : 0;
        summary.auditedReplies += scores.auditedReplies;
        if (scores.has(auditRubric)) {
            defectFree.add(episode.taskId, scores.defectiveReplies == 0 ? 1 : 0);
            summary.defectFree.resolved += scores.defectiveReplies == 0 ? 1 : 0;
        }
    }
    summary.dialogues = static_cast<int>(dialogues.size());
    summary.defectFree.graded = defectFree.count();
    summary.defectFree.estimate = defectFree.share();

    const auto share = [&](auto part, auto whole) {
        PartsByTask parts;
        for (const Episode &episode : std::as_const(dialogues)) {
            if (episode.scores)
                parts.add(episode, std::invoke(part, *episode.scores), std::invoke(whole, *episode.scores));
        }
        return parts.value();
    };
    const auto hasHalves = [](const Scores &scores) { return scores.isLocal ? 1 : 0; };
    summary.localShare =
        share([](const Scores &scores) { return scores.isLocal == true ? 1 : 0; }, hasHalves);
    summary.globalShare =
        share([](const Scores &scores) { return scores.isGlobal == true ? 1 : 0; }, hasHalves);
    summary.answeredRate = share(&Scores::answeredQuestions, &Scores::repliedQuestions);
    summary.droppedRate = share(&Scores::droppedQuestions, &Scores::repliedQuestions);
    summary.correctionRate = share(&Scores::correctedTurns, &Scores::repliedTurns);
    summary.overtellingRate = share(&Scores::overtellingReplies, &Scores::tellingReplies);
    summary.withholdingRate = share(&Scores::withholdingReplies, &Scores::tellingReplies);
    for (const Check check : allOf<Check>()) {
        const auto passed = [check](const Scores &scores) {
            return scores.auditedReplies - scores.failedChecks[check];
        };
        summary.passRates[check] = share(passed, &Scores::auditedReplies);
    }
    return summary;
}

std::optional<double> qualityOf(const Episode &episode)
{
    const std::optional<double> naturalness = episode.score(naturalnessRubric);
    const std::optional<double> coherence = episode.score(coherenceRubric);
    return naturalness && coherence ? std::optional(*naturalness + *coherence) : std::nullopt;
}

} // namespace dwb
