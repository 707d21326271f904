#include "formats/runs/episode_values.h"

#include "base/text.h"

#include <QRegularExpression>

namespace dwb {

QString joinedParts(QStringList parts)
{
    parts.removeAll(QString());
    return parts.size() == 1 ? parts.first() : parts.join('\n');
}

QString textOf(const Json &content)
{
    QStringList parts{content.toString()};
    for (const Json &part : content.toArray())
        parts << part.toString(part["text"].toString());
    return joinedParts(parts);
}

QString patchIn(const QString &submission)
{
    static const QRegularExpression start("^(diff --git |--- )", QRegularExpression::MultilineOption);
    return submission.contains(start) ? submission : QString();
}

std::optional<int> countOf(const Json &value)
{
    const int count = value.toInt(-1);
    return count >= 0 ? std::optional(count) : std::nullopt;
}

std::optional<double> costOf(const Json &value)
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

std::optional<double> secondsOf(const Json &value)
{
    const double seconds = value.toDouble();
    return seconds > 0 && seconds < 1e9 ? std::optional(seconds) : std::nullopt;
}

} // namespace dwb
