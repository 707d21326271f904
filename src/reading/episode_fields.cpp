#include "reading/episode_fields.h"

#include "analysis/asking.h"
#include "base/json.h"
#include "base/json_fields.h"
#include "grading/log_grading.h"
#include "reading/fact_wording.h"
#include "reading/scan_wording.h"
#include "store/episodes.h"
#include "store/scans.h"
#include "store/verdicts.h"

namespace dwb {
namespace {

QJsonValue factsToJson(const std::optional<FactTally> &facts)
{
    if (!facts)
        return {};
    return QJsonObject{{"needed", facts->neededTurns.size()},
                       {"needed_turns", toJsonArray(facts->neededTurns)},
                       {"recovered", orNull(facts->recall())},
                       {"yield", orNull(facts->yield())},
                       {"f1", orNull(facts->f1())},
                       {"idle_turns", facts->idleTurns},
                       {"edited_early", orNull(facts->editedEarly)}};
}

// All that is no measure.
Result<QJsonObject> otherFieldsOf(Database &database, const Episode &episode, const QString &judge)
{
    const std::optional<event::Patch> patch = DWB_TRY(loadPatch(database, episode));
    const std::optional<Verdict> verdict = DWB_TRY(loadVerdict(database, episode));
    const Counter counter = bestCounter({episode});
    const std::optional<DialogueMeasures> counts = measuresBy(counter, episode);
    return QJsonObject{
        {"instance_id", episode.taskId},
        {"repeat", episode.repeat},
        {"difficulty", orNull(episode.difficulty)},
        {"state", nameOf(episode.state)},
        {"ending", episode.ending ? nameOf(*episode.ending) : QJsonValue()},
        {"outcome", verdict ? nameOf(verdict->outcome) : QJsonValue()},
        {"error", orNull(episode.problem)},
        {"patch", patch && !patch->oversized ? patch->diff : QJsonValue()},
        {"test_setup_files",
         patch ? QJsonArray::fromStringList(testSetupFilesIn(patch->diff)) : QJsonValue()},
        {"attempt_open", episode.hasOpenAttempt()},
        {"questions_by_turn", counts ? toJsonArray(counts->questionsByTurn) : QJsonValue()},
        {"questions_counted_by", counts ? nameOf(counter) : QJsonValue()},
        {"judge", orNull(episode.scores ? judge : QString())},
        {"facts", factsToJson(episode.scores.value_or(Scores()).facts)},
        {"failure", orNull(failureOf(episode))},
        {"resolved_by_turn",
         episode.resolvedByTurn.isEmpty() ? QJsonValue() : encodeJson(episode.resolvedByTurn)},
        {"awaited_turn", episode.awaitedTurn > 0 ? episode.awaitedTurn : QJsonValue()},
    };
}

} // namespace

QJsonValue jsonOfMeasure(const Measure &measure, const Episode &episode)
{
    const std::optional<double> value = measure.of(episode);
    if (value && measure.isShare())
        return *value != 0;
    return orNull(value);
}

Result<QJsonArray> episodesToJson(Database &database, const RunOverview &run)
{
    QList<Measure> all = measures();
    for (const QString &scale : scalesIn(run.episodes))
        all << scaleMeasure(scale);
    const QList<Scan> scans = scansOf(DWB_TRY(listCurrentScanners(database)));
    QJsonArray items;
    for (const Episode &episode : run.episodes) {
        QJsonObject fields = DWB_TRY(otherFieldsOf(database, episode, run.judgeName));
        for (const Measure &measure : std::as_const(all))
            fields[measure.key] = jsonOfMeasure(measure, episode);
        QJsonObject values;
        for (const Scan &scan : scans)
            values[scan.name] = jsonOfScanValue(scan, episode.scans.value(scan.name));
        fields["scans"] = values;
        items << fields;
    }
    return items;
}

} // namespace dwb
