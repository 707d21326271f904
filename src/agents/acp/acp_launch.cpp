#include "agents/acp/acp_launch.h"

#include "base/application.h"
#include "base/text.h"

namespace dwb {
namespace {

constexpr auto bridge = "/opt/dwb/bridge";
constexpr auto socketFolderInside = "/opt/dwb/relay";
constexpr auto port = "18700"; // Each sandbox has a loopback of its own.

// Its arguments are pairs of path and text, "--", and the command.
constexpr auto writesFiles = R"sh(
while [[ $1 != -- ]]; do
    mkdir -p "$(dirname "$HOME/$1")" && printf %s "$2" >"$HOME/$1" || exit
    shift 2
done
exec "${@:2}")sh";

} // namespace

QList<Mount> acpMounts(const AcpProgram &program, const QString &socketFolder)
{
    QList<Mount> mounts{{programPath("dwb-bridge"), bridge}, {socketFolder, socketFolderInside}};
    for (const QString &folder : program.folders)
        mounts.append({folder, folder});
    return mounts;
}

QString relaySocketIn(const QString &socketFolder)
{
    return socketFolder + "/socket";
}

Command acpCommand(const AcpProgram &program, const Endpoint &endpoint, const Sandbox &sandbox)
{
    const QString origin = withArgs("http://127.0.0.1:%1", port);
    const QHash<QString, QString> values{{"origin", origin},
                                         {"base_url", origin + "/v1"},
                                         {"model", endpoint.model},
                                         {"api_key", "the-relay-holds-the-key"}};
    QStringList words{"/bin/bash", "-c", sandbox.activation() + writesFiles, "agent"};
    for (const auto &[path, text] : program.files.asKeyValueRange())
        words << "./" + path << fillTemplate(text, values);
    words << "--" << "/usr/bin/env";
    for (const auto &[name, value] : program.environment.asKeyValueRange())
        words << name + '=' + fillTemplate(value, values);
    words << bridge << port << relaySocketIn(socketFolderInside);
    for (const QString &word : program.command)
        words << fillTemplate(word, values);
    return sandbox.wrap(words);
}

} // namespace dwb
