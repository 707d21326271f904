#pragma once

#include "core/dialogue.h"
#include "core/judgement.h"

#include <QJsonObject>

namespace dwb {

// What a judge is shown of one episode.
struct JudgeInput
{
    Dialogue dialogue;
    QString issue;        // Only the audit gets it.
    QList<Fact> facts;    // Only their trace does, and not which are needed.
    event::UserCast cast; // The audit is told how this user differs from the usual one.
};

// These read what a model wrote. An answer that is incomplete, contradicts itself or comes in two versions is
// an error, which says what is amiss in words for the model.

// The one JSON object with this key that the model wrote itself.
Result<QJsonObject> soleObjectWith(const QString &key, const QString &text, const Dialogue &dialogue);

Result<Judgement> readScale(const QJsonObject &answer, const JudgeInput &input);
// A scale whose score may come with its local and its global half.
Result<Judgement> readScaleWithHalves(const QJsonObject &answer, const JudgeInput &input);
Result<Judgement> readTurns(const QJsonObject &answer, const JudgeInput &input);
Result<Judgement> readAudit(const QJsonObject &answer, const JudgeInput &input);
Result<Judgement> readFactTrace(const QJsonObject &answer, const JudgeInput &input);

Result<FactList> readFacts(const QString &text);

} // namespace dwb
