#pragma once

#include "core/executor.h"

#include <optional>

class QWidget;

namespace dwb {

// Blocks until the user has answered, and gives nothing after Cancel.
std::optional<ClusterSettings> askForCluster(QWidget *parent, ClusterSettings cluster);

} // namespace dwb
