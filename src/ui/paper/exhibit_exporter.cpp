#include "ui/paper/exhibit_exporter.h"

#include "reports/paper/exhibit_reports.h"
#include "reports/paper/exporting.h"
#include "ui/kit/progress_dialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace dwb {
namespace {

Result<Report> reportForFiles(const Workspace &workspace, const Exhibit &exhibit)
{
    const auto database = DWB_TRY(workspace.reader());
    return loadExhibitReport(*database, exhibit, DWB_TRY(loadFilterChoices(*database)));
}

struct FileType
{
    QString title;
    QString format;
    QString size; // Empty for the exhibit's own.
};

// A saved figure has its size, and any other can have either of two.
QList<FileType> fileTypesOf(const Exhibit &exhibit)
{
    const QHash<QString, QString> titles{{"tex", "LaTeX"},
                                         {"md", "Markdown"},
                                         {"csv", ExhibitExporter::tr("The numbers as CSV")},
                                         {"py", ExhibitExporter::tr("A matplotlib script, with its CSV")},
                                         {"txt", ExhibitExporter::tr("The caption")}};
    QList<FileType> types;
    for (const QString &format : exportFormats(exhibit.isTable))
        types.append({titles.value(format, format.toUpper()), format});
    if (exhibit.name.isEmpty() && !exhibit.isTable) {
        types.first() = {ExhibitExporter::tr("PDF for a column"), "pdf", "acl-column"};
        types.insert(1, {ExhibitExporter::tr("PDF for the page's width"), "pdf", "acl-full"});
        if (exhibit.look.size == types[1].size)
            types.swapItemsAt(0, 1);
    }
    return types;
}

} // namespace

void ExhibitExporter::chooseFile(Exhibit exhibit)
{
    const QList<FileType> types = fileTypesOf(exhibit);
    QStringList filters;
    for (const FileType &type : types)
        filters << withArgs("%1 (*.%2)", type.title, type.format);
    QFileDialog dialog(m_page, tr("Export"), exhibit.name.isEmpty() ? exhibit.kind : exhibit.name);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.first().format);
    connect(&dialog, &QFileDialog::filterSelected, this, [&](const QString &filter) {
        dialog.setDefaultSuffix(types.value(filters.indexOf(filter)).format);
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const QString size = types.value(filters.indexOf(dialog.selectedNameFilter())).size; !size.isEmpty())
        exhibit.look.size = size;
    const QString path = dialog.selectedFiles().value(0);
    ProgressDialog::run<QStringList>(
        m_page, tr("Exporting"),
        [workspace = m_workspace, exhibit, path](const Watcher &,
                                                 const Cancellation &cancellation) -> Result<QStringList> {
            return exportTo(path, DWB_TRY(reportForFiles(*workspace, exhibit)), exhibit.look, cancellation);
        },
        [this, path](const Result<QStringList> &warnings) { tell(tr("Wrote %1.").arg(path), warnings); });
}

void ExhibitExporter::copy(const Exhibit &exhibit)
{
    ProgressDialog::run<Exported>(
        m_page, tr("Copying"),
        [workspace = m_workspace, exhibit](const Watcher &,
                                           const Cancellation &cancellation) -> Result<Exported> {
            return exportAs(exhibit.isTable ? "md" : "png", DWB_TRY(reportForFiles(*workspace, exhibit)),
                            exhibit.look, cancellation);
        },
        [this, isTable = exhibit.isTable](const Result<Exported> &exported) {
            if (exported && isTable)
                QGuiApplication::clipboard()->setText(exported->bytes);
            else if (exported)
                QGuiApplication::clipboard()->setImage(QImage::fromData(exported->bytes));
            tell(isTable ? tr("Copied the table as Markdown.") : tr("Copied the figure as a picture."),
                 exported.map(&Exported::warnings));
        });
}

void ExhibitExporter::tell(const QString &success, const Result<QStringList> &warnings)
{
    if (warnings)
        emit done(QStringList{success} + *warnings, warnings->isEmpty() ? Tone::Good : Tone::Warning);
    else
        emit done({warnings.error().message}, Tone::Bad);
}

} // namespace dwb
