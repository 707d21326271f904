// Files that hold nothing but conversations: a bare list of messages, and the logs of people's own agents.

#include "formats/runs/episode_values.h"
#include "formats/runs/messages.h"
#include "formats/runs/reading.h"
#include "formats/runs/scaffold_text.h"
#include "formats/runs/sources.h"

#include <QRegularExpression>

namespace dwb {
namespace {

Result<void> readMessageList(const Reading &reading)
{
    TranscriptBuilder transcript;
    DWB_TRY(reading.records.forEach(
        [&](const Record &record) { return readMessage(record.value, Dialect::Chat, transcript); }));
    ImportedEpisode episode{.taskId = stemOf(reading.path), .trial = stemOf(reading.path)};
    transcript.finish(episode, TranscriptBuilder::LastWords::CloseUnlessAsking);
    return reading.sink.add(folderSource(SourceKind::Trajectory, "messages", reading.path, episode.taskId),
                            episode);
}

// One conversation of a person with their agent.
class PersonalLog
{
public:
    explicit PersonalLog(TranscriptBuilder::Calls calls = TranscriptBuilder::Calls::AlwaysRecorded)
        : m_transcript(calls)
    {
    }

    Result<void> add(const Json &message)
    {
        static const QRegularExpression name("<command-name>([^<]*)</command-name>");
        static const QRegularExpression arguments("<command-args>([^<]*)</command-args>");
        // A command such as /review is no message, but where it sets the agent to work, it is the request.
        const QString text = textOf(message["content"]);
        if (message["role"] == "user" && text.contains(name))
            m_command = (name.match(text).captured(1) + ' ' + arguments.match(text).captured(1)).trimmed();
        if (message["role"] == "assistant" && !m_transcript.hasTask() && !m_command.isEmpty())
            m_transcript.hear(m_command);
        return readMessage(message, Dialect::PersonalLog, m_transcript);
    }

    // The model that a conversation begins with stays its own, however it goes on.
    void noteModel(const QString &model)
    {
        if (m_model.isEmpty() && model != "unknown")
            m_model = model;
    }

    // Keeps the first of each that is known.
    void describe(const QString &id, const QString &workingFolder, const QString &time)
    {
        static const QRegularExpression separator(R"([/\\])");
        if (m_id.isEmpty())
            m_id = id;
        if (m_project.isEmpty())
            m_project = workingFolder.section(separator, -1, -1, QString::SectionSkipEmpty);
        if (m_time.isEmpty())
            m_time = time;
    }

    // A conversation has no task, so it is called after its project and its day. The end of its id is the
    // random part.
    QString name() const
    {
        QStringList parts{m_project.left(60), m_time.left(10), m_id.right(8)};
        parts.removeAll(QString());
        return parts.join('-');
    }

    // Nothing if no person said anything.
    std::optional<ImportedEpisode> finish(const QString &taskId)
    {
        ImportedEpisode episode{.taskId = taskId, .hasAllMessages = true};
        m_transcript.finish(episode, TranscriptBuilder::LastWords::CloseUnlessAsking);
        const auto isOfPerson = [](const Event &event) {
            return std::holds_alternative<event::UserMessage>(event);
        };
        return std::ranges::any_of(episode.events, isOfPerson) ? std::optional(episode) : std::nullopt;
    }

    // The logs under a folder that the user gave are one source for each model. `home` is for a file that was
    // named.
    Source source(const Reading &reading, const QString &format, const QString &agent,
                  const QString &home) const
    {
        const QString place = reading.root.isEmpty() ? home : reading.root;
        return {.kind = SourceKind::Trajectory,
                .format = format,
                .label = agent.isEmpty() ? nameIn(place) : format,
                .place = place,
                .folder = place,
                .model = m_model,
                .agent = agent,
                .isPersonal = true};
    }

private:
    TranscriptBuilder m_transcript;
    QString m_model;
    QString m_command;
    QString m_id;
    QString m_project;
    QString m_time;
};

Result<void> passOverLog(const Reading &reading, bool isOfSubagent)
{
    const QString reason = isOfSubagent ? Tr::tr("It is the log of a subagent, with which no person talks.")
                                        : Tr::tr("It holds no message by a person.");
    if (reading.root.isEmpty())
        return badInput("%1", reason);
    reading.sink.passOver(reading.path, reason);
    return {};
}

// What a person types while the agent works waits in a queue. If the agent takes it in before it has
// finished, it never gets a record of its own.
std::optional<JsonMap> takenFromQueue(const Json &record, QStringList &queue)
{
    const QString operation = record["operation"].toString();
    const QString text = textOf(record["content"]);
    if (operation == "enqueue") {
        queue << text;
        return std::nullopt;
    }
    // Older versions do not say what they take, which is a person's message before any notice of their own.
    qsizetype place = queue.indexOf(text);
    if (place < 0 && operation == "remove")
        place = std::ranges::find_if_not(queue, isAddedToLog) - queue.begin();
    if (place < 0 || place == queue.size())
        place = 0;
    const QString taken = queue.value(place);
    if (operation == "popAll")
        queue.clear();
    else if (!queue.isEmpty())
        queue.removeAt(place);
    if (operation != "remove" || taken.startsWith('/'))
        return std::nullopt;
    return JsonMap{{"role", "user"}, {"content", taken}};
}

Result<void> readClaudeCodeLog(const Reading &reading)
{
    PersonalLog log;
    QSet<QString> replies;
    QStringList queue;
    bool hasSubagent = false;
    DWB_TRY(reading.records.forEach([&](const Record &entry) -> Result<void> {
        const Json &record = entry.value;
        const Json message = record["message"];
        hasSubagent = hasSubagent || record["isSidechain"].toBool();
        if (record["type"] == "queue-operation") {
            const std::optional<JsonMap> typed = takenFromQueue(record, queue);
            return typed ? log.add(*typed) : Result<void>();
        }
        const bool isSpoken =
            (record["type"] == "user" || record["type"] == "assistant") && message["role"].isString();
        // The program writes its own errors as replies of a model called "<synthetic>".
        if (!isSpoken || record["isSidechain"].toBool() || record["isMeta"].toBool()
            || record["isCompactSummary"].toBool() || message["model"] == "<synthetic>")
            return {};
        // A conversation that is resumed or forked repeats its records, also in another file.
        const QString id = record["uuid"].toString();
        if (!id.isEmpty() && reading.messageIds.contains(id))
            return {};
        reading.messageIds << id;
        log.describe(record["sessionId"].toString(), record["cwd"].toString(),
                     record["timestamp"].toString());
        log.noteModel(message["model"].toString());
        if (record["type"] == "assistant")
            replies << message["id"].toString(id);
        return log.add(message);
    }));
    log.describe(stemOf(reading.path), {}, {});
    std::optional<ImportedEpisode> episode = log.finish(log.name());
    if (!episode)
        return passOverLog(reading, hasSubagent);
    episode->steps = static_cast<int>(replies.size());
    // A conversation that was forked may keep its id.
    episode->trial = stemOf(reading.path);
    return reading.sink.add(log.source(reading, "claude-code", "Claude Code", parentOf(reading.path)),
                            *episode);
}

bool isClaudeCodeRecord(const JsonMap &record)
{
    // A log may begin with any of the program's notes to itself, and each has one of these.
    const auto has = [&](const char *name) { return record[name].isString(); };
    return has("type") && std::ranges::any_of(std::array{"sessionId", "leafUuid", "messageId", "uuid"}, has);
}

Result<void> readCodexLog(const Reading &reading)
{
    static const QRegularExpression day(R"(/\d{4}/\d\d/\d\d\z)");
    PersonalLog log;
    bool isOfSubagent = false;
    DWB_TRY(reading.records.forEach([&](const Record &entry) -> Result<void> {
        // The logs of 2025 have bare items, after a first line with the id.
        const Json &record = entry.value;
        const bool isBare = !record["payload"].isObject();
        const Json item = isBare ? record : record["payload"];
        if (record["type"] == "session_meta" || record["type"].isUndefined()) {
            log.describe(item["id"].toString(), item["cwd"].toString(), record["timestamp"].toString());
            isOfSubagent = isOfSubagent || !item["source"]["subagent"].isUndefined();
        }
        if (record["type"] == "turn_context")
            log.noteModel(item["model"].toString());
        // Events repeat the messages for the screen.
        const QString type =
            isBare || record["type"] == "response_item" ? item["type"].toString() : QString();
        const bool isOfDialogue =
            type == "message" && (item["role"] == "user" || item["role"] == "assistant");
        if (isOfDialogue || type == "reasoning" || type.endsWith("_call") || type.endsWith("_output"))
            return log.add(item);
        return {};
    }));
    log.describe(stemOf(reading.path), {}, {});
    const std::optional<ImportedEpisode> episode = log.finish(log.name());
    if (!episode || isOfSubagent)
        return passOverLog(reading, isOfSubagent);
    return reading.sink.add(log.source(reading, "codex", "Codex", parentOf(reading.path).remove(day)),
                            *episode);
}

bool isCodexRecord(const JsonMap &record)
{
    const bool isOf2025 =
        record["id"].isString() && record["timestamp"].isString() && record.contains("instructions");
    const QStringList types{"session_meta", "turn_context", "response_item", "event_msg"};
    return isOf2025 || (record["payload"].isObject() && types.contains(record["type"].toString()));
}

// Some exports put a whole turn into one message: its calls, and the words with which it ended.
JsonList withTurnsApart(const JsonList &messages)
{
    JsonList apart;
    for (qsizetype index = 0; index < messages.size(); ++index) {
        JsonMap message = messages[index].toObject();
        const Json next = messages.value(index + 1, Json::undefined());
        const bool endsTurn = next.isUndefined() || (next["role"] == "user" && next["content"].isString());
        if (endsTurn && message.value("content").isString()
            && !message.value("tool_uses").toArray().isEmpty())
            apart << JsonMap{{"role", message.value("role")}, {"tool_uses", message.take("tool_uses")}};
        apart << message;
    }
    return apart;
}

// As SWE-Together and DataClaw publish them.
Result<void> readSharedConversation(const Reading &reading, const Json &conversation)
{
    PersonalLog log(TranscriptBuilder::Calls::MayBeText);
    log.noteModel(conversation["model"].toString());
    log.describe(conversation["session_id"].toString(), conversation["project"].toString(),
                 conversation["start_time"].toString());
    for (const Json &message : withTurnsApart(conversation["messages"].toArray()))
        DWB_TRY(log.add(message));

    // SWE-Together keeps each conversation in the folder of the task that was made of it.
    const QString folder = parentOf(reading.path);
    const bool isOfTask = stemOf(reading.path) == "original_session";
    std::optional<ImportedEpisode> episode = log.finish(isOfTask ? nameIn(folder) : log.name());
    if (!episode) {
        reading.sink.warn(
            Tr::tr("Left out: %1").arg(log.name() + ": " + Tr::tr("It holds no message by a person.")));
        return {};
    }
    // These exports split some replies and join others, so their number is lost.
    episode->steps.reset();
    Source source = log.source(reading, "conversations", {}, isOfTask ? parentOf(folder) : folder);
    if (source.label == "tasks")
        source.label = nameIn(parentOf(source.place));
    return reading.sink.add(source, *episode);
}

bool isSharedConversation(const JsonMap &record)
{
    return record["session_id"].isString() && record["messages"].isArray() && !record.contains("instance_id");
}

} // namespace

constexpr RunFormat messageListFormat{isMessage, readMessageList};

constexpr RunFormat claudeCodeFormat{isClaudeCodeRecord, readClaudeCodeLog};

constexpr RunFormat codexFormat{isCodexRecord, readCodexLog};

constexpr RunFormat sharedConversationFormat{isSharedConversation, readEach<readSharedConversation>};

} // namespace dwb
