#pragma once

#include "core/cancellation.h"
#include "store/experiments.h"
#include "store/workspace.h"

#include <QObject>

#include <list>

class QWidget;

namespace dwb {

// Drives the experiments that this window has started, each from a thread of its own.
class Launcher : public QObject
{
    Q_OBJECT

public:
    explicit Launcher(std::shared_ptr<Workspace> workspace);
    // Cancels, and waits until every episode under way has been stored.
    ~Launcher() override;

    // Asks before a key goes to a new host. Then `done` gets the experiment's id once it runs, or
    // the reason why it does not, unless `asker` is gone by then.
    void launch(const Plan &plan, QWidget *asker, const std::function<void(const Result<qint64> &)> &done);

    bool isBusy() const { return !m_jobs.empty(); }
    bool isDriving(const QString &experimentName) const;
    void cancel(const QString &experimentName);

signals:
    void stopped(const QString &experimentName, const QString &reason);

private:
    struct Job
    {
        QString experimentName;
        Cancellation cancellation;
        std::unique_ptr<QThread> thread;
        QString stopReason;
    };

    std::shared_ptr<Workspace> m_workspace;
    std::list<Job> m_jobs;
};

} // namespace dwb
