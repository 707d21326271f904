#include "executors/job_reports.h"

#include "base/json.h"

namespace dwb {

JobReport::JobReport(const ClusterFiles &polled, const QList<int> &shards)
{
    using Status = DriveResult::Status;
    static const QStringList ends{"BOOT_FAIL", "CANCELLED",     "COMPLETED", "DEADLINE", "FAILED",
                                  "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "TIMEOUT"};
    for (const QString &line : QString::fromUtf8(polled["states"]).split('\n', Qt::SkipEmptyParts)) {
        const QString state = line.section(' ', 0, 0);
        wasCancelled = wasCancelled || state == "CANCELLED";
        if (state == "PENDING" && waiting++ == 0)
            reasonForWaiting = line.section(' ', 1);
        running += state == "PENDING" || ends.contains(state) ? 0 : 1;
    }
    for (const int shard : shards) {
        const QJsonObject outcome = storedObject(polled[withArgs("%1.outcome", shard)]);
        const Status status = fromName<Status>(outcome["status"].toString()).value_or(Status::Failed);
        wasCutShort = wasCutShort || outcome.isEmpty() || outcome["wants_budget"].toBool();
        if (complaint || status == Status::Complete || outcome["wants_budget"].toBool())
            continue;
        const QString log = QString::fromUtf8(polled[withArgs("%1.log", shard)]).trimmed();
        complaint = {status, outcome.isEmpty()
                                 ? withArgs(Tr::tr("Shard %1 ended before its work did. %2"), shard, log)
                                 : withArgs(Tr::tr("Shard %1: %2"), shard, outcome["reason"].toString())};
    }
}

QString JobReport::describe() const
{
    const QString counts = withArgs(Tr::tr("Shards on Slurm: %1 running, %2 waiting"), running, waiting);
    return waiting == 0 || reasonForWaiting == "None" ? counts
                                                      : withArgs("%1 (%2)", counts, reasonForWaiting);
}

} // namespace dwb
