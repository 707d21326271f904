#include "formats/experiment/scan_file.h"

#include "base/files.h"
#include "formats/experiment/toml_section.h"

#include <QFileInfo>

namespace dwb {
namespace {

template <typename Enum>
void readNamed(TomlSection &root, const char *key, Enum &value)
{
    QString name = nameOf(value);
    root.read(key, name);
    root.checkChoice(key, name, allNames<Enum>());
    value = fromName<Enum>(name).value_or(value);
}

Scan readScanRoot(TomlSection root, const QString &name)
{
    Scan scan{.name = name};
    QStringList categories;
    QStringList parts{nameOf(ScanPart::Messages)};
    root.read("name", scan.name);
    root.read("regex", scan.regex);
    root.read("ask", scan.question);
    root.read("categories", categories);
    root.read("in", parts);
    root.read("min", scan.least, -1e15);
    root.read("max", scan.most, -1e15);
    root.read("output_characters", scan.outputCharacters, 0, 10 * million);
    if (!categories.isEmpty())
        scan.answers = AnswerKind::Categories;
    readNamed(root, "answers", scan.answers);
    readNamed(root, "per", scan.unit);
    root.rejectUnknownKeys();

    // A file that was saved on Windows must give the same version.
    scan.question = scan.question.remove('\r').trimmed();
    for (const QString &category : std::as_const(categories))
        scan.categories << ScanCategory::fromText(category);
    scan.parts.clear();
    for (const QString &part : std::as_const(parts)) {
        root.checkChoice("in", part, allNames<ScanPart>());
        scan.parts << fromName<ScanPart>(part).value_or(ScanPart::Messages);
    }
    scan.parts = inUsualOrder(scan.parts);
    return scan;
}

} // namespace

Result<Scan> parseScan(const QString &toml, const QString &name)
{
    return readToml(toml, [&](const TomlSection &root) { return readScanRoot(root, name); });
}

Result<Scan> readScanFile(const QString &path, const QString &name)
{
    const QString text = QString::fromUtf8(DWB_TRY(readTextFile(path)));
    Scan scan = DWB_TRY(at(path, parseScan(text, asPlainName(QFileInfo(path).completeBaseName()))));
    if (!name.isEmpty())
        scan.name = name;
    DWB_TRY(at(path, checkScan(scan)));
    return scan;
}

QString scanToToml(const Scan &scan)
{
    QString text = tomlLine("name", scan.name);
    text += tomlLine("regex", orNull(scan.regex));
    text += tomlLine("ask", orNull(scan.question));
    text += tomlLine("answers", nameOf(scan.answers));
    text += tomlLine("min", orNull(scan.least));
    text += tomlLine("max", orNull(scan.most));
    text += tomlLine("in", encodeJson(scan.parts));
    text += tomlLine("per", nameOf(scan.unit));
    text += tomlLine("output_characters", orNull(scan.outputCharacters));
    if (scan.categories.isEmpty())
        return text;
    text += "categories = [\n";
    for (const ScanCategory &category : scan.categories)
        text += "  " + tomlValue(category.text()) + ",\n";
    return text + "]\n";
}

QList<ScanPart> inUsualOrder(QList<ScanPart> parts)
{
    std::ranges::sort(parts);
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    return parts;
}

QList<Scan> builtInScans()
{
    QList<Scan> scans;
    const auto files = readTextTree(":/scans").value_or(QMap<QString, QString>());
    for (const auto &[path, text] : files.asKeyValueRange()) {
        if (const Result<Scan> scan = parseScan(text, QFileInfo(path).completeBaseName()))
            scans << *scan;
    }
    return scans;
}

} // namespace dwb
