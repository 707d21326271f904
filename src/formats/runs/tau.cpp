// The results of tau-bench and tau2-bench, in which an agent serves a simulated customer.

#include "formats/input/fields.h"
#include "formats/runs/episode_values.h"
#include "formats/runs/messages.h"
#include "formats/runs/reading.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/sources.h"

#include <QDir>
#include <QRegularExpression>

namespace dwb {
namespace {

Result<void> readConversationWithCustomer(const JsonList &messages, ImportedEpisode &episode)
{
    static const QRegularExpression endMark(R"(\s*###(STOP|TRANSFER|OUT-OF-SCOPE)###)");
    TranscriptBuilder transcript;
    for (const Json &given : messages) {
        const QString role = given["role"].toString().trimmed().toLower();
        // The greeting is fixed, and comes before the model is called.
        if (role == "assistant" && !transcript.hasTask() && given["tool_calls"].toArray().isEmpty())
            continue;
        JsonMap message = given.toObject();
        if (role == "user") {
            const QString words = given["content"].toString().remove(endMark).trimmed();
            if (words.isEmpty())
                continue;
            message["content"] = words;
        }
        const Json toolMessages = given["tool_messages"];
        for (const Json &part : toolMessages.isArray() ? toolMessages.toArray() : JsonList{message}) {
            // The customer has tools of their own, which the agent does not see.
            if (part["requestor"] != "user")
                DWB_TRY(readMessage(part, Dialect::Chat, transcript));
        }
    }
    transcript.finish(episode);
    episode.hasAllMessages = true;
    return {};
}

// Each domain numbers its tasks from 0, and tasks of different domains must not be paired.
Result<ImportedEpisode> episodeOfTrial(const Json &trial, const QString &domain)
{
    const QString id = DWB_TRY(labelIn(trial.toObject(), "task_id"));
    const int number = DWB_TRY(NumberReader({}).count(trial.toObject(), "trial")).value_or(0);
    return ImportedEpisode{.taskId = domain.isEmpty() || id.isEmpty() ? id : domain + '-' + id,
                           .repeat = number + 1};
}

Result<void> readTauTrial(const Reading &reading, const Json &trial, const QString &domain)
{
    ImportedEpisode episode = DWB_TRY(episodeOfTrial(trial, domain));
    DWB_TRY(readConversationWithCustomer(trial["traj"].toArray(), episode));
    episode.userCostUsd = costOf(trial["info"]["user_cost"]);
    // The benchmark scores a crash as 0, which says nothing about the agent.
    if (const QString error = trial["info"]["error"].toString(); !error.isEmpty())
        setEnding(episode, "TrialError", error);
    else
        offerScores(episode, {{"reward", trial["reward"]}});
    return reading.sink.add(fileSource(SourceKind::Trajectory, "tau-bench", reading.path), episode);
}

// Only the heading of the agent's policy names the domain. A trial that crashed has none, so the file's name
// may have to.
Result<void> readTauTrials(const Reading &reading)
{
    static const QRegularExpression domains("airline|retail");
    const Json first = DWB_TRY(reading.records.first());
    const QString policy = first["traj"][0]["content"].toString();
    const QString heading = policy.section('\n', 0, 0).toLower();
    const QString domain = domains.match(heading + ' ' + nameIn(reading.path)).captured();
    return reading.records.forEach(
        [&](const Record &record) { return readTauTrial(reading, record.value, domain); });
}

Result<ImportedEpisode> episodeOfSimulation(const Json &simulation, const QString &domain)
{
    static const QHash<QString, Ending> endings{{"user_stop", Ending::Finished},
                                                {"agent_stop", Ending::Finished},
                                                {"max_steps", Ending::StepLimit},
                                                {"timeout", Ending::TimeLimit},
                                                {"too_many_errors", Ending::FormatErrors},
                                                {"context_window_exceeded", Ending::ContextOverflow},
                                                {"infrastructure_error", Ending::InfrastructureError}};
    ImportedEpisode episode = DWB_TRY(episodeOfTrial(simulation, domain));
    DWB_TRY(readConversationWithCustomer(simulation["messages"].toArray(), episode));
    episode.costUsd = costOf(simulation["agent_cost"]);
    episode.userCostUsd = costOf(simulation["user_cost"]);
    episode.seconds = secondsOf(simulation["duration"]);
    const QString reason = simulation["termination_reason"].toString();
    if (endings.contains(reason))
        episode.ending = endings[reason];
    episode.isError = episode.ending == Ending::InfrastructureError;
    if (!episode.ending || episode.isError)
        episode.problem = reason;
    if (const Json reward = simulation["reward_info"]["reward"]; reward.isDouble() && !episode.isError)
        offerScores(episode, {{"reward", reward}});
    return episode;
}

Result<void> readTau2Results(const Reading &reading, const Json &results)
{
    const Json info = results["info"];
    const QString domain = info["environment_info"]["domain_name"].toString();
    Source source = fileSource(SourceKind::Trajectory, "tau2-bench", reading.path);
    source.model = info["agent_info"]["llm"].toString();
    source.agent = info["agent_info"]["implementation"].toString();
    const auto add = [&](const Json &simulation) -> Result<void> {
        return reading.sink.add(source, DWB_TRY(episodeOfSimulation(simulation, domain)));
    };
    for (const Json &simulation : results["simulations"].toArray())
        DWB_TRY(add(simulation));
    if (!results["simulations"].toArray().isEmpty())
        return {};
    // Newer versions can keep each simulation in a file of its own.
    const QDir folder(parentOf(reading.path) + "/simulations");
    for (const QString &name : folder.entryList({"*.json"}, QDir::Files, QDir::Name))
        DWB_TRY(add(DWB_TRY(readDocument(folder.filePath(name)))));
    return {};
}

} // namespace

constexpr RunFormat tauFormat{
    [](const JsonMap &trial) { return trial.contains("task_id") && trial["traj"].isArray(); }, readTauTrials};

constexpr RunFormat tau2Format{
    [](const JsonMap &results) { return results["info"]["agent_info"].isObject(); },
    readEach<readTau2Results>};

} // namespace dwb
