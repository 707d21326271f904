#pragma once

#include "experiments/imported_grading.h"

class QWidget;

namespace dwb {

// Both block until the user has answered, and give nothing after Cancel.

std::optional<Run> askForRunEdit(QWidget *parent, Run run);
std::optional<GradingRequest> askHowToGrade(QWidget *parent, const Run &run, const QList<Run> &siblings,
                                            const QList<Suite> &suites, const Experiment &settings);

} // namespace dwb
