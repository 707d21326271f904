#pragma once

#include "sandbox/git_source.h"

namespace dwb {

// Makes a bare repository whose `main` is the commit, with its ancestors and their tags. No later object, ref
// or log entry gets in. Older history is packed once into `store`, and each copy has hard links to the packs
// that lie wholly before its commit.
Result<void> copyHistory(const GitSource &source, const QString &store, const QString &target,
                         const Cancellation &cancellation);

} // namespace dwb
