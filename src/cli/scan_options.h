#pragma once

#include "cli/command.h"
#include "scans/planning.h"

namespace dwb::cli {

// The options that the commands of scans share.

// What a scan asks, and of what.
QList<Option> scanDefinitionOptions();
Result<Scan> scanDefinedBy(const Invocation &call);
Option scanPartsOption();
Result<void> readScanParts(const Invocation &call, Scan &scan);

QList<Option> episodeChoiceOptions();
Result<EpisodeChoice> episodeChoiceOf(const Invocation &call);

// The endpoint that --with or --model names, with its host confirmed. It is absent if neither is given.
Result<std::optional<Endpoint>> scanningModelOf(const Invocation &call);
// With the episodes, the model, the workers and the budget.
Result<ScanRequest> scanRequestOf(const Invocation &call, const Scan &scan);

} // namespace dwb::cli
