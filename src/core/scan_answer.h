#pragma once

#include "core/scan.h"

namespace dwb {

// All but Answered leave the answer missing.
enum class AnswerStatus {
    Answered,
    NotRecorded, // The episode lacks a part that the scan reads.
    Unreadable,
    Unquoted, // The model's quotation is not in the transcript, or a yes has none.
    TooLong,
    Refused,
};

template <>
struct Names<AnswerStatus>
{
    static constexpr std::array all{"answered", "not-recorded", "unreadable",
                                    "unquoted", "too-long",     "refused"};
};

// Where in an episode something stands.
struct RecordPlace
{
    enum class Kind { Request, Turn, Reply, Notice, Closing, Step, Output, Patch, Beliefs };

    Kind kind = Kind::Request;
    int number = 0;  // Of a turn, a reply or a step, from 1.
    int message = 0; // The agent's message that it is or leads up to, from 1. Closing messages count too.

    bool operator==(const RecordPlace &) const = default;
};

template <>
struct Names<RecordPlace::Kind>
{
    static constexpr std::array all{"first-message", "turn",   "reply", "notice", "closing",
                                    "step",          "output", "patch", "beliefs"};
};

// What one answer is about. Both numbers are zero for the whole episode.
struct ScanItem
{
    int turn = 0;
    int question = 0; // Within its turn, from 1.
    QString text;     // Of the question.

    bool operator==(const ScanItem &) const = default;
};

struct ScanAnswer
{
    ScanItem item;
    AnswerStatus status = AnswerStatus::Answered;
    QString value; // "yes", "no", a category or a number.
    QString quote;
    std::optional<RecordPlace> place; // Of the quotation.
    QString reasoning;                // The model's, or why the answer is missing.

    bool isAnswered() const { return status == AnswerStatus::Answered; }
    bool operator==(const ScanAnswer &) const = default;
};

// A scan's answers on one episode without their words, for lists and charts.
struct ScanValue
{
    // 1 if any answer is yes, and otherwise 0. For numbers it is their mean, or a pattern's matches in all.
    std::optional<double> number;
    QString level;                       // As a factor. It is empty if that is unknown.
    QMap<QString, int> counts;           // By category.
    int items = 0;                       // How many answers were asked for.
    std::optional<AnswerStatus> missing; // Why the first that is missing is so.
    int missingItems = 0;

    // Whether any answer is this category.
    std::optional<double> has(const QString &category) const;
    bool operator==(const ScanValue &) const = default;
};

ScanValue valueOfAnswers(const Scan &scan, const QList<ScanAnswer> &answers);
QString numberAsAnswer(double number);
// A model's answer or a person's label as it is stored. It is absent if the scan allows no such answer.
std::optional<QString> answerMeantBy(const Scan &scan, const QString &text);

// What a scan has found in one episode.
struct ScanResult
{
    Scan scan;
    QList<ScanAnswer> answers;

    bool operator==(const ScanResult &) const = default;
};

template <>
inline constexpr auto jsonFields<RecordPlace> = [](auto &place, auto field) {
    field("kind", place.kind);
    field("number", place.number);
    field("message", place.message);
};

template <>
inline constexpr auto jsonFields<ScanAnswer> = [](auto &answer, auto field) {
    field("turn", answer.item.turn);
    field("question", answer.item.question);
    field("text", answer.item.text);
    field("status", answer.status);
    field("value", answer.value);
    field("quote", answer.quote);
    field("place", answer.place);
    field("reasoning", answer.reasoning);
};

} // namespace dwb
