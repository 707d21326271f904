#pragma once

#include "core/imported.h"

namespace dwb {

// How a workspace keeps what was imported.

QJsonObject toJson(const Source &source);
Source sourceFromJson(const QJsonObject &object);

// Only what is known, under the names of plain results. Transcript, patch and verdict appear as hashes.
// `transcript` is the compact JSON of its events, one after the other.
QJsonObject factsOf(const ImportedEpisode &episode, const QByteArray &transcript);

// The key of a scale's score among those facts. An added scale's is marked, since it could be any word.
QString factOfScale(const QString &scale);

} // namespace dwb
