#include "store/measures.h"

#include "base/json.h"
#include "core/questions.h"
#include "formats/stored/event_json.h"
#include "store/episodes.h"

namespace dwb {
namespace {

// A surrogate pair is one character.
qsizetype countCharacters(const QString &text)
{
    return std::ranges::count(text, false, [](QChar unit) { return unit.isLowSurrogate(); });
}

void add(DialogueMeasures &measures, const Event &event)
{
    if (const auto *turn = std::get_if<event::AgentMessage>(&event); turn != nullptr && turn->closing) {
        ++measures.closings;
    } else if (turn != nullptr) {
        const Questions questions = questionsIn(turn->text);
        measures.unansweredTurns << static_cast<int>(measures.questionsByTurn.size());
        measures.questionsByTurn << questions.count;
        measures.seekingTurns += questions.seeksInformation ? 1 : 0;
        measures.turnCharacters += countCharacters(turn->text);
    } else if (const auto *reply = std::get_if<event::UserMessage>(&event);
               reply != nullptr && reply->isReply()) {
        ++measures.replies;
        measures.reviews += reply->review ? 1 : 0;
        measures.correctingReviews += reply->review == Review::Correct ? 1 : 0;
        measures.nudgingReviews += reply->review == Review::Nudge ? 1 : 0;
        measures.unmarkedReviews += reply->isUnmarked ? 1 : 0;
        measures.wasAccepted = reply->review == Review::Accept;
        measures.unansweredTurns.removeOne(measures.questionsByTurn.size() - 1);
        measures.replyCharacters += countCharacters(reply->text);
    }
}

QString asColumn(const DialogueMeasures &measures)
{
    QJsonObject column{{"questions", toJsonArray(measures.questionsByTurn)},
                       {"seeking_turns", measures.seekingTurns},
                       {"replies", measures.replies},
                       {"turn_characters", measures.turnCharacters},
                       {"reply_characters", measures.replyCharacters},
                       {"closings", measures.closings},
                       {"unanswered", toJsonArray(measures.unansweredTurns)},
                       {"all_messages", measures.hasAllMessages}};
    // Most episodes have no review, and every list reads this column.
    if (measures.reviews > 0) {
        column["reviews"] = measures.reviews;
        column["correcting"] = measures.correctingReviews;
        column["nudging"] = measures.nudgingReviews;
        column["unmarked"] = measures.unmarkedReviews;
        column["accepted"] = measures.wasAccepted;
    }
    return jsonText(column);
}

} // namespace

Result<void> measureDialogue(Database &database, qint64 episodeId)
{
    const char *sql = R"(
        SELECT attempt_id
        FROM episodes
        JOIN attempts ON attempts.id = attempt_id
        WHERE episodes.id = ? AND iif(imported, json_extract(facts, '$.transcript') IS NOT NULL, 1))";
    const qint64 attemptId = DWB_TRY(database.value<qint64>(sql, {episodeId}));
    QList<EventRow> messages = DWB_TRY(loadEventRows(database, attemptId, {"agent_message", "user_message"}));
    DialogueMeasures measures;
    measures.hasAllMessages = DWB_TRY(database.value<bool>(
        "SELECT nullif(facts, '') ->> 'all_messages' FROM attempts WHERE id = ?", {attemptId}));
    // One message is read at a time, since together they may be very large.
    for (EventRow &message : messages)
        add(measures, DWB_TRY(eventFromJson(std::move(message.data))));
    return database.execute(
        "UPDATE episodes SET measures = ?, measured_by = ? WHERE id = ?",
        {attemptId != 0 ? asColumn(measures) : QVariant(), questionRulesVersion, episodeId});
}

Result<void> measureOutdatedDialogues(Workspace &workspace)
{
    constexpr qsizetype batch = 500;
    const auto reader = DWB_TRY(workspace.reader());
    const auto ids = DWB_TRY(reader->column<qint64>(
        "SELECT id FROM episodes WHERE measured_by < ? AND attempt_id IS NOT NULL", {questionRulesVersion}));
    for (qsizetype first = 0; first < ids.size(); first += batch) {
        DWB_TRY(workspace.write([&](Database &database) -> Result<void> {
            for (const qint64 id : ids.mid(first, batch))
                DWB_TRY(measureDialogue(database, id));
            return {};
        }));
    }
    return {};
}

std::optional<DialogueMeasures> storedMeasures(const QByteArray &column)
{
    if (column.isEmpty())
        return std::nullopt;
    const QJsonValue stored = parseJson(column).value_or(QJsonValue());
    DialogueMeasures measures{.seekingTurns = stored["seeking_turns"].toInt(),
                              .replies = stored["replies"].toInt(),
                              .turnCharacters = stored["turn_characters"].toInteger(),
                              .replyCharacters = stored["reply_characters"].toInteger(),
                              .closings = stored["closings"].toInt(),
                              .hasAllMessages = stored["all_messages"].toBool(),
                              .reviews = stored["reviews"].toInt(),
                              .correctingReviews = stored["correcting"].toInt(),
                              .nudgingReviews = stored["nudging"].toInt(),
                              .unmarkedReviews = stored["unmarked"].toInt(),
                              .wasAccepted = stored["accepted"].toBool()};
    for (const auto &turn : stored["unanswered"].toArray())
        measures.unansweredTurns << turn.toInt();
    for (const auto &count : stored["questions"].toArray())
        measures.questionsByTurn << count.toInt();
    return measures;
}

} // namespace dwb
