#include "experiments/answering.h"

#include "runner/control.h"
#include "store/episodes.h"
#include "store/replies.h"
#include "store/suites.h"

namespace dwb {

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

Result<void> sendReply(Workspace &workspace, const Episode &episode, const QString &text)
{
    if (text.trimmed().isEmpty())
        return badInput(Tr::tr("The reply is empty."));
    return workspace.write([&](Database &database) {
        return storeReply(database, episode.attemptId.value_or(0), episode.awaitedTurn, text.trimmed());
    });
}

} // namespace dwb
