#include "base/json.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "formats/stored/exhibit_json.h"
#include "reports/paper/paper.h"
#include "reports/paper/saved_exhibits.h"

namespace dwb::cli {
namespace {

void printPaper(const Paper &paper, bool json)
{
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("KIND"), Tr::tr("SIZE"), Tr::tr("STATE")}};
    QStringList warnings = paper.problems + paper.warnings;
    for (const PaperItem &item : paper.items) {
        const Exhibit &exhibit = item.exhibit;
        QJsonObject object = toJson(exhibit);
        object["state"] = nameOf(item.freshness);
        object["problem"] = orNull(item.problem);
        items << object;
        rows.append({exhibit.name,
                     (exhibit.isTable ? Tr::tr("%1 table") : Tr::tr("%1 figure")).arg(exhibit.kind),
                     exhibit.look.size, describe(item.freshness)});
        for (const QString &warning : QStringList{item.problem} + item.warnings) {
            if (!warning.isEmpty())
                warnings << exhibit.name + ": " + warning;
        }
    }
    if (json) {
        printJson(QJsonObject{{"folder", orNull(paper.folder)},
                              {"items", items},
                              {"numbers", nameOf(paper.numbers)},
                              {"warnings", QJsonArray::fromStringList(warnings)}});
        return;
    }
    if (!paper.items.isEmpty())
        rows.append({"numbers", Tr::tr("macros"), {}, describe(paper.numbers)});
    if (!paper.folder.isEmpty())
        printLine(Tr::tr("In %1:").arg(paper.folder));
    printTable(rows);
    printWarnings(warnings);
}

Result<Exit> showPaper(const Invocation &call)
{
    const auto choices = DWB_TRY(loadFilterChoices(call.database));
    const Paper paper = DWB_TRY(loadPaper(call.database, choices, call.value("FOLDER")));
    printPaper(paper, call.json);
    return call.has("--check") && !paper.isCurrent() ? Exit::Failed : Exit::Done;
}

Result<Exit> build(const Invocation &call)
{
    ProgressLine progress;
    const Paper paper = DWB_TRY(buildPaper(*call.workspace, call.value("FOLDER"), call.has("--overwrite"),
                                           progress.watcher(), interruption()));
    progress.clear();
    printPaper(paper, call.json);
    return paper.isCurrent() ? Exit::Done : Exit::Failed;
}

Result<Exit> remove(const Invocation &call)
{
    DWB_TRY(removeExhibit(*call.workspace, call.value("NAME")));
    return showPaper(call);
}

} // namespace

QList<Subcommand> paperCommands()
{
    const Option folder{"FOLDER", Tr::tr("By default, the one last written to"), Option::Kind::Optional};
    return {{"paper list",
             Tr::tr("List the saved figures and tables, and mark the stale ones"),
             {folder, {"--check", Tr::tr("Exit with 1 unless all are up to date"), Option::Kind::Switch}},
             showPaper},
            {"paper build",
             Tr::tr("Write them all into a folder, with captions and macros"),
             {folder,
              {"--overwrite", Tr::tr("Also replace files that something else wrote or edited"),
               Option::Kind::Switch}},
             build},
            {"paper remove",
             Tr::tr("Forget a saved figure or table; its files stay"),
             {{"NAME", Tr::tr("As dwb paper list shows it")}},
             remove}};
}

} // namespace dwb::cli
