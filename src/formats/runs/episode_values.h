#pragma once

#include "base/json_value.h"
#include "core/imported.h"

namespace dwb {

// Values that several formats write alike.

// The parts that are not empty, a line apart. A single one is not copied, since it may be very long.
QString joinedParts(QStringList parts);
// Text, or a list of parts with text.
QString textOf(const Json &content);
// Empty if the submission is prose or an exception's message.
QString patchIn(const QString &submission);
std::optional<int> countOf(const Json &value);
// Zero is unknown, since tools write it for models whose prices they lack.
std::optional<double> costOf(const Json &value);
std::optional<double> secondsOf(const Json &value);
// Sets the ending that a tool's status or exception stands for. One that is not known here is kept as a
// problem.
void setEnding(ImportedEpisode &episode, const QString &status, const QString &detail = {});

} // namespace dwb
