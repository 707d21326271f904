#include "reports/paper/paper.h"

#include "base/application.h"
#include "base/text.h"
#include "reports/methods.h"
#include "reports/paper/exhibit_reports.h"
#include "reports/paper/exporting.h"
#include "reports/paper/manifest.h"
#include "reports/paper/own_captions.h"
#include "reports/paper/saved_exhibits.h"
#include "store/exhibits.h"

#include <QDir>
#include <QFileInfo>

namespace dwb {
namespace {

using Digests = QMap<QString, QString>; // By the name of the file.

Result<Digests> digestsOf(const PaperItem &item)
{
    const Cancellation never;
    Digests digests;
    // A script is there to be edited, so it is written only on request, and never renewed.
    QStringList formats = exportFormats(item.exhibit.isTable);
    formats.removeOne("py");
    for (const QString &format : std::as_const(formats)) {
        const QByteArray source =
            fromName<Picture>(format)
                ? programVersion().toUtf8() + packDrawing(drawingOf(item.report, item.exhibit.look))
                : DWB_TRY(exportAs(format, item.report, item.exhibit.look, never)).bytes;
        digests[item.exhibit.name + '.' + format] = sha256(source);
    }
    return digests;
}

Freshness freshnessOf(const Digests &digests, const Manifest &manifest)
{
    QList<Manifest::File> states;
    for (const auto &[name, digest] : digests.asKeyValueRange())
        states << manifest.stateOf(name, digest);
    if (states.contains(Manifest::File::Foreign))
        return Freshness::Edited;
    if (states.count(Manifest::File::Absent) == states.size())
        return Freshness::Unwritten;
    return states.count(Manifest::File::Current) == states.size() ? Freshness::Current : Freshness::Stale;
}

QString floatOf(const Exhibit &exhibit)
{
    const bool spans = findPrintSize(exhibit.look.size).value_or(PrintSize()).spansColumns;
    return withArgs("\\begin{%1}[tp]\n\\centering\n\\%2{\\dwbfolder "
                    "%3.%4}\n\\caption{\\dwb{%3/caption}}\n\\label{%5:%3}\n\\end{%1}\n\n",
                    QString(exhibit.isTable ? "table" : "figure") + (spans ? "*" : ""),
                    exhibit.isTable ? "input" : "includegraphics", exhibit.name,
                    exportFormats(exhibit.isTable).first(), exhibit.isTable ? "tab" : "fig");
}

QMap<QString, Latex> sharedFilesOf(const Paper &paper)
{
    QList<Quotable> quotables;
    QString floats = "% Needs \\usepackage{booktabs,graphicx} and numbers.tex. \\dwbfolder is the way here, "
                     "such as figures/.\n"
                     "\\providecommand{\\dwbfolder}{}\n\n";
    QStringList panels;
    for (const PaperItem &item : paper.items) {
        if (item.freshness != Freshness::Broken)
            panels << item.exhibit.panels;
    }
    for (const PaperItem &item : paper.items) {
        if (item.freshness == Freshness::Broken)
            continue;
        quotables << quotablesOf(item.exhibit, item.report);
        // A panel would otherwise stand in the paper twice.
        if (!panels.contains(item.exhibit.name))
            floats += floatOf(item.exhibit);
    }
    Latex methods;
    methods.text = latexText(paper.methods, methods.replaced) + '\n';
    return {{"numbers.tex", toMacros(quotables)}, {"exhibits.tex", {floats}}, {paper.methodsFile, methods}};
}

Result<PaperItem> loadItem(Database &database, const Exhibit &exhibit, const FilterChoices &choices)
{
    const Result<Report> draft = loadDraft(database, exhibit, choices);
    const Result<Report> report = draft ? withOwnCaption(exhibit, *draft) : draft;
    if (report)
        return PaperItem{.exhibit = exhibit, .report = *report, .draft = *draft};
    if (report.error().kind != ErrorKind::BadInput)
        return tl::unexpected(report.error());
    return PaperItem{.exhibit = exhibit,
                     .freshness = Freshness::Broken,
                     .problem = report.error().message,
                     .draft = draft.value_or(Report())};
}

// It covers the baselines that the items find by themselves, and all tasks.
Result<QString> loadMethodsOf(Database &database, const QList<PaperItem> &items, const FilterChoices &choices)
{
    QStringList shown;
    for (const PaperItem &item : items) {
        if (!item.draft.isEmpty())
            shown << runsShownBy(database, item.exhibit, choices);
    }
    Selection selection;
    for (const Run &run : choices.runs) {
        if (shown.contains(run.name))
            selection.runs << run.name;
    }
    return selection.runs.isEmpty() ? QString() : methodsParagraph(database, selection, choices);
}

// Many a paper has a methods.tex of its own, which not even overwriting may touch.
bool isMethodsFileTaken(const Paper &paper, const Manifest &manifest)
{
    const bool isOurs = manifest.files().contains(paper.methodsFile);
    return std::ranges::any_of(paper.items, takesMethodsFile, &PaperItem::exhibit)
           || (!isOurs && manifest.stateOf(paper.methodsFile, {}) == Manifest::File::Foreign);
}

// Gives its files, unless it is broken.
Digests assess(PaperItem &item, const Manifest &manifest)
{
    const Result<Digests> digests =
        item.freshness == Freshness::Broken ? badInput("%1", item.problem) : digestsOf(item);
    item.freshness = digests ? freshnessOf(*digests, manifest) : Freshness::Broken;
    if (!digests)
        item.problem = digests.error().message;
    return digests.value_or(Digests());
}

void assess(Paper &paper, const Manifest &manifest)
{
    QStringList leftovers = manifest.files();
    for (PaperItem &item : paper.items) {
        const Digests digests = assess(item, manifest);
        leftovers.removeIf([&](const QString &name) { return digests.contains(name); });
    }
    Digests shared;
    const QMap<QString, Latex> files = sharedFilesOf(paper);
    for (const auto &[name, latex] : files.asKeyValueRange()) {
        shared[name] = sha256(latex.text.toUtf8());
        leftovers.removeAll(name);
    }
    paper.numbers = freshnessOf(shared, manifest);
    paper.methodsFreshness = freshnessOf({{paper.methodsFile, shared[paper.methodsFile]}}, manifest);
    paper.warnings = warningsOf(files["numbers.tex"]) + warningsOf(files[paper.methodsFile]);
    paper.warnings.removeDuplicates();
    if (paper.methodsFile != Paper().methodsFile)
        paper.warnings
            << Tr::tr("methods.tex is taken, so the methods paragraph is in %1.").arg(paper.methodsFile);
    if (!leftovers.isEmpty())
        paper.warnings << Tr::tr("These files are no longer kept up to date: %1.").arg(leftovers.join(", "));
}

Result<void> writeItem(PaperItem &item, Manifest &manifest, bool overwrites, const Cancellation &cancellation)
{
    const Digests digests = DWB_TRY(digestsOf(item));
    QStringList refusals;
    for (const auto &[name, digest] : digests.asKeyValueRange()) {
        const Exported exported =
            DWB_TRY(exportAs(QFileInfo(name).suffix(), item.report, item.exhibit.look, cancellation));
        if (const Result<void> written = manifest.write(name, exported.bytes, digest, overwrites); !written)
            refusals << written.error().message;
        item.warnings << exported.warnings;
    }
    item.warnings.removeDuplicates();
    return refusals.isEmpty() ? Result<void>() : badInput("%1", refusals.join(' '));
}

} // namespace

bool Paper::isCurrent() const
{
    return numbers == Freshness::Current
           && std::ranges::count(items, Freshness::Current, &PaperItem::freshness) == items.size();
}

Result<Paper> loadPaper(Database &database, const FilterChoices &choices, const QString &folder)
{
    Paper paper{folder.isEmpty() ? DWB_TRY(loadPaperFolder(database)) : QFileInfo(folder).absoluteFilePath()};
    // All are of one moment, even while a run goes on.
    DWB_TRY(database.atomically([&]() -> Result<void> {
        for (const Exhibit &exhibit : DWB_TRY(listExhibits(database)))
            paper.items << DWB_TRY(loadItem(database, exhibit, choices));
        paper.methods = DWB_TRY(loadMethodsOf(database, paper.items, choices));
        return {};
    }));
    const Manifest manifest(paper.folder);
    if (isMethodsFileTaken(paper, manifest))
        paper.methodsFile = "methods.paragraph.tex";
    assess(paper, manifest);
    return paper;
}

Result<Paper> buildPaper(Workspace &workspace, const QString &folder, bool overwrites, const Watcher &watcher,
                         const Cancellation &cancellation)
{
    const auto database = DWB_TRY(workspace.reader());
    const auto choices = DWB_TRY(loadFilterChoices(*database));
    Paper paper = DWB_TRY(loadPaper(*database, choices, folder));
    if (paper.items.isEmpty())
        return badInput(Tr::tr("No figure or table is saved."));
    if (paper.folder.isEmpty())
        return badInput(Tr::tr("Name a folder for the figures and tables."));
    if (!QDir().mkpath(paper.folder))
        return badInput(Tr::tr("The folder %1 cannot be made."), paper.folder);
    DWB_TRY(workspace.write([&](Database &written) { return storePaperFolder(written, paper.folder); }));
    Manifest manifest(paper.folder);
    for (qint64 done = 0; PaperItem & item : paper.items) {
        DWB_TRY(watcher(item.exhibit.name, done++, paper.items.size()));
        const Result<void> written = item.freshness == Freshness::Broken
                                         ? Result<void>()
                                         : writeItem(item, manifest, overwrites, cancellation);
        if (!written && written.error().kind == ErrorKind::Cancelled)
            return cancelled();
        if (!written)
            item.problem = written.error().message;
    }
    const QMap<QString, Latex> files = sharedFilesOf(paper);
    for (const auto &[name, latex] : files.asKeyValueRange()) {
        if (const Result<void> written =
                manifest.write(name, latex.text.toUtf8(), sha256(latex.text.toUtf8()), overwrites);
            !written)
            paper.problems << written.error().message;
    }
    assess(paper, manifest);
    return paper;
}

QString describe(Freshness freshness)
{
    const QStringList words{Tr::tr("up to date"), Tr::tr("stale"), Tr::tr("not written"),
                            Tr::tr("edited elsewhere"), Tr::tr("cannot be made")};
    return words[static_cast<int>(freshness)];
}

} // namespace dwb
