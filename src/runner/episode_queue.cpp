#include "runner/episode_queue.h"

#include "analysis/sides.h"

#include <algorithm>

namespace dwb {
namespace {

int rankOf(const Episode &episode)
{
    if (episode.hasOpenAttempt())
        return 1;
    // Those that the judge has failed on must not keep the others from their turn.
    if (!episode.needsVerdict() && (episode.judgeSpend != Spend() || episode.scores))
        return 3;
    if (episode.state == EpisodeState::Error || (episode.awaitsRegrading && !episode.problem.isEmpty()))
        return 3;
    return episode.needsOnlyGrading() ? 0 : 2;
}

} // namespace

void EpisodeQueue::add(QList<Episode> episodes)
{
    episodes.removeIf([this](const Episode &episode) { return m_known.contains(episode.id); });
    QHash<QString, quint64> placeOfTask;
    for (const Episode &episode : std::as_const(episodes)) {
        m_known << episode.id;
        if (placeOfTask.contains(episode.taskId))
            continue;
        const quint64 unseeded = m_byTask ? static_cast<quint64>(episode.id) : 0;
        placeOfTask[episode.taskId] = m_orderSeed ? placeInOrder(*m_orderSeed, episode.taskId) : unseeded;
    }
    std::ranges::sort(episodes, {}, [&](const Episode &episode) {
        // Errors take turns: the one tried longest ago is first.
        const qint64 lastTry = episode.state == EpisodeState::Error ? episode.attemptId.value_or(0) : 0;
        return std::tuple(rankOf(episode), lastTry, placeOfTask.value(episode.taskId), episode.id);
    });
    m_waiting << episodes;
}

void EpisodeQueue::skip(const QSet<qint64> &runIds)
{
    const auto isSkipped = [&](const Episode &episode) {
        return episode.state == EpisodeState::Planned && runIds.contains(episode.runId);
    };
    for (const Episode &episode : std::as_const(m_waiting)) {
        if (isSkipped(episode))
            m_known.remove(episode.id);
    }
    m_waiting.removeIf(isSkipped);
}

const Episode *EpisodeQueue::next() const
{
    return m_waiting.isEmpty() || m_releasing.contains(m_waiting.first().taskId) ? nullptr
                                                                                 : &m_waiting.first();
}

Episode EpisodeQueue::take()
{
    ++m_underWayOfTask[m_waiting.first().taskId];
    return m_waiting.takeFirst();
}

bool EpisodeQueue::finish(const Episode &episode)
{
    m_known.remove(episode.id);
    if (--m_underWayOfTask[episode.taskId] > 0
        || (!m_waiting.isEmpty() && m_waiting.first().taskId == episode.taskId))
        return false;
    m_releasing << episode.taskId;
    return true;
}

} // namespace dwb
