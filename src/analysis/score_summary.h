#pragma once

#include "analysis/rates.h"

namespace dwb {

// One of the scales over a run. Episodes without a value are left out.
struct ScaleSummary
{
    int count = 0;
    std::optional<Estimate> mean;
    QList<int> distribution{0, 0, 0}; // How many got 1, 2 and 3. An imported fraction is rounded.
};

// What a run's judge made of its dialogues. A mean or share of nothing is unknown.
struct ScoreSummary
{
    int dialogues = 0;
    // How many dialogues have each status, by rubric.
    QMap<QString, EnumArray<JudgementStatus, int>> statuses;

    QMap<QString, ScaleSummary> scales;
    std::optional<Estimate> quality; // Of the episodes that have both of its parts.
    std::optional<double> localShare;
    std::optional<double> globalShare;

    std::optional<double> answeredRate; // These two are of the questions in turns that got a reply.
    std::optional<double> droppedRate;
    std::optional<double> correctionRate;

    int withReplies = 0; // Dialogues that can be audited.
    int auditedReplies = 0;
    Rate defectFree;                                   // Of the audited dialogues.
    EnumArray<Check, std::optional<double>> passRates; // Of the audited replies.
    std::optional<double> overtellingRate; // These two are of the replies whose audit asked about them.
    std::optional<double> withholdingRate;
};

ScoreSummary summarizeScores(const QList<Episode> &episodes);

// Naturalness plus coherence.
std::optional<double> qualityOf(const Episode &episode);

} // namespace dwb
