#pragma once

#include "core/judgement.h"

namespace dwb {

// One judge's judgements of a dialogue without their words, for lists and charts.
struct Scores
{
    EnumArray<Aspect, JudgementStatus> statuses;
    std::optional<int> naturalness;
    std::optional<int> coherence;
    std::optional<bool> isLocal;
    std::optional<bool> isGlobal;

    QList<int> questionsByTurn;
    int seekingTurns = 0;
    int repliedQuestions = 0; // Those of turns that got a reply.
    int answeredQuestions = 0;
    int droppedQuestions = 0;
    int repliedTurns = 0;
    int correctedTurns = 0;

    int auditedReplies = 0;
    int defectiveReplies = 0;
    EnumArray<Check, int> failedChecks;

    std::optional<FactTally> facts;

    bool has(Aspect aspect) const { return statuses[aspect] == JudgementStatus::Scored; }
    bool hasMissing() const;
    bool operator==(const Scores &) const = default;
};

// At most one judgement of each aspect.
Scores scoresOf(const QList<Judgement> &judgements);

} // namespace dwb
