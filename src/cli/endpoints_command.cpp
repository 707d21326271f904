#include "cli/command.h"
#include "cli/hosts.h"
#include "cli/output.h"
#include "endpoints/api_keys.h"
#include "endpoints/endpoint_trial.h"
#include "endpoints/saved_endpoints.h"
#include "formats/experiment/endpoint_tables.h"

#include <iostream>
#include <termios.h>
#include <unistd.h>

namespace dwb::cli {
namespace {

Result<Exit> printEndpoints(const Endpoints &endpoints, bool json)
{
    QJsonObject byName;
    for (const Endpoint &endpoint : endpoints)
        byName[endpoint.name] = dwb::toJson(endpoint);
    if (json)
        printJson(byName);
    else
        printLine(endpointsToToml(endpoints).trimmed());
    return Exit::Done;
}

Result<Exit> showEndpoints(const Invocation &call)
{
    printNote(Tr::tr("From %1").arg(savedEndpointsPath()));
    return printEndpoints(DWB_TRY(loadSavedEndpoints()), call.json);
}

Endpoints presetsByName()
{
    Endpoints presets;
    for (const Preset &preset : endpointPresets())
        presets[preset.endpoint.name] = preset.endpoint;
    return presets;
}

Result<Endpoint> named(const Invocation &call, Endpoints known)
{
    known.insert(DWB_TRY(loadSavedEndpoints()));
    const QString name = call.value("NAME");
    if (!known.contains(name))
        return badInput(Tr::tr("%1 has no endpoint \"%2\"."), savedEndpointsPath(), name);
    DWB_TRY(confirmHosts(call, {known[name]}));
    return known[name];
}

Result<Exit> models(const Invocation &call)
{
    const auto preset = DWB_TRY(named(call, presetsByName()));
    const QStringList names = DWB_TRY(modelsOf(preset, interruption().early()));
    if (call.json)
        printJson(QJsonArray::fromStringList(names));
    else
        printLine(names.join('\n'));
    return Exit::Done;
}

Result<Exit> test(const Invocation &call)
{
    const Finding finding = tryEndpoint(DWB_TRY(named(call, {})), Caller::Agent, interruption().early());
    if (call.json)
        printJson(toJson(finding));
    else
        printFinding(finding);
    return finding.level == Finding::Level::Failed ? Exit::Failed : Exit::Done;
}

// Not from an argument, which other users and the shell's history would see.
QString readSecret()
{
    termios before{};
    const bool isTerminal = tcgetattr(STDIN_FILENO, &before) == 0;
    if (isTerminal) {
        termios silent = before;
        silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent);
        printNote(Tr::tr("Paste the key, and press Enter. It is not shown."));
    }
    std::string line;
    std::getline(std::cin, line);
    if (isTerminal)
        tcsetattr(STDIN_FILENO, TCSANOW, &before);
    return QString::fromStdString(line);
}

Result<Exit> reportKey(const Invocation &call, const Result<void> &done, bool isStored)
{
    DWB_TRY(Result<void>(done));
    const QString name = call.value("NAME");
    call.json
        ? printJson(QJsonObject{{"name", name}, {"stored", isStored}})
        : printLine(
              (isStored ? Tr::tr("%1 is in the keychain.") : Tr::tr("%1 is not in the keychain.")).arg(name));
    return Exit::Done;
}

} // namespace

QList<Subcommand> endpointCommands()
{
    const Option endpoint{"NAME", Tr::tr("The endpoint's name")};
    const Option key{"NAME", Tr::tr("The key's name, as in api_key_env")};
    return {{"endpoints list",
             Tr::tr("Print the saved endpoints, as tables for an experiment file"),
             {},
             showEndpoints},
            {"endpoints presets",
             Tr::tr("Print the presets for well-known providers"),
             {},
             [](const Invocation &call) { return printEndpoints(presetsByName(), call.json); }},
            {"endpoints models",
             Tr::tr("List the models of a saved endpoint or a preset"),
             {endpoint, allowHostOption()},
             models},
            {"endpoints test",
             Tr::tr("Try whether a saved endpoint answers and calls tools"),
             {endpoint, allowHostOption()},
             test},
            {"keys set",
             Tr::tr("Put the key on standard input into the keychain"),
             {key},
             [](const Invocation &call) {
                 return reportKey(call, storeKey(call.value("NAME"), readSecret(), Cancellation()), true);
             }},
            {"keys remove", Tr::tr("Remove a key from the keychain"), {key}, [](const Invocation &call) {
                 return reportKey(call, removeKey(call.value("NAME"), Cancellation()), false);
             }}};
}

} // namespace dwb::cli
