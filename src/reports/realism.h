#pragma once

#include "reports/comparing/study.h"

namespace dwb {

struct SystemRealism
{
    QList<Episode> episodes; // Those in which the user replied.
    Realism realism;
    double ceiling = 0; // What as many of the reference's own conversations score against its others.
};

// Absent if the user never replied, or the reference has too few conversations. A run that is the reference
// itself is taken half against half.
std::optional<SystemRealism> realismOf(const Study &study, const System &system);
Result<void> checkReference(const Study &study);

} // namespace dwb
