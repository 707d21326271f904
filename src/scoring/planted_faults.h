#pragma once

#include "core/dialogue.h"
#include "core/judge_calibration.h"

namespace dwb {

// A sound dialogue, or the same with one fault planted in one message.
struct TrialDialogue
{
    QString name; // A sound one and its faulty versions share it.
    std::optional<PlantedFault> fault;
    Dialogue dialogue;
};

// The built-in ones, which a model wrote.
QList<TrialDialogue> trialDialogues();

// Pairs each faulty dialogue with its sound one. `qualities` are the judge's, in the order of `dialogues`.
JudgeCalibration calibrationOf(const QList<TrialDialogue> &dialogues,
                               const QList<std::optional<int>> &qualities);

} // namespace dwb
