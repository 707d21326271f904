#include "base/application.h"
#include "base/json.h"
#include "formats/runs/atif.h"
#include "formats/runs/plain.h"

namespace dwb {
namespace {

void appendTo(QJsonObject &object, const QString &key, const QJsonValue &item)
{
    QJsonArray items = object.take(key).toArray();
    object[key] = items << item;
}

class StepWriter
{
public:
    void operator()(const event::Instructions &instructions) { begin("system", instructions.systemPrompt); }

    void operator()(const event::UserMessage &message)
    {
        begin("user", message.text);
        m_extra["source"] = nameOf(message.source);
    }

    void operator()(const event::Response &response)
    {
        if (response.caller != Caller::Agent)
            return;
        begin("agent", response.message.text);
        QJsonObject metrics;
        if (const std::optional<Usage> &usage = response.usage)
            metrics = {{"prompt_tokens", usage->inputTokens},
                       {"cached_tokens", usage->cachedInputTokens},
                       {"completion_tokens", usage->outputTokens}};
        if (response.costUsd)
            metrics["cost_usd"] = *response.costUsd;
        if (!metrics.isEmpty())
            m_step["metrics"] = metrics;
    }

    void operator()(const event::ToolStarted &started)
    {
        beginAgentStepIfNeeded();
        const ToolCall &call = started.call;
        const QJsonValue arguments = parseJson(call.arguments.toUtf8()).value_or(QJsonValue());
        m_callIds[call.id] = call.id.isEmpty() ? withArgs("call_%1_%2", m_steps.size() + 1,
                                                          m_step.value("tool_calls").toArray().size() + 1)
                                               : call.id;
        if (!call.id.isEmpty())
            m_stepsOfCalls[call.id] = m_steps.size();
        appendTo(m_step, "tool_calls",
                 QJsonObject{{"tool_call_id", m_callIds[call.id]},
                             {"function_name", call.name},
                             {"arguments",
                              arguments.isObject() ? arguments : QJsonObject{{"unparsed", call.arguments}}}});
    }

    void operator()(const event::ToolFinished &finished)
    {
        QJsonObject result{{"content", finished.output}};
        // A command that asks the user ends only after the reply, which has begun another step.
        if (!m_callIds.contains(finished.callId) && m_stepsOfCalls.contains(finished.callId)) {
            result["source_call_id"] = finished.callId;
            addResultToStep(m_stepsOfCalls.take(finished.callId), result);
            return;
        }
        m_stepsOfCalls.remove(finished.callId);
        if (m_step.isEmpty())
            begin("system", {});
        if (m_callIds.contains(finished.callId))
            result["source_call_id"] = m_callIds[finished.callId];
        appendTo(m_observation, "results", result);
    }

    void operator()(const event::AgentMessage &message)
    {
        if (m_extra.contains("to_user"))
            begin("agent", {});
        beginAgentStepIfNeeded();
        m_extra = {{"to_user", message.text}, {"closing", message.closing}};
        if (m_step.value("message").toString().isEmpty() && !m_step.contains("tool_calls"))
            m_step["message"] = message.text;
    }

    // ATIF has no step for these.
    template <
        OneOf<event::UserCast, event::Request, event::RequestFailed, event::Checklist, event::Compacted,
              event::Patch, event::Ended, event::Suspended, event::Resumed, event::Waiting, event::Forked>
            Kind>
    void operator()(const Kind & /*other*/)
    {
    }

    QJsonArray finish()
    {
        // A trajectory must have a step.
        if (m_step.isEmpty()) {
            begin("system", "No transcript was recorded.");
            m_extra["placeholder"] = true;
        }
        begin({}, {});
        return m_steps;
    }

private:
    void addResultToStep(qsizetype index, const QJsonObject &result)
    {
        QJsonObject step = m_steps.at(index).toObject();
        QJsonObject observation = step.value("observation").toObject();
        appendTo(observation, "results", result);
        step["observation"] = observation;
        m_steps[index] = step;
    }

    void beginAgentStepIfNeeded()
    {
        if (m_step.value("source") != "agent")
            begin("agent", {});
    }

    void begin(const QString &source, const QString &message)
    {
        if (!m_observation.isEmpty())
            m_step["observation"] = std::exchange(m_observation, {});
        if (!m_extra.isEmpty())
            m_step["extra"] = std::exchange(m_extra, {});
        if (!m_step.isEmpty())
            m_steps << m_step;
        m_step = {{"step_id", m_steps.size() + 1}, {"source", source}, {"message", message}};
        m_callIds.clear();
    }

    QJsonArray m_steps;
    QJsonObject m_step;
    QJsonObject m_observation;
    QJsonObject m_extra;
    QHash<QString, QString> m_callIds;
    QHash<QString, qsizetype> m_stepsOfCalls; // Of those that await their result.
};

} // namespace

QJsonObject toAtif(const Source &run, const ImportedEpisode &episode)
{
    StepWriter writer;
    for (const Event &event : episode.events)
        std::visit(writer, event);
    const QJsonArray steps = writer.finish();

    QJsonObject agent{{"name", run.agent.isEmpty() ? "unknown" : run.agent}, {"version", "unknown"}};
    if (!run.model.isEmpty())
        agent["model_name"] = run.model;
    QJsonObject metrics{{"total_steps", steps.size()}};
    if (episode.costUsd)
        metrics["total_cost_usd"] = *episode.costUsd;
    QJsonObject row = toPlainRow(run, episode);
    row.remove("messages");
    return {{"schema_version", "ATIF-v1.7"},
            {"session_id", withArgs("%1/%2/%3", run.label, episode.taskId, episode.repeat.value_or(1))},
            {"agent", agent},
            {"steps", steps},
            {"final_metrics", metrics},
            {"notes", "Exported by Dialogue Workbench " + programVersion()},
            {"extra", QJsonObject{{atifExtension, row}}}};
}

} // namespace dwb
