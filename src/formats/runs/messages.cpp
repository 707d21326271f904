#include "formats/runs/messages.h"

#include "base/text.h"
#include "formats/input/fields.h"
#include "formats/runs/episode_values.h"
#include "formats/runs/scaffold_text.h"

namespace dwb {
namespace {

enum class Role { System, User, Agent, Tool, Exit };

Json firstGiven(const Json &object, std::initializer_list<const char *> names)
{
    for (const char *name : names) {
        if (const Json value = object[name]; !value.isNull() && !value.isUndefined())
            return value;
    }
    return {};
}

// Items of the Responses API that are no messages have a type in place of a role.
Result<Role> roleOf(const Json &message)
{
    static const QHash<QString, Role> roles{
        {"system", Role::System},  {"developer", Role::System}, {"user", Role::User},
        {"human", Role::User},     {"assistant", Role::Agent},  {"gpt", Role::Agent},
        {"ai", Role::Agent},       {"model", Role::Agent},      {"tool", Role::Tool},
        {"function", Role::Tool},  {"observation", Role::Tool}, {"toolresult", Role::Tool},
        {"response", Role::Agent}, {"reasoning", Role::Agent},  {"exit", Role::Exit}};
    const QString role =
        firstGiven(message, {"role", "from", "type", "object"}).toString().trimmed().toLower();
    if (role.endsWith("_output"))
        return Role::Tool;
    if (role.endsWith("_call"))
        return Role::Agent;
    if (!roles.contains(role))
        return badInput(Tr::tr("messages: the role \"%1\" is neither user nor assistant."),
                        excerpt(role, 40));
    return roles[role];
}

JsonList blocksOf(const Json &content)
{
    return content.isArray() ? content.toArray() : JsonList{content};
}

QString outputIn(const Json &content)
{
    return content.isObject() ? jsonText(content.toQt().toObject()) : textOf(content);
}

void addCall(const Json &call, TranscriptBuilder &transcript)
{
    const Json function = call["function"].isObject() ? call["function"] : call;
    const QString id = firstGiven(call, {"call_id", "id"}).toString();
    transcript.call(id, firstGiven(function, {"name", "function", "tool", "type"}).toString(),
                    firstGiven(function, {"arguments", "input", "action", "args"}));
    // Some logs keep a call's result in the call.
    if (const Json output = firstGiven(call, {"output"}); !output.isNull())
        transcript.observe(id, outputIn(output));
}

bool isCall(const Json &block)
{
    const QString type = block["type"].toString();
    return type.endsWith("tool_use") || type.endsWith("_call") || type == "toolCall";
}

void addAgentMessage(const Json &message, Dialect dialect, TranscriptBuilder &transcript)
{
    // The Responses API gives one reply as several items, none of which has a role but its text.
    const bool isPartOfStep = dialect == Dialect::PersonalLog || message["type"].isString();
    if (!isPartOfStep || !transcript.isInStep())
        transcript.beginStep();

    JsonList calls;
    for (const Json &block : blocksOf(firstGiven(message, {"content", "value", "output"}))) {
        if (isCall(block))
            calls << block;
        else if (block["type"] == "message")
            transcript.write(textOf(block["content"]));
        else if (message["type"] != "reasoning")
            transcript.write(block.toString(block["text"].toString()));
    }
    if (isCall(message))
        calls = {message};
    if (message["function_call"].isObject())
        calls = {message["function_call"]};
    // A list beside the blocks only repeats them.
    if (calls.isEmpty())
        calls = firstGiven(message, {"tool_calls", "tool_uses"}).toArray();
    for (const Json &call : calls)
        addCall(call, transcript);

    // Our own exports say which messages went to the user.
    const bool mayRunFence = dialect == Dialect::Autonomous && calls.isEmpty();
    const QString command = mayRunFence ? fencedCommandIn(textOf(message["content"])) : QString();
    if (message["closing"].isBool() && calls.isEmpty())
        transcript.sayAsWritten(message["closing"].toBool());
    else if (!command.isEmpty())
        transcript.run(command);
    else if (dialect == Dialect::Autonomous)
        transcript.keepWordsAsThought();
}

void addOutput(const Json &message, TranscriptBuilder &transcript)
{
    const Json error = firstGiven(message, {"error", "is_error", "isError"});
    const QString output = outputIn(firstGiven(message, {"content", "output", "value"}));
    const bool failed =
        error.toBool() || error.isObject() || message["extra"]["interrupt_type"] == "FormatError";
    const Json id = firstGiven(message, {"tool_call_id", "tool_use_id", "call_id", "toolCallId"});
    transcript.observe(id.toString(), error["message"].toString(output), failed);
    if (const QString words = wordsOfRefusal(output); failed && !words.isEmpty())
        transcript.hear(words, UserSource::Reply);
}

void addUserMessage(const Json &message, Dialect dialect, TranscriptBuilder &transcript)
{
    if (dialect == Dialect::Autonomous && transcript.hasTask()) {
        addOutput(message, transcript);
        return;
    }
    QStringList texts;
    bool hasImage = false;
    for (const Json &block : blocksOf(firstGiven(message, {"content", "value"}))) {
        const QString text = withoutAddedContext(block.toString(block["text"].toString()));
        hasImage = hasImage || block["type"].toString().contains("image");
        if (block["type"] == "tool_result")
            addOutput(block, transcript);
        else if (dialect == Dialect::PersonalLog
                 && (text.startsWith("[Request interrupted by user") || text.startsWith("<tool_result")))
            transcript.observe({}, text);
        else if (dialect != Dialect::PersonalLog || !isAddedToLog(text))
            texts << text;
    }
    texts.removeAll(QString());
    if (texts.isEmpty() && hasImage)
        texts << "[image]";
    std::optional<UserSource> source = fromName<UserSource>(message["source"].toString());
    // A person may type just what a scaffold would.
    if (dialect == Dialect::PersonalLog)
        source = transcript.hasTask() ? UserSource::Reply : UserSource::Task;
    const bool isEmptyReply = message["content"] == "" && dialect == Dialect::Chat;
    if (!texts.isEmpty() || isEmptyReply)
        transcript.hear(joinedParts(texts), source);
}

} // namespace

Result<void> readMessage(const Json &given, Dialect dialect, TranscriptBuilder &transcript)
{
    const Json message = given["role"].isString() && given.contains("content")
                             ? given
                             : Json(DWB_TRY(at("messages", withColumnsSpelt(given, {"role", "content"}))));
    const Role role = DWB_TRY(roleOf(message));
    const bool isComplaint = role == Role::System && dialect == Dialect::Autonomous && transcript.hasTask();
    if (role == Role::Tool || isComplaint)
        addOutput(message, transcript);
    else if (role == Role::System)
        transcript.instruct(textOf(firstGiven(message, {"content", "value"})));
    else if (role == Role::User)
        addUserMessage(message, dialect, transcript);
    else if (role == Role::Agent)
        addAgentMessage(message, dialect, transcript);
    return {};
}

Result<void> readMessages(const JsonList &messages, Dialect dialect, TranscriptBuilder &transcript)
{
    for (const Json &message : messages)
        DWB_TRY(readMessage(message, dialect, transcript));
    return {};
}

bool isMessage(const JsonMap &record)
{
    return record["role"].isString() && record.contains("content") && !record.contains("instance_id");
}

} // namespace dwb
