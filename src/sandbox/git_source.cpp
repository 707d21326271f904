#include "sandbox/git_source.h"

#include "base/folders.h"
#include "base/process.h"
#include "base/text.h"

#include <QDir>
#include <QRegularExpression>

namespace dwb {
namespace {

Result<GitSource> resolve(const QString &repository, const QString &url, const QString &revision,
                          const Cancellation &cancellation)
{
    const QByteArray commit = DWB_TRY(
        runGit({"-C", repository, "rev-parse", "--verify", "--end-of-options", revision + "^{commit}"},
               cancellation, Tr::tr("Cannot find the commit %1 in %2.").arg(revision, url)));
    return GitSource{repository, QString::fromLatin1(commit.trimmed())};
}

} // namespace

Result<QByteArray> runGit(const QStringList &arguments, const Cancellation &cancellation,
                          const QString &failure, const QByteArray &input)
{
    Command command{"git",
                    QStringList{"-c", "gc.auto=0", "-c", "maintenance.auto=false", "-c", "protocol.version=2"}
                        + arguments,
                    QProcessEnvironment::systemEnvironment()};
    for (const char *name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"})
        command.environment.remove(name);
    command.environment.insert("GIT_TERMINAL_PROMPT", "0");
    command.environment.insert("GIT_ALLOW_PROTOCOL", "file:git:http:https:ssh");
    return runChecked(command, {.input = input, .timeout = std::chrono::hours(1)}, cancellation, failure);
}

Result<GitSource> locateCommit(const QString &url, const QString &revision, const QString &mirrorFolder,
                               const Cancellation &cancellation)
{
    if (QFileInfo(url).isDir())
        return resolve(url, url, revision, cancellation);

    const QString mirror = mirrorFolder + '/' + sha256(url.toUtf8()).left(24);
    const auto lock = DWB_TRY(waitForLock(mirror + ".lock", cancellation));
    const QString failure = Tr::tr("Cannot fetch %1.").arg(url);
    DWB_TRY(runGit({"init", "-q", "--bare", "--template=", mirror}, cancellation, failure));
    if (auto known = resolve(mirror, url, revision, cancellation))
        return known;
    DWB_TRY(
        runGit({"-C", mirror, "fetch", "-q", "--tags", "--force", "--", url, "+refs/heads/*:refs/heads/*"},
               cancellation, failure));
    if (auto fetched = resolve(mirror, url, revision, cancellation))
        return fetched;
    // A commit that is on no branch can still be asked for by name.
    std::ignore = runGit({"-C", mirror, "fetch", "-q", "--", url, revision}, cancellation, failure);
    return resolve(mirror, url, revision, cancellation);
}

Result<QString> pinCommit(const QString &url, const QString &revision)
{
    static const QRegularExpression hash(R"(\A[0-9a-fA-F]{7,64}\z)");
    if (revision.contains(hash))
        return revision;
    const Cancellation never;
    if (QFileInfo(url).isDir())
        return DWB_TRY(resolve(url, url, revision, never)).commit;
    const QString refs =
        DWB_TRY(runGit({"ls-remote", "--", url}, never, Tr::tr("Cannot fetch %1.").arg(url)));
    for (const QString &name : QStringList{revision, "refs/tags/" + revision + "^{}", "refs/tags/" + revision,
                                           "refs/heads/" + revision}) {
        if (const qsizetype end = refs.indexOf('\t' + name + '\n'); end > 0)
            return refs.left(end).section('\n', -1);
    }
    return badInput(Tr::tr("Cannot find the commit %1 in %2."), revision, url);
}

Result<QMap<QString, QByteArray>> diffsByFile(const GitSource &source, const QString &base,
                                              const Cancellation &cancellation)
{
    // Unlike `git diff`, this ignores the user's settings for prefixes, colour and renames.
    const auto diff = [&](const QStringList &options, const QStringList &paths) {
        return runGit(
            QStringList{"-C", source.repository, "--literal-pathspecs", "diff-tree", "-r", "--no-renames"}
                + options + QStringList{base, source.commit, "--"} + paths,
            cancellation, Tr::tr("Cannot compare %1 with %2.").arg(base, source.commit));
    };
    const QString root =
        QString::fromUtf8(
            DWB_TRY(runGit({"-C", source.repository, "rev-parse", "--show-prefix"}, cancellation, {})))
            .trimmed();
    if (!root.isEmpty())
        return badInput(Tr::tr("%1 is a folder inside a repository. Give the repository itself."),
                        source.repository);
    QMap<QString, QByteArray> diffs;
    const QString names = QString::fromUtf8(DWB_TRY(diff({"--name-only", "-z"}, {})));
    for (const QString &path : names.split(QChar::Null, Qt::SkipEmptyParts))
        diffs[path] = DWB_TRY(diff({"--patch", "--binary"}, {path}));
    return diffs;
}

} // namespace dwb
