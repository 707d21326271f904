#include "cli/command.h"
#include "cli/output.h"
#include "sandbox/toolchains.h"

#include <QFileInfo>
#include <QJsonArray>

namespace dwb::cli {
namespace {

Result<Exit> listToolchains(const Invocation &call)
{
    for (const QString &folder : call.given.value("--allow")) {
        if (!QFileInfo(folder).isDir())
            return badInput(Tr::tr("%1 is not a folder."), folder);
        allowToolchain(folder);
    }
    for (const QString &folder : call.given.value("--forget"))
        forgetToolchain(folder);
    const QStringList folders = allowedToolchains();
    if (call.json)
        printJson(QJsonArray::fromStringList(folders));
    else
        printLine(folders.isEmpty() ? Tr::tr("Tasks may use only the system's folders.")
                                    : folders.join('\n'));
    return Exit::Done;
}

} // namespace

Subcommand toolchainsCommand()
{
    return {"toolchains",
            Tr::tr("List the folders that tasks may use as toolchains"),
            {{"--allow", Tr::tr("Let tasks read this folder, also while they have a network"),
              Option::Kind::Repeated},
             {"--forget", Tr::tr("Take that back"), Option::Kind::Repeated}},
            listToolchains};
}

} // namespace dwb::cli
