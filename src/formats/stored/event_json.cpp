#include "formats/stored/event_json.h"

#include "base/json_fields.h"
#include "base/json_value.h"
#include "base/json_writer.h"

namespace dwb {

template <>
constexpr auto jsonFields<ToolCall> = [](auto &value, auto field) {
    field("id", value.id);
    field("name", value.name);
    field("arguments", value.arguments);
};

template <>
constexpr auto jsonFields<Usage> = [](auto &value, auto field) {
    field("input_tokens", value.inputTokens);
    field("cached_input_tokens", value.cachedInputTokens);
    field("output_tokens", value.outputTokens);
    field("cache_write_tokens", value.cacheWriteTokens);
};

template <>
constexpr auto jsonFields<event::Instructions> = [](auto &value, auto field) {
    field("system_prompt", value.systemPrompt);
    field("tools", value.tools);
    field("program", value.program);
};

template <>
constexpr auto jsonFields<event::UserCast> = [](auto &value, auto field) {
    field("name", value.name);
    field("persona", value.persona);
    field("knowledge", value.knowledge);
    field("facts", value.facts);
    field("late_facts", value.lateFacts);
    field("false_beliefs", value.falseBeliefs);
    field("instructions", value.instructions);
};

template <>
constexpr auto jsonFields<event::UserMessage> = [](auto &value, auto field) {
    field("text", value.text);
    field("source", value.source);
    field("draft", value.draft);
    field("critique", value.critique);
    field("later_checks", value.laterChecks);
    field("review", value.review);
    field("unmarked", value.isUnmarked);
};

template <>
constexpr auto jsonFields<event::Request> = [](auto &value, auto field) {
    field("caller", value.caller);
    field("endpoint", value.endpoint);
    field("url", value.url);
    field("body_sha256", value.bodyHash);
    field("body", value.body);
};

template <>
constexpr auto jsonFields<event::Response> = [](auto &value, auto field) {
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
};

template <>
constexpr auto jsonFields<event::RequestFailed> = [](auto &value, auto field) {
    field("caller", value.caller);
    field("reason", value.reason);
    field("cost_usd", value.costUsd);
};

template <>
constexpr auto jsonFields<event::ToolStarted> =
    [](auto &value, auto field) { jsonFields<ToolCall>(value.call, field); };

template <>
constexpr auto jsonFields<event::ToolFinished> = [](auto &value, auto field) {
    field("id", value.callId);
    field("output", value.output);
    field("failed", value.failed);
    field("milliseconds", value.milliseconds);
};

template <>
constexpr auto jsonFields<event::AgentMessage> = [](auto &value, auto field) {
    field("text", value.text);
    field("closing", value.closing);
    field("for_review", value.forReview);
};

template <>
constexpr auto jsonFields<event::Checklist> = [](auto &value, auto field) { field("text", value.text); };

template <>
constexpr auto jsonFields<event::Compacted> =
    [](auto &value, auto field) { field("kept_outputs", value.keptOutputs); };

template <>
constexpr auto jsonFields<event::Patch> = [](auto &value, auto field) {
    field("diff", value.diff);
    field("oversized", value.oversized);
    field("left_out", value.leftOut);
};

template <>
constexpr auto jsonFields<event::Suspended> = [](auto &value, auto field) {
    field("cause", value.cause);
    field("retries_used_up", value.retriesUsedUp);
    field("detail", value.detail);
};

template <>
constexpr auto jsonFields<event::Resumed> =
    [](auto &value, auto field) { field("program_version", value.programVersion); };

template <>
constexpr auto jsonFields<event::Waiting> = [](auto &value, auto field) { field("turn", value.turn); };

template <>
constexpr auto jsonFields<event::Forked> = [](auto &value, auto field) {
    field("run", value.run);
    field("repeat", value.repeat);
    field("spent_by_turn", value.spentByTurn);
    field("turn", value.turn);
};

template <>
constexpr auto jsonFields<event::Ended> = [](auto &value, auto field) {
    field("ending", value.ending);
    field("detail", value.detail);
};

namespace {

// In the order of Event's alternatives.
constexpr std::array kinds{"instructions",   "user_cast",    "user_message",  "request",       "response",
                           "request_failed", "tool_started", "tool_finished", "agent_message", "checklist",
                           "compacted",      "patch",        "ended",         "suspended",     "resumed",
                           "waiting",        "forked"};
static_assert(kinds.size() == std::variant_size_v<Event>);

template <size_t Index = 0>
Result<Event> emptyEvent(const QString &kind)
{
    if constexpr (Index == kinds.size())
        return fail(ErrorKind::Storage, Tr::tr("The workspace holds an event of the unknown kind \"%1\"."),
                    kind);
    else
        return kind == QLatin1StringView(kinds[Index]) ? Event(std::in_place_index<Index>)
                                                       : emptyEvent<Index + 1>(kind);
}

template <typename T>
void decodeMembers(const Json &members, T &value)
{
    jsonFields<T>(value, [&]<typename Member>(const char *name, Member &member) {
        if constexpr (std::is_same_v<Member, QString>)
            member = members[name].toString();
        else
            decodeJson(members[name].toQt(), member);
    });
}

} // namespace

QJsonObject toJson(const Event &event)
{
    QJsonObject object = std::visit([](const auto &value) { return encodeJson(value).toObject(); }, event);
    object["kind"] = kindOf(event);
    return object;
}

const char *kindOf(const Event &event)
{
    return kinds.at(event.index());
}

void writeEvent(const Event &event, const std::function<void(QByteArrayView)> &write)
{
    ObjectWriter writer;
    writer.addText("kind", kindOf(event));
    const auto addField = [&]<typename Member>(const char *name, const Member &member) {
        if constexpr (std::is_same_v<Member, QString>)
            writer.addText(name, member);
        else
            writer.addValue(name, encodeJson(member));
    };
    std::visit([&]<typename Kind>(const Kind &value) { jsonFields<Kind>(value, addField); }, event);
    writer.writeTo(write);
}

Result<Event> eventFromJson(QByteArray text)
{
    // An event may hold, a few levels down, a whole value from outside.
    const Result<Json> members = Json::parse(std::move(text), {}, 2 * deepestJson);
    if (!members || !members->isObject())
        return fail(ErrorKind::Storage, Tr::tr("The workspace holds a damaged event."));
    Event event = DWB_TRY(emptyEvent((*members)["kind"].toString()));
    std::visit([&](auto &value) { decodeMembers(*members, value); }, event);
    if (auto *response = std::get_if<event::Response>(&event))
        response->message.role = Message::Role::Assistant;
    return event;
}

} // namespace dwb
