#pragma once

#include "core/judgement.h"
#include "core/prompts.h"
#include "core/scan_answer.h"

namespace dwb {

// A criterion is what a rater is asked: a scale of a dialogue, or one of the three checks of a reply.
// These are the built-in ones with the added scales among the names, in the order in which they are shown.
inline QStringList criteriaAmong(const QStringList &names)
{
    return scalesAmong(names) + allNames<Check>();
}

// A check is 1 if the reply passes, and otherwise 0.
inline QList<int> valuesOfCriterion(const QString &criterion)
{
    return isScale(criterion) ? QList{1, 2, 3} : QList{0, 1};
}

// A scan is a criterion too, under its id. A label is the place of its answer among the scan's choices, or
// else the number itself.
inline QString answerOfLabel(const Scan &scan, int value)
{
    return scan.answers == AnswerKind::Number ? QString::number(value) : scan.choices().value(value);
}

// Absent unless the scan allows that answer, and it is a whole number if it is a number.
inline std::optional<int> labelOfAnswer(const Scan &scan, const QString &text)
{
    const QString answer = answerMeantBy(scan, text).value_or(QString());
    bool isWhole = false;
    const int number = answer.toInt(&isWhole);
    if (scan.answers == AnswerKind::Number)
        return isWhole ? std::optional(number) : std::nullopt;
    return answer.isEmpty() ? std::nullopt : std::optional(static_cast<int>(scan.choices().indexOf(answer)));
}

enum class RaterKind { Person, Model };

template <>
struct Names<RaterKind>
{
    static constexpr std::array all{"person", "model"};
};

// A name belongs to one kind for good.
struct Rater
{
    QString name;
    RaterKind kind = RaterKind::Person;

    bool operator==(const Rater &) const = default;
};

// The thing that one label is about.
struct LabelPlace
{
    qint64 attemptId = 0;
    int reply = 0; // From 1 for a check, and for a turn or question of a scan. Otherwise it is 0.
    QString criterion = naturalnessRubric;

    bool operator==(const LabelPlace &) const = default;
    bool operator<(const LabelPlace &other) const
    {
        return std::tie(attemptId, reply, criterion)
               < std::tie(other.attemptId, other.reply, other.criterion);
    }
};

struct Label
{
    LabelPlace place;
    Rater rater;
    int value = 0;

    bool operator==(const Label &) const = default;
};

enum class SampleKind { Scales, Audit, Scan };

template <>
struct Names<SampleKind>
{
    static constexpr std::array all{"scales", "audit", "scan"};
};

// Dialogues drawn for rating. It keeps the rubrics of its day, so that all raters read the same.
struct Sample
{
    qint64 id = 0;
    QString key;
    QString name;
    SampleKind kind = SampleKind::Scales;
    qint64 seed = 1;
    int perRun = 30;
    Prompts rubrics;
    int itemCount = 0; // It shrinks when a run is deleted.

    // A sample of a scan keeps that in place of the rubrics.
    static constexpr QLatin1String scanPath{"scan.json"};
    std::optional<Scan> scan() const
    {
        if (kind != SampleKind::Scan)
            return std::nullopt;
        return fromJson<Scan>(storedObject(rubrics.text(scanPath).toUtf8()));
    }

    QStringList criteria() const
    {
        if (const std::optional<Scan> asked = scan())
            return {asked->id()};
        return kind == SampleKind::Scales ? scalesAmong(rubrics.namesIn("rubrics")) : allNames<Check>();
    }
};

// One screen of rating.
struct SampleItem
{
    qint64 attemptId = 0;
    int reply = 0;

    bool operator==(const SampleItem &) const = default;
};

} // namespace dwb
