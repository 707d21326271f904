#include "sandbox/working_copies.h"

#include "base/folders.h"

#include <QDir>
#include <QUuid>

namespace dwb {

WorkingCopies::~WorkingCopies()
{
    for (const Copy &copy : std::as_const(m_spares))
        removeFolder(copy.sparePath);
}

// Birth times would show an agent which files the hidden tests, or the gold patch, had touched.
std::optional<WorkingCopies::Copy> WorkingCopies::takeSpare(const QString &environmentId, Purpose purpose)
{
    const std::scoped_lock lock(m_mutex);
    for (const Purpose earlier : {purpose, Purpose::Agent}) {
        for (qsizetype index = 0; index < m_spares.size(); ++index) {
            if (m_spares[index].environmentId == environmentId && m_spares[index].purpose == earlier)
                return m_spares.takeAt(index);
        }
    }
    return std::nullopt;
}

Result<void> WorkingCopies::fill(const QString &repo, const QString &taskId, const Environment &environment,
                                 Purpose purpose, const Cancellation &cancellation)
{
    const QString original = environment.folder + "/repo";
    const std::optional<Copy> spare = takeSpare(environment.id, purpose);
    if (!spare || !QDir().rename(spare->sparePath, repo)
        || !spare->inventory->restore(repo, original, cancellation)
        || (purpose == Purpose::Agent && !Inventory::evenOut(repo))) {
        removeFolder(repo);
        if (QFileInfo::exists(repo))
            return fail(ErrorKind::Failed, Tr::tr("Cannot copy the repository."));
        DWB_TRY(copyFolder(original, repo, cancellation));
    }
    if (std::optional<Inventory> inventory = Inventory::take(repo)) {
        const std::scoped_lock lock(m_mutex);
        m_inUse[repo] = {taskId, environment.id, purpose, std::make_shared<Inventory>(*std::move(inventory))};
    }
    return {};
}

bool WorkingCopies::isUntouched(const QString &repo) const
{
    std::unique_lock lock(m_mutex);
    const auto inventory = m_inUse.value(repo).inventory;
    lock.unlock();
    return inventory && inventory->describes(repo);
}

void WorkingCopies::spare(const QString &repo)
{
    const std::scoped_lock lock(m_mutex);
    Copy copy = m_inUse.take(repo);
    copy.sparePath = m_scratch + "/spare-" + QUuid::createUuid().toString(QUuid::Id128);
    if (copy.inventory && QDir().rename(repo, copy.sparePath))
        m_spares << copy;
}

void WorkingCopies::removeSpares(const QString &taskId)
{
    QStringList paths;
    std::unique_lock lock(m_mutex);
    for (const Copy &copy : std::as_const(m_spares)) {
        if (copy.taskId == taskId)
            paths << copy.sparePath;
    }
    m_spares.removeIf([&](const Copy &copy) { return copy.taskId == taskId; });
    lock.unlock();
    for (const QString &path : std::as_const(paths))
        removeFolder(path);
}

} // namespace dwb
