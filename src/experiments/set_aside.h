#pragma once

#include "core/plan.h"
#include "store/preparations.h"

namespace dwb {

// Whether what was found holds for an experiment with this `sandbox`. A task that fails in a built
// environment may well work in its image.
bool holdsUnder(const Preparedness &known, const QString &sandbox);

struct SetAsideChoice
{
    Experiment experiment; // It lists its tasks if some were left out.
    QStringList warnings;
};

// Leaves out the tasks that a preparation has set aside, before a sample is drawn. They stay if the
// experiment names them, has drawn them before, or only calibrates.
Result<SetAsideChoice> withoutSetAside(Database &database, const Experiment &experiment, const Suite &suite,
                                       const QList<Task> &suiteTasks, const QStringList &drawnBefore);

} // namespace dwb
