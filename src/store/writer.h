#pragma once

#include "store/database.h"

#include <QThread>

#include <condition_variable>
#include <future>
#include <mutex>
#include <span>
#include <vector>

namespace dwb {

// What a write is sure to survive once it has returned. One that survives a power cut makes all before it do
// so.
enum class Survives { PowerCut, Crash };

// The thread that owns a process's writes. Jobs that arrive together share one commit.
class Writer
{
public:
    using Job = std::function<Result<void>(Database &)>;

    explicit Writer(const QString &path);
    ~Writer();
    Q_DISABLE_COPY_MOVE(Writer)

    // An error if the workspace could not be opened.
    const Result<OpenFiles> &files() const { return m_files.get(); }

    // Blocks until the job is committed. A job that fails leaves nothing behind.
    Result<void> write(Job job, Survives survives);

private:
    struct Pending
    {
        Job job;
        Survives survives;
        std::promise<Result<void>> done;
    };

    void serve(const QString &path);
    Result<void> commit(Database &database, std::span<Pending> jobs);
    Result<void> checkFiles(Database &database);
    std::vector<Pending> takeGroup();

    QString m_path;
    std::promise<Result<OpenFiles>> m_opened;
    std::shared_future<Result<OpenFiles>> m_files = m_opened.get_future();
    std::optional<Error> m_displacement; // Only the writer's thread touches it.
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::vector<Pending> m_queue;
    bool m_closing = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace dwb
