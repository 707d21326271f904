#include "sandbox/build_sources.h"

#include "base/application.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/process.h"

#include <QDir>
#include <QRegularExpression>

namespace dwb {
namespace {

// The tag v4.1.0. Later versions have no lock files.
constexpr auto swebenchCommit = "726c5461e2ef52d83cf1ea2107870a8bb3328d57";
constexpr auto locksInSwebench = "swebench/resources/swebench-og";
constexpr auto constantsInSwebench = "swebench/harness/constants/python.py";

QString onGitHub(const QString &repository)
{
    return "https://github.com/" + repository + ".git";
}

QString folderNameOf(const Task &task)
{
    return QString(task.repo).replace('/', "__");
}

Result<QString> findSwebench(const QString &named, const QString &cache, const Cancellation &cancellation)
{
    if (!named.isEmpty() && QDir(named).exists(locksInSwebench))
        return named;
    QString folder = cache + "/shared/swebench";
    const auto lock = DWB_TRY(waitForLock(folder + ".lock", cancellation));
    if (QFile::exists(folder))
        return folder;

    const QString url = named.isEmpty() ? onGitHub("SWE-bench/SWE-bench") : named;
    const QString failure = Tr::tr("Cannot get SWE-bench's lock files. Name a checkout of its version 4.1.0, "
                                   "with dwb tasks prepare --swebench FOLDER or on the Tasks page");
    const GitSource source =
        DWB_TRY(at(failure, locateCommit(url, swebenchCommit, cache + "/mirrors", cancellation)));
    const QByteArray archive = DWB_TRY(
        runGit({"-C", source.repository, "archive", source.commit, locksInSwebench, constantsInSwebench},
               cancellation, failure));
    const QString unfinished = folder + ".new";
    removeFolder(unfinished);
    DWB_TRY(makeFolder(unfinished));
    DWB_TRY(runChecked({"tar", {"-C", unfinished, "-xf", "-"}}, {.input = archive}, cancellation, failure));
    DWB_TRY(moveOver(unfinished, folder));
    return folder;
}

Result<QString> absoluteFolder(const QString &path)
{
    if (path.isEmpty())
        return path;
    if (!QFileInfo(path).isDir())
        return badInput(Tr::tr("%1 is not a folder."), path);
    return QDir(path).absolutePath();
}

} // namespace

BuildSources savedBuildSources()
{
    const QSettings settings = userSettings();
    return {settings.value("buildSources/swebench").toString(),
            settings.value("buildSources/clones").toString()};
}

Result<void> saveBuildSources(const BuildSources &sources)
{
    const bool isUrl = sources.swebench.contains("://");
    const QString swebench = isUrl ? sources.swebench : DWB_TRY(absoluteFolder(sources.swebench));
    const QString clones = DWB_TRY(absoluteFolder(sources.clones));
    QSettings settings = userSettings();
    settings.setValue("buildSources/swebench", swebench);
    settings.setValue("buildSources/clones", clones);
    return {};
}

bool isBuildable(const Task &task)
{
    static const QRegularExpression repository(R"(\A\w[\w.-]*/\w[\w.-]*\z)");
    static const QRegularExpression number(R"(-\d+\z)");
    return !task.hasOwnRepository() && task.testCommand.isEmpty() && !task.version.isEmpty()
           && task.repo.contains(repository) && QString(task.id).remove(number) == folderNameOf(task);
}

Result<RecipeFiles> findRecipeFiles(const Task &task, const BuildSources &sources, const QString &cache,
                                    const Cancellation &cancellation)
{
    const QString root = DWB_TRY(findSwebench(sources.swebench, cache, cancellation));
    const QString lock = withArgs("%1/%2/%3/%4/environment.yml", root, locksInSwebench, folderNameOf(task),
                                  task.id.section('-', -1));
    const QString constants = root + '/' + constantsInSwebench;
    if (!QFile::exists(constants))
        return fail(ErrorKind::Failed, Tr::tr("%1 is missing."), constants);
    if (!QFile::exists(lock))
        return fail(ErrorKind::Failed,
                    Tr::tr("SWE-bench has no lock file for it, so it runs only in its image, "
                           "which takes Docker, Podman or Apptainer."));
    return RecipeFiles{constants, lock};
}

Result<GitSource> findOfficialCommit(const Task &task, const BuildSources &sources, const QString &cache,
                                     const Cancellation &cancellation)
{
    QString url = onGitHub(task.repo);
    for (const QString &name : {task.repo.section('/', 1), folderNameOf(task), task.repo}) {
        for (const char *ending : {"", ".git"}) {
            const QString clone = sources.clones + '/' + name + ending;
            if (!sources.clones.isEmpty() && QFileInfo(clone).isDir())
                url = clone;
        }
    }
    return locateCommit(url, task.baseCommit, cache + "/mirrors", cancellation);
}

} // namespace dwb
