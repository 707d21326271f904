#pragma once

#include "core/dialogue.h"
#include "core/experiment.h"

namespace dwb {

// A heading and its text.
using FencedPart = std::pair<QString, QString>;

// Fills `form`, which has {{mark}} and {{record}}. Each heading bears a mark that is a hash of all the text,
// so no text can hold it and pass for a heading. `excerpts` repeat pieces of the parts and leave the mark
// alone, so that requests about one record start alike, and a server can cache that start.
QString fencedRecord(const QString &form, const QList<FencedPart> &parts,
                     const QList<FencedPart> &excerpts = {});
QString headingOf(const Utterance &utterance);
QString lastHeadingOf(const Dialogue &dialogue);

// Hashes these texts with all of the model's settings that could change its answer to them.
QString hashWithModel(const Endpoint &endpoint, const QJsonValue &texts);

} // namespace dwb
