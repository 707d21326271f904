#include "endpoints/endpoint_trial.h"

#include "agents/scaffolds.h"
#include "agents/tool_calls.h"
#include "base/json.h"
#include "base/language.h"
#include "base/text.h"
#include "core/tally.h"
#include "endpoints/api_keys.h"
#include "endpoints/local/speed.h"
#include "formats/experiment/prompt_folder.h"
#include "llm/chat_client.h"
#include "llm/model_list.h"
#include "llm/wire_parts.h"

namespace dwb {
namespace {

Result<void> checkCallsTool(const event::Response &reply, const EndpointAccess &access,
                            const Cancellation &cancellation)
{
    const QList<ToolCall> &calls = reply.message.toolCalls;
    const bool isUsable =
        std::ranges::any_of(calls, [](const ToolCall &call) { return parseToolCall(call).has_value(); });
    if (isUsable && !reply.cutOff)
        return {};
    if (templateLacksToolCalls(access, cancellation))
        return fail(ErrorKind::Failed, describeTemplateWithoutCalls());
    if (reply.cutOff)
        return fail(ErrorKind::Failed, Tr::tr("Its reply was cut off. Raise max_output_tokens."));
    const QString said =
        excerpt(calls.isEmpty() ? reply.message.text : calls[0].name + ' ' + calls[0].arguments, 160);
    if (calls.isEmpty() && holdsCallAsText(reply.message.text))
        return fail(
            ErrorKind::Failed,
            Tr::tr(
                "It writes its tool calls as text, so the server's chat template or parser does not fit it. "
                "llama.cpp needs --jinja, and vLLM --tool-call-parser. It said: %1"),
            said);
    return fail(
        ErrorKind::Failed,
        Tr::tr("It answers, but made no usable tool call when asked to. llama.cpp needs --jinja, and vLLM "
               "--enable-auto-tool-choice and --tool-call-parser. It said: %1"),
        said);
}

void addTurn(ChatRequest &request, const Message &turn, const QString &result)
{
    request.messages << turn;
    for (const ToolCall &call : turn.toolCalls)
        request.messages.append({.role = Message::Role::Tool, .text = result, .answeredCallId = call.id});
}

// A turn that the model did not take by itself, in the form that its protocol gives turns.
Message turnWith(const Wire &wire, const QList<ToolCall> &calls)
{
    Message turn{.role = Message::Role::Assistant, .toolCalls = calls};
    turn.raw = wire.asForeignTurn(turn);
    return turn;
}

Result<void> tryTools(ChatClient &client, const EndpointAccess &access, const Cancellation &cancellation)
{
    const Wire &wire = *DWB_TRY(findWire(access.endpoint.api));
    ChatRequest request{
        .messages = {{.role = Message::Role::System, .text = "You work in a repository through your tools."},
                     {.text = "Call the bash tool now, with the command: echo ready\n"
                              "Once you have its result, call message_user to ask me which colour I like."}},
        .tools = instructionsFor("stock", builtInPrompts(), {}).tools};
    const event::Response call = DWB_TRY(client.complete(request));
    DWB_TRY(checkCallsTool(call, access, cancellation));

    addTurn(request, call.message, "ready");
    Message question =
        DWB_TRY(at(Tr::tr("It calls tools, but failed when given the result"), client.complete(request)))
            .message;
    if (question.toolCalls.isEmpty())
        question = turnWith(wire, {{newCallId(), "message_user", jsonText({{"message", "Which colour?"}})}});

    addTurn(request, question, "Sent. The user's reply follows.");
    request.messages.append({.text = "Green. Call finish now."});
    DWB_TRY(at(Tr::tr("It calls tools, but failed when given the user's reply"), client.complete(request)));

    addTurn(request, turnWith(wire, {}), {});
    request.messages.append({.text = "Your reply was empty. Call finish now."});
    DWB_TRY(at(Tr::tr("It calls tools, but failed after an empty turn"), client.complete(request)));
    return {};
}

Result<void> tryText(ChatClient &client)
{
    const event::Response reply =
        DWB_TRY(client.complete({.messages = {{.text = "Reply with one word: ready"}}}));
    if (reply.message.text.trimmed().isEmpty() && reply.message.toolCalls.isEmpty())
        return fail(ErrorKind::Failed,
                    Tr::tr("Its reply was empty. If it reasons first, raise max_output_tokens."));
    return {};
}

} // namespace

Finding tryEndpoint(const Endpoint &endpoint, Caller role, const Cancellation &cancellation)
{
    const QString topic = "endpoints." + endpoint.name;
    Tally tally;
    bool reportsUsage = true;
    const EventSink sink = [&](const Event &event) -> Result<void> {
        tally.add(event);
        if (const auto *response = std::get_if<event::Response>(&event))
            reportsUsage = reportsUsage && response->usage;
        return {};
    };
    Endpoint impatient = endpoint;
    impatient.retries = std::min(endpoint.retries, 1);
    QString speed;
    const Result<void> tried = unlock(impatient, cancellation).and_then([&](const EndpointAccess &access) {
        HttpClient network;
        ChatClient client(access, Caller::Agent, network, sink, cancellation);
        if (endpoint.isLocal())
            speed = ' ' + measureSpeed(access, cancellation).map(describeSpeed).value_or(QString());
        return role == Caller::Agent ? tryTools(client, access, cancellation) : tryText(client);
    });
    if (!tried)
        return {topic, Finding::Level::Failed, tried.error().message};

    const QString works = role == Caller::Agent ? Tr::tr("%1 answers and calls tools.").arg(endpoint.model)
                                                : Tr::tr("%1 answers.").arg(endpoint.model);
    if (tally.agentSpend.total() || (endpoint.prices && reportsUsage))
        return {topic, Finding::Level::Ok,
                Tr::tr("%1 This test cost %2.").arg(works, describe(tally.agentSpend)) + speed};
    return {topic, Finding::Level::Warning,
            (endpoint.prices ? Tr::tr("%1 It reports no token counts, so its cost will be unknown.")
                             : Tr::tr("%1 It has no prices, so its cost will be unknown."))
                .arg(works)};
}

Result<QStringList> modelsOf(const Endpoint &endpoint, const Cancellation &cancellation)
{
    return listModels(DWB_TRY(unlock(endpoint, cancellation)), cancellation);
}

} // namespace dwb
