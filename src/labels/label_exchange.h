#pragma once

#include "formats/input/label_file.h"
#include "store/workspace.h"

namespace dwb {

struct LabelImport
{
    int added = 0;
    int changed = 0;
    int unchanged = 0;
    QStringList warnings;
};

// All of the file or none of it. A changed label stays on record, under the new one.
Result<LabelImport> importLabels(Workspace &workspace, const QString &path, const LabelDefaults &defaults);
QString describe(const LabelImport &import);

// The labels that count, on one sample's items, or with the id zero on anything.
Result<QList<Label>> labelsOf(Database &database, qint64 sampleId);

struct LabelExport
{
    int written = 0;
    int leftOut = 0; // A file could not tell their dialogues from those that replaced them.
};

Result<LabelExport> exportLabels(Database &database, qint64 sampleId, const QString &path);
QString describe(const LabelExport &done, const QString &path);

} // namespace dwb
