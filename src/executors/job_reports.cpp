#include "executors/job_reports.h"

#include "base/json.h"

namespace dwb {

JobReport::JobReport(const Executor &executor, const ClusterFiles &polled, const QList<int> &shards)
    : JobStates(executor.readStates(QString::fromUtf8(polled["states"]))), scheduler(executor.title)
{
    for (const int shard : shards) {
        const QJsonObject outcome = storedObject(polled[withArgs("%1.outcome", shard)]);
        DriveResult result{DriveResult::Status::Failed};
        if (outcome.isEmpty()) {
            const QString log = QString::fromUtf8(polled[withArgs("%1.log", shard)]).trimmed();
            result.reason = {StopReason::Kind::ShardDied, log};
        } else {
            decodeJson(outcome["status"], result.status);
            // A job that an earlier version submitted gives only a sentence and a flag.
            const auto kind =
                outcome["wants_budget"].toBool() ? StopReason::Kind::Budget : StopReason::Kind::Other;
            result.reason = fromJson<StopReason>(outcome["cause"], {kind, outcome["reason"].toString()});
        }
        result.reason.shard = shard;
        const bool wantsBudget = result.reason.kind == StopReason::Kind::Budget;
        wasCutShort = wasCutShort || outcome.isEmpty() || wantsBudget;
        if (!complaint && !wantsBudget && result.status != DriveResult::Status::Complete)
            complaint = result;
    }
}

QString JobReport::describe() const
{
    const QString counts =
        withArgs(Tr::tr("Shards on %1: %2 running, %3 waiting"), scheduler, running, waiting);
    return reasonForWaiting.isEmpty() ? counts : withArgs("%1 (%2)", counts, reasonForWaiting);
}

} // namespace dwb
