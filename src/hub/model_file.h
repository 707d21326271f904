#pragma once

#include "base/cancellation.h"
#include "base/progress.h"

namespace dwb {

// One file of a model on the Hugging Face Hub, named OWNER/REPO/FILE, in the cache of the Hub's own client.

// Empty unless it is there, whole.
QString cachedModelFile(const QString &name);
// Gives its path.
Result<QString> fetchModelFile(const QString &name, const Watcher &watcher, const Cancellation &cancellation);
Result<void> removeModelFile(const QString &name);

} // namespace dwb
