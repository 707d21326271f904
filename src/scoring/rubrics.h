#pragma once

#include "core/judge.h"
#include "scoring/answers.h"

namespace dwb {

// One thing that a judge is asked about a dialogue, in a request of its own. Its prompts are rubrics/NAME.md
// and judge/answer-NAME.md.
struct Rubric
{
    // A heading and its text.
    using Part = std::pair<QString, QString>;

    QString name;
    bool JudgeSettings::*isWanted = nullptr; // Null if it is always asked.
    // What the judge is shown before the dialogue, if anything.
    QList<Part> (*briefing)(const JudgeInput &) = nullptr;
    // The judgement, if it is clear without asking.
    std::optional<Judgement> (*decide)(const JudgeInput &) = nullptr;
    QString answerKey; // It tells the answer from any other JSON in the reply.
    Result<Judgement> (*read)(const QJsonObject &answer, const JudgeInput &) = nullptr;
};

// The table. A scale needs no row here: its file is enough.
const QList<Rubric> &builtInRubricTable();
Rubric rubricWithId(const QString &id);

// The ids of those that this judge is to be asked.
QStringList rubricsToAsk(const Judge &judge, const JudgeSettings &settings);
// A warning for each file of rubrics/ that cannot be a scale.
QStringList unusableRubricsIn(const Prompts &prompts);

// Reads what a judge wrote under a rubric.
Result<Judgement> readAnswer(const QString &id, const QString &text, const JudgeInput &input);
// Gives the judgement the name and the version in a rubric's id.
Judgement underRubric(const QString &id, Judgement judgement);

} // namespace dwb
