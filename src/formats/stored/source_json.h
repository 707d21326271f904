#pragma once

#include "base/json_fields.h"
#include "core/imported.h"

namespace dwb {

// How a workspace keeps what was imported.

template <>
inline constexpr auto jsonFields<Source> = [](auto &source, auto field) {
    field("kind", source.kind);
    field("format", source.format);
    field("label", source.label);
    field("place", source.place);
    field("folder", source.folder);
    field("above", source.above);
    field("part", source.part);
    field("alias", source.alias);
    field("model", source.model);
    field("agent", source.agent);
    field("condition", source.condition);
    field("open_weights", source.openWeights);
    field("omits_failures", source.omitsFailures);
    field("suite_size", source.suiteSize);
    field("one_file", source.isOneFile);
    field("personal", source.isPersonal);
    field("file_ids", source.fileIds);
    field("import", source.importKey);
    field("verdict_field", source.verdictField);
};

// Only what is known, under the names of plain results. Transcript, patch and verdict appear as hashes.
// `transcriptHash` is the SHA-1 of its events' compact JSON, one after the other.
QJsonObject factsOf(const ImportedEpisode &episode, const QString &transcriptHash);

// The key of a scale's score among those facts. An added scale's is marked, since it could be any word.
QString factOfScale(const QString &scale);

} // namespace dwb
