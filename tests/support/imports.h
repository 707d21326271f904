#pragma once

#include "exchange/importing.h"
#include "reading/queries.h"
#include "support/checks.h"
#include "tasks/task_import.h"

#include <QTemporaryDir>

namespace dwb::test {

QString sample(const QString &path);
Result<TaskImport> importTasks(Workspace &workspace, const QString &path, const QString &suiteName);

// A fresh workspace in a scratch folder.
class Desk
{
public:
    Desk();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    QString write(const QString &name, const QByteArray &content) const;
    Workspace &workspace() const { return *m_workspace; }

    RunImport import(const QString &path, const RunImportOptions &options = {}) const;
    QList<RunOverview> runs() const;
    // Every episode of a run as a plain row, without the run's name, ordered by task and repeat.
    QList<QJsonObject> rows(qsizetype run = 0) const;
    // How many rows each table has.
    QList<qint64> size() const;

private:
    QTemporaryDir m_folder;
    std::shared_ptr<Workspace> m_workspace;
};

QList<QJsonObject> rowsOf(const Workspace &workspace, const RunOverview &run);
// The row's values in these columns, with spaces between, and "?" for unknown.
QString valuesOf(const QJsonObject &row, const QString &columns);

} // namespace dwb::test
