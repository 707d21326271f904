#include "upkeep/upkeep.h"

#include "base/application.h"
#include "endpoints/local/server_program.h"
#include "sandbox/backend.h"

#include <QTemporaryDir>
#include <QVersionNumber>

namespace dwb {
namespace {

// Agents and tests see only the system's folders.
Finding checkSystemProgram(const QString &name, const QVersionNumber &oldest, const QString &purpose,
                           const Cancellation &cancellation)
{
    const QString topic = "programs." + name;
    Command command{"/usr/bin/env", {name, "--version"}};
    command.environment.insert("PATH", "/usr/local/bin:/usr/bin:/bin");
    const Result<QByteArray> printed = runChecked(command, {}, cancellation, {});
    if (!printed)
        return {topic, Finding::Level::Failed,
                withArgs(Tr::tr("%1 Install it with: sudo apt install %2"), purpose, name)};
    const QString line = QString::fromUtf8(*printed).section('\n', 0, 0);
    const QVersionNumber version = QVersionNumber::fromString(line.section(' ', -1));
    if (!version.isNull() && version < oldest)
        return {topic, Finding::Level::Failed,
                withArgs(Tr::tr("%1 This system has %2, and it must be %3 or later."), purpose, line,
                         oldest.toString())};
    return {topic, Finding::Level::Ok, line};
}

Finding checkContainers(const SandboxSettings &settings)
{
    for (const char *kind : containerEngines) {
        if (const auto backend = openImageBackend(kind, settings))
            return {"containers", Finding::Level::Ok, Tr::tr("%1 answers.").arg((*backend)->description())};
    }
    return {
        "containers", Finding::Level::Warning,
        Tr::tr("None of Docker, Podman and Apptainer works here, so SWE-bench Verified will run in built "
               "environments, "
               "and other tasks with images cannot run. For the official images: sudo apt install podman")};
}

// The loader gives this status for a library that it cannot find.
Finding checkHelper(const QString &name, const QString &purpose, const Cancellation &cancellation)
{
    constexpr int cannotLoad = 127;
    const Result<ProcessResult> result =
        runProcess({programPath(name), {}, QProcessEnvironment::systemEnvironment()}, {}, cancellation);
    if (result && result->exitCode != cannotLoad && result->exitCode >= 0)
        return {"programs." + name, Finding::Level::Ok, Tr::tr("It starts.")};
    return {"programs." + name, Finding::Level::Warning,
            withArgs(Tr::tr("%1 Install Dialogue Workbench again. %2"), purpose,
                     result ? result->complaint() : result.error().message)};
}

} // namespace

void checkSoftware(const std::function<void(const Finding &)> &report, const Cancellation &cancellation)
{
    using Severity = Finding::Level;
    const QTemporaryDir folder;
    const SandboxSettings settings{.cache = folder.path(), .scratch = folder.filePath("work")};
    const auto bubblewrap =
        folder.isValid() ? openBubblewrap(settings) : badInput("%1", folder.errorString());
    report({"sandbox", bubblewrap ? Severity::Ok : Severity::Failed,
            bubblewrap ? Tr::tr("%1 works.").arg((*bubblewrap)->description()) : bubblewrap.error().message});
    if (folder.isValid())
        report(checkContainers(settings));
    report(checkSystemProgram("git", {2, 30}, Tr::tr("No episode can run without it."), cancellation));
    report(checkSystemProgram("patch", {}, Tr::tr("Grading falls back on it."), cancellation));
    report(checkSystemProgram("python3", {3, 8}, Tr::tr("The starter suite's tests need it."), cancellation));
    const QString server = findServerProgram();
    report({"programs.llama-server", Severity::Ok,
            server.isEmpty()
                ? Tr::tr("Not installed. Only local models need it, and \"dwb local get\" installs it.")
                : server});
    report(checkHelper("dwb-parquet", Tr::tr("Parquet files cannot be read without it."), cancellation));
    report(checkHelper("dwb-highlight", Tr::tr("Code is not coloured without it."), cancellation));
}

} // namespace dwb
