#pragma once

#include "store/writer.h"

namespace dwb {

// One SQLite file and the folders beside it. Safe to share between threads.
class Workspace
{
public:
    static constexpr qint64 ballastBytes = 1 << 20;

    // Creates the file if needed.
    static Result<std::shared_ptr<Workspace>> open(const QString &path);

    QString path() const { return m_path; }
    // Working copies, environments and locks. May be deleted while nothing runs.
    QString cacheFolder() const { return m_path + ".cache"; }
    QString promptFolder() const { return m_path + ".prompts"; }
    // Held by whoever is driving the experiment.
    QString lockPath(const QString &experimentKey) const
    {
        return cacheFolder() + "/locks/" + keyAsFileName(experimentKey);
    }

    // Where an experiment's working copies are.
    QString scratchFolder(const QString &experimentKey) const
    {
        return cacheFolder() + "/work/" + keyAsFileName(experimentKey);
    }

    // An error once its files have been deleted, moved or replaced. It says where their content was saved.
    Result<void> checkInPlace() const;
    // Replaces the snapshot beside it. The old one stays if that fails.
    Result<void> renewSnapshot() const;
    // Sets the ballast's room aside, which opening gives back when the disk is too full to open the
    // workspace.
    void keepRoomForOpening() const;

    // A read-only connection for the calling thread.
    Result<std::unique_ptr<Database>> reader() const;
    Result<void> write(Writer::Job job, Survives survives = Survives::PowerCut)
    {
        return m_writer.write(std::move(job), survives);
    }

    // write() for a job that gives a value.
    template <typename T>
    Result<T> writeFor(const std::function<Result<T>(Database &)> &job)
    {
        T value{};
        DWB_TRY(write([&](Database &database) -> Result<void> {
            value = DWB_TRY(job(database));
            return {};
        }));
        return value;
    }

private:
    explicit Workspace(const QString &path) : m_path(path), m_writer(path) {}

    Result<std::unique_ptr<Database>> connect() const;

    QString m_path;
    mutable Writer m_writer;
};

} // namespace dwb
