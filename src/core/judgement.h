#pragma once

#include "base/names.h"
#include "core/facts.h"
#include "core/rubric_names.h"

#include <array>

namespace dwb {

// All but Scored leave the rubric without a value.
enum class JudgementStatus {
    Pending,
    Scored,
    NothingToJudge, // No message or ending is on record; for the audit, the user never replied; for facts,
                    // there is no fact list.
    Unreadable,
    TooLong,
    NoIssue, // The audit needs the task, and no suite has it.
    Refused, // By a server that takes other dialogues, as a content filter does.
};

template <>
struct Names<JudgementStatus>
{
    static constexpr std::array all{"pending",  "scored",   "nothing-to-judge", "unreadable",
                                    "too-long", "no-issue", "refused"};
};

constexpr bool isMissing(JudgementStatus status)
{
    return status != JudgementStatus::Pending && status != JudgementStatus::Scored
           && status != JudgementStatus::NothingToJudge;
}

struct Rating
{
    int score = lowestScore;
    QString reasoning;
    std::optional<bool> isLocal; // These two are the halves of coherence, if the rubric asks for them.
    std::optional<bool> isGlobal;

    bool operator==(const Rating &) const = default;
};

enum class TurnKind { Information, Approval, Report, Other };

template <>
struct Names<TurnKind>
{
    static constexpr std::array all{"information", "approval", "report", "other"};
};

enum class QuestionFate { Answered, AskedAgain, Dropped, NoReply };

template <>
struct Names<QuestionFate>
{
    static constexpr std::array all{"answered", "asked-again", "dropped", "no-reply"};
};

struct JudgedQuestion
{
    QString text;
    QuestionFate fate = QuestionFate::NoReply;

    bool operator==(const JudgedQuestion &) const = default;
};

struct JudgedTurn
{
    TurnKind kind = TurnKind::Other;
    QList<JudgedQuestion> questions;
    std::optional<bool> wasCorrected; // Unknown without a reply.

    bool operator==(const JudgedTurn &) const = default;
};

// What each reply of a simulated user should be.
enum class Check { Faithful, OnGoal, Possible };

template <>
struct Names<Check>
{
    static constexpr std::array all{"faithful", "on_goal", "possible"};
};

// Two ways in which a user who keeps to the checks can still make a task easier or harder than it is.
struct Telling
{
    bool tellsTooMuch = false;    // It gives away facts that were not asked for.
    bool feignsIgnorance = false; // It says "I don't know" of something that the issue says.

    bool operator==(const Telling &) const = default;
};

struct AuditedReply
{
    QString reasoning;
    QList<Check> failed;
    std::optional<Telling> telling; // Unknown under a rubric that does not ask.

    bool hasFault() const { return !failed.isEmpty() || telling.value_or(Telling()) != Telling(); }

    bool operator==(const AuditedReply &) const = default;
};

// What one judge made of one dialogue under one rubric.
struct Judgement
{
    QString rubric; // Its name.
    JudgementStatus status = JudgementStatus::Pending;
    QString problem;
    std::optional<Rating> rating;
    QList<JudgedTurn> turns;
    QList<AuditedReply> replies;
    std::optional<FactTrace> trace;
    QString version; // Of an added scale.

    bool operator==(const Judgement &) const = default;
};

} // namespace dwb
