#pragma once

#include "core/imported.h"
#include "core/rubric_names.h"
#include "formats/input/fields.h"
#include "formats/input/records.h"

namespace dwb {

// Plain results: one row for each episode.

// All but `messages`, which CSV does without. With added scales, a column `scales` names theirs.
QStringList plainColumns(const QStringList &scales = builtInScales());
QJsonObject toPlainRow(const Source &run, const ImportedEpisode &episode);
// Also fills in the source's run name, model, agent and condition.
Result<ImportedEpisode> fromPlainRow(const JsonMap &row, NumberReader &numbers, Source &source);

// Whether a file that starts with this row has only columns that are known here.
bool isPurelyPlain(const Json &firstRow);
// An error if the row is a spreadsheet's row of totals.
Result<QString> taskOfRow(const JsonMap &row, const Records &table);
// Whether the row has anything to say of an episode, besides its task.
bool tellsOfEpisode(const Json &row);
// Our name for a condition, however it is spelt. Any other stays as it is.
QString conditionNamed(const QString &name);

} // namespace dwb
