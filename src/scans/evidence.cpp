#include "scans/evidence.h"

#include "store/scan_results.h"

namespace dwb {
namespace {

// Episodes with more to show come first.
int rankAsEvidence(const ScanValue &value)
{
    if (value.items == 0)
        return 3;
    if (value.level.isEmpty())
        return 1;
    return value.number == 0 ? 2 : 0;
}

} // namespace

Result<ScanEvidence> loadEvidence(Database &database, const Scanner &scanner, const ChosenEpisodes &chosen,
                                  std::optional<qsizetype> mostRows)
{
    const QHash<qint64, ScanValue> values = DWB_TRY(loadScanValues(database, scanner.id));
    ScanEvidence evidence{.tally = {.episodes = static_cast<int>(chosen.episodes.size())}};
    QList<std::pair<int, const Episode *>> scanned;
    for (const Episode &episode : chosen.episodes) {
        const auto value = values.constFind(episode.id);
        if (value == values.cend()) {
            ++evidence.tally.unscanned;
            continue;
        }
        evidence.tally.add(*value);
        scanned.emplaceBack(rankAsEvidence(*value), &episode);
    }
    // By task, or the rows that fit would all be of the first run.
    if (mostRows > 0)
        std::ranges::stable_sort(
            scanned, {}, [](const auto &ranked) { return std::pair(ranked.first, ranked.second->taskId); });
    for (const auto &[rank, episode] : std::as_const(scanned)) {
        if (mostRows && evidence.rows.size() >= *mostRows) {
            evidence.isCut = *mostRows > 0;
            break;
        }
        const auto answers = DWB_TRY(loadScanAnswers(database, scanner.id, episode->id));
        int item = 0;
        for (const ScanAnswer &answer : answers.value_or(QList<ScanAnswer>())) {
            item += answer.item.turn > 0 ? 1 : 0;
            evidence.rows.append({episode->id, chosen.runs[episode->runId].name, episode->taskId,
                                  episode->repeat, item, answer});
        }
    }
    return evidence;
}

QJsonObject toJson(const Scan &scan, const EvidenceRow &row)
{
    const ScanAnswer &answer = row.answer;
    const auto positive = [](int number) { return number > 0 ? QJsonValue(number) : QJsonValue(); };
    return {{"run", row.run},
            {"instance_id", row.taskId},
            {"repeat", row.repeat},
            {"scan", scan.name},
            {"version", scan.version()},
            {"item", positive(row.item)},
            {"turn", positive(answer.item.turn)},
            {"question", positive(answer.item.question)},
            {"text", orNull(answer.item.text)},
            {"status", nameOf(answer.status)},
            {"answer", orNull(answer.value)},
            {"quote", orNull(answer.quote)},
            {"place", answer.place ? nameOf(answer.place->kind) : QJsonValue()},
            {"place_number", positive(answer.place.value_or(RecordPlace()).number)},
            {"reasoning", orNull(answer.reasoning)}};
}

} // namespace dwb
