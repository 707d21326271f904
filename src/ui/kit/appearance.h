#pragma once

#include <QIcon>
#include <QString>

namespace dwb {

// "light" or "dark" in place of the system's colours. False for any other name.
bool useAppearance(const QString &name);

// The user's setting. Empty for the system's colours.
QString chosenAppearance();
void chooseAppearance(const QString &name);

QIcon applicationIcon();

} // namespace dwb
