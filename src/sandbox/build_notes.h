#pragma once

#include "sandbox/backend.h"

namespace dwb {

// What is known of a task's environment under bubblewrap. It goes when the cache is cleaned.
struct BuildNote
{
    qint64 bytes = 0;       // Without what it shares with other tasks.
    double seconds = 0;     // The first task to need something shared also waits for that.
    QJsonArray differences; // From SWE-bench's lock: {name, locked, installed}.

    bool operator==(const BuildNote &) const = default;
};

std::optional<BuildNote> readBuildNote(const QString &cache, const Task &task);
Result<void> writeBuildNote(const QString &cache, const Task &task, const Environment &environment,
                            double seconds);

// The room taken by what the environments share: packages, Pythons, set-ups and history.
qint64 sharedEnvironmentBytes(const QString &cache, const Cancellation &cancellation);

} // namespace dwb
