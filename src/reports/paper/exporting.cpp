#include "reports/paper/exporting.h"

#include "base/application.h"
#include "base/files.h"
#include "base/process.h"
#include "formats/documents/table_writers.h"
#include "reports/charting/redraw_script.h"

#include <QFileInfo>

namespace dwb {
namespace {

Result<Exported> draw(const Drawing &drawing, const Cancellation &cancellation)
{
    // Only what finds libraries and fonts. The desktop's theme, scale and locale must not reach a figure.
    Command command{programPath("dialogue-workbench"), {"--draw"}};
    for (const char *name : {"HOME", "PATH", "LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "FONTCONFIG_FILE",
                             "FONTCONFIG_PATH", "XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_CACHE_HOME"}) {
        if (qEnvironmentVariableIsSet(name))
            command.environment.insert(name, qEnvironmentVariable(name));
    }
    for (const auto &[name, value] : {std::pair("QT_QPA_PLATFORM", "offscreen"),
                                      {"QT_HASH_SEED", "0"},
                                      {"LC_ALL", "C.UTF-8"},
                                      {"TZ", "UTC"}})
        command.environment.insert(name, value);
    if (!QFileInfo::exists(command.program))
        return fail(ErrorKind::Failed,
                    Tr::tr("Pictures are drawn by %1, which is not installed. CSV and tables need only dwb."),
                    command.program);
    const ProcessResult result = DWB_TRY(runProcess(
        command, {.input = packDrawing(drawing), .outputLimit = qsizetype(1) << 30}, cancellation));
    if (!result.succeeded() || result.outputCut)
        return fail(ErrorKind::Failed, Tr::tr("The figure could not be drawn: %1"),
                    result.errors.trimmed().isEmpty() ? Tr::tr("its program stopped.")
                                                      : QString(result.errors.trimmed()));
    Exported exported{result.output};
    for (const QString &line : QString(result.errors).split('\n')) {
        if (line.startsWith(drawingWarningMark))
            exported.warnings << line.mid(drawingWarningMark.size());
    }
    return exported;
}

Exported typeset(const Table &table, const PrintSize &size)
{
    constexpr double leastScale = 7.0 / 9;
    constexpr int linesOnAPage = 52;
    const LatexTable written = toLatex(table, size.points);
    Exported exported{written.latex.text.toUtf8(), warningsOf(written.latex)};
    if (size.points < leastScale * written.naturalPoints)
        exported.warnings
            << Tr::tr("At the size %1 the table shrinks to type under 7 pt. Give it the full width.")
                   .arg(size.name);
    if (written.lines > linesOnAPage)
        exported.warnings << Tr::tr("With about %1 lines the table is too long for a page. Choose fewer runs "
                                    "or shorter labels.")
                                 .arg(written.lines);
    return exported;
}

// The user has not named this file, so it replaces only the data of a figure.
Result<void> writeDataOfScript(const QString &script, const Report &report)
{
    const QString path = script.chopped(2) + "csv";
    const QByteArray start = "run,group,value,";
    if (!readFile(path).value_or(start).startsWith(start))
        return badInput(
            Tr::tr("The script needs its numbers in %1, but that is another file. Choose another name."),
            path);
    return writeFile(path, toCsv(report.data));
}

} // namespace

QStringList exportFormats(bool ofTable)
{
    return ofTable ? QStringList{"tex", "md", "csv", "txt"}
                   : QStringList{"pdf", "svg", "png", "csv", "py", "txt"};
}

Result<QString> exportFormatOf(const QString &path, bool ofTable)
{
    QString format = QFileInfo(path).suffix().toLower();
    if (exportFormats(ofTable).contains(format))
        return format;
    return badInput(Tr::tr("%1: the name must end in one of .%2."), path, exportFormats(ofTable).join(", ."));
}

Result<void> requireContent(const Report &report)
{
    QStringList missing;
    for (const MissingData &missingData : report.missing)
        missing << missingData.text;
    return report.isEmpty() ? badInput(Tr::tr("There is nothing to show. %1"), missing.join(' '))
                            : Result<void>();
}

Drawing drawingOf(const Report &report, const Look &look, Picture format)
{
    Drawing drawing{report.chart, look, format};
    for (const Subfigure &subfigure : report.subfigures)
        drawing.subdrawings.append({subfigure.chart, subfigure.exhibit.look});
    return drawing;
}

Result<Exported> exportAs(const QString &format, const Report &report, const Look &look,
                          const Cancellation &cancellation)
{
    DWB_TRY(requireContent(report));
    const PrintSize size = DWB_TRY(checkLook(look));
    if (const std::optional<Picture> picture = fromName<Picture>(format))
        return draw(drawingOf(report, look, *picture), cancellation);
    if (format == "tex")
        return typeset(report.table, size);
    if (format == "py" && !report.subfigures.isEmpty())
        return badInput(Tr::tr("Each panel has a script of its own. Export those."));
    if (format == "py")
        return Exported{redrawScript(report.chart, look)};
    if (format == "md")
        return Exported{toMarkdown(report.table).toUtf8()};
    if (format == "csv")
        return Exported{report.table.rows.isEmpty() ? toCsv(report.data) : toCsv(report.table)};
    return Exported{(report.caption.join(' ') + '\n').toUtf8()};
}

Result<QStringList> exportTo(const QString &path, const Report &report, const Look &look,
                             const Cancellation &cancellation)
{
    DWB_TRY(requireContent(report));
    const QString format = DWB_TRY(exportFormatOf(path, !report.table.rows.isEmpty()));
    const Exported exported = DWB_TRY(exportAs(format, report, look, cancellation));
    if (format == "py")
        DWB_TRY(writeDataOfScript(path, report));
    DWB_TRY(writeFile(path, exported.bytes));
    return exported.warnings;
}

QList<Quotable> quotablesOf(const Exhibit &exhibit, const Report &report)
{
    // Nobody quotes the thousands of cells of a grid.
    const auto numbersOf = [](const QString &name, const Exhibit &owner, const Report &numbers) {
        return owner.kind == "grid" ? QList<Quotable>() : quotablesOf(name, numbers).mid(1);
    };
    QList<Quotable> quotables = quotablesOf(exhibit.name, Report{.caption = report.caption});
    if (report.subfigures.isEmpty())
        return quotables + numbersOf(exhibit.name, exhibit, report);
    for (qsizetype index = 0; const Subfigure &subfigure : report.subfigures) {
        const QString name = exhibit.name + '/' + panelLetter(index++);
        quotables << numbersOf(name, subfigure.exhibit, {.data = subfigure.data});
    }
    return quotables;
}

QStringList warningsOf(const Latex &latex)
{
    if (latex.replaced == 0)
        return {};
    return {Tr::tr(
        "pdfLaTeX cannot set some characters, which are written as [U+…]. Give those runs other labels.")};
}

} // namespace dwb
