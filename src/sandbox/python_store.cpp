#include "sandbox/python_store.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "base/text.h"
#include "sandbox/micromamba.h"

#include <QJsonDocument>
#include <QUuid>

namespace dwb {
namespace {

// Where sandboxes see the store. A conda environment works only at the path that it was installed for.
constexpr QLatin1String storeInside("/opt/python/");
constexpr QLatin1String micromambaInside("/opt/micromamba");
// The number changes with the list of tools.
constexpr QLatin1String toolsName("tools-1");

QStringList pythonScript(const QString &name, const QStringList &arguments)
{
    const QString python = storeInside + toolsName + "/bin/python";
    return QStringList{python, "-I", "-c", resourceText("scripts/" + name)} + arguments;
}

QString describeStage(const QByteArray &stage)
{
    if (stage == "choosing")
        return Tr::tr("choosing the packages of a shared environment");
    if (stage == "conda")
        return Tr::tr("installing a shared environment from conda-forge");
    if (stage == "pip")
        return Tr::tr("installing a shared environment's packages with pip");
    return {};
}

} // namespace

PythonStore::PythonStore(Bubblewrap::Host host, const QString &cache)
    : m_host(std::move(host)), m_folder(cache + "/shared/python")
{
}

Mount PythonStore::pipCache() const
{
    return {m_folder + "/pip-cache", storeInside + "pip-cache", true};
}

// One installation runs at a time, since they write to the same package cache.
Result<void> PythonStore::installOnce(const QString &name, const Installer &commandLine,
                                      const RunOptions &options, const std::function<void()> &onStart,
                                      const Cancellation &cancellation) const
{
    const QString folder = m_folder + '/' + name;
    if (QFile::exists(folder + "/ready"))
        return {};
    onStart();
    const auto lock = DWB_TRY(waitForLock(m_folder + ".lock", cancellation));
    if (QFile::exists(folder + "/ready"))
        return {};
    if (const auto &[failure, standsUntil] = m_failures[name]; !standsUntil.hasExpired())
        return tl::unexpected(failure);

    // It is kept outside the store, which the packages' own installers can write to.
    const QString micromamba = DWB_TRY(findMicromamba(m_folder + "-programs", cancellation));
    const QString scratch = m_folder + "-tmp";
    removeFolder(folder);
    removeFolder(scratch);
    DWB_TRY(makeFolder(scratch + "/home"));
    DWB_TRY(makeFolder(pipCache().hostPath));
    const Bubblewrap sandbox(
        m_host, {{m_folder, storeInside, true}, {scratch, "/tmp", true}, {micromamba, micromambaInside}},
        Network::On);
    const QStringList settings{"env", "MAMBA_ROOT_PREFIX=" + storeInside,
                               "RATTLER_CACHE_DIR=" + storeInside + "index",
                               "PIP_CACHE_DIR=" + pipCache().path, "PIP_DISABLE_PIP_VERSION_CHECK=1"};
    const Result<QByteArray> installed =
        runChecked(sandbox.wrap(settings + commandLine(storeInside + name)), options, cancellation,
                   Tr::tr("Cannot install its Python and packages."));
    removeFolder(scratch);
    if (!installed) {
        if (installed.error().kind == ErrorKind::Failed)
            m_failures[name] = {installed.error(), QDeadlineTimer(std::chrono::minutes(5))};
        return tl::unexpected(installed.error());
    }
    return writeFile(folder + "/ready", QUuid::createUuid().toByteArray(QUuid::Id128));
}

Result<OfficialRecipe> PythonStore::readRecipe(const Task &task, const RecipeFiles &files,
                                               const Progress &progress,
                                               const Cancellation &cancellation) const
{
    const auto installTools = [](const QString &prefix) {
        return QStringList{micromambaInside, "create",      "--quiet",     "--yes",  "--prefix",       prefix,
                           "--channel",      "conda-forge", "python=3.12", "pyyaml", "py-rattler=0.26"};
    };
    const auto announce = [&] { progress(Tr::tr("installing the tools that build environments")); };
    DWB_TRY(installOnce(toolsName, installTools, {.timeout = std::chrono::hours(1)}, announce, cancellation));

    // SWE-bench's install steps are a Python program, so even reading them takes a sandbox.
    const Bubblewrap sandbox(m_host,
                             {{m_folder + '/' + toolsName, storeInside + toolsName},
                              {files.constants, "/opt/constants.py"},
                              {files.lock, "/opt/environment.yml"}},
                             Network::Off);
    const QStringList arguments{"/opt/constants.py", "/opt/environment.yml", task.repo, task.version};
    const QByteArray printed =
        DWB_TRY(runChecked(sandbox.wrap(pythonScript("read_recipe.py", arguments)), {}, cancellation,
                           Tr::tr("Cannot read SWE-bench's files for it.")));
    const QJsonObject recipe = storedObject(printed);
    return OfficialRecipe{recipe["base"].toObject(), recipe["steps"].toVariant().toStringList()};
}

Result<PythonBase> PythonStore::prepareBase(const OfficialRecipe &recipe, const Progress &progress,
                                            const Cancellation &cancellation) const
{
    const QByteArray packages = compactJson(recipe.base);
    const QString name = "base-" + sha256(packages).left(16);
    const auto installBase = [](const QString &prefix) {
        return pythonScript("build_base.py", {micromambaInside, prefix});
    };
    const auto announce = [&] { progress(Tr::tr("waiting for a shared environment")); };
    const auto showStage = [&](const QByteArray &output) {
        if (const QString stage = describeStage(output.trimmed()); !stage.isEmpty())
            progress(stage);
    };
    const RunOptions options{.input = packages, .timeout = std::chrono::hours(2), .onOutput = showStage};
    DWB_TRY(installOnce(name, installBase, options, announce, cancellation));

    const QString folder = m_folder + '/' + name;
    const QByteArray id = DWB_TRY(readFile(folder + "/ready"));
    const QByteArray differences = DWB_TRY(readFile(folder + "/differences.json"));
    return PythonBase{
        {folder, storeInside + name}, QString::fromUtf8(id), QJsonDocument::fromJson(differences).array()};
}

} // namespace dwb
