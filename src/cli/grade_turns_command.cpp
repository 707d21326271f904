#include "cli/command.h"

#include "base/json_fields.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "experiments/turn_grading.h"
#include "reading/queries.h"
#include "store/episodes.h"

namespace dwb::cli {
namespace {

Result<Exit> gradeEveryTurn(const Invocation &call)
{
    QList<Run> runs;
    for (const RunOverview &overview : DWB_TRY(findRuns(*call.workspace, call.database, call.given["RUN"])))
        runs << overview.run;
    ProgressLine progress;
    const TurnGrading done = DWB_TRY(gradeTurns(*call.workspace, runs, progress.watcher(), interruption()));
    progress.clear();

    QJsonArray items;
    QList<QStringList> rows{
        {Tr::tr("RUN"), Tr::tr("TASK"), Tr::tr("REPEAT"), Tr::tr("AT EACH TURN, AND AT THE END")}};
    for (const Run &run : std::as_const(runs)) {
        for (const Episode &episode : DWB_TRY(listEpisodesOfRun(call.database, run.id))) {
            if (episode.resolvedByTurn.isEmpty())
                continue;
            items << QJsonObject{{"run", run.name},
                                 {"instance_id", episode.taskId},
                                 {"repeat", episode.repeat},
                                 {"resolved_by_turn", encodeJson(episode.resolvedByTurn)}};
            QStringList marks;
            for (const bool resolved : episode.resolvedByTurn)
                marks << (resolved ? QStringLiteral("✓") : QStringLiteral("✗"));
            rows.append({run.name, episode.taskId, QString::number(episode.repeat), marks.join(' ')});
        }
    }
    printJsonOrTable(call.json, items, rows);
    printWarnings(done.failures);
    return done.failures.isEmpty() ? Exit::Done : Exit::Failed;
}

} // namespace

Subcommand gradeTurnsCommand()
{
    return {"grade-turns",
            Tr::tr("Test the tree at every turn; it calls no model"),
            {runsOption(Option::Kind::OneOrMore)},
            gradeEveryTurn};
}

} // namespace dwb::cli
