#pragma once

#include "base/result.h"
#include "core/task.h"

#include <QHash>

namespace dwb {

// Gives the rows of SWE-bench Pro, SWE-rebench and SWE-bench Multilingual the columns by which they run here.
class TaskSetAdapter
{
public:
    // `harness` is a checkout of the set's own repository, which has its scripts and parsers. It may be
    // empty.
    explicit TaskSetAdapter(QString harness) : m_harness(std::move(harness)) {}

    // A row of no such set, or one that has the columns already, stays as it is.
    Result<void> adapt(Task &task);
    // Whether some task has needed a file that the harness lacks.
    bool wantsHarness() const { return m_wantsHarness; }

private:
    Result<void> adaptPro(Task &task);
    Result<void> adaptRebenchV2(Task &task);
    Result<void> adaptSweBench(Task &task);
    // By their paths in the harness.
    Result<QJsonObject> filesOfHarness(const QStringList &paths, const QString &repository);
    Result<QJsonObject> parserFiles(const QStringList &paths, const QString &repository);

    QString m_harness;
    bool m_wantsHarness = false;
    QHash<QStringList, QJsonObject> m_parserFiles; // Thousands of tasks share them.
};

} // namespace dwb
