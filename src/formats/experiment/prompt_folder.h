#pragma once

#include "base/result.h"
#include "core/prompts.h"

namespace dwb {

Prompts builtInPrompts();

// The built-in prompts, replaced or added to by the files in the folder, which need not exist.
Result<Prompts> readPrompts(const QString &folder);
// The same for an editor, which must be able to show a faulty file.
Result<Prompts> readUncheckedPrompts(const QString &folder);
// Refuses what readPrompts() would.
Result<void> savePrompt(const QString &folder, const QString &path, const QString &text);
Result<void> removePrompt(const QString &folder, const QString &path);

// Copies the built-in prompts into the folder for editing. Files already there are left alone.
Result<void> copyBuiltInPrompts(const QString &folder);

} // namespace dwb
