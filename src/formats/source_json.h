#pragma once

#include "core/imported.h"

namespace dwb {

// How a workspace keeps what was imported.

QJsonObject toJson(const Source &source);
Source sourceFromJson(const QJsonObject &object);

// Only what is known, under the names of plain results. Transcript, patch and verdict appear as hashes.
QJsonObject factsOf(const ImportedEpisode &episode);

} // namespace dwb
