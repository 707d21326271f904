#pragma once

#include "cli/command.h"
#include "reports/kinds.h"

namespace dwb::cli {

QList<Option> mappingOptions();
Result<Mapping> mappingOf(const Invocation &call);
// One for each option that was given and that the kind does not follow.
QStringList unfollowedOptions(const Mapping &mapping, const Kind &kind);

} // namespace dwb::cli
