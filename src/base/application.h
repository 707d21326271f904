#pragma once

#include <QSettings>
#include <QString>

namespace dwb {

QString programVersion();
// Where dwb or one of the helper programs is.
QString programPath(const QString &name);

// Names the application and loads its translations. Both programs share settings and data folders.
void initializeApplication();

QSettings userSettings();

} // namespace dwb
