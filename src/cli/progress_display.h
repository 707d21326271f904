#pragma once

#include "reading/queries.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace dwb::cli {

// Reports a running experiment on standard error: a line for each episode and, on a terminal, a bar.
class ProgressDisplay
{
public:
    ProgressDisplay(const Workspace &workspace, Database &database, QString experimentName);
    ~ProgressDisplay() { setBar({}); }
    Q_DISABLE_COPY_MOVE(ProgressDisplay)

    void rested(const Run &run, const Episode &episode);
    // On the thread that owns the database.
    void tick();
    void note(const QString &text);

private:
    void setBar(const QString &bar);
    void noteActivity(const QString &activity);
    void noteHealth(const ExperimentOverview &overview);

    const Workspace &m_workspace;
    Database &m_database;
    QString m_experimentName;
    bool m_isTerminal;
    QElapsedTimer m_sinceUpdate;
    QString m_bar;
    QString m_activity;
    QHash<QString, QDeadlineTimer> m_quietUntil; // For each kind of line about activity.
    QDeadlineTimer m_nextHealthCheck{std::chrono::seconds(10)};
    int m_planned = 0;
    int m_rested = 0;
};

} // namespace dwb::cli
