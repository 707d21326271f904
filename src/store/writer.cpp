#include "store/writer.h"

#include "store/snapshots.h"

#include <utility>

namespace dwb {

namespace {

// The first read makes the log and its index, and takes the lock that keeps other programs from removing
// them.
Result<std::unique_ptr<Database>> openAndRead(const QString &path)
{
    auto database = DWB_TRY(Database::open(path));
    DWB_TRY(database->value<int>("PRAGMA user_version"));
    return database;
}

} // namespace

Writer::Writer(const QString &path) : m_path(path), m_thread(QThread::create([this, path] { serve(path); }))
{
    m_thread->setObjectName("writer");
    m_thread->start();
}

Writer::~Writer()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
    }
    m_wake.notify_one();
    m_thread->wait();
}

Result<void> Writer::write(Job job, Survives survives)
{
    std::future<Result<void>> done;
    {
        const std::scoped_lock lock(m_mutex);
        done = m_queue.emplace_back(Pending{std::move(job), survives}).done.get_future();
    }
    m_wake.notify_one();
    return done.get();
}

std::vector<Writer::Pending> Writer::takeGroup()
{
    std::unique_lock lock(m_mutex);
    m_wake.wait(lock, [this] { return m_closing || !m_queue.empty(); });
    return std::exchange(m_queue, {});
}

// What was committed to a log that has lost its name can be read only through a connection that has it open.
Result<void> Writer::checkFiles(Database &database)
{
    if (m_displacement)
        return tl::unexpected(*m_displacement);
    const Result<void> inPlace = files()->checkInPlace();
    if (inPlace)
        return {};
    m_displacement = inPlace.error();
    const QString rescued = rescuePathOf(m_path);
    if (writeCopy(database, rescued))
        m_displacement->message +=
            ' ' + Tr::tr("All that was stored until then is in %1. Open or import that.").arg(rescued);
    return tl::unexpected(*m_displacement);
}

Result<void> Writer::commit(Database &database, std::span<Pending> jobs)
{
    DWB_TRY(checkFiles(database));
    const bool waitsForDisk = std::ranges::count(jobs, Survives::PowerCut, &Pending::survives) > 0;
    DWB_TRY(database.setWaitsForDisk(waitsForDisk));
    return database.writeTransaction([&]() -> Result<void> {
        for (const Pending &pending : jobs)
            DWB_TRY(pending.job(database));
        return {};
    });
}

void Writer::serve(const QString &path)
{
    const auto opened = openAndRead(path);
    if (!opened) {
        m_opened.set_value(tl::unexpected(opened.error()));
        return;
    }
    Database &database = **opened;
    const OpenFiles openFiles(path);
    database.watch(openFiles);
    m_opened.set_value(openFiles);
    for (auto group = takeGroup(); !group.empty(); group = takeGroup()) {
        const Result<void> together = commit(database, group);
        // When the group fails, each job gets a try of its own, so that one cannot sink the others.
        for (Pending &pending : group)
            pending.done.set_value(together || group.size() == 1 ? together
                                                                 : commit(database, {&pending, 1}));
    }
    if (const bool isNews = !m_displacement; isNews && !checkFiles(database))
        qWarning("%s", qUtf8Printable(m_displacement.value_or(Error()).message));
}

} // namespace dwb
