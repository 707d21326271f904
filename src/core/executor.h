#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <optional>

namespace dwb {

// One key of an executor's table in the experiment file. Its editor is made from this too.
struct ExecutorSetting
{
    QString key;
    QJsonValue usual; // Null if the cluster's own default holds.
    QString pattern;  // What a text must match. A setting without one is a whole number.
    int least = 1;
    int most = 1000;

    // These are translated when they are shown, so they are marked with QT_TRANSLATE_NOOP.
    const char *rule = "";  // The pattern in words, to follow the key in an error.
    const char *label = ""; // Without one, it is set only in the file.
    const char *example = "";
    const char *toolTip = "";
};

// Where an experiment runs, if not on this machine.
struct ClusterSettings
{
    QString executor;
    QJsonObject values; // By key.

    // With the usual value of each key that is not given.
    QJsonObject allValues() const;
    QString text(const QString &key) const { return allValues()[key].toVariant().toString(); }
    int number(const QString &key) const { return allValues()[key].toInt(); }

    // For ssh. Empty if this machine can submit jobs.
    QString host() const { return text("host"); }
    int shardsAtOnce() const;
    bool operator==(const ClusterSettings &other) const;
};

struct JobStates
{
    int running = 0;
    int waiting = 0;
    QString reasonForWaiting;
    bool wasCancelled = false;
};

// A scheduler that runs the shards of an experiment on a cluster. Moving files and keys, following the jobs
// and merging their results are the same for all, so a row holds only what differs.
struct Executor
{
    QString name; // As in: executor = "slurm"
    QString title;
    QList<ExecutorSetting> ownSettings;
    // Bash that defines the functions which resources/cluster/login.sh and job.sh call. Those check the
    // scheduler, submit, list and stop jobs, and tell a job which shard it is.
    QString script;
    // What its function submit_jobs gets before the job's command.
    std::function<QStringList(const ClusterSettings &, const QList<int> &shards, int width)> submitOptions;
    // Reads what its function list_jobs has printed.
    std::function<JobStates(const QString &listing)> readStates;

    // Its own, among those that every cluster has.
    QList<ExecutorSetting> settings() const;
};

// The table. Each program fills it at its start, with addBuiltInExecutors().
QList<Executor> &executors();
std::optional<Executor> findExecutor(const QString &name);

} // namespace dwb
