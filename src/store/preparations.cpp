#include "store/preparations.h"

namespace dwb {
namespace {

constexpr auto preparationsOfSuite = R"(
    SELECT experiments.id, experiments.name, suite_id
    FROM experiments
    JOIN suites ON suites.id = suite_id
    WHERE kind = 'launched' AND suites.name = ? AND instr(experiments.name, ?) = 1
        AND NOT EXISTS (SELECT 1 FROM runs WHERE experiment_id = experiments.id AND agent NOT IN ('gold', 'empty'))
    ORDER BY experiments.id)";

struct StoredPreparation
{
    qint64 id = 0;
    QString name;
    qint64 suiteId = 0;
};

struct CalibrationEpisode
{
    qint64 id = 0;
    qint64 runId = 0;
    QString taskId;
    QString sandbox;
    QString state;
    std::optional<bool> isAsWanted; // Gold is to resolve, and empty is not.
};

Result<QList<StoredPreparation>> loadPreparations(Database &database, const QString &suiteName)
{
    return database.rows(preparationsOfSuite, {suiteName, QString(preparationPrefix)}, [](Row &row) {
        return StoredPreparation{row.get<qint64>("id"), row.get<QString>("name"),
                                 row.get<qint64>("suite_id")};
    });
}

// By task, with gold first. A task is left out if more than its texts and labels have changed since.
Result<QMap<QString, QList<CalibrationEpisode>>>
loadCalibrationEpisodes(Database &database, const StoredPreparation &preparation, qint64 currentSuiteId)
{
    const char *sql = R"(
        SELECT episodes.id, run_id, episodes.instance_id, state, resolved = (agent = 'gold') AS as_wanted,
            json_extract(provenance, '$.sandbox') AS sandbox
        FROM runs
        JOIN episodes ON episodes.run_id = runs.id
        JOIN tasks AS earlier ON earlier.suite_id = ? AND earlier.instance_id = episodes.instance_id
        JOIN tasks AS current ON current.suite_id = ? AND current.instance_id = episodes.instance_id
        WHERE experiment_id = ? AND (earlier.suite_id = current.suite_id
            OR json_remove(earlier.row, '$.first_message', '$.persona', '$.problem_statement', '$.difficulty')
             = json_remove(current.row, '$.first_message', '$.persona', '$.problem_statement', '$.difficulty'))
        ORDER BY agent DESC)";
    const auto read = [](Row &row) {
        return CalibrationEpisode{row.get<qint64>("id"),           row.get<qint64>("run_id"),
                                  row.get<QString>("instance_id"), row.get<QString>("sandbox"),
                                  row.get<QString>("state"),       row.getOrNull<bool>("as_wanted")};
    };
    const QList<CalibrationEpisode> episodes =
        DWB_TRY(database.rows(sql, {preparation.suiteId, currentSuiteId, preparation.id}, read));
    QMap<QString, QList<CalibrationEpisode>> byTask;
    for (const CalibrationEpisode &episode : episodes)
        byTask[episode.taskId] << episode;
    return byTask;
}

Preparedness preparednessFrom(const QString &preparation, const QList<CalibrationEpisode> &episodes)
{
    Preparedness found{.preparation = preparation, .sandbox = episodes.first().sandbox};
    for (const CalibrationEpisode &episode : episodes) {
        const bool metError = episode.state == nameOf(EpisodeState::Error);
        if (found.faultEpisodeId == 0 && (metError || episode.isAsWanted == false)) {
            found.state = Preparedness::State::SetAside;
            found.faultRunId = episode.runId;
            found.faultEpisodeId = episode.id;
            found.metError = metError;
        }
        if (episode.state == nameOf(EpisodeState::Running) || episode.state == nameOf(EpisodeState::Grading))
            found.isUnderWay = true;
    }
    if (std::ranges::all_of(episodes,
                            [](const CalibrationEpisode &episode) { return episode.isAsWanted == true; }))
        found.state = Preparedness::State::Ready;
    return found;
}

} // namespace

Result<QMap<QString, Preparedness>> loadPreparedness(Database &database, const Suite &suite)
{
    QMap<QString, Preparedness> tasks;
    for (const StoredPreparation &preparation : DWB_TRY(loadPreparations(database, suite.name))) {
        const auto byTask = DWB_TRY(loadCalibrationEpisodes(database, preparation, suite.id));
        for (const auto &[taskId, episodes] : byTask.asKeyValueRange()) {
            const Preparedness later = preparednessFrom(preparation.name, episodes);
            Preparedness &known = tasks[taskId];
            // An earlier finding stands until a later preparation has one of its own.
            if (later.state != Preparedness::State::Unprepared
                || known.state == Preparedness::State::Unprepared)
                known = later;
            known.isUnderWay = later.isUnderWay;
        }
    }
    return tasks;
}

Result<QStringList> listPreparations(Database &database, const QString &suiteName)
{
    QStringList names;
    for (const StoredPreparation &preparation : DWB_TRY(loadPreparations(database, suiteName)))
        names << preparation.name;
    return names;
}

} // namespace dwb
