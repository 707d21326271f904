#pragma once

#include "core/scan.h"

namespace dwb {

// A scan as a TOML file, in which it is edited and shared.

// The name stands in if the text has none.
Result<Scan> parseScan(const QString &toml, const QString &name = {});
// A file without a name gives the scan its own. A name that is given here comes before both.
Result<Scan> readScanFile(const QString &path, const QString &name = {});
QString scanToToml(const Scan &scan);

// Each once, in the order in which an episode has them, so that the order makes no new version.
QList<ScanPart> inUsualOrder(QList<ScanPart> parts);

// By name.
QList<Scan> builtInScans();
inline constexpr QLatin1String questionKindScan("question-kind");
inline constexpr QLatin1String beliefOutcomeScan("belief-outcome");
inline constexpr QLatin1String repoCouldAnswerScan("repo-could-answer");
inline constexpr QLatin1String questionAnsweredScan("question-answered");

} // namespace dwb
