#pragma once

#include "base/result.h"

#include <functional>

namespace dwb {

// Told how slow work is getting on. `total` is zero while unknown. An error, such as a cancel, stops the
// work.
using Watcher = std::function<Result<void>(const QString &activity, qint64 done, qint64 total)>;

inline Result<void> unwatched(const QString & /*activity*/, qint64 /*done*/, qint64 /*total*/)
{
    return {};
}

} // namespace dwb
