#include "reports/paper/manifest.h"

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace dwb {
namespace {

constexpr auto manifestName = ".dwb-paper.json";

} // namespace

Manifest::Manifest(const QString &folder) : m_folder(folder)
{
    if (!folder.isEmpty())
        m_files = storedObject(readFile(pathOf(manifestName)).value_or(QByteArray()));
}

Manifest::File Manifest::stateOf(const QString &name, const QString &digest) const
{
    if (m_folder.isEmpty() || !QFileInfo::exists(pathOf(name)))
        return File::Absent;
    if (m_files[name]["sha256"] != sha256(readFile(pathOf(name)).value_or(QByteArray())))
        return File::Foreign;
    return m_files[name]["made_from"] == digest ? File::Current : File::Stale;
}

Result<void> Manifest::write(const QString &name, const QByteArray &bytes, const QString &digest,
                             bool overwrites)
{
    // An unchanged file keeps its time, which spares make and latexmk.
    if (const Result<QByteArray> old = readFile(pathOf(name)); !old || *old != bytes) {
        if (!overwrites && stateOf(name, digest) == File::Foreign)
            return badInput(Tr::tr("%1 was written or edited by something else, and is left as it is."),
                            name);
        DWB_TRY(writeFile(pathOf(name), bytes));
    }
    const QJsonObject entry{{"sha256", sha256(bytes)}, {"made_from", digest}};
    if (m_files.value(name) == entry)
        return {};
    m_files[name] = entry;
    return writeFile(pathOf(manifestName), QJsonDocument(m_files).toJson());
}

QStringList Manifest::files() const
{
    QStringList names = m_files.keys();
    names.removeIf([&](const QString &name) { return !QFileInfo::exists(pathOf(name)); });
    return names;
}

} // namespace dwb
