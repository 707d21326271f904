#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "reading/listing.h"
#include "reading/query_filter.h"
#include "reading/query_terms.h"

#include <QJsonArray>

namespace dwb::cli {
namespace {

Result<Exit> printEpisodesOf(const Invocation &call, const QString &query)
{
    const FilterChoices choices = DWB_TRY(loadFilterChoices(call.database));
    const EpisodeFilter filter = DWB_TRY(filterOf(query, choices));
    ProgressLine progress;
    const QList<qint64> ids =
        DWB_TRY(listWhole(*call.workspace, call.database, filter, {"run"}, choices, progress.watcher()));
    progress.clear();
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("RUN"), Tr::tr("TASK"), Tr::tr("REPEAT"), {}}};
    for (const ListedEpisode &found :
         DWB_TRY(loadListed(*call.workspace, call.database, ids, soughtBy(filter)))) {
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

Result<Exit> search(const Invocation &call)
{
    QStringList terms;
    if (const QString text = call.value("TEXT"); !text.isEmpty())
        terms << (call.has("--output") ? termFor("anywhere", text) : quotedForQuery(text));
    if (const QString tag = call.value("--tag").simplified().toLower(); !tag.isEmpty())
        terms << termFor("tag", tag);
    if (terms.isEmpty())
        return badInput(Tr::tr("Give a text to search for, or --tag."));
    if (call.has("--run"))
        terms << termFor("run",
                         DWB_TRY(findRun(*call.workspace, call.database, call.value("--run"))).run.name);
    return printEpisodesOf(call, terms.join(' '));
}

Result<Exit> findByQuery(const Invocation &call)
{
    return printEpisodesOf(call, call.value("QUERY"));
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

Subcommand findCommand()
{
    return {"find",
            Tr::tr("List the episodes that a query selects"),
            {{"QUERY", Tr::tr("Terms that must all hold, in single quotes, such as %1")
                           .arg(R"('verdict:unresolved questions>0 user:"no idea" -tag:seen')")}},
            findByQuery};
}

} // namespace dwb::cli
