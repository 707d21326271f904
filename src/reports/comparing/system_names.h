#pragma once

#include "reports/comparing/study.h"

namespace dwb {

// Labels each system by the levels that tell it from the others, with the display names. Systems that their
// factors do not tell apart go by their names, without the parts that all of those share.
void labelByFactors(Study &study);

// Gives each system the style of its level of the first factor that varies, so that a model, a scaffold or a
// condition looks the same in every chart.
void styleByFactors(Study &study);

// A figure may be shown without its caption, and the rate of a stopped run must not pass for the suite's.
void markStoppedLabels(Study &study);

} // namespace dwb
