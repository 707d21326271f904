#pragma once

#include <QMap>
#include <QStringList>

namespace dwb {

// The value that leaves the user as it usually is.
inline constexpr QLatin1String noSetting("none");

struct UserSetting
{
    QStringList values;  // As in a run's name: "2", "0.5", "terse", "false".
    bool isAxis = false; // Given as a list, so that it is part of the names of runs.

    bool operator==(const UserSetting &) const = default;
};

using UserSettings = QMap<QString, UserSetting>; // By the key of their axis.

} // namespace dwb
