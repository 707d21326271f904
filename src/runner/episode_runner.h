#pragma once

#include "agents/agent.h"
#include "core/verdict.h"
#include "grading/grader.h"
#include "llm/chat_client.h"
#include "runner/live_replies.h"
#include "runner/slow_calls.h"
#include "runner/stop_rules.h"
#include "sandbox/sandbox_provider.h"
#include "store/experiments.h"
#include "store/workspace.h"
#include "users/user.h"

#include <QElapsedTimer>

namespace dwb {

struct Worker;

// What all workers of an experiment share. None of it changes while they run.
struct RunContext
{
    std::shared_ptr<Workspace> workspace;
    Plan plan;
    QMap<QString, EndpointAccess> endpoints;
    QMap<QString, EndpointAccess> judges;       // By run.
    std::unique_ptr<SandboxProvider> sandboxes; // Null if the plan only scores.
    // Further work on each episode that has come to rest, such as scans. It may be empty.
    std::function<Result<void>(const Run &, const Episode &, const Worker &)> afterEpisode;
};

// What one worker thread brings to each of its episodes.
struct Worker
{
    Database &database;
    HttpClient &network;
    StopRules &stopRules;
    SlowCalls::Slot &call;
    LiveReplies::Slot &reply;
    const Cancellation &cancellation;
    // An episode has begun to wait for a person.
    std::function<void(const Run &, const QString &taskId)> announceWaiting;
};

// Takes one episode from where it stands to its verdict, on the calling thread. An interrupted attempt
// goes on if its working copy is there, and one that counts is only graded, so no model is paid twice.
class EpisodeRunner
{
public:
    EpisodeRunner(const RunContext &context, const Run &run, const Task &task, const Worker &worker);

    // An error has been stored with the episode, unless storing is what failed.
    Result<void> complete(const Episode &episode);
    // Whether a model has answered in complete().
    bool hadReplies() const { return m_hadReplies; }

private:
    Result<void> attempt(const Episode &episode);
    Result<void> reopen();
    Result<void> begin(qint64 episodeId);
    Result<void> record(const Event &event);
    Result<void> checkDiskFor(const Event &event);
    void showCall(const Event &event);
    Result<void> store(const QList<Event> &events, Survives survives);
    Result<event::Ended> play();
    Result<void> inherit();
    Result<event::Ended> converse(const QString &socketFolder);
    Result<void> stopShort(const Error &error, bool mayGoOn);
    Result<void> end(const event::Ended &ended);

    Result<void> grade(const Episode &episode);
    Grader grader() const;
    Result<Verdict> findVerdict(const Episode &episode);
    Result<void> storeTime(Database &database, const Episode &episode) const;

    const RunContext &m_context;
    const Run &m_run;
    const Task &m_task;
    Worker m_worker;

    QElapsedTimer m_timer;
    qint64 m_attemptId = 0;
    QString m_copyName;
    QList<Event> m_history; // What earlier programs stored, or a fork has from its parent.
    QList<Event> m_unstored;
    std::unique_ptr<Sandbox> m_sandbox;
    bool m_hasSteps = false;
    bool m_hadReplies = false;
    int m_fruitlessResumes = 0;
    int m_steps = 0;
    DiskWatch::Mark m_diskMark = 0; // At the last event.
    bool m_isSpoiled = false;       // The disk ran out under one of the agent's commands.
};

// Has the run's judge go through those rubrics of the episode that await it, on the calling thread. Each is
// stored as it arrives, so after an error only the rest are still to do.
// Gives the last complaint if the judge was asked and gave nothing usable at all, and otherwise no text.
Result<QString> scoreEpisode(const RunContext &context, const Run &run, const Episode &episode,
                             const Worker &worker);

// Who answers the agent in an attempt with this history: the simulator as the run varies it, a person, or
// nobody.
Result<std::unique_ptr<User>> chooseUser(const RunContext &context, const Run &run, const Task &task,
                                         const Worker &worker, qint64 attemptId, const QList<Event> &history,
                                         const EventSink &sink);

// That user, for as many reviews as the run has left. The user must outlive it.
Reviewer reviewerOf(User &user, const Run &run, const QList<Event> &history);

} // namespace dwb
