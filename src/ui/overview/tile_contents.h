#pragma once

#include "reading/leader.h"
#include "reading/needs.h"
#include "ui/overview/linked_tile.h"

namespace dwb {

// What the four tiles of the Overview say. Each covers the whole experiment.

TileContent progressTileOf(const ExperimentOverview &overview);
// Where no cost is known or to come, it tells of the dialogues instead, or else of the tasks.
TileContent spendTileOf(const ExperimentOverview &overview);
TileContent leaderTileOf(const ExperimentOverview &overview, const Leader &leader);
// It tells of `first`, and counts the other needs.
TileContent needsTileOf(const Need &first, const QList<Need> &needs);

} // namespace dwb
