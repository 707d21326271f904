#pragma once

#include "base/result.h"

#include <QJsonObject>

namespace dwb {

// What the workbench has written into a folder, kept there in .dwb-paper.json. By it, a file that somebody
// else wrote or edited is never overwritten unasked.
class Manifest
{
public:
    enum class File { Current, Stale, Absent, Foreign };

    // A manifest that cannot be read is an empty one.
    explicit Manifest(const QString &folder);

    // A digest stands for all that a file is made from.
    File stateOf(const QString &name, const QString &digest) const;
    Result<void> write(const QString &name, const QByteArray &bytes, const QString &digest, bool overwrites);
    // Those that it lists and that are still there.
    QStringList files() const;

private:
    QString pathOf(const QString &name) const { return m_folder + '/' + name; }

    QString m_folder;
    QJsonObject m_files;
};

} // namespace dwb
