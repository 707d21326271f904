#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "reading/browsing.h"

#include <QJsonArray>

namespace dwb::cli {
namespace {

Result<Exit> search(const Invocation &call)
{
    EpisodeQuery query{.filter = {.tag = call.value("--tag").simplified().toLower()},
                       .order = {"run"},
                       .text = call.value("TEXT"),
                       .scansOutput = call.has("--output")};
    if (query.text.isEmpty() && query.filter.tag.isEmpty())
        return badInput(Tr::tr("Give a text to search for, or --tag."));
    if (call.has("--run"))
        query.filter.runId = DWB_TRY(findRun(*call.workspace, call.database, call.value("--run"))).run.id;
    ProgressLine progress;
    Listing listing = DWB_TRY(advanceListing(call.database, query, {}));
    // A running experiment adds to the backlog all the time, so it is enough that it has stopped shrinking.
    for (qint64 before = listing.unindexed + 1;
         listing.unscanned > 0 || (listing.unindexed > 0 && listing.unindexed < before);) {
        DWB_TRY(progress.watcher()(describeProgress(listing), 0, 0));
        before = listing.unindexed;
        if (listing.unindexed > 0)
            DWB_TRY(advanceIndex(*call.workspace));
        listing = DWB_TRY(advanceListing(call.database, query, {}, listing));
    }
    progress.clear();
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("TASK"), Tr::tr("REPEAT"), {}}};
    for (const ListedEpisode &found :
         DWB_TRY(loadListed(*call.workspace, call.database, listing.episodeIds, query))) {
        if (found.excerpt.isEmpty() && !query.text.isEmpty())
            continue;
        items << QJsonObject{{"run", found.runName},
                             {"instance_id", found.episode.taskId},
                             {"repeat", found.episode.repeat},
                             {"excerpt", found.excerpt},
                             {"tags", QJsonArray::fromStringList(found.tags)}};
        rows.append(
            {found.runName, found.episode.taskId, QString::number(found.episode.repeat), found.excerpt});
    }
    printJsonOrTable(call.json, items, rows);
    return Exit::Done;
}

} // namespace

Subcommand searchCommand()
{
    return {"search",
            Tr::tr("Find the episodes whose dialogue, commands, patch or notes hold a text"),
            {{"TEXT", Tr::tr("Literal, in any letter case"), Option::Kind::Optional},
             {"--run", Tr::tr("Only in this run"), Option::Kind::Optional},
             {"--tag", Tr::tr("Only episodes with this tag"), Option::Kind::Optional},
             {"--output", Tr::tr("Also scan the tools' output, which is slower"), Option::Kind::Switch}},
            search};
}

} // namespace dwb::cli
