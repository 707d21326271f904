#include "store/run_history.h"

namespace dwb {

Result<RunHistories> loadRunHistories(Database &database, const QList<Run> &runs)
{
    const QString distinct = R"(
        SELECT DISTINCT %1 FROM attempts JOIN episodes ON episodes.id = attempts.episode_id
        WHERE run_id = ? ORDER BY 1)";
    RunHistories histories;
    for (const Run &run : runs) {
        if (run.isImported)
            continue;
        RunHistory &history = histories[run.id];
        history.days = DWB_TRY(database.column<QString>(distinct.arg("date(attempts.started_at)"), {run.id}));
        history.programVersions =
            DWB_TRY(database.column<QString>(distinct.arg("attempts.program_version"), {run.id}));
    }
    return histories;
}

} // namespace dwb
