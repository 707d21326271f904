#include "cli/command.h"
#include "cli/output.h"
#include "formats/input/fields.h"
#include "formats/json.h"
#include "services/asking_table.h"

namespace dwb::cli {
namespace {

QJsonObject askingToJson(const QString &run, const Asking &asking, int dumpSize)
{
    return {{"name", run},
            {"counted_by", "rule"},
            {"episodes", asking.episodes},
            {"turns", asking.turns},
            {"questions", asking.questions},
            {"information_seeking_turns", asking.seekingTurns},
            {"dumps", asking.dumps},
            {"dump_size", dumpSize},
            {"turns_per_episode", orNull(asking.turnsPerEpisode)},
            {"questions_per_turn", orNull(asking.questionsPerTurn)},
            {"clarification_rate", orNull(asking.clarificationRate)},
            {"clarifying_episode_share", orNull(asking.clarifyingShare)},
            {"dump_rate", orNull(asking.dumpRate)},
            {"characters_per_turn", orNull(asking.turnCharacters)},
            {"characters_per_reply", orNull(asking.replyCharacters)}};
}

Result<Exit> asking(const Invocation &call)
{
    const int dumpSize =
        DWB_TRY(NumberReader({}).count({{"--dump", call.value("--dump")}}, "--dump")).value_or(usualDumpSize);
    if (dumpSize < 2)
        return badInput(Tr::tr("--dump must be at least 2."));
    QList<RunOverview> runs =
        call.has("RUN") ? QList<RunOverview>() : DWB_TRY(loadAllRuns(*call.workspace, call.database));
    for (const QString &name : call.given.value("RUN"))
        runs << DWB_TRY(findRun(*call.workspace, call.database, name));

    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("RUN")}};
    for (const AskingFigure &figure : figuresOf({}, dumpSize))
        rows.first() << figure.title.toUpper();
    for (const RunOverview &overview : std::as_const(runs)) {
        const Asking found = askingOf(overview.episodes, dumpSize);
        items << askingToJson(overview.run.name, found, dumpSize);
        QStringList &row = rows.emplaceBack(QStringList{overview.run.name});
        for (const AskingFigure &figure : figuresOf(found, dumpSize))
            row << figure.value;
    }
    call.json ? printJson(items) : printTable(rows);
    return Exit::Done;
}

} // namespace

Command askingCommand()
{
    return {"asking",
            Tr::tr("Count runs' turns and questions, without a model"),
            {{"RUN", Tr::tr("The runs' names; by default all"), Option::Kind::Repeated},
             {"--dump", Tr::tr("How many questions in a turn make a dump; by default 5"),
              Option::Kind::Optional}},
            asking};
}

} // namespace dwb::cli
