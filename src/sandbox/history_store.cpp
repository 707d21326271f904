#include "sandbox/history_store.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/text.h"

#include <QDir>

#include <filesystem>

namespace dwb {
namespace {

// A copy packs fewer than this many commits of the main line for itself. Shorter stretches would make the
// store larger, since each pack starts with whole files.
constexpr qsizetype commitsInStretch = 200;

// A part of the main line, with all that was merged into it. The first has no `after`.
struct Stretch
{
    QByteArray after;
    QByteArray last;
};

QByteArray without(const QByteArray &commit)
{
    return commit.isEmpty() ? QByteArray() : '^' + commit + '\n';
}

// The target borrows the source's objects while it packs them, so nothing is written to the source.
class HistoryCopy
{
public:
    HistoryCopy(const GitSource &source, QString target, const Cancellation &cancellation)
        : m_source(source), m_target(std::move(target)), m_cancellation(cancellation),
          m_failure(Tr::tr("Cannot copy the history of %1.").arg(source.repository))
    {
    }

    Result<void> make(const QString &store) const;

private:
    Result<QByteArray> git(const QString &repository, const QStringList &arguments,
                           const QByteArray &input = {}) const
    {
        return runGit(QStringList{"-C", repository, "--no-replace-objects"} + arguments, m_cancellation,
                      m_failure, input);
    }
    Result<QList<Stretch>> stretchesBefore(const QString &revision) const;
    Result<void> pack(const QByteArray &revisions, const QString &folder,
                      const QStringList &options = {}) const;
    Result<void> packRest(const QByteArray &revisions) const;
    Result<QString> packOnce(const Stretch &stretch, const QString &store) const;
    Result<void> linkPack(const QString &folder) const;

    const GitSource &m_source;
    QString m_target;
    const Cancellation &m_cancellation;
    QString m_failure;
};

// They are counted from the first commit, so all commits of a repository agree on them.
Result<QList<Stretch>> HistoryCopy::stretchesBefore(const QString &revision) const
{
    const QByteArray listed =
        DWB_TRY(git(m_source.repository, {"rev-list", "--first-parent", "--reverse", revision, "--"}));
    const QByteArrayList line = listed.trimmed().split('\n');
    QList<Stretch> stretches;
    QByteArray after;
    for (qsizetype count = commitsInStretch; count <= line.size(); count += commitsInStretch) {
        stretches.append({after, line[count - 1]});
        after = line[count - 1];
    }
    return stretches;
}

Result<void> HistoryCopy::pack(const QByteArray &revisions, const QString &folder,
                               const QStringList &options) const
{
    DWB_TRY(makeFolder(folder));
    // A partial clone lacks old files, which a checkout does not need.
    const QStringList command{"pack-objects",       "-q", "--revs", "--non-empty", "--delta-base-offset",
                              "--missing=allow-any"};
    DWB_TRY(git(m_target, command + options + QStringList{QFileInfo(folder).absoluteFilePath() + "/pack"},
                revisions));
    return {};
}

// No other task shares this pack, so a large one is worth the seconds that it takes to find better deltas.
Result<void> HistoryCopy::packRest(const QByteArray &revisions) const
{
    constexpr qint64 largePack = 12000000;
    const QString folder = m_target + "/rest";
    DWB_TRY(pack(revisions, folder));
    if (bytesUnder(folder, SharedFiles::CountedInFull, m_cancellation) > largePack) {
        removeFolder(folder);
        DWB_TRY(pack(revisions, folder, {"--no-reuse-delta"}));
    }
    DWB_TRY(linkPack(folder));
    removeFolder(folder);
    return {};
}

Result<QString> HistoryCopy::packOnce(const Stretch &stretch, const QString &store) const
{
    QString folder = store + '/' + QString::fromLatin1(stretch.last);
    if (QFile::exists(folder))
        return folder;
    const auto lock = DWB_TRY(waitForLock(store + ".lock", m_cancellation));
    if (QFile::exists(folder))
        return folder;
    const QString unfinished = store + "/unfinished";
    removeFolder(unfinished);
    DWB_TRY(pack(stretch.last + '\n' + without(stretch.after), unfinished));
    DWB_TRY(moveOver(unfinished, folder));
    return folder;
}

Result<void> HistoryCopy::linkPack(const QString &folder) const
{
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files)) {
        const QString link = m_target + "/objects/pack/" + file.fileName();
        std::error_code error;
        std::filesystem::create_hard_link(file.filePath().toStdString(), link.toStdString(), error);
        // Some network file systems have no hard links.
        if (error && !QFile::copy(file.filePath(), link))
            return fail(ErrorKind::Failed, m_failure);
    }
    return {};
}

Result<void> HistoryCopy::make(const QString &store) const
{
    DWB_TRY(runGit({"init", "-q", "--bare", "--template=", m_target}, m_cancellation, m_failure));
    const QByteArray relative = DWB_TRY(git(m_source.repository, {"rev-parse", "--git-common-dir"}));
    const QString gitFolder =
        QDir(m_source.repository).absoluteFilePath(QString::fromUtf8(relative.trimmed()));
    const QString borrowing = m_target + "/objects/info/alternates";
    DWB_TRY(writeScratchFile(borrowing, QFile::encodeName(gitFolder + "/objects\n")));
    const QByteArray shallow = readFile(gitFolder + "/shallow").value_or(QByteArray());
    if (!shallow.isEmpty())
        DWB_TRY(writeScratchFile(m_target + "/shallow", shallow));

    // Deepening a shallow clone moves its first commit, and so all of its stretches.
    const QString ofRepository = store + '/' + sha256(gitFolder.toUtf8() + shallow).left(24);
    // The first task packs the whole main line, so that a further one adds next to nothing. A mirror may
    // have no HEAD.
    for (const Stretch &stretch : stretchesBefore("HEAD").value_or(QList<Stretch>()))
        DWB_TRY(packOnce(stretch, ofRepository));
    QByteArray packedUpTo;
    for (const Stretch &stretch : DWB_TRY(stretchesBefore(m_source.commit))) {
        const QString folder = DWB_TRY(packOnce(stretch, ofRepository));
        DWB_TRY(linkPack(folder));
        packedUpTo = stretch.last;
    }

    // Build tools read a project's version from its tags.
    const QByteArray tags =
        DWB_TRY(git(m_source.repository, {"for-each-ref", "--merged", m_source.commit,
                                          "--format=%(refname) %(objectname)", "refs/tags"}));
    const QByteArray refs = tags + "refs/heads/main " + m_source.commit.toLatin1();
    QByteArray tips;
    QByteArray updates;
    for (const QByteArray &ref : refs.split('\n')) {
        tips += ref.split(' ').last() + '\n';
        updates += "update " + ref + '\n';
    }
    DWB_TRY(packRest(tips + without(packedUpTo)));
    if (!QFile::remove(borrowing))
        return fail(ErrorKind::Failed, m_failure);
    DWB_TRY(git(m_target, {"update-ref", "--stdin"}, updates));
    DWB_TRY(git(m_target, {"pack-refs", "--all"}));
    return {};
}

} // namespace

Result<void> copyHistory(const GitSource &source, const QString &store, const QString &target,
                         const Cancellation &cancellation)
{
    return HistoryCopy(source, target, cancellation).make(store);
}

} // namespace dwb
