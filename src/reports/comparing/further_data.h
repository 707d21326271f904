#pragma once

#include "reports/comparing/study.h"

namespace dwb {

// What a study has besides its runs' summary rows.

Result<void> addProbeKinds(Database &database, Study &study);
Result<void> addWorths(Database &database, Study &study);
// Of the studied runs' users, and of the selection's reference.
Result<void> addHabits(Database &database, Study &study, const QList<Run> &all);

// A turn's kind where it hands work over, and where none of its questions has one.
inline constexpr QLatin1String reviewKind("review");
inline constexpr QLatin1String noKind("no-question");

} // namespace dwb
