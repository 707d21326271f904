#pragma once

#include "core/experiment.h"
#include "core/prompts.h"

#include <functional>

namespace dwb {

// What a run's settings make of its user.
struct UserSetup
{
    std::optional<int> maxTurns;     // After so many replies, the user is unavailable.
    std::optional<double> factShare; // The user knows this share of the facts, in place of the issue.
    QString persona;                 // Empty for the task's own.
    bool selfRevision = true;
    QStringList instructions; // They are added to the simulator's system prompt.
};

// One way in which an experiment can vary its user. A row in userAxes() is all that a new one takes: it is
// then a key of [user], a field of the window's editor, a part of run names, and an axis of the sweep chart.
struct UserAxis
{
    enum class Type {
        Count,
        Share,
        Prompt, // The name of a file in a folder of the prompts. Such values have no order.
        Flag,
    };

    QString key;
    Type type = Type::Count;
    int least = 0;        // Of a count.
    QString promptFolder; // That a name is chosen from.
    QStringList prompts;  // Those that a run uses only if it has this setting.
    bool appliesToPerson = false;
    std::function<void(UserSetup &, const QString &value, const Prompts &)> apply;

    // These are translated when they are shown, so they are marked with QT_TRANSLATE_NOOP.
    const char *title = "";   // For a chart's axis.
    const char *label = "";   // For its field in the editor.
    const char *example = ""; // What that field shows while it is empty.
    const char *toolTip = "";
};

// The table. Its order is that of the parts of a run's name, so a new row goes last.
QList<UserAxis> &userAxes();
QStringList userAxisKeys();

// Forks set the cap themselves, and a single value of self_revision is Experiment::selfRevision.
inline constexpr QLatin1String maxTurnsAxis("max_turns");
inline constexpr QLatin1String selfRevisionAxis("self_revision");

UserSetup userSetupOf(const Run &run, const Experiment &experiment = {}, const Prompts &prompts = {});
// What a run's name has after its condition, such as "max_turns=2".
QStringList axisPartsOf(const Run &run);

} // namespace dwb
