// A table with a row for each task, and a column of verdicts for each model.

#include "formats/runs/plain.h"
#include "formats/runs/reading.h"
#include "formats/runs/sources.h"

namespace dwb {
namespace {

JsonMap spelt(const Json &row)
{
    return withColumnsSpelt(row, {"instance_id"}).value_or(JsonMap());
}

bool isWideRow(const JsonMap &given)
{
    const JsonMap row = spelt(given);
    const auto mayBeVerdict = [&](const QString &column) {
        return column != "instance_id" && flagIn(row, column);
    };
    return row.contains("instance_id") && !tellsOfEpisode(row)
           && std::ranges::any_of(row.keys(), mayBeVerdict);
}

Result<void> readWideTable(const Reading &reading)
{
    QMap<QString, QList<ImportedEpisode>> runs;
    QMap<QString, QString> complaints; // The first about each column that turns out to hold something else.
    QStringList tasks;
    DWB_TRY(reading.records.forEach([&](const Record &record) -> Result<void> {
        const JsonMap row = spelt(record.value);
        const QString taskId = DWB_TRY(taskOfRow(row, reading.records));
        tasks << taskId;
        for (const QString &column : row.keys()) {
            if (column == "instance_id")
                continue;
            const Result<std::optional<bool>> resolved = at(record.place, flagIn(row, column));
            if (!resolved && !complaints.contains(column))
                complaints[column] = resolved.error().message;
            if (const std::optional<bool> flag = resolved.value_or(std::nullopt))
                runs[column].append({.taskId = taskId, .verdict = importedVerdict(*flag)});
        }
        return {};
    }));
    // A column of plain text needs no mention, but one that is partly verdicts may be a run with a typo.
    complaints.removeIf([&](const auto &complaint) { return !runs.contains(complaint.key()); });
    runs.removeIf([&](const auto &run) { return complaints.contains(run.key()); });

    // Tables that mark tasks as hard or as checked look just the same, so only the user can tell.
    if (!reading.root.isEmpty() && (runs.isEmpty() || tasks.size() == 1)) {
        reading.sink.passOver(reading.path, Tr::tr("It names tasks, but has no column with results."));
        return {};
    }
    if (!reading.root.isEmpty())
        return badInput(
            Tr::tr("These columns may hold verdicts: %1. To get a run for each, import the file by itself."),
            runs.keys().join(", "));
    for (const QString &complaint : std::as_const(complaints))
        reading.sink.warn(Tr::tr("%1: this column is no run. %2").arg(reading.path, complaint));

    Source source = fileSource(SourceKind::Plain, "plain", reading.path);
    for (const QString &taskId : std::as_const(tasks)) {
        if (runs.isEmpty())
            DWB_TRY(reading.sink.add(source, {.taskId = taskId}));
    }
    for (const auto &[column, episodes] : runs.asKeyValueRange()) {
        source.label = source.part = source.model = column;
        for (const ImportedEpisode &episode : std::as_const(episodes))
            DWB_TRY(reading.sink.add(source, episode));
    }
    if (!runs.isEmpty())
        reading.sink.warn(Tr::tr("%1: each of these columns was read as the verdicts of one model: %2.")
                              .arg(reading.path, runs.keys().join(", ")));
    return {};
}

} // namespace

constexpr RunFormat wideTableFormat{isWideRow, readWideTable};

} // namespace dwb
