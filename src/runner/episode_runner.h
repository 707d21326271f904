#pragma once

#include "llm/chat_client.h"
#include "sandbox/sandbox.h"
#include "store/experiments.h"
#include "store/workspace.h"
#include "users/user.h"

namespace dwb {

// What all workers of an experiment share. None of it changes while they run.
struct RunContext
{
    std::shared_ptr<Workspace> workspace;
    Plan plan;
    QMap<QString, EndpointAccess> endpoints;
    std::unique_ptr<SandboxProvider> sandboxes;
};

// Takes one episode from where it stands to its verdict, on the calling thread. An attempt that
// already counts is only graded, so no model is paid twice.
class EpisodeRunner
{
public:
    EpisodeRunner(const RunContext &context, const Run &run, const Task &task, QNetworkAccessManager &network,
                  const Cancellation &cancellation);

    // An error has been stored with the episode, unless storing is what failed.
    Result<void> complete(const Episode &episode);

private:
    Result<qint64> attempt(qint64 episodeId);
    Result<event::Ended> play(const EventSink &sink);
    Result<std::unique_ptr<User>> makeUser(const EventSink &sink);
    Result<void> grade(qint64 episodeId, qint64 attemptId);

    const RunContext &m_context;
    const Run &m_run;
    const Task &m_task;
    QNetworkAccessManager &m_network;
    const Cancellation &m_cancellation;
};

} // namespace dwb
