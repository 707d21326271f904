#pragma once

#include <QString>

namespace dwb {

QString logFilePath();
// From now on, warnings go there too. A window that was started from a menu has no terminal.
void startLogFile();

} // namespace dwb
