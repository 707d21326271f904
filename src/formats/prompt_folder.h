#pragma once

#include "core/prompts.h"
#include "core/result.h"

namespace dwb {

// The built-in prompts, replaced or added to by the files in the folder, which need not exist.
Result<Prompts> readPrompts(const QString &folder);

// Copies the built-in prompts into the folder for editing. Files already there are left alone.
Result<void> copyBuiltInPrompts(const QString &folder);

} // namespace dwb
