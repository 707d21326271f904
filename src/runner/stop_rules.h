#pragma once

#include "base/result.h"
#include "core/episode.h"
#include "core/event.h"
#include "core/experiment.h"
#include "core/stop_reason.h"

#include <QHash>
#include <QSet>

#include <mutex>

namespace dwb {

// Decides when an experiment has to stop short, and remembers the first reason. From then on no
// episode starts and no agent takes another step. Safe to share between threads.
class StopRules
{
public:
    StopRules(QString workspacePath, int errorsInARow)
        : m_workspacePath(std::move(workspacePath)), m_errorsInARow(errorsInARow)
    {
    }

    void setBudget(std::optional<double> usd);
    void addSpend(double usd);
    // The sink for every paid call to these endpoints. It refuses new work once that is to stop, adds what
    // each call has cost, and passes the events on to `record`.
    EventSink metered(const QList<Endpoint> &endpoints, const EventSink &record);

    // Cancelled, with the reason, unless work may go on. Only what is paid for needs budget.
    Result<void> check(bool isPaid);
    // Takes note of how an episode, as it stood before, came to rest.
    void note(const Episode &episode, const Result<void> &outcome, bool hadReplies);
    // The same for the work of a judge, or of the writer of first messages.
    void noteSideWork(const QString &taskId, const Result<void> &outcome);
    void stop(const DriveResult &result);
    // The attempts under way are to be ended, not kept for later.
    void abandon();

    std::optional<DriveResult> stopped() const;
    bool isAbandoning() const;

private:
    void noteCall(const Event &event, const QSet<QString> &pricedEndpoints);
    // False for an error that may be one episode's alone.
    bool reactsAtOnce(const Error &error);
    void noteError(const Episode &episode, const Error &error);

    QString m_workspacePath;
    int m_errorsInARow;
    mutable std::recursive_mutex m_mutex;
    std::optional<double> m_budget;
    double m_spent = 0;
    std::optional<DriveResult> m_stop;
    bool m_isAbandoning = false;
    QStringList m_streak; // The task of each error since the last verdict.
    QHash<qint64, int> m_streakOfRun;
    int m_sideStreak = 0;
    QHash<QString, int> m_uncountedInARow; // By endpoint.
};

} // namespace dwb
