#pragma once

#include "core/episode.h"
#include "core/estimate.h"

#include <QMap>

#include <QHash>
#include <functional>

namespace dwb {

struct Rate
{
    int graded = 0; // Episodes.
    int resolved = 0;
    std::optional<Estimate> estimate; // Absent until something is graded.

    // Whether it differs from resolved ÷ graded, since some tasks have more episodes than others.
    bool isWeighted() const { return estimate && std::abs(estimate->value * graded - resolved) > 1e-6; }
    bool operator==(const Rate &) const = default;
};

Estimate wilson(double successes, double trials);

// A share of nothing is unknown.
std::optional<double> ratio(qint64 part, qint64 whole);

// One value for each episode. The task is the unit: its repeats are averaged within each run first, and then
// across the runs that are pooled.
class ValuesByTask
{
public:
    void add(const QString &taskId, double value, bool isReplay = false, qint64 runId = 0);
    int count() const { return m_count; }
    // A fork's episodes are independent draws from one state, so there each is a unit.
    bool areReplays() const { return m_replays == m_count && m_values.size() == 1; }
    bool hasRepeats() const { return m_count > m_values.size() && !areReplays(); }
    const QMap<QString, QList<double>> &values() const { return m_values; }
    QMap<QString, double> means() const;
    // What each of the task's values counts for in its mean. They add up to one.
    QList<double> weightsOf(const QString &taskId) const;

    std::optional<double> average() const;
    // The same with a percentile bootstrap over tasks.
    std::optional<Estimate> mean() const;
    // For values of 0 and 1. The interval is Wilson's while no task has two. Then it is that of mean(),
    // widened to Wilson's for the effective number of trials.
    std::optional<Estimate> share() const;

private:
    QMap<QString, QList<double>> m_values;
    QHash<QString, QList<qint64>> m_runs; // Of each of those values.
    int m_count = 0;
    int m_replays = 0;
};

// Of those episodes for which there is one.
template <typename Value>
ValuesByTask valuesOf(const QList<Episode> &episodes, const Value &valueOf)
{
    ValuesByTask values;
    for (const Episode &episode : episodes) {
        if (const auto value = std::invoke(valueOf, episode))
            values.add(episode.taskId, *value, episode.isOfFork, episode.runId);
    }
    return values;
}

// A share of things that come several to an episode, such as turns. A run's repeats of a task are averaged
// first, so that a run does not weigh more for having more of them.
class PartsByTask
{
public:
    void add(const Episode &episode, qint64 part, qint64 whole);
    int whole() const { return m_whole; }
    std::optional<double> value() const;
    // The interval is a bootstrap over tasks, and at least Wilson's.
    std::optional<Estimate> share() const;

private:
    struct Sums
    {
        double part = 0;
        double whole = 0;
        int episodes = 0;
    };

    // The parts and the wholes, with one number for each task that has a whole.
    QList<QList<double>> columns() const;

    QMap<QString, QMap<qint64, Sums>> m_sums; // By task, and then by run.
    int m_whole = 0;
};

Rate resolveRate(const QList<Episode> &episodes);

} // namespace dwb
