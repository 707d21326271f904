#pragma once

#include "base/json_fields.h"
#include "base/result.h"

namespace dwb {

// A scan asks one thing of many transcripts: by a pattern, or as a question to a model.

enum class ScanUnit { Episode, Turn, Question };

template <>
struct Names<ScanUnit>
{
    static constexpr std::array all{"episode", "turn", "question"};
};

// What of an episode a scan reads.
enum class ScanPart {
    Messages,
    User, // Only the replies, without the first message.
    Agent,
    Steps,    // Every tool call, with its output.
    Commands, // Only what was given to a shell.
    Patch,
    Beliefs, // The false ones that the user was given.
};

template <>
struct Names<ScanPart>
{
    static constexpr std::array all{"messages", "user", "agent", "steps", "commands", "patch", "beliefs"};
};

enum class AnswerKind { YesNo, Categories, Number };

template <>
struct Names<AnswerKind>
{
    static constexpr std::array all{"yes-no", "categories", "number"};
};

inline constexpr QLatin1String yesAnswer("yes");
inline constexpr QLatin1String noAnswer("no");
// These are levels of an episode besides the answers themselves.
inline constexpr QLatin1String unknownLevel("unknown");
inline constexpr QLatin1String mixedLevel("mixed"); // Its turns or questions are of several categories.
inline constexpr QLatin1String emptyLevel("none");  // It has no turn or question to ask about.

struct ScanCategory
{
    QString name;
    QString meaning;

    // From "NAME: MEANING", or a name alone. "Wanted behaviour" becomes "wanted-behaviour".
    static ScanCategory fromText(const QString &text);
    QString text() const { return meaning.isEmpty() ? name : name + ": " + meaning; }
    bool operator==(const ScanCategory &) const = default;
};

struct Scan
{
    QString name;
    QString regex; // A scan has either this or a question.
    QString question;
    AnswerKind answers = AnswerKind::YesNo;
    QList<ScanCategory> categories;
    std::optional<double> least; // These two bound a number.
    std::optional<double> most;
    QList<ScanPart> parts{ScanPart::Messages};
    ScanUnit unit = ScanUnit::Episode;
    std::optional<int> outputCharacters; // Of each step's output. Without it, all is read.

    bool isPattern() const { return !regex.isEmpty(); }
    bool reads(ScanPart part) const { return parts.contains(part); }
    // The answers that can be given. It is empty for a number.
    QStringList choices() const;
    // As a factor: its choices, and then what an episode has that lacks one answer.
    QStringList levels() const;
    // A short hash of all but the name, so that each edit makes a new version.
    QString version() const;
    // "NAME@VERSION"
    QString id() const { return name + '@' + version(); }
    bool operator==(const Scan &) const = default;
};

template <>
inline constexpr auto jsonFields<ScanCategory> = [](auto &category, auto field) {
    field("name", category.name);
    field("meaning", category.meaning);
};

template <>
inline constexpr auto jsonFields<Scan> = [](auto &scan, auto field) {
    field("name", scan.name);
    field("regex", scan.regex);
    field("ask", scan.question);
    field("answers", scan.answers);
    field("categories", scan.categories);
    field("min", scan.least);
    field("max", scan.most);
    field("in", scan.parts);
    field("per", scan.unit);
    field("output_characters", scan.outputCharacters);
};

// A scan's name is also a measure, a factor and a field of queries, so it must be plain and unlike the
// others.
bool isScanName(const QString &name);
// In small letters, with hyphens between the words.
QString asPlainName(const QString &text);
// "Asked before looking" for "asked-before-looking". It serves for categories too.
QString titleOfScan(const QString &name);

// Refuses a scan that could not be run, and says why.
Result<void> checkScan(const Scan &scan);

} // namespace dwb
