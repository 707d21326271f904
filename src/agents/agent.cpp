#include "agents/agent.h"

#include "agents/scaffolds.h"
#include "agents/tool_calls.h"
#include "llm/reasoning.h"

#include <QElapsedTimer>

namespace dwb {
namespace {

constexpr int formatErrorsInARow = 3;
// Less tool output than this cannot be what has filled a context.
constexpr qsizetype outputThatMayOverflow = 8000;

} // namespace

Agent::Agent(Setup setup, const Sandbox &sandbox, HttpClient &network, EventSink sink,
             const Cancellation &cancellation)
    : m_setup(std::move(setup)), m_sandbox(sandbox), m_sink(std::move(sink)), m_cancellation(cancellation),
      m_model(
          m_setup.model, Caller::Agent, network, [this](const Event &event) { return record(event); },
          cancellation),
      m_tools(sandbox, m_setup.limits, cancellation)
{
}

Result<event::Ended> Agent::run(const QList<Event> &history)
{
    for (const Event &event : history)
        m_state.apply(event);
    if (m_state.hasUsedShell)
        m_tools.takeOver();
    else if (m_state.hasLostShell)
        m_tools.announceNewShell();
    if (m_state.conversation.request().messages.isEmpty())
        DWB_TRY(record(m_setup.instructions));
    if (m_state.conversation.request().messages.size() == 1)
        DWB_TRY(record(event::UserMessage{.text = m_setup.firstMessage, .source = UserSource::Task}));

    for (;;) {
        // Copies, since recording changes the state.
        if (const std::optional<event::Response> reply = m_state.openReply)
            DWB_TRY(actOn(*reply));
        // Before the user's turn: a reply that nobody will read is not worth paying for.
        if (const std::optional<event::Ended> ended = ending())
            return *ended;
        if (const std::optional<event::AgentMessage> said = m_state.said)
            DWB_TRY(takeTurn(*said));
        if (m_state.wasReviewedLast)
            return event::Ended{Ending::Finished};

        const Result<event::Response> response = callModel();
        if (response)
            continue;
        if (response.error().kind == ErrorKind::ContextOverflow)
            return event::Ended{Ending::ContextOverflow, response.error().message};
        if (response.error().kind != ErrorKind::MalformedReply)
            return tl::unexpected(response.error());
        DWB_TRY(nudge("Your last tool call was not valid JSON, so nothing was run."));
    }
}

Result<void> Agent::record(const Event &event)
{
    DWB_TRY(m_sink(event));
    m_state.apply(event);
    return {};
}

std::optional<event::Ended> Agent::ending() const
{
    const Limits &limits = m_setup.limits;
    if (m_state.wasReviewedLast || (m_state.said && m_state.said->closing))
        return event::Ended{Ending::Finished};
    if (m_state.wasRefused)
        return event::Ended{Ending::Finished,
                            Tr::tr("The provider refused to answer, so the agent could not go on.")};
    if (m_state.formatErrors >= formatErrorsInARow)
        return event::Ended{Ending::FormatErrors, m_state.lastComplaint};
    if (m_state.tally.steps >= limits.steps)
        return event::Ended{Ending::StepLimit};
    if (limits.episodeUsd && m_state.inheritedUsd + m_state.tally.agentSpend.knownUsd > *limits.episodeUsd)
        return event::Ended{Ending::CostLimit};
    if (limits.episodeSeconds && m_state.workingTime >= std::chrono::seconds(*limits.episodeSeconds))
        return event::Ended{Ending::TimeLimit};
    return std::nullopt;
}

// On overflow, drops ever more of the old tool outputs. No request is repeated unchanged.
Result<event::Response> Agent::callModel()
{
    Result<event::Response> response = m_model.complete(m_state.conversation.request());
    // Some servers refuse an overflow without a word. If a shorter request gets through, that is what it was.
    const bool isSuspect = !response && response.error().kind == ErrorKind::Failed
                           && m_state.conversation.outputCharacters() >= outputThatMayOverflow;
    for (const int keptOutputs : {4, 1, 0}) {
        if (response)
            break;
        const ErrorKind kind = response.error().kind;
        const bool mayOverflow =
            kind == ErrorKind::ContextOverflow || (isSuspect && kind == ErrorKind::Failed);
        if (!mayOverflow)
            break;
        if (m_state.conversation.canCompact(keptOutputs)) {
            DWB_TRY(record(event::Compacted{keptOutputs}));
            response = m_model.complete(m_state.conversation.request());
        }
    }
    return response;
}

Result<void> Agent::actOn(const event::Response &response)
{
    if (response.refused)
        return {};
    const QString checklistBefore = m_state.checklist;
    const QString text = DWB_TRY(withoutChecklist(withoutReasoning(response.message.text)));
    if (!response.message.toolCalls.isEmpty())
        return runToolCalls(response);
    if (response.cutOff)
        return nudge(
            "Your reply was cut off at the output limit, so it was not used. Send something shorter.");
    if (text.isEmpty() && m_state.checklist != checklistBefore)
        return record(event::UserMessage{.text = checklistNoted, .source = UserSource::Nudge});
    if (text.isEmpty())
        return nudge("Your reply held neither a message nor a tool call.");
    if (holdsCallAsText(text))
        return nudge("Your reply held a tool call written as text, so nothing was run and nothing was sent. "
                     "Make a real tool call.");
    return record(event::AgentMessage{text});
}

Result<void> Agent::nudge(const QString &problem)
{
    return record(event::UserMessage{.text = "Please continue working on the task. " + problem,
                                     .source = UserSource::Nudge});
}

// Answers every call exactly once, as providers demand, also those that do not run. A call that an
// earlier program started is never run again.
Result<void> Agent::runToolCalls(const event::Response &response)
{
    std::optional<event::AgentMessage> said;
    for (qsizetype index = 0; index < response.message.toolCalls.size(); ++index) {
        const ToolCall &call = response.message.toolCalls[index];
        const bool wasStarted = index < m_state.startedCalls;
        if (!wasStarted)
            DWB_TRY(record(event::ToolStarted{call}));
        QElapsedTimer timer;
        timer.start();
        const Result<Action> action = actionOf(call, response);
        ToolOutput output;
        if (said)
            output = {"Not run: an earlier call in the same reply ended your turn.", true};
        else if (!action)
            output = {"Error: " + action.error().message + " Nothing was run.", true};
        else if (std::holds_alternative<tool::Finish>(*action)
                 || std::holds_alternative<tool::MessageUser>(*action))
            output = DWB_TRY(speak(*action, said));
        else if (wasStarted)
            output = {"[This call was interrupted from outside, and the shell was restarted. It may have run "
                      "fully, "
                      "in part or not at all, so check before you repeat it.]",
                      true};
        else
            output = DWB_TRY(use(*action));
        if (index >= m_state.finishedCalls)
            DWB_TRY(record(event::ToolFinished{call.id, output.text, output.failed, timer.elapsed()}));
    }
    return said ? record(*said) : Result<void>();
}

Result<ToolOutput> Agent::use(const Action &action)
{
    const auto *bash = std::get_if<tool::Bash>(&action);
    return bash != nullptr ? m_tools.run(*bash) : m_tools.run(std::get<tool::Edit>(action));
}

Result<ToolOutput> Agent::speak(const Action &action, std::optional<event::AgentMessage> &said)
{
    if (const auto *finish = std::get_if<tool::Finish>(&action)) {
        const QString farewell = DWB_TRY(withoutChecklist(finish->message));
        // At a limit the agent could not act on a review, so its work stands as it is.
        const bool isReviewed = m_setup.reviewer.isWaiting() && !ending();
        said = event::AgentMessage{.text = farewell, .closing = !isReviewed, .forReview = isReviewed};
        return ToolOutput{isReviewed ? "Handed to the user. If they reply, go on from there." : "Finished."};
    }
    const QString message = DWB_TRY(withoutChecklist(std::get<tool::MessageUser>(action).message));
    if (message.isEmpty())
        return ToolOutput{"Error: the message is empty, so it was not sent.", true};
    said = event::AgentMessage{message};
    return ToolOutput{"Sent. The user's reply follows."};
}

Result<QString> Agent::withoutChecklist(const QString &text)
{
    const SplitText split = splitChecklist(text);
    if (split.checklist && *split.checklist != m_state.checklist)
        DWB_TRY(record(event::Checklist{*split.checklist}));
    return split.text;
}

Result<void> Agent::takeTurn(const event::AgentMessage &message)
{
    const auto patch = DWB_TRY(takePatch(m_sandbox, m_cancellation));
    DWB_TRY(record(patch));
    const event::UserMessage answer = DWB_TRY(message.forReview ? m_setup.reviewer.review(message.text, patch)
                                                                : m_setup.askUser(message.text));
    return record(answer);
}

} // namespace dwb
