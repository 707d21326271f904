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

// The built-in rubrics have editions, so that scores of an earlier one can be added to and reproduced.
inline constexpr int latestRubricEdition = 2;
// With that edition's texts for all that the user has not edited. Without one, they stay as they are.
Prompts inRubricEdition(Prompts prompts, std::optional<int> edition);

// Whether an entry of an experiment's `agents` is the path of a prompt, and no name.
bool isPromptFile(const QString &agent);
// Adds that prompt as a scaffold, and gives its name, which is the file's.
Result<QString> addPromptFile(Prompts &prompts, const QString &path);

} // namespace dwb
