#include "tasks/history.h"

#include "sandbox/git_source.h"

#include <QRegularExpression>

namespace dwb {
namespace {

QString withoutTrailers(QString message)
{
    static const QRegularExpression trailer(
        R"(^([\w-]+-by: |Change-Id: |\(cherry picked from commit |See merge request ).*\n?)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return message.replace("\r\n", "\n").remove(trailer).trimmed();
}

QDateTime timeAt(const QString &seconds)
{
    return QDateTime::fromSecsSinceEpoch(seconds.toLongLong()).toUTC();
}

// Each field ends with a NUL. A commit has five, and then one for each file, in which tabs follow two counts.
Result<QList<Commit>> logOf(const QString &repository, const QStringList &selection,
                            const Cancellation &cancellation)
{
    constexpr qsizetype headerFields = 5;
    const QStringList log{"-C",
                          repository,
                          "log",
                          "-z",
                          "--no-show-signature",
                          "--encoding=UTF-8",
                          "--format=%H%x00%P%x00%at%x00%ct%x00%B"};
    const QString failure = Tr::tr("Cannot read the history of %1.").arg(repository);
    const QByteArray output = DWB_TRY(runGit(log + selection + QStringList{"--"}, cancellation, failure));
    const QStringList fields = QString::fromUtf8(output).split(QChar::Null);
    QList<Commit> commits;
    for (qsizetype index = 0; index + headerFields <= fields.size();) {
        Commit commit{.hash = fields[index].trimmed(),
                      .parent = fields[index + 1].section(' ', 0, 0),
                      .isMerge = fields[index + 1].contains(' '),
                      .writtenAt = timeAt(fields[index + 2]),
                      .mergedAt = timeAt(fields[index + 3]),
                      .message = withoutTrailers(fields[index + 4])};
        for (index += headerFields; fields.value(index).contains('\t'); ++index) {
            const QString &entry = fields[index];
            const int lines = entry.section('\t', 0, 0).toInt() + entry.section('\t', 1, 1).toInt();
            commit.files.append({entry.section('\t', 2), lines});
        }
        commits << commit;
    }
    return commits;
}

// With their files, and within the range's days.
Result<QList<Commit>> changesIn(const QString &repository, const QStringList &revisions,
                                const HistoryRange &range, const Cancellation &cancellation)
{
    QStringList options{"--numstat", "--diff-merges=first-parent", "--no-renames", "--no-relative",
                        "--no-textconv"};
    if (range.commits.isEmpty())
        options << "--first-parent" << withArgs("--max-count=%1", qint64(range.mostCommits) + 1);
    else
        options << "--no-walk";
    if (range.since.isValid())
        options << "--since=" + range.since.toString(Qt::ISODate) + "T00:00:00Z";
    if (range.until.isValid())
        options << "--until=" + range.until.toString(Qt::ISODate) + "T23:59:59Z";
    QList<Commit> commits = DWB_TRY(logOf(repository, options + revisions, cancellation));
    // The sites put the title of a pull request below a line of their own.
    static const QRegularExpression mergeLine(R"(\AMerge (pull request|branch) [^\n]*\n\s*(?=[^#\s]))");
    for (Commit &commit : commits)
        commit.message.remove(mergeLine);
    return commits;
}

// A merge without a title of its own is that of a long-lived branch if it names a usual one, or if the branch
// has merges itself.
Result<bool> isMergeOfManyChanges(const Commit &commit, const QString &repository,
                                  const Cancellation &cancellation)
{
    static const QRegularExpression usualBranch(
        R"(\AMerge (remote-tracking )?(branch )?'?(\w+/)?(master|main|develop|stable|[\d.]+\.x)('|\s|\z))");
    if (!commit.isMerge || !commit.message.startsWith("Merge ") || commit.message.startsWith("Merge pull "))
        return false;
    if (commit.title().contains(usualBranch))
        return true;
    const QStringList selection{"--merges", "--max-count=1", commit.hash + "^2", '^' + commit.parent};
    return !DWB_TRY(logOf(repository, selection, cancellation)).isEmpty();
}

Result<void> addMergedBranches(History &history, const HistoryRange &range, const Cancellation &cancellation)
{
    QList<Commit> &commits = history.commits;
    for (qsizetype index = 0; index < std::min<qsizetype>(commits.size(), range.mostCommits); ++index) {
        const Commit merge = commits[index];
        if (!DWB_TRY(isMergeOfManyChanges(merge, history.repository, cancellation)))
            continue;
        commits[index].mergesManyChanges = true;
        const QStringList revisions{merge.hash + "^2", '^' + merge.parent};
        QList<Commit> branch = DWB_TRY(changesIn(history.repository, revisions, range, cancellation));
        for (Commit &commit : branch)
            commit.broughtBy = merge.hash;
        commits = commits.first(index + 1) + branch + commits.sliced(index + 1);
    }
    return {};
}

} // namespace

Result<History> readHistory(const QString &url, const HistoryRange &range, const QString &mirrorFolder,
                            const Cancellation &cancellation)
{
    History history;
    const auto locate = [&](const QString &revision) -> Result<QString> {
        const QString pinned = DWB_TRY(pinCommit(url, revision.isEmpty() ? QString("HEAD") : revision));
        const GitSource source = DWB_TRY(locateCommit(url, pinned, mirrorFolder, cancellation));
        history.repository = source.repository;
        return source.commit;
    };
    QStringList revisions;
    for (const QString &commit : range.commits)
        revisions << DWB_TRY(locate(commit));
    if (range.commits.isEmpty())
        revisions << DWB_TRY(locate(range.revisions.section("..", -1)));
    if (range.revisions.contains(".."))
        revisions << '^' + DWB_TRY(locate(range.revisions.section("..", 0, -2)));
    history.commits = DWB_TRY(changesIn(history.repository, revisions, range, cancellation));
    if (range.commits.isEmpty())
        DWB_TRY(addMergedBranches(history, range, cancellation));
    history.isCut = history.commits.size() > range.mostCommits;
    if (history.isCut)
        history.commits.resize(range.mostCommits);
    return history;
}

Result<Commit> withMergedCommits(Commit merge, const QString &repository, const Cancellation &cancellation)
{
    static const QRegularExpression number(R"( \(#\d+\)\z)");
    const QStringList selection{"--no-merges", "--reverse", merge.hash, '^' + merge.parent};
    const QList<Commit> merged = DWB_TRY(logOf(repository, selection, cancellation));
    QStringList messages;
    if (!merge.message.startsWith("Merge ") || merged.isEmpty())
        messages << merge.message;
    for (const Commit &commit : merged) {
        merge.writtenAt = std::min(merge.writtenAt, commit.writtenAt);
        // A pull request with one commit usually has the first line of that as its title.
        if (messages.size() == 1 && commit.message.startsWith(QString(messages.first()).remove(number)))
            messages.clear();
        messages << commit.message;
    }
    messages.removeDuplicates();
    merge.message = messages.join("\n\n");
    return merge;
}

} // namespace dwb
