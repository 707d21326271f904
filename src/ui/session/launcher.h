#pragma once

#include "executors/launch.h"

#include <QObject>

#include <list>

class QWidget;

namespace dwb {

// Asks before a key goes to a new host.
Result<void> confirmHosts(QWidget *asker, const QList<Endpoint> &endpoints);
// Asks before tasks get a new folder as a toolchain. Whatever sets up tasks must call it first.
Result<void> confirmToolchains(QWidget *asker, const QList<Task> &tasks);

// Drives the experiments that this window has started, each from a thread of its own.
class Launcher : public QObject
{
    Q_OBJECT

public:
    explicit Launcher(std::shared_ptr<Workspace> workspace);
    // Waits until every episode under way has been stored. Unless pauseAll() came first, it cuts them short.
    ~Launcher() override;

    // `done` gets the experiment's id once it runs, or the reason why it does not, unless `asker` is gone by
    // then.
    void launch(const Plan &plan, QWidget *asker, const std::function<void(const Result<qint64> &)> &done,
                const ClusterOptions &options = {});

    bool isBusy() const { return !m_jobs.empty(); }
    bool isDriving(const QString &experimentName) const;
    // For when the window closes.
    void pauseAll();
    // The same, with a dwb standing by for each experiment to go on with it.
    Result<void> handOverAll();

signals:
    void stopped(const QString &experimentName, const QString &reason);

private:
    struct Job
    {
        QString experimentName;
        QStringList resumeCommand;
        Cancellation cancellation;
        std::unique_ptr<QThread> thread;
        QString stopReason;
        bool hasStarted = false;
        bool isHandedOver = false;
    };

    std::shared_ptr<Workspace> m_workspace;
    std::list<Job> m_jobs;
};

} // namespace dwb
