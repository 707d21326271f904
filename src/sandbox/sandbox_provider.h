#pragma once

#include "base/file_lock.h"
#include "base/file_set.h"
#include "sandbox/disk_watch.h"
#include "sandbox/working_copies.h"

#include <QSet>

#include <mutex>

namespace dwb {

// Makes an experiment's sandboxes, and looks after their folders. Safe to share between threads.
class SandboxProvider
{
public:
    // Refuses, saying how to mend it, unless every task can run. "auto" gives each task what it needs.
    static Result<std::unique_ptr<SandboxProvider>> open(const QString &kind, const SandboxSettings &settings,
                                                         const QList<Task> &tasks);

    QString description() const;
    Result<Readiness> inspect(const QList<Task> &tasks, const Cancellation &cancellation) const;
    bool runsInImage(const Task &task) const { return backendOf(task)->runsImages(); }
    // Whether SWE-bench's own install step runs before its tests: in an image, or in what we built instead.
    bool runsOfficialSteps(const Task &task) const { return runsInImage(task) || !task.hasOwnRepository(); }
    Network testNetwork(const Task &task) const;
    // The network and limits that the task's tests get, as text.
    QString testConditions(const Task &task) const;
    // An error if the working copies' disk is full.
    Result<void> checkRoom() const;
    DiskWatch::Mark diskMark() const { return m_disk.mark(); }
    // An error if that disk has run out at any moment since the mark, so that writes may have failed.
    Result<void> checkWritesSince(DiskWatch::Mark mark) const;
    // What is being pulled or set up just now.
    QString activity() const;

    // The others do this by themselves. A failure stands until release(), since it may have taken an hour.
    Result<Environment> prepare(const Task &task, const Cancellation &cancellation) const;
    void release(const Task &task, bool keepsImage) const;
    // Prepares the task so that other machines can use this cache as their prepared folder.
    Result<void> prepareForOthers(const Task &task, const Progress &progress,
                                  const Cancellation &cancellation) const;

    // For tests. Its copy of the repository goes when it does, as do `folders`, which it has at those paths.
    Result<std::unique_ptr<Sandbox>> create(const Task &task, Network network,
                                            const Cancellation &cancellation,
                                            const QMap<QString, FileSet> &folders = {}) const;

    // For an agent. Its copy stays under the name until it is discarded, also if the program dies.
    Result<std::unique_ptr<Sandbox>> createKept(const Task &task, const QString &name,
                                                const Cancellation &cancellation,
                                                const QList<Mount> &more = {}) const;
    struct Reopened
    {
        std::unique_ptr<Sandbox> sandbox; // Null if the copy or its environment is gone.
        bool hasRebooted = false;         // Then the last writes may not have reached the disk.
    };
    Result<Reopened> reopen(const Task &task, const QString &name, const Cancellation &cancellation) const;
    // Says that a reopened copy was found whole.
    Result<void> adopt(const QString &name) const;
    void discard(const Task &task, const QString &name) const;

    // Removes all containers and folders of the experiment but these copies. Nothing may be running.
    void sweep(const QSet<QString> &keptNames) const;

private:
    explicit SandboxProvider(SandboxSettings settings)
        : m_settings(std::move(settings)), m_copies(std::make_shared<WorkingCopies>(m_settings.scratch)),
          m_disk(m_settings.cache)
    {
    }

    Result<void> openForOfficialTasks(const QList<Task> &tasks);
    const std::shared_ptr<Backend> &backendOf(const Task &task) const;
    Result<void> checkCanRun(const Task &task) const;
    QString folderOf(const QString &name) const { return m_settings.scratch + '/' + name; }
    std::unique_ptr<Sandbox> enter(const Task &task, const Environment &environment, const QString &name,
                                   Purpose purpose, Network network, const QList<Mount> &more = {}) const;
    Result<Environment> copy(const Task &task, const QString &name, Purpose purpose,
                             const Cancellation &cancellation) const;

    std::unique_ptr<FileLock> m_cacheLock;
    SandboxSettings m_settings;
    std::shared_ptr<WorkingCopies> m_copies; // Under bubblewrap, where the files are ours.
    DiskWatch m_disk;
    std::shared_ptr<Backend> m_bubblewrap;
    std::shared_ptr<Backend> m_built;
    std::shared_ptr<Backend> m_images;
    mutable std::mutex m_mutex;
    mutable QHash<QString, Error> m_failures; // By task, as the next two.
    mutable QMap<QString, QString> m_activities;
    mutable QHash<QString, std::pair<Task, Environment>> m_prepared;
};

} // namespace dwb
