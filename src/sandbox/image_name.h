#pragma once

#include "base/result.h"
#include "core/task.h"

namespace dwb {

// Whether its image is built from its image_files, and not pulled.
bool isBuiltHere(const Task &task);

// The task's own image, or else its official one. Always a name in a registry, never a path or an option.
Result<QString> imageOf(const Task &task);

// With Docker Hub spelt out, since not every engine assumes it.
QString withRegistry(const QString &image);

} // namespace dwb
