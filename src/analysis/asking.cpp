#include "analysis/asking.h"

#include <algorithm>

namespace dwb {
namespace {

std::optional<double> ratio(qint64 part, qint64 whole)
{
    return whole > 0 ? std::optional(static_cast<double>(part) / static_cast<double>(whole)) : std::nullopt;
}

bool isWhole(const Episode &episode)
{
    return episode.ending ? counts(*episode.ending) : episode.isImported;
}

} // namespace

Asking askingOf(const QList<Episode> &episodes, int dumpSize)
{
    Asking asking;
    DialogueMeasures all;
    int clarifying = 0;
    for (const Episode &episode : episodes) {
        if (!episode.measures || !isWhole(episode))
            continue;
        const DialogueMeasures &measures = *episode.measures;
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
