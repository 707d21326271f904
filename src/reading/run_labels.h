#pragma once

#include "core/experiment.h"
#include "core/style.h"

namespace dwb {

// Short names that tell these runs apart. An imported run goes by its name.
QStringList runLabels(const QList<Run> &runs, bool alwaysWithModel = false);
// How its user is other than usual, such as "max_turns=2".
QStringList userMarksOf(const Run &run);
QString withArchiveMark(const QString &label, const Run &run);
QList<Style> runStyles(const QList<Run> &runs);

} // namespace dwb
