#pragma once

#include "core/user_axes.h"

namespace dwb {

// The rows of userAxes() for users who behave more as people do, and for the choice of their model.
QList<UserAxis> axesOfUserKinds();

} // namespace dwb
