#include "cli/command.h"
#include "cli/output.h"
#include "formats/event_json.h"
#include "formats/verdict_json.h"
#include "services/transcript.h"
#include "services/wording.h"
#include "store/episodes.h"
#include "store/verdicts.h"

namespace dwb::cli {
namespace {

void printJsonOf(const QList<Event> &events, const std::optional<Verdict> &verdict)
{
    QJsonArray items;
    for (const Event &event : events)
        items << dwb::toJson(event);
    QJsonObject report;
    if (verdict) {
        report = reportToJson(*verdict);
        report["grader"] = verdict->grader;
        report["used_network"] = verdict->usedNetwork;
        report["log"] = verdict->log;
    }
    printJson(QJsonObject{{"events", items}, {"verdict", verdict ? report : QJsonValue()}});
}

Result<Exit> show(const Invocation &call)
{
    const RunOverview run = DWB_TRY(findRun(*call.workspace, call.database, call.value("RUN")));
    const QString taskId = call.value("--task");
    const QString repeat = call.has("--repeat") ? call.value("--repeat") : "1";
    const auto episode = std::ranges::find_if(run.episodes, [&](const Episode &candidate) {
        return candidate.taskId == taskId && QString::number(candidate.repeat) == repeat;
    });
    if (episode == run.episodes.end())
        return badInput(Tr::tr("The run has no episode of the task \"%1\", repeat %2."), taskId, repeat);

    const qint64 attemptId = episode->attemptId.value_or(0);
    const QList<Event> events = DWB_TRY(loadEvents(call.database, attemptId));
    const std::optional<Verdict> verdict = DWB_TRY(loadVerdict(call.database, *episode));
    if (call.json) {
        printJsonOf(events, verdict);
        return Exit::Done;
    }
    for (const TranscriptEntry &entry : transcriptOf(events, episode->isImported))
        printLine(
            ("== " + entry.heading + '\n' + (entry.text.isEmpty() ? entry.detail : entry.text)).trimmed()
            + '\n');
    if (const std::optional<event::Patch> patch = DWB_TRY(loadPatch(call.database, *episode)))
        printLine(patch->diff);
    printLine(verdict ? describeState(*episode) + ": " + describe(verdict->outcome)
                      : describeState(*episode));
    return Exit::Done;
}

} // namespace

Command showCommand()
{
    return {"show",
            Tr::tr("Print an episode's dialogue, patch and verdict"),
            {{"RUN", Tr::tr("The run's name, as `runs` lists it")},
             {"--task", Tr::tr("The task's instance_id")},
             {"--repeat", Tr::tr("Which repeat, from 1"), Option::Kind::Optional}},
            show};
}

} // namespace dwb::cli
