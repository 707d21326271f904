#pragma once

#include "base/names.h"

#include <QMap>

namespace dwb {

// The ways in which an experiment can vary its simulated user.
enum class UserAxis { MaxTurns, MaxAnswers, FactShare, Persona, SelfRevision };

template <>
struct Names<UserAxis>
{
    static constexpr std::array all{"max_turns", "max_answers", "fact_share", "persona", "self_revision"};
};

// The value that leaves the user as it usually is.
inline constexpr QLatin1String noSetting("none");

struct UserSetting
{
    QStringList values;  // As in a run's name: "2", "0.5", "terse", "false".
    bool isAxis = false; // Given as a list, so that it is part of the names of runs.

    bool operator==(const UserSetting &) const = default;
};

using UserSettings = QMap<UserAxis, UserSetting>;

} // namespace dwb
