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
    QList<Scores> all;
    ValuesByTask defectFree;
    for (const Episode &episode : episodes) {
        if (!episode.hasWholeDialogue())
            continue;
        const Scores &scores = all.emplaceBack(episode.scores.value_or(Scores()));
        for (const QString &rubric : rubrics)
            ++summary.statuses[rubric][scores.statusOf(rubric)];
        summary.withReplies += episode.measures.value_or(DialogueMeasures()).replies > 0 ? 1 : 0;
        if (scores.has(auditRubric)) {
            defectFree.add(episode.taskId, scores.defectiveReplies == 0 ? 1 : 0);
            summary.defectFree.resolved += scores.defectiveReplies == 0 ? 1 : 0;
        }
    }
    const auto total = [&](auto part) {
        int sum = 0;
        for (const Scores &scores : std::as_const(all))
            sum += std::invoke(part, scores);
        return sum;
    };
    summary.dialogues = static_cast<int>(all.size());
    const int withHalves = total([](const Scores &scores) { return scores.isLocal.has_value(); });
    summary.localShare =
        ratio(total([](const Scores &scores) { return scores.isLocal == true; }), withHalves);
    summary.globalShare =
        ratio(total([](const Scores &scores) { return scores.isGlobal == true; }), withHalves);
    summary.answeredRate = ratio(total(&Scores::answeredQuestions), total(&Scores::repliedQuestions));
    summary.droppedRate = ratio(total(&Scores::droppedQuestions), total(&Scores::repliedQuestions));
    summary.correctionRate = ratio(total(&Scores::correctedTurns), total(&Scores::repliedTurns));
    summary.auditedReplies = total(&Scores::auditedReplies);
    summary.defectFree.graded = defectFree.count();
    summary.defectFree.estimate = defectFree.share();
    for (const Check check : allOf<Check>()) {
        const int failed = total([check](const Scores &scores) { return scores.failedChecks[check]; });
        summary.passRates[check] = ratio(summary.auditedReplies - failed, summary.auditedReplies);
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
