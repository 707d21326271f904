#pragma once

#include "runner/stop_rules.h"
#include "store/workspace.h"

#include <QDeadlineTimer>

#include <atomic>
#include <future>

namespace dwb {

// Renews the workspace's snapshot while paid work goes on, and once more at its end.
class SnapshotKeeper
{
public:
    explicit SnapshotKeeper(const Workspace &workspace) : m_workspace(workspace) {}

    // Any thread may call it.
    void notePaidWork() { m_isBehind = true; }
    // Starts one in the background if it is time.
    void tick();
    // Blocks until the snapshot has all the work. If that fails, the result's reason says so.
    void finish(DriveResult &result);

private:
    static constexpr std::chrono::minutes interval{15};

    const Workspace &m_workspace;
    std::atomic_bool m_isBehind = false;
    QDeadlineTimer m_next{interval};
    std::future<void> m_underWay;
};

} // namespace dwb
