#pragma once

#include "core/exhibit.h"
#include "core/experiment.h"

class QWidget;

namespace dwb {

// For each chosen run that may be a dialogue, the runs to set it against. Absent if the user cancels.
std::optional<Selection> askForBaselines(QWidget *parent, Selection selection, const QList<Run> &runs);

} // namespace dwb
