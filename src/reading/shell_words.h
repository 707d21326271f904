#pragma once

#include <QStringList>

namespace dwb {

// One program with its arguments, among those that a shell script starts.
struct ShellCommand
{
    QStringList words; // Without their quotes, and without redirections.
    QString outputFile;
    QString hereDocument;
    bool isPipedInto = false;

    bool operator==(const ShellCommand &) const = default;
};

// It knows quotes, comments, redirections and here-documents, and expands nothing. That is enough to say what
// a script is about, and not enough to say whether it is safe.
QList<ShellCommand> shellCommandsOf(const QString &script);

} // namespace dwb
