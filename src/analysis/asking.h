#pragma once

#include "core/episode.h"

namespace dwb {

inline constexpr int usualDumpSize = 5;

// How a run asks, over those of its episodes that have a transcript and are not under way or cut short by
// something other than the agent. A mean or share of nothing is unknown.
struct Asking
{
    int episodes = 0;
    int turns = 0;
    int questions = 0;
    int seekingTurns = 0;
    int dumps = 0;
    std::optional<double> turnsPerEpisode;
    std::optional<double> questionsPerTurn;
    std::optional<double> clarificationRate; // Information-seeking turns over turns.
    std::optional<double> clarifyingShare;   // Of episodes, those with such a turn.
    std::optional<double> dumpRate;
    std::optional<double> turnCharacters;
    std::optional<double> replyCharacters;
};

// A dump is a turn with at least `dumpSize` questions.
Asking askingOf(const QList<Episode> &episodes, int dumpSize = usualDumpSize);

} // namespace dwb
