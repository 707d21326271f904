#pragma once

#include "cli/command.h"
#include "core/mapping.h"

namespace dwb::cli {

// The options of `dwb table` that choose its kind and its shape.
QList<Option> tableShapeOptions();
// That of --kind. Without one, it is `factors` if an option needs that, and otherwise the first.
Result<QString> tableKindOf(const Invocation &call);
TableShape tableShapeOf(const Invocation &call);

} // namespace dwb::cli
