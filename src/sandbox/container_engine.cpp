#include "sandbox/container_engine.h"

#include "base/files.h"

namespace dwb {

QString ContainerEngine::mountOption(const Mount &mount)
{
    return withArgs(R"(type=bind,"source=%1",target=%2%3)", QString(mount.hostPath).replace('"', "\"\""),
                    mount.path, mount.writable ? "" : ",readonly");
}

Command ContainerEngine::guarded(Command client, const QString &containerName)
{
    client.environment.remove("BASH_ENV");
    return {.program = "/bin/bash",
            .arguments = QStringList{"--norc", "-c", resourceText("sandbox/guard.sh"), "guard.sh",
                                     containerName, client.program}
                         + client.arguments,
            .environment = client.environment,
            .cleansUpOnTerm = true};
}

} // namespace dwb
