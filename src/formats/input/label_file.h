#pragma once

#include "base/result.h"
#include "core/label.h"

#include <QMap>

namespace dwb {

// One rater's labels on a dialogue, or on one of its replies.
struct LabelRow
{
    QString run;
    QString taskId;
    std::optional<int> repeat;
    int reply = 0;
    Rater rater;
    QMap<QString, int> values; // By criterion.
    QString place;             // In its file, such as "line 3".
    int item = 0;              // The turn or question that a scan's label is about, from 1.
};

// For the columns that a file lacks, or leaves empty. Nothing else stands in for them.
struct LabelDefaults
{
    QString run;
    QString rater;
    std::optional<RaterKind> kind;
};

struct LabelFile
{
    QList<LabelRow> rows; // Without those that hold no label.
    QStringList warnings;
};

// The scans, by the names that their columns can have.
using ScanColumns = QMap<QString, Scan>;

// Only the columns of these criteria and scans are read.
Result<LabelFile> readLabelFile(const QString &path, const LabelDefaults &defaults,
                                const QStringList &criteria, const ScanColumns &scans = {});
QByteArray labelsToCsv(const QList<LabelRow> &rows, const ScanColumns &scans = {});

} // namespace dwb
