#include "formats/runs/plain.h"

#include "base/text.h"
#include "core/experiment.h"
#include "formats/runs/episode_values.h"
#include "formats/runs/messages.h"
#include "formats/runs/reading.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/sources.h"

#include <QRegularExpression>

namespace dwb {
namespace {

const QStringList &knownColumns()
{
    static const QStringList columns =
        plainColumns() + QStringList{"messages", "model_name_or_path", "patch", "scales"};
    return columns;
}

QJsonArray messagesOf(const QList<Event> &events)
{
    QJsonArray messages;
    for (const Event &event : events) {
        if (const auto *heard = std::get_if<event::UserMessage>(&event))
            messages << QJsonObject{
                {"role", "user"}, {"content", heard->text}, {"source", nameOf(heard->source)}};
        else if (const auto *said = std::get_if<event::AgentMessage>(&event))
            messages << QJsonObject{
                {"role", "assistant"}, {"content", said->text}, {"closing", said->closing}};
    }
    return messages;
}

Result<void> readDialogue(Json given, ImportedEpisode &episode)
{
    if (given.isString())
        given = Json::parse(given.toString().toUtf8()).value_or(given);
    if (!given.isArray() && !given.isNull() && !given.isUndefined())
        return badInput(Tr::tr("messages must be a list of objects with a role and a content."));
    TranscriptBuilder transcript;
    DWB_TRY(readMessages(given.toArray(), Dialect::Chat, transcript));
    transcript.finish(episode, TranscriptBuilder::LastWords::CloseUnlessAsking);

    // A list that shows none of the agent's work is only its dialogue, and says nothing about its steps.
    const auto isWork = [](const Event &event) {
        return std::holds_alternative<event::ToolStarted>(event)
               || std::holds_alternative<event::ToolFinished>(event);
    };
    if (std::ranges::none_of(episode.events, isWork)) {
        episode.steps.reset();
        episode.events.removeIf([](const Event &event) {
            const auto *step = std::get_if<event::Response>(&event);
            return step != nullptr && step->message.text.isEmpty();
        });
    }
    return {};
}

Result<void> readCounts(const JsonMap &row, NumberReader &numbers, ImportedEpisode &episode)
{
    using Episode = ImportedEpisode;
    for (const auto &[column, member] :
         {std::pair("repeat", &Episode::repeat), std::pair("steps", &Episode::steps),
          std::pair("turns", &Episode::turns), std::pair("user_replies", &Episode::userReplies)}) {
        if (const std::optional<int> count = DWB_TRY(numbers.count(row, column)))
            episode.*member = count;
    }
    episode.costUsd = DWB_TRY(numbers.amount(row, "cost_usd"));
    episode.userCostUsd = DWB_TRY(numbers.amount(row, "user_cost_usd"));
    episode.seconds = DWB_TRY(numbers.amount(row, "seconds"));
    return {};
}

Result<void> readScales(const JsonMap &row, NumberReader &numbers, ImportedEpisode &episode)
{
    for (const QString &scale : scalesAmong(row["scales"].toString().split(' '))) {
        const std::optional<double> score = DWB_TRY(numbers.amount(row, scale));
        if (!score)
            continue;
        if (*score < lowestScore || *score > highestScore)
            return badInput(Tr::tr("%1: %2 is not on the scale from 1 to 3."), scale, *score);
        episode.scales[scale] = *score;
    }
    return {};
}

Result<void> readResult(const JsonMap &row, ImportedEpisode &episode)
{
    if (const std::optional<bool> resolved = DWB_TRY(flagIn(row, "resolved"))) {
        const Verdict named =
            importedVerdict(fromName<Outcome>(row["outcome"].toString()).value_or(Outcome::Unresolved));
        episode.verdict = named.resolved() == *resolved ? named : importedVerdict(*resolved);
    }
    const QString ending = DWB_TRY(labelIn(row, "ending"));
    episode.ending = fromName<Ending>(ending.toLower());
    episode.problem = row["error"].toString(episode.ending ? QString() : ending);
    episode.isError = row["state"] == "error" || episode.ending == Ending::InfrastructureError;

    const QString column = row.contains("model_patch") ? "model_patch" : "patch";
    const Json patch = row[column];
    if (!patch.isString() && !patch.isNull() && !patch.isUndefined())
        return badInput(Tr::tr("%1 must be text in quotes."), column);
    if (patch.isString() || DWB_TRY(flagIn(row, "empty_patch")).value_or(false))
        episode.patch = patch.toString();
    return {};
}

// SWE-bench's predictions, as opposed to plain rows that hold a patch.
bool isPrediction(const JsonMap &row)
{
    return row.contains("model_patch") && row.contains("model_name_or_path") && !row.contains("resolved")
           && !row.contains("messages") && !row.contains("model");
}

void offerOtherColumns(JsonMap row, const QString &chosen, ImportedEpisode &episode)
{
    // Our own exports have further measures, none of which is a verdict.
    if (row.contains("empty_patch"))
        return;
    const bool hasVerdictColumn = row.contains("resolved");
    for (const QString &column : knownColumns()) {
        if (column != "resolved" && (column != "outcome" || hasVerdictColumn))
            row.remove(column);
    }
    offerFields(episode, row);
    // Beside a patch or a transcript, a field such as "success" may only mean that the agent did not crash.
    if (hasVerdictColumn)
        episode.usualResult = "resolved";
    else if (episode.usualResult.isEmpty() && !episode.patch && episode.events.isEmpty())
        episode.usualResult = usualAmongScores(episode.results);
    // Where no name stands out, a column of true and false or one such as "tests_passed" could be the one.
    static const QRegularExpression ofResult("solved|pass|success|correct|score|reward|verdict",
                                             QRegularExpression::CaseInsensitiveOption);
    const bool lacksResults = episode.results.isEmpty();
    for (const QString &column : row.keys()) {
        const Json value = row.value(column);
        const bool isFlag =
            value.isBool() || QStringList{"true", "false"}.contains(value.toString(), Qt::CaseInsensitive);
        if ((lacksResults && (isFlag || column.contains(ofResult)))
            || (!chosen.isEmpty() && isSpellingOf(column, chosen)))
            episode.results[column] = value.toQt();
    }
}

Result<void> readRow(const Reading &reading, const Json &given, NumberReader &numbers, const Source &file)
{
    const JsonMap row = DWB_TRY(withColumnsSpelt(given, knownColumns()));
    Source source = file;
    ImportedEpisode episode = DWB_TRY(fromPlainRow(row, numbers, source));
    DWB_TRY(taskOfRow(row, reading.records));
    // It was never run. As an episode without a verdict, it could be counted as unresolved.
    if (row["state"].toString() == nameOf(EpisodeState::Skipped) && !episode.verdict) {
        reading.sink.doubt(source,
                           [] { return Tr::tr("it was stopped early, so its rate is not the suite's."); });
        return {};
    }
    if (episode.patch && reading.records.delimiter())
        episode.patch = withGitLineEnds(*episode.patch);
    if (file.kind == SourceKind::Predictions)
        episode.patch = patchIn(episode.patch.value_or(QString()));
    offerOtherColumns(row, reading.sink.verdictFieldFor(file), episode);
    return reading.sink.add(source, episode);
}

Source predictionsAt(const QString &path)
{
    return fileSource(SourceKind::Predictions, "swebench-predictions", path);
}

Result<void> readRows(const Reading &reading)
{
    const JsonMap first =
        withColumnsSpelt(DWB_TRY(reading.records.first()), knownColumns()).value_or(JsonMap());
    const Source file = isPrediction(first) ? predictionsAt(reading.path)
                                            : fileSource(SourceKind::Plain, "plain", reading.path);
    NumberReader numbers(reading.records.delimiter());
    return reading.records.forEach(
        [&](const Record &record) { return readRow(reading, record.value, numbers, file); });
}

Result<void> readKeyedPredictions(const Reading &reading)
{
    NumberReader numbers({});
    const Source file = predictionsAt(reading.path);
    return reading.records.forEach([&](const Record &record) -> Result<void> {
        const JsonMap rows = record.value.toObject();
        for (auto entry = rows.begin(); entry != rows.end(); ++entry) {
            JsonMap row = DWB_TRY(at(entry.key(), withColumnsSpelt(*entry, knownColumns())));
            if (!row.contains("instance_id"))
                row["instance_id"] = entry.key();
            DWB_TRY(at(entry.key(), readRow(reading, row, numbers, file)));
        }
        return {};
    });
}

bool hasColumn(const JsonMap &row, const QString &column)
{
    return std::ranges::any_of(row.keys(), [&](const QString &key) { return isSpellingOf(key, column); });
}

// Many scripts write a summary, and under one of its keys the rows.
JsonList rowsNestedIn(const JsonMap &summary)
{
    QList<JsonList> tables;
    for (const Json &value : summary) {
        if (hasColumn(value[0].toObject(), "instance_id") && tellsOfEpisode(value[0]))
            tables << value.toArray();
    }
    return tables.size() == 1 ? tables.first() : JsonList();
}

Result<void> readNestedRows(const Reading &reading, const Json &summary)
{
    NumberReader numbers({});
    const Source file = fileSource(SourceKind::Plain, "nested-rows", reading.path);
    for (int number = 0; const Json &row : rowsNestedIn(summary.toObject()))
        DWB_TRY(at(Tr::tr("row %1").arg(++number), readRow(reading, row, numbers, file)));
    return {};
}

} // namespace

constexpr RunFormat nestedRowsFormat{[](const JsonMap &summary) { return !rowsNestedIn(summary).isEmpty(); },
                                     readEach<readNestedRows>};

constexpr RunFormat plainFormat{[](const JsonMap &row) { return hasColumn(row, "instance_id"); }, readRows};

constexpr RunFormat keyedPredictionsFormat{
    [](const JsonMap &rows) { return !rows.isEmpty() && hasColumn(rows.begin()->toObject(), "model_patch"); },
    readKeyedPredictions};

QStringList plainColumns(const QStringList &scales)
{
    QStringList columns{"run",        "instance_id", "repeat",       "model",    "agent",         "condition",
                        "difficulty", "state",       "resolved",     "outcome",  "ending",        "error",
                        "steps",      "turns",       "user_replies", "cost_usd", "user_cost_usd", "seconds"};
    columns << scales;
    if (scales != builtInScales())
        columns << "scales";
    return columns << "empty_patch" << "model_patch";
}

QJsonObject toPlainRow(const Source &run, const ImportedEpisode &episode)
{
    const std::optional<Verdict> &verdict = episode.verdict;
    QJsonObject row{{"run", run.label},
                    {"instance_id", episode.taskId},
                    {"repeat", orNull(episode.repeat)},
                    {"model", orNull(run.model)},
                    {"agent", orNull(run.agent)},
                    {"condition", orNull(run.condition)},
                    {"difficulty", orNull(episode.difficulty)},
                    {"state", nameOf(verdict           ? EpisodeState::Graded
                                     : episode.isError ? EpisodeState::Error
                                                       : EpisodeState::Ungraded)},
                    {"resolved", verdict ? verdict->resolved() : QJsonValue()},
                    {"outcome", verdict ? nameOf(verdict->outcome) : QJsonValue()},
                    {"ending", episode.ending ? nameOf(*episode.ending) : QJsonValue()},
                    {"error", orNull(episode.problem)},
                    {"steps", orNull(episode.steps)},
                    {"turns", orNull(episode.turns)},
                    {"user_replies", orNull(episode.userReplies)},
                    {"cost_usd", orNull(episode.costUsd)},
                    {"user_cost_usd", orNull(episode.userCostUsd)},
                    {"seconds", orNull(episode.seconds)},
                    {"empty_patch", episode.patch ? episode.patch->isEmpty() : QJsonValue()},
                    {"model_patch", orNull(episode.patch)}};
    if (run.isPersonal)
        row["private"] = true;
    const QStringList scales = scalesAmong(episode.scales.keys());
    for (const QString &scale : scales)
        row[scale] = episode.scales.contains(scale) ? episode.scales[scale] : QJsonValue();
    if (const QStringList added = scales.mid(builtInScales().size()); !added.isEmpty())
        row["scales"] = added.join(' ');
    if (const QJsonArray messages = messagesOf(episode.events); !messages.isEmpty())
        row["messages"] = messages;
    return row;
}

Result<ImportedEpisode> fromPlainRow(const JsonMap &row, NumberReader &numbers, Source &source)
{
    ImportedEpisode episode;
    episode.taskId = DWB_TRY(labelIn(row, "instance_id"));
    if (episode.taskId.isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), "instance_id");
    episode.difficulty = DWB_TRY(labelIn(row, "difficulty"));
    source.model = DWB_TRY(labelIn(row, row.contains("model") ? "model" : "model_name_or_path"));
    source.agent = DWB_TRY(labelIn(row, "agent"));
    source.condition = conditionNamed(DWB_TRY(labelIn(row, "condition")));
    // Only our own exports are known to mean a name by it. Others number their repeats so.
    if (row.contains("empty_patch") && !row["run"].toString().isEmpty())
        source.label = source.part = row["run"].toString();
    DWB_TRY(readDialogue(row["messages"], episode));
    DWB_TRY(readCounts(row, numbers, episode));
    // Other tools number their repeats under these names, and some from 0.
    if (!episode.repeat)
        episode.trial = row[row.contains("trial") ? "trial" : "epoch"].toQt().toVariant().toString();
    source.isPersonal = episode.hasAllMessages = row["private"].toBool();
    DWB_TRY(readScales(row, numbers, episode));
    DWB_TRY(readResult(row, episode));
    return episode;
}

bool isPurelyPlain(const Json &firstRow)
{
    return std::ranges::all_of(withColumnsSpelt(firstRow, knownColumns()).value_or(JsonMap()).keys(),
                               [](const QString &key) { return knownColumns().contains(key); });
}

Result<QString> taskOfRow(const JsonMap &row, const Records &table)
{
    static const QStringList totals{"total", "totals", "sum", "mean", "average"};
    QString taskId = DWB_TRY(labelIn(row, "instance_id"));
    if (table.delimiter() && totals.contains(taskId, Qt::CaseInsensitive))
        return badInput(
            Tr::tr("\"%1\" looks like a row of totals, which would count as an episode. Remove it."), taskId);
    return taskId;
}

bool tellsOfEpisode(const Json &row)
{
    // Only known columns can be there twice, which the reader will then report.
    JsonMap spelt = withColumnsSpelt(row, knownColumns()).value_or(JsonMap{{"resolved", QJsonValue(true)}});
    for (const char *ofTask : {"instance_id", "difficulty", "run", "repeat", "state", "error"})
        spelt.remove(ofTask);
    return std::ranges::any_of(knownColumns(), [&](const QString &column) { return spelt.contains(column); })
           || !resultsIn(spelt).isEmpty();
}

QString conditionNamed(const QString &name)
{
    const QStringList ours = allNames<Condition>();
    const auto found =
        std::ranges::find_if(ours, [&](const QString &condition) { return isSpellingOf(name, condition); });
    return found == ours.end() ? name : *found;
}

} // namespace dwb
