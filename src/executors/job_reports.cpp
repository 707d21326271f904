#include "executors/job_reports.h"

#include "base/json.h"

namespace dwb {

JobReport::JobReport(const Executor &executor, const ClusterFiles &polled, const QList<int> &shards)
    : JobStates(executor.readStates(QString::fromUtf8(polled["states"]))), scheduler(executor.title)
{
    for (const int shard : shards) {
        const QJsonObject outcome = storedObject(polled[withArgs("%1.outcome", shard)]);
        const auto status =
            fromName<DriveResult::Status>(outcome["status"].toString()).value_or(DriveResult::Status::Failed);
        wasCutShort = wasCutShort || outcome.isEmpty() || outcome["wants_budget"].toBool();
        if (complaint || status == DriveResult::Status::Complete || outcome["wants_budget"].toBool())
            continue;
        const QString log = QString::fromUtf8(polled[withArgs("%1.log", shard)]).trimmed();
        complaint = {status, outcome.isEmpty()
                                 ? withArgs(Tr::tr("Shard %1 ended before its work did. %2"), shard, log)
                                 : withArgs(Tr::tr("Shard %1: %2"), shard, outcome["reason"].toString())};
    }
}

QString JobReport::describe() const
{
    const QString counts =
        withArgs(Tr::tr("Shards on %1: %2 running, %3 waiting"), scheduler, running, waiting);
    return reasonForWaiting.isEmpty() ? counts : withArgs("%1 (%2)", counts, reasonForWaiting);
}

} // namespace dwb
