#include "base/files.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/mapping_options.h"
#include "cli/output.h"
#include "cli/selecting.h"
#include "cli/table_shape.h"
#include "core/user_axes.h"
#include "formats/documents/table_writers.h"
#include "reports/display_names.h"
#include "reports/kinds.h"
#include "reports/paper/exhibit_reports.h"
#include "reports/paper/exporting.h"
#include "reports/paper/saved_exhibits.h"

namespace dwb::cli {
namespace {

Result<Look> lookOf(const Invocation &call, bool isTable)
{
    Look look = usualLook(isTable);
    const auto number = [&](const QString &option) {
        return NumberReader({}).amount({{option, call.value(option)}}, option);
    };
    look.size = call.has("--size") ? call.value("--size") : look.size;
    look.font = call.has("--font") ? call.value("--font") : look.font;
    look.heightCm = DWB_TRY(number("--height")).value_or(look.heightCm);
    look.fontPoints = DWB_TRY(number("--font-size")).value_or(look.fontPoints);
    look.dpi = DWB_TRY(call.count("--dpi")).value_or(look.dpi);
    DWB_TRY(readChoice(call, "--legend", look.legend));
    look.size = DWB_TRY(checkLook(look)).name;
    return look;
}

void printReport(const Invocation &call, const Report &report, const QStringList &warnings)
{
    QJsonArray rows = toJson(report.data);
    for (const auto &row : toJson(report.table))
        rows << row;
    if (call.json) {
        printJson(QJsonObject{{"files", QJsonArray::fromStringList(call.given.value("--out"))},
                              {"caption", report.caption.join(' ')},
                              {"findings", QJsonArray::fromStringList(report.findings)},
                              {"rows", rows},
                              {"warnings", QJsonArray::fromStringList(warnings)}});
        return;
    }
    if (!call.has("--out") && !report.table.rows.isEmpty())
        printLine(toMarkdown(report.table));

    printLine(report.caption.join(' '));
    for (const QString &finding : report.findings) {
        if (!report.caption.contains(finding))
            printNote(finding);
    }
    printWarnings(warnings);
}

// The window has a button for what is missing, and here its text names the command.
void nameRemedies(Report &report)
{
    for (MissingData &missingData : report.missing) {
        const QMap<Remedy, QString> commands{{Remedy::GradeTurns, "dwb grade-turns"},
                                             {Remedy::MeasureWorth, "dwb worth"},
                                             {Remedy::KnockOutFacts, "dwb knock-out"},
                                             {Remedy::Scan, "dwb scan run " + missingData.scan}};
        if (commands.contains(missingData.remedy))
            missingData.text += ' ' + Tr::tr("Use %1.").arg(commands[missingData.remedy].trimmed());
    }
}

Result<void> checkOptionsOf(const Kind &kind, const Invocation &call)
{
    for (const QString option : {"--contrast", "--by", "--measure"}) {
        const bool isMeasureOfCustom = option == "--measure" && kind.offers(Kind::AnyMeasure);
        if (call.has(option) && (kind.uses & Kind::Contrasts) == 0 && !isMeasureOfCustom)
            return badInput(Tr::tr("%1 is only for the kind \"differences\"."), option);
    }
    if (call.has("--corrected") && (kind.uses & Kind::Correction) == 0)
        return badInput(Tr::tr("%1 is only for the kind \"custom\"."), "--corrected");
    if (call.has("--reference") != ((kind.uses & Kind::Reference) != 0))
        return badInput(Tr::tr("The kind \"realism\" needs --reference RUN, and no other kind takes it."));
    if (call.has("--y") && !kind.offers(Kind::AnyMeasure))
        return badInput(Tr::tr("%1 is only for the kind \"custom\"."), "--y");
    return {};
}

Result<void> checkNames(const Selection &selection, const Report &report, const Kind &kind,
                        const FilterChoices &choices)
{
    QStringList known = selection.runs + displayKeysOf(choices);
    for (const Part &part : report.parts)
        known << part.name;
    for (const QString &name : selection.labels.keys() + selection.colours.keys() + selection.order) {
        if (!known.contains(name))
            return badInput(Tr::tr("\"%1\" is neither a system here, nor a level, nor the title of an axis. "
                                   "Did you mean \"%2\"?"),
                            name, nearest(name, known));
        const auto part = std::ranges::find(report.parts, name, &Part::name);
        const bool isAxis = part != report.parts.end() && !part->style;
        if (selection.colours.contains(name) && (isAxis || (kind.uses & Kind::FixedColours) != 0))
            return badInput(Tr::tr("This figure gives \"%1\" no colour of its own."), name);
    }
    return {};
}

Result<Exit> make(const Invocation &call, const QString &kind, bool isTable)
{
    const Kind found = DWB_TRY(findKind(kind, isTable));
    DWB_TRY(checkOptionsOf(found, call));
    if (!isTable && !call.has("--out") && !call.has("--save") && !call.has("--macros") && !call.json)
        return badInput(Tr::tr("Give --out FILE, or --save NAME."));
    for (const QString &path : call.given.value("--out"))
        DWB_TRY(exportFormatOf(path, isTable));
    if (call.has("--save"))
        DWB_TRY(checkExhibitName(call.value("--save")));
    const FilterChoices choices = DWB_TRY(loadFilterChoices(call.database));
    Exhibit exhibit{call.has("--save") ? call.value("--save") : kind, kind, isTable};
    exhibit.selection = DWB_TRY(selectionOf(call, choices));
    exhibit.selection.shape = tableShapeOf(call);
    exhibit.look = DWB_TRY(lookOf(call, isTable));
    exhibit.caption = call.value("--caption");
    Report report = DWB_TRY(loadExhibitReport(call.database, exhibit, choices));
    nameRemedies(report);
    DWB_TRY(requireContent(report));

    QStringList warnings = report.warnings;
    for (const MissingData &missingData : report.missing)
        warnings << missingData.text;
    warnings << unfollowedOptions(exhibit.selection.mapping, found);
    if (exhibit.selection.groupBy != GroupBy::Run && !found.poolsRuns())
        warnings << Tr::tr("The kind \"%1\" pools no runs, so --group-by has no effect.").arg(kind);
    if (exhibit.selection.showsPublished && (found.uses & Kind::Published) == 0)
        warnings << Tr::tr("The kind \"%1\" cannot show the published results.").arg(kind);
    DWB_TRY(checkNames(exhibit.selection, report, found, choices));
    if (call.has("--save"))
        DWB_TRY(saveExhibit(*call.workspace, exhibit, call.has("--replace") ? exhibit.name : QString()));
    for (const QString &path : call.given.value("--out"))
        warnings << DWB_TRY(exportTo(path, report, exhibit.look, interruption()));
    if (call.has("--macros")) {
        const Latex macros = toMacros(quotablesOf(exhibit, report));
        DWB_TRY(writeFile(call.value("--macros"), macros.text.toUtf8()));
        warnings << warningsOf(macros);
    }
    warnings.removeDuplicates();
    printReport(call, report, warnings);
    return Exit::Done;
}

QList<Option> commonOptions(bool isTable)
{
    using enum Option::Kind;
    return selectionOptions(Repeated) + presentationOptions()
           + QList<Option>{
               {"--out", Tr::tr("A file to write: .%1 (the caption)").arg(exportFormats(isTable).join(", .")),
                Repeated},
               {"--size",
                Tr::tr("A venue's width, such as acl-column or icml-full; by default %1")
                    .arg(usualLook(isTable).size),
                Optional},
               {"--caption", Tr::tr("Your own caption, in which {KEY} is a number and {method} the method"),
                Optional},
               {"--macros", Tr::tr("A file for LaTeX macros that hold its numbers"), Optional},
               {"--save", Tr::tr("Keep it under this name, for dwb paper and the Paper page"), Optional},
               {"--replace", Tr::tr("Let --save replace what has that name"), Switch}};
}

} // namespace

QList<Subcommand> figureCommands()
{
    using enum Option::Kind;
    const QList<Option> drawing{
        {"--axis", Tr::tr("For a sweep: %1").arg(userAxisKeys().join(", ")), Optional},
        {"--unit", Tr::tr("What the question charts count: %1").arg(allNames<AskingUnit>().join(", ")),
         Optional},
        {"--corrected", Tr::tr("Correct a scan or a score with people's labels"), Switch},
        {"--dump", Tr::tr("How many questions in a turn make a dump; by default 5"), Optional},
        {"--by-difficulty", Tr::tr("Split the question charts by difficulty"), Switch},
        {"--colour", Tr::tr("NAME=#RRGGBB: another colour for a level or a run"), Repeated},
        {"--height", Tr::tr("In cm; by default what it needs"), Optional},
        {"--font", Tr::tr("sans, serif, or an installed family"), Optional},
        {"--font-size", Tr::tr("In points; by default 7.5"), Optional},
        {"--legend", allNames<LegendPlace>().join(", "), Optional},
        {"--dpi", Tr::tr("Of a PNG; by default 300"), Optional}};
    return {{"figure", Tr::tr("Draw a figure of runs at a venue's size"),
             QList<Option>{{"KIND", kindNames(false).join(", ")}} + commonOptions(false) + mappingOptions()
                 + drawing,
             [](const Invocation &call) { return make(call, call.value("KIND"), false); }},
            {"table", Tr::tr("Write a table of runs"), commonOptions(true) + tableShapeOptions(),
             [](const Invocation &call) -> Result<Exit> {
                 return make(call, DWB_TRY(tableKindOf(call)), true);
             }}};
}

} // namespace dwb::cli
