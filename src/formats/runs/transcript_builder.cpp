#include "formats/runs/transcript_builder.h"

#include "base/json.h"
#include "base/text.h"
#include "core/tally.h"

#include <QRegularExpression>

namespace dwb {
namespace {

bool isNudge(const QString &text)
{
    static const QRegularExpression nudge(
        R"(\A\s*(Please continue working on the task|The task appears incomplete|)"
        R"(Please proceed to the next step using your best judgement))");
    return text.contains(nudge);
}

} // namespace

void TranscriptBuilder::instruct(const QString &systemPrompt)
{
    m_events << event::Instructions{systemPrompt};
}

void TranscriptBuilder::hear(const QString &text, std::optional<UserSource> source)
{
    const UserSource apparent = !m_hasTask      ? UserSource::Task
                                : isNudge(text) ? UserSource::Nudge
                                                : UserSource::Reply;
    m_events << event::UserMessage{.text = text, .source = source.value_or(apparent)};
    m_hasTask = true;
}

void TranscriptBuilder::think(const QString &thought)
{
    m_events << event::Response{.message = {.role = Message::Role::Assistant, .text = thought}};
}

void TranscriptBuilder::say(const QString &text, bool closing)
{
    m_events << event::AgentMessage{text, closing};
    m_hasTask = true;
}

void TranscriptBuilder::call(const QString &id, const QString &tool, const QJsonValue &arguments)
{
    m_spokenCall.reset();
    if (tool != "message_user" && tool != "finish") {
        const QString text = arguments.isString() ? arguments.toString() : jsonText(arguments.toObject());
        m_events << event::ToolStarted{{id, tool, text}};
        return;
    }
    const QJsonValue parsed =
        arguments.isString() ? parseJson(arguments.toString().toUtf8()).value_or(QJsonValue()) : arguments;
    if (const QString message = textOf(parsed["message"]); !message.isEmpty())
        say(message, tool == "finish");
    m_spokenCall = id;
}

void TranscriptBuilder::run(const QString &command, const QString &id)
{
    call(id, "bash", QJsonObject{{"command", command}});
}

void TranscriptBuilder::observe(const QString &id, const QString &output, bool failed)
{
    if (m_spokenCall != id || failed)
        m_events << event::ToolFinished{.callId = id, .output = output, .failed = failed};
}

void TranscriptBuilder::finish(ImportedEpisode &episode) const
{
    if (m_events.isEmpty())
        return;
    Tally tally;
    for (const Event &event : m_events)
        tally.add(event);
    episode.events = m_events;
    episode.turns = tally.turns;
    episode.userReplies = tally.userReplies;
    episode.steps = episode.steps.value_or(tally.steps);
}

QString textOf(const QJsonValue &content)
{
    QStringList parts;
    for (const auto &part : content.toArray())
        parts << (part.isString() ? part.toString() : part.toObject().value("text").toString());
    parts.removeAll(QString());
    return content.isString() ? content.toString() : parts.join('\n');
}

bool isFeedback(const QString &text)
{
    static const QRegularExpression feedback(
        R"(\A\s*(<returncode>|<exception>|OBSERVATION:|Format error|Please always provide EXACTLY ONE action|)"
        R"(Previous response had parsing errors|New Terminal Output:))");
    return text.contains(feedback);
}

QString patchIn(const QJsonValue &submission)
{
    static const QRegularExpression start("^(diff --git |--- )", QRegularExpression::MultilineOption);
    const QString text = submission.toString();
    return text.contains(start) ? text : QString();
}

std::optional<int> countOf(const QJsonValue &value)
{
    const int count = value.toInt(-1);
    return count >= 0 ? std::optional(count) : std::nullopt;
}

std::optional<double> costOf(const QJsonValue &value)
{
    const double cost = value.toDouble();
    return cost > 0 && cost < 1e9 ? std::optional(cost) : std::nullopt;
}

void setEnding(ImportedEpisode &episode, const QString &status, const QString &detail)
{
    // The first that fits counts: SWE-agent writes "submitted (exit_context)".
    static const QList<std::pair<QRegularExpression, std::optional<Ending>>> endings{
        {QRegularExpression("exit_context|ContextWindow|ContextLength"), Ending::ContextOverflow},
        {QRegularExpression("exit_cost|maximum budget"), Ending::CostLimit},
        {QRegularExpression("maximum iteration|MaxIterations"), Ending::StepLimit},
        {QRegularExpression("exit_(total_execution_time|command_timeout)|AgentTimeout|TimeExceeded"),
         Ending::TimeLimit},
        {QRegularExpression("exit_format|FormatError"), Ending::FormatErrors},
        {QRegularExpression("KeyboardInterrupt|CancelledError"), Ending::Cancelled},
        {QRegularExpression("[Ss]tuck"), std::nullopt},
        {QRegularExpression(R"(exit_(api|environment_error|error)|\A\w+(Error|Exception)\z)"),
         Ending::InfrastructureError},
        {QRegularExpression(R"(\A[Ss]ubmitted\z)"), Ending::Finished},
    };
    const auto found =
        std::ranges::find_if(endings, [&](const auto &entry) { return status.contains(entry.first); });
    episode.ending = found == endings.end() ? std::nullopt : found->second;
    episode.isError = episode.ending == Ending::InfrastructureError;
    if (!episode.ending || episode.isError)
        episode.problem = excerpt(detail.isEmpty() ? status : status + ": " + detail, 1000);
}

std::optional<Verdict> verdictOfScore(const QJsonValue &score)
{
    if (score.isBool() || score.isDouble())
        return importedVerdict(score.toBool() || score.toDouble() >= 1);
    if (QStringList{"C", "I", "P", "N"}.contains(score.toString()))
        return importedVerdict(score == "C");
    return std::nullopt;
}

} // namespace dwb
