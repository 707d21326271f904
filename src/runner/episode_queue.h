#pragma once

#include "core/episode.h"

#include <QHash>
#include <QSet>

namespace dwb {

// Which episode runs next, and when a task's environment may go. The caller does the locking.
class EpisodeQueue
{
public:
    // With a seed, tasks run in its order, each with all its repeats. Without one, `byTask` keeps a task's
    // repeats together, for when its image is removed after use.
    EpisodeQueue(std::optional<qint64> orderSeed, bool byTask) : m_orderSeed(orderSeed), m_byTask(byTask) {}

    // Skips those that are waiting or under way. What has been paid for comes first, and errors last,
    // so that tasks which always fail cannot block the rest.
    void add(QList<Episode> episodes);
    // Drops the waiting episodes of these runs that have never started.
    void skip(const QSet<qint64> &runIds);

    qsizetype waitingCount() const { return m_waiting.size(); }
    // Null while the next one's task is being released.
    const Episode *next() const;
    Episode take();
    // True if nothing needs the task for now. Then call released() once its environment is gone.
    bool finish(const Episode &episode);
    void released(const QString &taskId) { m_releasing.remove(taskId); }

private:
    std::optional<qint64> m_orderSeed;
    bool m_byTask;
    QList<Episode> m_waiting;
    QSet<qint64> m_known; // Waiting or under way.
    QHash<QString, int> m_underWayOfTask;
    QSet<QString> m_releasing;
};

} // namespace dwb
