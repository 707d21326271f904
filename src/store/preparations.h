#pragma once

#include "core/episode.h"
#include "core/task.h"
#include "store/database.h"

namespace dwb {

// A preparation is an experiment of only gold and empty whose name starts with this.
inline constexpr QLatin1String preparationPrefix("prepare-");

// How one task stands after the preparations that it was in.
struct Preparedness
{
    enum class State { Unprepared, Ready, SetAside };

    State state = State::Unprepared;
    QString preparation; // The one that gave the state.
    QString sandbox;     // What that one ran under.
    qint64 faultRunId = 0;
    qint64 faultEpisodeId = 0; // The episode that set the task aside.
    bool metError = false;     // That episode has no verdict, so trying again may help.
    bool isUnderWay = false;   // One of its episodes has started and not ended.

    bool operator==(const Preparedness &) const = default;
};

template <>
struct Names<Preparedness::State>
{
    static constexpr std::array all{"unprepared", "ready", "set-aside"};
};

// By task. Earlier revisions of the suite count for the tasks that are still tested as they were there.
Result<QMap<QString, Preparedness>> loadPreparedness(Database &database, const Suite &suite);

// Of all revisions of the suite, oldest first.
Result<QStringList> listPreparations(Database &database, const QString &suiteName);

} // namespace dwb
