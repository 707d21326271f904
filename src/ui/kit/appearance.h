#pragma once

#include <QString>

namespace dwb {

// Gives every window the kit's look at once: "light", "dark", or with an empty name whichever of them the
// system has. False for any other name.
bool useAppearance(const QString &name);

// The user's setting. Empty for the system's.
QString chosenAppearance();
// Keeps the setting, and uses it.
void chooseAppearance(const QString &name);

} // namespace dwb
