#include "core/stop_reason.h"

#include "core/budget_text.h"

namespace dwb {
namespace {

QString sentenceOf(const StopReason &reason)
{
    using Cause = StopReason::Kind;
    const QString &detail = reason.detail;
    const int count = reason.count;
    switch (reason.kind) {
    case Cause::None:
        return {};
    case Cause::Paused:
        return Tr::tr("Paused.");
    case Cause::Cancelled:
        return Tr::tr("Cancelled.");
    case Cause::Budget:
        return Tr::tr("The budget of $%1 is spent. Raise it (total_usd) to go on.")
            .arg(reason.usd, 0, 'f', decimalsOfBudget(reason.usd));
    case Cause::UncountedTokens:
        return Tr::tr(
                   "\"%1\" reports no token counts, so the budget cannot be kept. Some servers report them "
                   "only with stream = false. To go on without a budget, remove it (total_usd).")
            .arg(reason.subject);
    case Cause::DiskFull:
        return Tr::tr("The disk is full. Make room, and resume. Cleaning the cache, in Settings or with "
                      "`dwb cache --clean`, frees what episodes have taken. %1")
            .arg(detail);
    case Cause::Quota:
        return Tr::tr("The account has run out. %1").arg(detail);
    case Cause::PullLimit:
        return Tr::tr(
                   "The registry's limit on pulls is reached. Docker Hub allows 100 in 6 hours, or 200 after "
                   "`docker login`. Resume later, or have the experiment wait (wait_for_pulls). %1")
            .arg(detail);
    case Cause::Storage:
        return Tr::tr("Results cannot be stored. %1").arg(detail);
    case Cause::ModelFailures:
        return Tr::tr("The model failed on %n task(s) in a row. The last, %1: %2", nullptr, count)
            .arg(reason.subject, detail);
    case Cause::ErrorsInARow:
        return Tr::tr("%n episode(s) in a row met an infrastructure error. The last, %1: %2", nullptr, count)
            .arg(reason.subject, detail);
    case Cause::EpisodesPassedOver:
        return Tr::tr("%n episode(s) had no verdict yet.", nullptr, count);
    case Cause::Unscored:
        return Tr::tr("%n dialogue(s) could not be scored. The first, %1", nullptr, count).arg(detail);
    case Cause::Errors:
        return Tr::tr("%n episode(s) met an infrastructure error and so got no verdict. The first, %1: %2",
                      nullptr, count)
            .arg(reason.subject, detail);
    case Cause::Detached:
        return Tr::tr("Jobs on the cluster go on by themselves. Resume to catch up.");
    case Cause::JobsCancelled:
        return Tr::tr("Its jobs were cancelled on the cluster.");
    case Cause::JobsEnded:
        return Tr::tr("The jobs have ended, and %n episode(s) are left.", nullptr, count);
    case Cause::JobsForgotten:
        return Tr::tr("Its jobs on the cluster have been forgotten.");
    case Cause::ShardDied:
        return withArgs(Tr::tr("Shard %1 ended before its work did. %2"), reason.shard.value_or(0), detail);
    case Cause::Other:
        return detail;
    }
    return {};
}

} // namespace

QString StopReason::text() const
{
    QString sentence = sentenceOf(*this);
    if (shard && kind != Kind::ShardDied)
        sentence = withArgs(Tr::tr("Shard %1: %2"), *shard, sentence);
    return note.isEmpty() ? sentence : QString(sentence + '\n' + note).trimmed();
}

} // namespace dwb
