#pragma once

#include "core/experiment.h"
#include "core/judge_calibration.h"
#include "core/judgement.h"
#include "core/prompts.h"

namespace dwb {

// One version of a judge: a model with its settings, and the prompts that it is given.
struct Judge
{
    qint64 id = 0;
    QString key; // Hashes all that could change a score under a built-in rubric.
    Endpoint endpoint;
    Prompts prompts; // Those of added scales bear the scale's id, so one judge can hold several versions.
    JudgeCalibration calibration;

    // The same in every workspace, such as "gemma-4-31b@3fa2c1".
    QString name() const { return endpoint.model.section('/', -1) + '@' + key.left(6); }
    QString rubric(const QString &rubricId) const { return prompts.text("rubrics/" + rubricId + ".md"); }
};

// How a run's episodes are to be scored. Without rubrics, they no longer are.
struct Judging
{
    Judge judge;
    QStringList rubrics;                  // Their ids.
    QMap<QString, QString> issues;        // By task, for the audit.
    QMap<QString, QList<Fact>> factLists; // By task.
};

} // namespace dwb
