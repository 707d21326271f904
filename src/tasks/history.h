#pragma once

#include "base/cancellation.h"

#include <QDateTime>

namespace dwb {

struct ChangedFile
{
    QString path;
    int lines = 0; // Added and removed. A binary file has none.
};

// One step of a branch's history. A merge stands for all that it brought in.
struct Commit
{
    QString hash;
    QString parent; // The first. Empty if the history starts here.
    bool isMerge = false;
    QDateTime writtenAt;
    QDateTime mergedAt;
    QString message;
    QList<ChangedFile> files;
    bool mergesManyChanges = false; // Then those are listed after it, each with its hash as `broughtBy`.
    QString broughtBy;

    QString title() const { return message.section('\n', 0, 0); }
};

struct HistoryRange
{
    QString revisions;   // "A..B", or a branch, tag or commit with all before it. By default HEAD.
    QStringList commits; // Only these, if there are any.
    QDate since;         // Both days are included, and are in UTC.
    QDate until;
    int mostCommits = 500;
};

struct History
{
    QString repository;    // On this machine.
    QList<Commit> commits; // The newest first.
    bool isCut = false;    // The range has more than mostCommits.
};

// Follows first parents, so the commits of a merged pull request are not listed again. A merge of a
// long-lived branch is followed by that branch's commits.
Result<History> readHistory(const QString &url, const HistoryRange &range, const QString &mirrorFolder,
                            const Cancellation &cancellation);

// Gives a merge the messages of the commits that it brought in, and the date of the earliest.
Result<Commit> withMergedCommits(Commit merge, const QString &repository, const Cancellation &cancellation);

} // namespace dwb
