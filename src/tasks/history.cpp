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
    QStringList selection{"--numstat", "--diff-merges=first-parent", "--no-renames", "--no-relative",
                          "--no-textconv"};
    if (range.commits.isEmpty()) {
        selection << "--first-parent" << withArgs("--max-count=%1", qint64(range.mostCommits) + 1);
        selection << DWB_TRY(locate(range.revisions.section("..", -1)));
        if (range.revisions.contains(".."))
            selection << '^' + DWB_TRY(locate(range.revisions.section("..", 0, -2)));
    } else {
        selection << "--no-walk";
        for (const QString &commit : range.commits)
            selection << DWB_TRY(locate(commit));
    }
    if (range.since.isValid())
        selection << "--since=" + range.since.toString(Qt::ISODate) + "T00:00:00Z";
    if (range.until.isValid())
        selection << "--until=" + range.until.toString(Qt::ISODate) + "T23:59:59Z";
    history.commits = DWB_TRY(logOf(history.repository, selection, cancellation));
    history.isCut = history.commits.size() > range.mostCommits;
    if (history.isCut)
        history.commits.resize(range.mostCommits);

    // The sites put the title of a pull request below a line of their own.
    static const QRegularExpression mergeLine(
        R"(\AMerge (pull request|branch(?! '(master|main|develop)')) [^\n]*\n\s*(?=[^#\s]))");
    for (Commit &commit : history.commits)
        commit.message.remove(mergeLine);
    return history;
}

Result<Commit> withMergedCommits(Commit merge, const QString &repository, const Cancellation &cancellation)
{
    const QStringList selection{"--no-merges", "--reverse", merge.hash, '^' + merge.parent};
    const QList<Commit> merged = DWB_TRY(logOf(repository, selection, cancellation));
    QStringList messages;
    if (!merge.message.startsWith("Merge ") || merged.isEmpty())
        messages << merge.message;
    for (const Commit &commit : merged) {
        merge.writtenAt = std::min(merge.writtenAt, commit.writtenAt);
        // A pull request with one commit usually has the first line of that as its title.
        if (messages.size() == 1 && commit.message.startsWith(messages.first()))
            messages.clear();
        messages << commit.message;
    }
    messages.removeDuplicates();
    merge.message = messages.join("\n\n");
    return merge;
}

} // namespace dwb
