#pragma once

#include "reading/episode_export.h"

class QWidget;

namespace dwb {

// Both block until the user has answered, and give nothing after Cancel.

// A note that is to be deleted comes back empty.
std::optional<Note> askForNote(QWidget *parent, Note note);

std::optional<EpisodeExport> askHowToExport(QWidget *parent, const EpisodeDetail &detail);

} // namespace dwb
