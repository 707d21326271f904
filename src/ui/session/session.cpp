#include "ui/session/session.h"

#include "runner/control.h"
#include "store/experiments.h"
#include "upkeep/example.h"

#include <QTimer>

namespace dwb {

Session::Session(std::shared_ptr<Workspace> workspace)
    : m_workspace(std::move(workspace)), m_selection(rememberedSelection(m_workspace->path())),
      m_reader(new QObject)
{
    m_changes.setMaxThreadCount(1);
    auto *timer = new QTimer(m_reader);
    // A failed poll needs no message: the next question meets the same error, and shows it.
    connect(timer, &QTimer::timeout, m_reader, [this] { std::ignore = poll(); });
    timer->start(std::chrono::milliseconds(200));
    m_reader->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_reader, [this] {
        m_database.reset();
        m_reader->deleteLater();
    });
    m_thread.setObjectName("reader");
    m_thread.start();
}

Session::~Session()
{
    m_changes.waitForDone();
    m_thread.quit();
    m_thread.wait();
}

void Session::select(const SharedSelection &selection)
{
    if (selection == m_selection)
        return;
    m_selection = selection;
    if (!isExample(m_workspace->path()))
        rememberSelection(m_workspace->path(), selection);
    emit selectionChanged();
}

Result<Database *> Session::database()
{
    if (!m_database)
        m_database = DWB_TRY(m_workspace->reader());
    return m_database.get();
}

Result<void> Session::poll()
{
    if (Result<void> inPlace = m_workspace->checkInPlace(); !inPlace) {
        if (!m_isDisplaced)
            emit displaced(inPlace.error().message);
        m_isDisplaced = true;
        return inPlace;
    }
    Database &reader = *DWB_TRY(database());
    QList<qint64> seen{DWB_TRY(reader.changeCounter())};
    const QList<ExperimentRecord> records = DWB_TRY(listExperiments(reader));
    for (const ExperimentRecord &record : records) {
        if (isRunning(*m_workspace, record))
            seen << record.id;
    }
    if (seen != m_lastSeen)
        emit changed();
    m_lastSeen = seen;
    return {};
}

} // namespace dwb
