#include "cli/command.h"
#include "executors/shard.h"

namespace dwb::cli {
namespace {

// resources/cluster/job.sh acts on the exit status.
Result<Exit> workAsShard(const Invocation &call)
{
    const int number = DWB_TRY(call.count("NUMBER")).value_or(0);
    const ShardEnd end = DWB_TRY(runShard(call.workspace, call.value("FOLDER"), number, interruption()));
    if (end == ShardEnd::Done)
        return Exit::Done;
    if (end == ShardEnd::Outdated)
        return Exit::OutdatedShard;
    return end == ShardEnd::OutOfTime ? Exit::Paused : Exit::Failed;
}

} // namespace

Subcommand shardCommand()
{
    return {"shard",
            Tr::tr("Do one shard of an experiment; a cluster's jobs call this"),
            {{"FOLDER", Tr::tr("The submission's folder")}, {"NUMBER", Tr::tr("The shard's number")}},
            workAsShard};
}

} // namespace dwb::cli
