#pragma once

#include "core/dialogue.h"
#include "core/label.h"
#include "store/workspace.h"

namespace dwb {

inline constexpr int usualSampleSize = 30;

struct DrawnSample
{
    Sample sample;
    QList<SampleItem> items;
    QStringList warnings;
};

// Draws and stores up to `perRun` dialogues of each run, in a shuffled order. Seed and task decide the draw,
// so runs get the same tasks as far as they have dialogues on them. For the audit, each reply is an item.
Result<DrawnSample> drawSample(Workspace &workspace, Sample sample, const QList<qint64> &runIds);

// All that a rater gets to see of an attempt.
struct BlindDialogue
{
    Dialogue dialogue;
    QString issue;
};

Result<BlindDialogue> loadBlindDialogue(Database &database, qint64 attemptId);

Result<void> storeLabel(Workspace &workspace, Label label);

} // namespace dwb
