#pragma once

#include <QString>

namespace dwb {

QString programVersion();

// Names the application and loads its translations. Both programs share settings and data folders.
void initializeApplication();

} // namespace dwb
