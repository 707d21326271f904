#include "base/files.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/selecting.h"
#include "formats/documents/document_writers.h"
#include "reports/methods.h"
#include "reports/paper/exporting.h"

#include <QFileInfo>

namespace dwb::cli {
namespace {

Result<Latex> methodsFileOf(const QString &path, const QString &paragraph)
{
    const QString format = QFileInfo(path).suffix().toLower();
    Latex file{paragraph};
    if (format == "tex")
        file.text = latexText(paragraph, file.replaced);
    else if (format == "md")
        file.text = markdownText(paragraph);
    else if (format != "txt")
        return badInput(Tr::tr("%1: the name must end in one of .%2."), path, "tex, .md, .txt");
    return file;
}

Result<Exit> methods(const Invocation &call)
{
    const FilterChoices choices = DWB_TRY(loadFilterChoices(call.database));
    const Selection selection = DWB_TRY(selectionOf(call, choices));
    const QString paragraph = DWB_TRY(methodsParagraph(call.database, selection, choices));
    const QStringList paths = call.given.value("--out");
    QMap<QString, Latex> files;
    for (const QString &path : paths)
        files[path] = DWB_TRY(methodsFileOf(path, paragraph));
    for (const auto &[path, file] : files.asKeyValueRange()) {
        DWB_TRY(writeFile(path, (file.text + '\n').toUtf8()));
        printWarnings(warningsOf(file));
    }
    if (call.json)
        printJson(QJsonObject{{"text", paragraph}, {"files", QJsonArray::fromStringList(paths)}});
    else
        printLine(paragraph);
    return Exit::Done;
}

} // namespace

Subcommand methodsCommand()
{
    QList<Option> options = selectionOptions(Option::Kind::OneOrMore);
    const QStringList ofNoUse{"--split-hardest", "--contrast", "--by", "--measure"};
    options.removeIf([&](const Option &option) { return ofNoUse.contains(option.name); });
    options.append({"--out", Tr::tr("A file to write: .tex, .md or .txt"), Option::Kind::Repeated});
    return {"methods", Tr::tr("Write a paper's paragraph on how runs were made"), options, methods};
}

} // namespace dwb::cli
