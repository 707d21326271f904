#pragma once

#include "core/dialogue_measures.h"
#include "store/workspace.h"

namespace dwb {

// Counts the dialogue of the episode's attempt into its summary row. Without a transcript, it stays unknown.
Result<void> measureDialogue(Database &database, qint64 episodeId);

// Does so for all episodes that other rules, or none, have counted.
Result<void> measureOutdatedDialogues(Workspace &workspace);

std::optional<DialogueMeasures> storedMeasures(const QByteArray &column);

} // namespace dwb
