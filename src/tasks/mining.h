#pragma once

#include "base/names.h"
#include "core/experiment.h"
#include "tasks/history.h"
#include "tasks/task_import.h"

namespace dwb {

// Makes tasks of the fixes in a repository's history: findCandidates(), testCandidates(), then batchOf().

struct MiningRequest
{
    QString suiteName;
    Task pattern; // What all tasks have in common: at least repoUrl and testCommand.
    QStringList testPaths;
    HistoryRange range;
    std::optional<int> mostTasks; // Testing stops when so many are accepted.
    int mostLines = 500;          // Of source, added and removed.
    int mostFailToPass = 30;
    int rounds = 3;
    int testSeconds = Limits().testSeconds;
    int workers = 2;
    bool testsAgain = false; // Otherwise a commit that was tested in the same way before is not run.
};

enum class Refusal { Chore, NoTests, TooLarge, Unusable, Environment, NothingFixed, Flaky, TestCount };

template <>
struct Names<Refusal>
{
    static constexpr std::array all{"chore",       "no-tests",      "too-large", "unusable",
                                    "environment", "nothing-fixed", "flaky",     "test-count"};
};

struct Candidate
{
    enum class State { Waiting, Testing, Accepted, Refused, InSuite };

    Commit commit;
    QString setupCommit;
    State state = State::Waiting;
    Refusal refusal = Refusal::Chore;
    QString reason; // Why it is refused.
    QString log;    // The end of what the tests or the set-up printed, if that explains it.
    Task task;      // Once it is accepted.
    QStringList flakyTests;

    void refuse(Refusal kind, const QString &why);
};

struct Mining
{
    QList<Candidate> candidates; // One for each commit of the range, the newest first.
    QStringList warnings;
    std::optional<Error> stop; // Why testing ended before it was through. What was accepted is good.

    int count(Candidate::State state) const;
};

// Reads the history, and refuses what can be told without running anything. The others are waiting.
Result<Mining> findCandidates(const Workspace &workspace, const MiningRequest &request,
                              const Cancellation &cancellation);

// Told of each change of state, on any thread but one at a time.
using CandidateWatcher = std::function<void(qsizetype index, const Candidate &)>;

// Runs the tests of those that are waiting, the newest first.
Result<Mining> testCandidates(const Workspace &workspace, const MiningRequest &request, Mining mining,
                              const CandidateWatcher &watcher, const Cancellation &cancellation);

// The accepted tasks, the oldest first.
TaskBatch batchOf(const Mining &mining);

// Its reason, or its tests, or else its state.
QString describe(const Candidate &candidate);
// "40 commits: 6 accepted, 31 refused, 3 not tested."
QString describe(const Mining &mining);

} // namespace dwb
