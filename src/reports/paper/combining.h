#pragma once

#include "core/exhibit.h"
#include "core/report.h"

namespace dwb {

// The kind of an exhibit that sets saved figures side by side, as (a), (b) and so on.
inline constexpr QLatin1String combinedKind("panels");

bool canBePanel(const Exhibit &exhibit);
// Such as "(a) difficulty".
QStringList letteredPanels(const QStringList &names);
// At the full width of the first figure's venue, and in its font.
Exhibit combinationOf(const QString &name, const QList<Exhibit> &figures);
// The saved figures that it names, in its order, or why they cannot be combined.
Result<QList<Exhibit>> panelsOf(const Exhibit &combination, const QList<Exhibit> &saved);

// One report of the figures and their drafts. Its caption says each sentence once, with the panels for which
// it holds.
Result<Report> combineReports(const QList<Exhibit> &figures, const QList<Report> &drafts);

} // namespace dwb
