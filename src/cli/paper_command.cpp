#include "base/json.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress_line.h"
#include "formats/stored/exhibit_json.h"
#include "reports/paper/combining.h"
#include "reports/paper/exhibit_reports.h"
#include "reports/paper/exporting.h"
#include "reports/paper/own_captions.h"
#include "reports/paper/paper.h"
#include "reports/paper/saved_exhibits.h"
#include "reports/paper/standard_study.h"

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
        object["full_caption"] = orNull(item.report.caption.join(' '));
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
                              {"methods", orNull(paper.methods)},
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

void printCaptionNumbers(const QList<Quotable> &numbers, const QString &caption, bool json)
{
    QJsonObject values;
    QList<QStringList> rows{{Tr::tr("KEY"), Tr::tr("VALUE")}};
    for (const auto &[key, text] : numbers) {
        values[key] = text;
        rows.append({'{' + key + '}', text});
    }
    if (!json)
        printLine(caption);
    printJsonOrTable(json, QJsonObject{{"text", caption}, {"numbers", values}}, rows);
}

// Without a text, it shows the caption as it is written, and the numbers that it may quote.
Result<Exit> changeCaption(const Invocation &call)
{
    const auto choices = DWB_TRY(loadFilterChoices(call.database));
    Exhibit exhibit = DWB_TRY(findExhibit(call.database, call.value("NAME")));
    const Report draft = DWB_TRY(loadDraft(call.database, exhibit, choices));
    DWB_TRY(requireContent(draft));
    if (call.has("TEXT") && call.has("--reset"))
        return badInput(Tr::tr("Give either a text or --reset."));
    if (!call.has("TEXT") && !call.has("--reset")) {
        const QString text = exhibit.caption.isEmpty() ? usualCaption(draft) : exhibit.caption;
        printCaptionNumbers(captionNumbers(exhibit, draft), text, call.json);
        return Exit::Done;
    }
    exhibit.caption = call.value("TEXT");
    const QString caption = DWB_TRY(withOwnCaption(exhibit, draft)).caption.join(' ');
    DWB_TRY(saveExhibit(*call.workspace, exhibit, exhibit.name));
    if (call.json)
        printJson(QJsonObject{{"caption", caption}});
    else
        printLine(caption);
    return Exit::Done;
}

Result<Exit> combineFigures(const Invocation &call)
{
    QList<Exhibit> figures;
    for (const QString &name : call.given["FIGURE"])
        figures << DWB_TRY(findExhibit(call.database, name));
    Exhibit exhibit = combinationOf(call.value("NAME"), figures);
    exhibit.caption = call.value("--caption");
    if (call.has("--size"))
        exhibit.look.size = DWB_TRY(checkLook({.size = call.value("--size")})).name;
    const QStringList paths = call.given.value("--out");
    for (const QString &path : paths)
        DWB_TRY(exportFormatOf(path, false));
    const auto choices = DWB_TRY(loadFilterChoices(call.database));
    const Report report = DWB_TRY(loadExhibitReport(call.database, exhibit, choices));
    DWB_TRY(saveExhibit(*call.workspace, exhibit, call.has("--replace") ? exhibit.name : QString()));

    QStringList warnings = report.warnings;
    for (const QString &path : paths)
        warnings << DWB_TRY(exportTo(path, report, exhibit.look, interruption()));
    warnings.removeDuplicates();
    if (call.json) {
        printJson(QJsonObject{{"files", QJsonArray::fromStringList(paths)},
                              {"caption", report.caption.join(' ')},
                              {"warnings", QJsonArray::fromStringList(warnings)}});
    } else {
        printLine(report.caption.join(' '));
        printWarnings(warnings);
    }
    return Exit::Done;
}

Result<Exit> saveStandardStudy(const Invocation &call)
{
    StudyRequest request{.prefix = call.value("--prefix"), .venue = call.value("--venue")};
    for (const RunOverview &overview : DWB_TRY(findRuns(*call.workspace, call.database, call.given["RUN"])))
        request.runs << overview.run.name;
    const auto choices = DWB_TRY(loadFilterChoices(call.database));
    const StandardStudy study = DWB_TRY(planStandardStudy(call.database, request, choices));
    if (!study.takenNames.isEmpty() && !call.has("--replace"))
        return badInput(Tr::tr("These are saved already: %1. Give --prefix for other names, or --replace."),
                        study.takenNames.join(", "));
    DWB_TRY(saveExhibits(*call.workspace, study.exhibits, study.takenNames));
    Paper paper = DWB_TRY(loadPaper(call.database, choices));
    paper.warnings << study.leftOut;
    printPaper(paper, call.json);
    return Exit::Done;
}

} // namespace

QList<Subcommand> paperCommands()
{
    const Option folder{"FOLDER", Tr::tr("By default, the one last written to"), Option::Kind::Optional};
    const Option name{"NAME", Tr::tr("As dwb paper list shows it")};
    return {{"paper study",
             Tr::tr("Save the main table and the standard figures of some runs"),
             {runsOption(Option::Kind::OneOrMore),
              {"--prefix", Tr::tr("A word to put before their names"), Option::Kind::Optional},
              {"--venue", Tr::tr("Such as acl or icml; by default that of the last saved item"),
               Option::Kind::Optional},
              {"--replace", Tr::tr("Replace what is saved under those names"), Option::Kind::Switch}},
             saveStandardStudy},
            {"paper combine",
             Tr::tr("Save figures as one, with the panels (a), (b) and so on"),
             {{"NAME", Tr::tr("The name of the combined figure")},
              {"FIGURE", Tr::tr("Saved figures, in the order of their letters"), Option::Kind::OneOrMore},
              {"--size", Tr::tr("By default, the full width of the first figure's venue"),
               Option::Kind::Optional},
              {"--caption", Tr::tr("Your own caption, in which {KEY} is a number and {method} the method"),
               Option::Kind::Optional},
              {"--out", Tr::tr("A file to write: .%1 (the caption)").arg(exportFormats(false).join(", .")),
               Option::Kind::Repeated},
              {"--replace", Tr::tr("Replace what is saved under that name"), Option::Kind::Switch}},
             combineFigures},
            {"paper caption",
             Tr::tr("Change a caption, or show it with the numbers that it may quote"),
             {name,
              {"TEXT", Tr::tr("Your own caption, in which {KEY} is a number and {method} the method"),
               Option::Kind::Optional},
              {"--reset", Tr::tr("Go back to the generated caption"), Option::Kind::Switch}},
             changeCaption},
            {"paper list",
             Tr::tr("List the saved figures and tables, and mark the stale ones"),
             {folder, {"--check", Tr::tr("Exit with 1 unless all are up to date"), Option::Kind::Switch}},
             showPaper},
            {"paper build",
             Tr::tr("Write them all into a folder, with captions and macros"),
             {folder,
              {"--overwrite", Tr::tr("Also replace files that something else wrote or edited"),
               Option::Kind::Switch}},
             build},
            {"paper remove", Tr::tr("Forget a saved figure or table; its files stay"), {name}, remove}};
}

} // namespace dwb::cli
