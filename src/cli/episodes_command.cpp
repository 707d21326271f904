#include "base/json.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/output.h"
#include "reading/episode_fields.h"
#include "reading/score_wording.h"
#include "reading/wording.h"

namespace dwb::cli {
namespace {

QStringList episodeRow(const Episode &episode)
{
    QStringList row{episode.taskId, QString::number(episode.repeat), describeState(episode)};
    if (episode.attemptId) {
        row << (episode.ending ? nameOf(*episode.ending) : QString()) << describe(episode.steps)
            << describe(episode.turns) << describe(episode.agentSpend, episode.isActive() ? 1 : 0)
            << QString(describeScales(episode) + ' ' + excerpt(episode.problem, 200)).trimmed();
    }
    return row;
}

Result<Exit> episodes(const Invocation &call)
{
    const RunOverview run = DWB_TRY(findRun(*call.workspace, call.database, call.value("RUN")));
    if (call.json) {
        printJson(DWB_TRY(episodesToJson(call.database, run)));
        return Exit::Done;
    }
    QList<QStringList> rows{{Tr::tr("TASK"),
                             Tr::tr("REPEAT"),
                             Tr::tr("STATE"),
                             Tr::tr("ENDING"),
                             Tr::tr("STEPS"),
                             Tr::tr("TURNS"),
                             Tr::tr("COST"),
                             {}}};
    for (const Episode &episode : run.episodes)
        rows << episodeRow(episode);
    printTable(rows);
    return Exit::Done;
}

} // namespace

Subcommand episodesCommand()
{
    return {"episodes",
            Tr::tr("List a run's episodes"),
            {{"RUN", Tr::tr("The run's name, as `runs` lists it")}},
            episodes};
}

} // namespace dwb::cli
