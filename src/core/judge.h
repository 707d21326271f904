#pragma once

#include "core/experiment.h"
#include "core/judgement.h"
#include "core/prompts.h"

namespace dwb {

// One version of a judge: a model with its settings, and the prompts that it is given.
struct Judge
{
    qint64 id = 0;
    QString key; // Hashes all that could change a score.
    Endpoint endpoint;
    Prompts prompts;

    // The same in every workspace, such as "gemma-4-31b@3fa2c1".
    QString name() const { return endpoint.model.section('/', -1) + '@' + key.left(6); }
    QString rubric(Aspect aspect) const { return prompts.text("rubrics/" + nameOf(aspect) + ".md"); }
};

// How a run's episodes are to be scored. Without aspects, they no longer are.
struct Judging
{
    Judge judge;
    QList<Aspect> aspects;
    QMap<QString, QString> issues;        // By task, for the audit.
    QMap<QString, QList<Fact>> factLists; // By task.
};

inline QList<Aspect> aspectsOf(const JudgeSettings &settings)
{
    QList<Aspect> aspects{Aspect::Naturalness, Aspect::Coherence};
    if (settings.readsTurns)
        aspects << Aspect::Turns;
    if (settings.audits)
        aspects << Aspect::Audit;
    if (settings.tracesFacts)
        aspects << Aspect::Facts;
    return aspects;
}

} // namespace dwb
