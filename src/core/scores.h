#pragma once

#include "core/judgement.h"

#include <QMap>

namespace dwb {

// One judge's judgements of a dialogue without their words, for lists and charts.
struct Scores
{
    QMap<QString, JudgementStatus> statuses; // By rubric.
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
    int tellingReplies = 0; // Those whose audit says how much they tell.
    int overtellingReplies = 0;
    int withholdingReplies = 0;

    std::optional<FactTally> facts;

    JudgementStatus statusOf(const QString &rubric) const
    {
        return statuses.value(rubric, JudgementStatus::Pending);
    }
    bool has(const QString &rubric) const { return statusOf(rubric) == JudgementStatus::Scored; }
    bool hasMissing() const;
    bool operator==(const Scores &) const = default;
};

// Takes at most one judgement under each rubric.
Scores scoresOf(const QList<Judgement> &judgements);

} // namespace dwb
