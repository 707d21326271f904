#pragma once

#include "base/cancellation.h"
#include "base/progress.h"
#include "core/judge.h"
#include "core/spend.h"
#include "store/workspace.h"

namespace dwb {

// Calibrates a judge as gold and empty calibrate tasks: on dialogues whose faults are known.

struct JudgeTrialRequest
{
    Endpoint endpoint;
    std::optional<int> rubrics; // Their edition.
    int workers = 4;
};

struct JudgeTrial
{
    Judge judge; // With its calibration.
    Spend spend;
};

// Each dialogue is judged by itself, with the workspace's rubrics. The result is stored with that version of
// the judge.
Result<JudgeTrial> tryJudge(Workspace &workspace, const JudgeTrialRequest &request, const Watcher &watcher,
                            const Cancellation &cancellation);

// A sentence on the whole, and then one on each kind of fault.
QStringList describe(const JudgeTrial &trial);

QString titleOf(PlantedFault fault);

} // namespace dwb
