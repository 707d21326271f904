#include "agents/agent.h"

#include "agents/scaffolds.h"
#include "llm/reasoning.h"

namespace dwb {
namespace {

constexpr int formatErrorsInARow = 3;

} // namespace

Agent::Agent(Setup setup, const Sandbox &sandbox, QNetworkAccessManager &network, EventSink sink,
             const Cancellation &cancellation)
    : m_setup(std::move(setup)), m_sandbox(sandbox), m_sink(std::move(sink)), m_cancellation(cancellation),
      m_model(
          m_setup.model, Caller::Agent, network, [this](const Event &event) { return record(event); },
          cancellation),
      m_tools(sandbox, m_setup.limits, cancellation)
{
}

Result<event::Ended> Agent::run()
{
    m_clock.start();
    DWB_TRY(record(m_setup.instructions));
    DWB_TRY(record(event::UserMessage{.text = m_setup.firstMessage, .source = UserSource::Task}));

    for (int formatErrors = 0;;) {
        const Result<event::Response> response = callModel();
        if (!response && response.error().kind == ErrorKind::ContextOverflow)
            return event::Ended{Ending::ContextOverflow, response.error().message};
        if (!response && response.error().kind != ErrorKind::MalformedReply)
            return tl::unexpected(response.error());

        const StepResult step =
            DWB_TRY(response ? actOn(*response)
                             : nudge("Your last tool call was not valid JSON, so nothing was run."));
        if (step.said)
            DWB_TRY(record(*step.said));
        if (step.said && step.said->closing)
            return event::Ended{Ending::Finished};
        formatErrors = step.formatError.isEmpty() ? 0 : formatErrors + 1;
        if (formatErrors == formatErrorsInARow)
            return event::Ended{Ending::FormatErrors, step.formatError};
        // Before the user's turn: a reply that nobody will read is not worth paying for.
        if (const std::optional<event::Ended> limit = reachedLimit())
            return *limit;
        if (step.said)
            DWB_TRY(takeTurn(step.said->text));
    }
}

Result<void> Agent::record(const Event &event)
{
    DWB_TRY(m_sink(event));
    m_conversation.apply(event);
    m_tally.add(event);
    return {};
}

std::optional<event::Ended> Agent::reachedLimit() const
{
    const Limits &limits = m_setup.limits;
    if (m_tally.steps >= limits.steps)
        return event::Ended{Ending::StepLimit};
    if (limits.episodeUsd && m_tally.agentSpend.knownUsd > *limits.episodeUsd)
        return event::Ended{Ending::CostLimit};
    const auto working =
        std::chrono::milliseconds(m_clock.elapsed()) - m_model.backoffTime() - m_timeWithUser;
    if (limits.episodeSeconds && working >= std::chrono::seconds(*limits.episodeSeconds))
        return event::Ended{Ending::TimeLimit};
    return std::nullopt;
}

// On overflow, drops ever more of the old tool outputs. No request is repeated unchanged.
Result<event::Response> Agent::callModel()
{
    Result<event::Response> response = m_model.complete(m_conversation.request());
    for (const int keptOutputs : {4, 1, 0}) {
        if (response || response.error().kind != ErrorKind::ContextOverflow)
            break;
        if (m_conversation.canCompact(keptOutputs)) {
            DWB_TRY(record(event::Compacted{keptOutputs}));
            response = m_model.complete(m_conversation.request());
        }
    }
    return response;
}

Result<Agent::StepResult> Agent::actOn(const event::Response &response)
{
    const QString text = DWB_TRY(withoutChecklist(withoutReasoning(response.message.text)));
    if (!response.message.toolCalls.isEmpty())
        return runToolCalls(response);
    if (!text.isEmpty())
        return StepResult{.said = event::AgentMessage{text}};
    return nudge(response.cutOff
                     ? "Your reply reached the output limit before it held a message or a tool call."
                     : "Your reply held neither a message nor a tool call.");
}

Result<Agent::StepResult> Agent::nudge(const QString &problem)
{
    DWB_TRY(record(event::UserMessage{.text = "Please continue working on the task. " + problem,
                                      .source = UserSource::Nudge}));
    return StepResult{.formatError = problem};
}

// Answers every call exactly once, as providers demand, also those that do not run.
Result<Agent::StepResult> Agent::runToolCalls(const event::Response &response)
{
    StepResult step;
    bool anyUsable = false;
    for (const ToolCall &call : response.message.toolCalls) {
        DWB_TRY(record(event::ToolStarted{call}));
        QElapsedTimer timer;
        timer.start();
        const Result<Action> action =
            response.cutOff ? badInput("your reply was cut off at the output limit. Send something shorter.")
                            : parseToolCall(call);
        ToolOutput output;
        if (step.said) {
            output = {"Not run: an earlier call in the same reply ended your turn.", true};
        } else if (action) {
            anyUsable = true;
            output = DWB_TRY(perform(*action, step));
        } else {
            output = {"Error: " + action.error().message + " Nothing was run.", true};
            step.formatError = output.text;
        }
        DWB_TRY(record(event::ToolFinished{call.id, output.text, output.failed, timer.elapsed()}));
    }
    if (anyUsable)
        step.formatError.clear();
    return step;
}

Result<ToolOutput> Agent::perform(const Action &action, StepResult &step)
{
    if (const auto *bash = std::get_if<tool::Bash>(&action))
        return m_tools.run(*bash);
    if (const auto *edit = std::get_if<tool::Edit>(&action))
        return m_tools.run(*edit);
    if (const auto *finish = std::get_if<tool::Finish>(&action)) {
        const QString farewell = DWB_TRY(withoutChecklist(finish->message));
        step.said = event::AgentMessage{.text = farewell, .closing = true};
        return ToolOutput{"Finished."};
    }
    const QString message = DWB_TRY(withoutChecklist(std::get<tool::MessageUser>(action).message));
    if (message.isEmpty())
        return ToolOutput{"Error: the message is empty, so it was not sent.", true};
    step.said = event::AgentMessage{message};
    return ToolOutput{"Sent. The user's reply follows."};
}

Result<QString> Agent::withoutChecklist(const QString &text)
{
    const Utterance utterance = splitChecklist(text);
    if (utterance.checklist && *utterance.checklist != m_checklist) {
        m_checklist = *utterance.checklist;
        DWB_TRY(record(event::Checklist{m_checklist}));
    }
    return utterance.text;
}

Result<void> Agent::takeTurn(const QString &message)
{
    QElapsedTimer timer;
    timer.start();
    DWB_TRY(record(DWB_TRY(takePatch(m_sandbox, m_cancellation))));
    const event::UserMessage reply = DWB_TRY(m_setup.askUser(message));
    m_timeWithUser += std::chrono::milliseconds(timer.elapsed());
    return record(reply);
}

} // namespace dwb
