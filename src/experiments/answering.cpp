#include "experiments/answering.h"

#include "core/review.h"
#include "core/user_axes.h"
#include "runner/control.h"
#include "store/episodes.h"
#include "store/replies.h"
#include "store/suites.h"

namespace dwb {

namespace {

Result<bool> awaitsReview(Database &database, const Episode &episode)
{
    const QList<Event> messages =
        DWB_TRY(loadEventsOfKinds(database, episode.attemptId.value_or(0), {"agent_message"}));
    return !messages.isEmpty() && std::get<event::AgentMessage>(messages.last()).forReview;
}

} // namespace

Result<QList<WaitingEpisode>> loadWaiting(const Workspace &workspace, Database &database)
{
    QList<WaitingEpisode> waiting;
    // The turn must be that of the last message shown.
    DWB_TRY(database.atomically([&]() -> Result<void> {
        for (const qint64 id : DWB_TRY(listWaitingEpisodes(database))) {
            WaitingEpisode &one = waiting.emplaceBack();
            one.episode = DWB_TRY(loadEpisode(database, id));
            one.run = DWB_TRY(loadRun(database, one.episode.runId));
            const ExperimentRecord record = DWB_TRY(loadExperiment(database, one.run.experimentId));
            one.issue = DWB_TRY(loadTask(database, record.suiteId, one.episode.taskId)).issue;
            one.messages = transcriptOf(DWB_TRY(loadMessages(database, one.episode.attemptId.value_or(0))));
            one.messages.removeIf([](const TranscriptEntry &entry) { return !entry.isMessage(); });
            one.isRunning = isRunning(workspace, record);
            one.isReview = DWB_TRY(awaitsReview(database, one.episode));
            if (one.isReview && userSetupOf(one.run).seesDiff)
                one.diff = DWB_TRY(loadPatch(database, one.episode)).value_or(event::Patch()).diff;
        }
        return {};
    }));
    return waiting;
}

Result<QStringList> listPausedWhileWaiting(const Workspace &workspace, Database &database)
{
    QStringList names;
    for (const qint64 id : DWB_TRY(listAskingExperiments(database))) {
        if (const ExperimentRecord record = DWB_TRY(loadExperiment(database, id));
            !isRunning(workspace, record))
            names << record.name;
    }
    return names;
}

Result<void> sendReply(Workspace &workspace, const Episode &episode, const QString &text,
                       std::optional<Review> review)
{
    if (text.trimmed().isEmpty() && review != Review::Accept)
        return badInput(Tr::tr("The reply is empty."));
    const QString reply = review ? withReviewMark(text, *review) : text.trimmed();
    return workspace.write([&](Database &database) -> Result<void> {
        if (review && episode.awaitedTurn > 0 && !DWB_TRY(awaitsReview(database, episode)))
            return badInput(Tr::tr("The agent has not finished, so there is nothing to review. Just reply."));
        return storeReply(database, episode.attemptId.value_or(0), episode.awaitedTurn, reply);
    });
}

} // namespace dwb
