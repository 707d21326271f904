#include "agents/program/launching.h"

#include "base/application.h"
#include "base/text.h"

namespace dwb {
namespace {

constexpr auto bridge = "/opt/dwb/bridge";
constexpr auto socketFolderInside = "/opt/dwb/relay"; // ask-user knows this path too.
constexpr auto port = "18700";                        // Each sandbox has a loopback of its own.

// Its arguments are pairs of path and text, "--", and the command.
constexpr auto writesFiles = R"sh(
while [[ $1 != -- ]]; do
    mkdir -p "$(dirname "$HOME/$1")" && printf %s "$2" >"$HOME/$1" || exit
    shift 2
done
exec "${@:2}")sh";

// It comes last, since the agent's own environment may replace the PATH.
constexpr auto addsAskUser = R"sh(export PATH=/opt/dwb/bin:$PATH; exec -- "$@")sh";

} // namespace

QList<Mount> programMounts(const AgentProgram &program, const QString &socketFolder)
{
    QList<Mount> mounts{{programPath("dwb-bridge"), bridge}, {socketFolder, socketFolderInside}};
    if (program.kind == AgentKind::Command)
        mounts.append({programPath("dwb-ask-user"), "/opt/dwb/bin/ask-user"});
    for (const QString &folder : program.folders)
        mounts.append({folder, folder});
    return mounts;
}

QString relaySocketIn(const QString &socketFolder)
{
    return socketFolder + "/socket";
}

QString relayOrigin()
{
    return withArgs("http://127.0.0.1:%1", port);
}

Placeholders relayPlaceholders(const QString &modelId)
{
    return {{"origin", relayOrigin()},
            {"base_url", relayOrigin() + "/v1"},
            {"model", modelId},
            {"api_key", "the-relay-holds-the-key"}};
}

Command programCommand(const AgentProgram &program, const Placeholders &values, const Sandbox &sandbox)
{
    QStringList words{"/bin/bash", "-c", sandbox.activation() + writesFiles, "agent"};
    for (const auto &[path, text] : program.files.asKeyValueRange())
        words << "./" + path << fillTemplate(text, values);
    words << "--" << "/usr/bin/env";
    for (const auto &[name, value] : program.environment.asKeyValueRange())
        words << name + '=' + fillTemplate(value, values);
    words << bridge << port << relaySocketIn(socketFolderInside);
    if (program.kind == AgentKind::Command)
        words << "/bin/bash" << "-c" << addsAskUser << "agent";
    for (const QString &word : program.command)
        words << fillTemplate(word, values);
    return sandbox.wrap(words);
}

} // namespace dwb
