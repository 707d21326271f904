#pragma once

#include "core/imported.h"

namespace dwb {

// Reads a history in either of OpenHands' forms: the older one, or the SDK's.
void readOpenHandsHistory(const QJsonArray &history, ImportedEpisode &episode);

} // namespace dwb
