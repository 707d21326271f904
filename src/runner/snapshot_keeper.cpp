#include "runner/snapshot_keeper.h"

namespace dwb {

void SnapshotKeeper::tick()
{
    if (!m_next.hasExpired() || !m_isBehind.exchange(false))
        return;
    m_next.setRemainingTime(interval);
    m_underWay = std::async(std::launch::async, [this] {
        // The next one tries again, and the last one reports.
        if (!m_workspace.renewSnapshot())
            m_isBehind = true;
    });
}

void SnapshotKeeper::finish(DriveResult &result)
{
    if (m_underWay.valid())
        m_underWay.wait();
    // A workspace that has lost its files has been rescued, and the result says so already.
    if (!m_isBehind.exchange(false) || !m_workspace.checkInPlace())
        return;
    if (const Result<void> renewed = m_workspace.renewSnapshot(); !renewed)
        result.reason.note = renewed.error().message;
}

} // namespace dwb
