#include "base/files.h"
#include "base/folders.h"
#include "sandbox/build_notes.h"
#include "sandbox/environment_build.h"
#include "sandbox/python_store.h"

#include <QJsonArray>

namespace dwb {
namespace {

constexpr QLatin1String activateLayer("source /opt/env/activate.sh");

class BuiltSandbox final : public Bubblewrap
{
public:
    using Bubblewrap::Bubblewrap;
    QString activation() const override { return activateLayer; }
};

// Each task is its checkout and a thin layer of its own packages, over a base that it shares.
class BuiltBackend final : public Backend
{
public:
    BuiltBackend(Bubblewrap::Host host, const SandboxSettings &settings, QString bubblewrapVersion)
        : m_host(std::move(host)), m_cache(settings.cache), m_sources(savedBuildSources()),
          m_store(m_host, m_cache), m_bubblewrapVersion(std::move(bubblewrapVersion))
    {
        // The clones hold every fix.
        if (!m_sources.clones.isEmpty())
            m_host.secrets << m_sources.clones;
    }

    QString description() const override { return m_bubblewrapVersion + builtEnvironmentsMark; }
    Result<void> checkSupported(const Task &task) const override;
    Result<Readiness> inspect(const QList<Task> &tasks, const Cancellation &cancellation) const override;
    Result<Environment> prepare(const Task &task, const Progress &progress,
                                const Cancellation &cancellation) const override;
    std::unique_ptr<Sandbox> enter(const Task & /*task*/, const Environment &environment, QList<Mount> mounts,
                                   Purpose /*purpose*/, Network network) const override
    {
        return std::make_unique<BuiltSandbox>(m_host, environment.mounts + mounts, network);
    }
    void remove(const QString &folder) const override { removeFolder(folder); }

private:
    Result<void> install(const EnvironmentBuild &build, const OfficialRecipe &recipe,
                         const PythonBase &base) const;

    Bubblewrap::Host m_host;
    QString m_cache;
    BuildSources m_sources;
    PythonStore m_store;
    QString m_bubblewrapVersion;
};

Result<void> BuiltBackend::checkSupported(const Task &task) const
{
    if (!isBuildable(task))
        return badInput(Tr::tr("It runs only in its image, which takes Docker, Podman or Apptainer. "
                               "To run it under bubblewrap, give its row a repo_url and a setup_command."));
    return {};
}

Result<Readiness> BuiltBackend::inspect(const QList<Task> &tasks, const Cancellation &cancellation) const
{
    int unbuilt = 0;
    for (const Task &task : tasks) {
        DWB_TRY(at(Tr::tr("Task %1").arg(task.id), findRecipeFiles(task, m_sources, m_cache, cancellation)));
        if (!readBuildNote(m_cache, task))
            ++unbuilt;
    }
    Readiness readiness;
    readiness.warnings << Tr::tr(
        "The environments are built here from SWE-bench's lock files, and its runs will say so.");
    if (unbuilt > 0)
        readiness.warnings << Tr::tr(
            "%n task(s) have not been built and calibrated yet. Prepare them before you "
            "spend money on them.",
            nullptr, unbuilt);
    return readiness;
}

Result<void> BuiltBackend::install(const EnvironmentBuild &build, const OfficialRecipe &recipe,
                                   const PythonBase &base) const
{
    const QString makeLayer = "set -- " + base.mount.path + '\n' + resourceText("sandbox/make_layer.sh");
    DWB_TRY(build.runSetup(makeLayer, {base.mount}, Tr::tr("Cannot install its Python and packages.")));
    const Mount pipCache = m_store.pipCache();
    // As in the official image, the first step that fails ends the build.
    const QStringList start{activateLayer, "export PIP_CACHE_DIR=" + pipCache.path, "exec 2>&1",
                            "set -eo pipefail"};
    return build.runSetup((start + recipe.steps).join('\n'), {base.mount, pipCache},
                          Tr::tr("SWE-bench's install steps failed."));
}

Result<Environment> BuiltBackend::prepare(const Task &task, const Progress &progress,
                                          const Cancellation &cancellation) const
{
    const RecipeFiles files = DWB_TRY(findRecipeFiles(task, m_sources, m_cache, cancellation));
    const GitSource source = DWB_TRY(findOfficialCommit(task, m_sources, m_cache, cancellation));
    const OfficialRecipe recipe = DWB_TRY(m_store.readRecipe(task, files, progress, cancellation));
    const PythonBase base = DWB_TRY(m_store.prepareBase(recipe, progress, cancellation));

    const QJsonObject key{{"commit", source.commit}, {"base", base.id}, {"steps", recipe.steps.join('\n')}};
    const EnvironmentBuild build(m_host, m_cache, key, cancellation);
    const auto lock = DWB_TRY(build.lock());
    if (!build.isReady()) {
        progress(Tr::tr("checking out its repository"));
        DWB_TRY(build.checkOut(source));
        progress(Tr::tr("running its install steps"));
        DWB_TRY(install(build, recipe, base));
        DWB_TRY(build.finish());
    }
    DWB_TRY(build.commitSetup());
    Environment environment = DWB_TRY(build.environment());
    environment.mounts = {base.mount, {environment.folder + "/env", "/opt/env"}};
    environment.isInstalledAgain = true;
    environment.differences = base.differences;
    return environment;
}

} // namespace

Result<std::shared_ptr<Backend>> openBuiltEnvironments(const SandboxSettings &settings)
{
    const std::shared_ptr<Backend> bubblewrap = DWB_TRY(openBubblewrap(settings));
    const Bubblewrap::Host host = DWB_TRY(Bubblewrap::prepareHost(settings));
    return std::make_shared<BuiltBackend>(host, settings, bubblewrap->description());
}

} // namespace dwb
