#include "analysis/asking.h"

#include "analysis/rates.h"

#include <algorithm>

namespace dwb {
namespace {

bool isReadByJudge(const Episode &episode)
{
    return episode.scores && episode.scores->has(turnsRubric);
}

} // namespace

Counter bestCounter(const QList<Episode> &episodes)
{
    const auto isLeftOut = [](const Episode &episode) {
        return episode.hasWholeDialogue() && !isReadByJudge(episode);
    };
    return std::ranges::any_of(episodes, isReadByJudge) && std::ranges::none_of(episodes, isLeftOut)
               ? Counter::Judge
               : Counter::Rule;
}

std::optional<DialogueMeasures> measuresBy(Counter counter, const Episode &episode)
{
    std::optional<DialogueMeasures> measures = episode.measures;
    if (counter == Counter::Rule)
        return measures;
    if (!measures || !episode.scores || !isReadByJudge(episode))
        return std::nullopt;
    measures->questionsByTurn = episode.scores->questionsByTurn;
    measures->seekingTurns = episode.scores->seekingTurns;
    return measures;
}

Asking askingOf(const QList<Episode> &episodes, int dumpSize, Counter counter)
{
    Asking asking{.counter = counter};
    DialogueMeasures all;
    int clarifying = 0;
    for (const Episode &episode : episodes) {
        const std::optional<DialogueMeasures> counted = measuresBy(counter, episode);
        if (!counted || !episode.hasWholeDialogue())
            continue;
        const DialogueMeasures &measures = *counted;
        ++asking.episodes;
        clarifying += measures.seekingTurns > 0 ? 1 : 0;
        all.questionsByTurn << measures.questionsByTurn;
        all.seekingTurns += measures.seekingTurns;
        all.replies += measures.replies;
        all.turnCharacters += measures.turnCharacters;
        all.replyCharacters += measures.replyCharacters;
    }
    asking.turns = static_cast<int>(all.questionsByTurn.size());
    asking.questions = all.questions();
    asking.seekingTurns = all.seekingTurns;
    asking.dumps = static_cast<int>(
        std::ranges::count_if(all.questionsByTurn, [&](int count) { return count >= dumpSize; }));
    asking.turnsPerEpisode = ratio(asking.turns, asking.episodes);
    asking.questionsPerTurn = ratio(asking.questions, asking.turns);
    asking.clarificationRate = ratio(asking.seekingTurns, asking.turns);
    asking.clarifyingShare = ratio(clarifying, asking.episodes);
    asking.dumpRate = ratio(asking.dumps, asking.turns);
    asking.turnCharacters = ratio(all.turnCharacters, asking.turns);
    asking.replyCharacters = ratio(all.replyCharacters, all.replies);
    return asking;
}

} // namespace dwb
