#pragma once

#include "base/names.h"
#include "core/dialogue_measures.h"
#include "core/scan_answer.h"
#include "core/scores.h"
#include "core/spend.h"

#include <array>
#include <optional>

namespace dwb {

enum class Ending {
    Finished,
    StepLimit,
    CostLimit,
    TimeLimit,
    ContextOverflow,
    FormatErrors,
    Cancelled,
    InfrastructureError,
};

template <>
struct Names<Ending>
{
    static constexpr std::array all{"finished",   "step-limit",          "cost-limit",
                                    "time-limit", "context-overflow",    "format-errors",
                                    "cancelled",  "infrastructure-error"};
};

// Whether an attempt that ended so is the agent's own doing, and therefore graded.
constexpr bool counts(Ending ending)
{
    return ending != Ending::Cancelled && ending != Ending::InfrastructureError;
}

enum class EpisodeState { Planned, Running, Grading, Graded, Cancelled, Error, Ungraded, Skipped };

template <>
struct Names<EpisodeState>
{
    static constexpr std::array all{"planned",   "running", "grading",  "graded",
                                    "cancelled", "error",   "ungraded", "skipped"};
};

// What shows whether an agent's model and server work as they should.
struct CallCounts
{
    int toolCalls = 0;
    int refusals = 0;
    qint64 inputTokens = 0;
    qint64 cachedTokens = 0;

    bool operator==(const CallCounts &) const = default;
};

// The narrow row that serves every list and chart. Counts are those of the latest attempt, and
// spend is that of all attempts.
struct Episode
{
    qint64 id = 0;
    qint64 runId = 0;
    QString taskId;
    int repeat = 1;
    QString difficulty;
    EpisodeState state = EpisodeState::Planned;
    std::optional<qint64> attemptId;
    std::optional<Ending> ending;
    std::optional<bool> resolved;
    std::optional<int> steps = 0; // These three are unknown if no imported file has them.
    std::optional<int> turns = 0;
    std::optional<int> userReplies = 0;
    Spend agentSpend;
    Spend userSpend;
    QString problem;          // Why the episode has no verdict.
    bool isSuspended = false; // Its ending is provisional: the attempt can go on.
    bool awaitsRegrading = false;
    std::optional<double> seconds; // How long it has occupied a worker.
    bool isImported = false;
    std::optional<qint64> patchAttemptId; // These two differ from attemptId only in imported episodes.
    std::optional<qint64> verdictAttemptId;
    QMap<QString, double> scales; // From the run's judge, or without one from an imported file.
    bool isOfSuccessList = false; // The run's failures are still missing, so it gives no rate.
    std::optional<DialogueMeasures> measures;
    Spend judgeSpend;             // Of all judges.
    std::optional<Scores> scores; // By the run's judge.
    QStringList awaitedRubrics;   // Their ids.
    int awaitedTurn = 0;          // At which it waits for a person.
    bool isOfFork = false;
    std::optional<CallCounts> calls; // Unknown if it was imported, or began under format 10 or earlier.
    bool hasUnrunTests = false;      // It was graded here as resolved, although a required test never ran.
    bool isPersonal = false;         // It is somebody's own conversation, and has no task or verdict.
    bool isCountedMissing = false;   // It has no verdict, and a comparison takes it as unresolved.
    QMap<QString, ScanValue> scans;  // By name, for the scans that have read it.

    QList<bool> resolvedByTurn; // For the tree at each turn and at the end. Empty until all are graded.
    std::optional<bool> resolvedBeforeReview; // Known only where the user reviews.

    std::optional<double> score(const QString &scale) const
    {
        return scales.contains(scale) ? std::optional(scales[scale]) : std::nullopt;
    }
    bool hasVerdict() const { return resolved && !isCountedMissing; }
    // The stopping rule has left it out, since no open comparison needs it.
    bool isSkipped() const { return state == EpisodeState::Skipped; }
    // Its verdict is still to come. One that has met an error is missing instead.
    bool isToCome() const { return !resolved && needsVerdict() && state != EpisodeState::Error; }
    bool isActive() const { return state == EpisodeState::Running || state == EpisodeState::Grading; }
    bool hasOpenAttempt() const { return !isImported && attemptId && (!ending || isSuspended); }
    // Whether it has a patch that is the agent's last word, if only an empty one.
    bool hasSubmission() const { return patchAttemptId && (ending ? counts(*ending) : isImported); }
    bool needsOnlyGrading() const { return isImported || (ending && counts(*ending)); }
    // It has a transcript, and is neither under way nor cut short by something other than the agent.
    bool hasWholeDialogue() const { return measures && (ending ? counts(*ending) : isImported); }
    bool needsVerdict() const
    {
        return awaitsRegrading || (!isImported && state != EpisodeState::Graded && !isSkipped());
    }
    bool awaitsScoring() const { return !awaitedRubrics.isEmpty(); }
    bool needsWork() const { return needsVerdict() || awaitsScoring(); }
    bool operator==(const Episode &) const = default;
};

} // namespace dwb
