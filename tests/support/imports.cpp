#include "support/imports.h"

#include "base/files.h"
#include "formats/runs/plain.h"
#include "store/imported_episodes.h"

namespace dwb::test {

QString sample(const QString &path)
{
    return DWB_TEST_SOURCES "/samples/" + path;
}

Result<TaskImport> importTasks(Workspace &workspace, const QString &path, const QString &suiteName)
{
    return storeTasks(workspace, DWB_TRY(readTasks({path})), suiteName);
}

Desk::Desk() : m_workspace(must(Workspace::open(path("desk.dwb")))) {}

QString Desk::write(const QString &name, const QByteArray &content) const
{
    must(writeFile(path(name), content));
    return path(name);
}

RunImport Desk::import(const QString &path, const RunImportOptions &options) const
{
    return must(importRuns(*m_workspace, {path}, options));
}

QList<RunOverview> Desk::runs() const
{
    return must(loadAllRuns(*m_workspace, *must(m_workspace->reader())));
}

QList<QJsonObject> Desk::rows(qsizetype run) const
{
    return rowsOf(*m_workspace, runs().at(run));
}

QList<qint64> Desk::size() const
{
    const auto database = must(m_workspace->reader());
    QList<qint64> counts;
    for (const char *table : {"experiments", "runs", "sources", "episodes", "attempts", "events", "verdicts"})
        counts << must(database->value<qint64>(QString("SELECT count(*) FROM ") + table));
    return counts;
}

QList<QJsonObject> rowsOf(const Workspace &workspace, const RunOverview &run)
{
    const auto database = must(workspace.reader());
    QList<Episode> episodes = run.episodes;
    std::ranges::sort(episodes, {},
                      [](const Episode &episode) { return std::pair(episode.taskId, episode.repeat); });
    QList<QJsonObject> rows;
    for (const Episode &episode : std::as_const(episodes))
        rows << toPlainRow({.model = run.run.model, .agent = run.run.agent, .condition = run.run.condition},
                           must(loadWhole(*database, episode)));
    return rows;
}

QString valuesOf(const QJsonObject &row, const QString &columns)
{
    QStringList values;
    for (const QString &column : columns.split(' '))
        values << (row[column].isNull() ? "?" : row[column].toVariant().toString());
    return values.join(' ');
}

} // namespace dwb::test
