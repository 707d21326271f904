#include "formats/stored/event_json.h"

#include "base/json.h"

namespace dwb {
namespace {

// In the order of Event's alternatives.
constexpr std::array<const char *, std::variant_size_v<Event>> kinds{
    "instructions", "user_cast",     "user_message",  "request",   "response",  "request_failed",
    "tool_started", "tool_finished", "agent_message", "checklist", "compacted", "patch",
    "ended",        "suspended",     "resumed",       "waiting",   "forked"};

// Each type's fields are named once, for reading and writing alike.
template <typename T, typename Visitor>
void eachField(T &value, Visitor field)
{
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Plain, ToolCall>) {
        field("id", value.id);
        field("name", value.name);
        field("arguments", value.arguments);
    } else if constexpr (std::is_same_v<Plain, Usage>) {
        field("input_tokens", value.inputTokens);
        field("cached_input_tokens", value.cachedInputTokens);
        field("output_tokens", value.outputTokens);
        field("cache_write_tokens", value.cacheWriteTokens);
    } else if constexpr (std::is_same_v<Plain, event::Instructions>) {
        field("system_prompt", value.systemPrompt);
        field("tools", value.tools);
        field("program", value.program);
    } else if constexpr (std::is_same_v<Plain, event::UserCast>) {
        field("name", value.name);
        field("persona", value.persona);
        field("knowledge", value.knowledge);
    } else if constexpr (std::is_same_v<Plain, event::UserMessage>) {
        field("text", value.text);
        field("source", value.source);
        field("draft", value.draft);
        field("critique", value.critique);
    } else if constexpr (std::is_same_v<Plain, event::Request>) {
        field("caller", value.caller);
        field("endpoint", value.endpoint);
        field("url", value.url);
        field("body_sha256", value.bodyHash);
        field("body", value.body);
    } else if constexpr (std::is_same_v<Plain, event::Response>) {
        field("caller", value.caller);
        field("endpoint", value.endpoint);
        field("text", value.message.text);
        field("tool_calls", value.message.toolCalls);
        field("raw", value.message.raw);
        field("cut_off", value.cutOff);
        field("refused", value.refused);
        field("usage", value.usage);
        field("cost_usd", value.costUsd);
        field("milliseconds", value.milliseconds);
    } else if constexpr (std::is_same_v<Plain, event::RequestFailed>) {
        field("caller", value.caller);
        field("reason", value.reason);
        field("cost_usd", value.costUsd);
    } else if constexpr (std::is_same_v<Plain, event::ToolStarted>) {
        eachField(value.call, field);
    } else if constexpr (std::is_same_v<Plain, event::ToolFinished>) {
        field("id", value.callId);
        field("output", value.output);
        field("failed", value.failed);
        field("milliseconds", value.milliseconds);
    } else if constexpr (std::is_same_v<Plain, event::AgentMessage>) {
        field("text", value.text);
        field("closing", value.closing);
    } else if constexpr (std::is_same_v<Plain, event::Checklist>) {
        field("text", value.text);
    } else if constexpr (std::is_same_v<Plain, event::Compacted>) {
        field("kept_outputs", value.keptOutputs);
    } else if constexpr (std::is_same_v<Plain, event::Patch>) {
        field("diff", value.diff);
        field("oversized", value.oversized);
        field("left_out", value.leftOut);
    } else if constexpr (std::is_same_v<Plain, event::Suspended>) {
        field("cause", value.cause);
        field("retries_used_up", value.retriesUsedUp);
        field("detail", value.detail);
    } else if constexpr (std::is_same_v<Plain, event::Resumed>) {
        field("program_version", value.programVersion);
    } else if constexpr (std::is_same_v<Plain, event::Waiting>) {
        field("turn", value.turn);
    } else if constexpr (std::is_same_v<Plain, event::Forked>) {
        field("run", value.run);
        field("repeat", value.repeat);
        field("spent_by_turn", value.spentByTurn);
        field("turn", value.turn);
    } else {
        field("ending", value.ending);
        field("detail", value.detail);
    }
}

template <typename T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;

template <typename T>
QJsonValue encode(const T &value)
{
    if constexpr (Optional<T>) {
        return value ? encode(*value) : QJsonValue();
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return value;
    } else if constexpr (std::is_same_v<T, QList<ToolCall>>) {
        QJsonArray items;
        for (const ToolCall &item : value)
            items << encode(item);
        return items;
    } else {
        QJsonObject object;
        eachField(value, [&](const char *name, const auto &member) { object[name] = encode(member); });
        return object;
    }
}

template <typename T>
void decode(const QJsonValue &json, T &value)
{
    if (json.isNull() || json.isUndefined())
        return;
    if constexpr (Optional<T>) {
        decode(json, value.emplace());
    } else if constexpr (std::is_enum_v<T>) {
        value = fromName<T>(json.toString()).value_or(value);
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        value = json.toObject();
    } else if constexpr (std::is_same_v<T, QJsonArray>) {
        value = json.toArray();
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        value = json.toVariant().value<T>();
    } else if constexpr (std::is_same_v<T, QList<ToolCall>>) {
        for (const auto &item : json.toArray())
            decode(item, value.emplaceBack());
    } else {
        eachField(value, [&](const char *name, auto &member) { decode(json[name], member); });
    }
}

template <size_t Index = 0>
Result<Event> emptyEvent(const QString &kind)
{
    if constexpr (Index == kinds.size())
        return fail(ErrorKind::Storage, Tr::tr("The workspace holds an event of the unknown kind \"%1\"."),
                    kind);
    else
        return kind == kinds[Index] ? Event(std::in_place_index<Index>) : emptyEvent<Index + 1>(kind);
}

} // namespace

QJsonObject toJson(const Event &event)
{
    QJsonObject object = std::visit([](const auto &value) { return encode(value).toObject(); }, event);
    object["kind"] = kinds.at(event.index());
    return object;
}

Result<Event> eventFromJson(const QJsonObject &object)
{
    Event event = DWB_TRY(emptyEvent(object["kind"].toString()));
    std::visit([&](auto &value) { decode(object, value); }, event);
    if (auto *response = std::get_if<event::Response>(&event))
        response->message.role = Message::Role::Assistant;
    return event;
}

} // namespace dwb
