#include "tasks/mining.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/language.h"
#include "base/text.h"
#include "formats/input/task_rows.h"
#include "grading/log_grading.h"
#include "runner/sandboxes.h"
#include "runner/worker_pool.h"
#include "tasks/own_task.h"
#include "tasks/task_origin.h"
#include "tasks/test_findings.h"

#include <QScopeGuard>

namespace dwb {
namespace {

// A few tests fail in most checkouts. When many do, the environment is not the one that they need.
bool areManyFailing(const TestFindings &findings)
{
    constexpr int few = 10;
    return findings.failing > few && findings.failing * 3 > findings.passing;
}

// Runs the tests of one candidate at a time. Safe to share between threads.
class CandidateTester
{
public:
    CandidateTester(const Workspace &workspace, const MiningRequest &request,
                    const SandboxProvider &sandboxes, const Cancellation &cancellation)
        : m_cache(workspace.cacheFolder()), m_request(request), m_sandboxes(sandboxes),
          m_cancellation(cancellation)
    {
    }

    // An error is no fault of the commit's, and ends the mining.
    Result<Candidate> test(Candidate candidate) const
    {
        const Result<Task> task = taskOf(candidate.commit);
        if (!task && task.error().kind == ErrorKind::Cancelled)
            return tl::unexpected(task.error());
        if (!task) {
            candidate.refuse(Refusal::Unusable, task.error().message);
            return candidate;
        }
        if (!candidate.setupCommit.isEmpty()) {
            Task sharing = *task;
            sharing.otherColumns["setup_commit"] = candidate.setupCommit;
            Candidate tested = DWB_TRY(testAs(candidate, sharing));
            const bool mayNeedItsOwn =
                tested.state == Candidate::State::Refused && tested.refusal == Refusal::Environment;
            if (!mayNeedItsOwn || candidate.setupCommit == task->baseCommit)
                return tested;
        }
        return testAs(candidate, *task);
    }

private:
    Result<Task> taskOf(const Commit &commit) const
    {
        OwnTaskRequest request{m_request.pattern, commit.hash, m_request.testPaths};
        request.task.baseCommit = commit.parent;
        request.task.issue = commit.message;
        request.task.otherColumns[column::fixCommit] = commit.hash;
        request.task.otherColumns[column::commitMessage] = commit.message;
        request.task.otherColumns[column::createdAt] = commit.writtenAt.toString(Qt::ISODate);
        request.task.otherColumns[column::mergedAt] = commit.mergedAt.toString(Qt::ISODate);
        return withPatches(request, m_cache + "/mirrors", m_cancellation);
    }

    Result<Candidate> testAs(Candidate candidate, Task task) const
    {
        const Result<TestFindings> findings = findingsOf(task);
        m_sandboxes.release(task, true);
        if (!findings && findings.error().kind != ErrorKind::Failed)
            return tl::unexpected(findings.error());
        if (!findings) {
            candidate.log = findings.error().message;
            candidate.refuse(Refusal::Environment, excerpt(candidate.log, 200));
            return candidate;
        }
        task.failToPass = findings->failToPass;
        task.passToPass = findings->passToPass;
        candidate.state = Candidate::State::Accepted;
        candidate.flakyTests = findings->flaky;
        judge(candidate, *findings);
        if (candidate.state == Candidate::State::Accepted)
            candidate.task = task;
        else if (candidate.refusal != Refusal::TestCount)
            candidate.log = findings->endOfLog;
        return candidate;
    }

    // Findings are kept in the cache, so mining that was stopped or killed goes on where it was.
    Result<TestFindings> findingsOf(const Task &task) const
    {
        const QJsonObject conditions{{"task", taskToRow(task)},
                                     {"rounds", m_request.rounds},
                                     {"most_fail_to_pass", m_request.mostFailToPass},
                                     {"seconds", m_request.testSeconds},
                                     {"grader", graderVersion}};
        const QString path = m_cache + "/mining/" + sha256(compactJson(conditions)) + ".json";
        const QJsonObject kept = storedObject(readFile(path).value_or(QByteArray()));
        if (!kept.isEmpty() && !m_request.testsAgain)
            return fromJson<TestFindings>(kept);

        const Grader grader(m_sandboxes, std::chrono::seconds(m_request.testSeconds), m_cancellation);
        const auto isPromising = [this](const TestFindings &sofar) {
            return !areManyFailing(sofar) && sofar.failToPass.size() <= m_request.mostFailToPass;
        };
        TestFindings findings = DWB_TRY(findTests(grader, task, m_request.rounds, unwatched, isPromising));
        // What the machine may be to blame for is tried again next time.
        if (findings.passing > 0 && !findings.timedOut && !areManyFailing(findings))
            DWB_TRY(writeFile(path, compactJson(toJson(findings))));
        return findings;
    }

    void judge(Candidate &candidate, const TestFindings &findings) const
    {
        const qsizetype fixed = findings.failToPass.size();
        if (findings.timedOut)
            candidate.refuse(Refusal::Unusable, Tr::tr("The tests time out with the fix."));
        else if (findings.passing == 0)
            candidate.refuse(Refusal::Environment, describeNonePassing(m_request.pattern, findings));
        else if (areManyFailing(findings))
            candidate.refuse(Refusal::Environment,
                             withArgs(Tr::tr("Even with the fix, %1 of %2 tests fail."), findings.failing,
                                      findings.failing + findings.passing));
        else if (fixed > m_request.mostFailToPass)
            candidate.refuse(Refusal::TestCount,
                             withArgs(Tr::tr("%1 tests fail without the fix, more than %2. They probably "
                                             "cannot even be loaded."),
                                      fixed, m_request.mostFailToPass));
        else if (fixed == 0 && !findings.flaky.isEmpty())
            candidate.refuse(
                Refusal::Flaky,
                Tr::tr("Only flaky tests show the fix: %1").arg(excerpt(findings.flaky.join(", "), 200)));
        else if (fixed == 0)
            candidate.refuse(Refusal::NothingFixed,
                             Tr::tr("No test fails without the fix and passes with it."));
        else if (!findings.isCalibrated)
            candidate.refuse(Refusal::Unusable,
                             Tr::tr("The grader would not accept the fix itself: the test command fails or "
                                    "times out, although the tests pass."));
    }

    QString m_cache;
    const MiningRequest &m_request;
    const SandboxProvider &m_sandboxes;
    const Cancellation &m_cancellation;
};

// Hands candidates to the workers, and knows when to stop. Safe to share between threads.
class CandidateQueue
{
public:
    CandidateQueue(Mining mining, std::optional<int> mostTasks, CandidateWatcher watcher)
        : m_mining(std::move(mining)), m_mostTasks(mostTasks), m_watcher(std::move(watcher))
    {
        m_mining.stop.reset();
    }

    int wanted() const
    {
        const std::scoped_lock lock(m_mutex);
        return countWanted();
    }

    std::optional<std::pair<qsizetype, Candidate>> take()
    {
        const std::scoped_lock lock(m_mutex);
        if (countWanted() == 0)
            return std::nullopt;
        QList<Candidate> &all = m_mining.candidates;
        const auto next = std::ranges::find(all, Candidate::State::Waiting, &Candidate::state);
        next->state = Candidate::State::Testing;
        m_watcher(next - all.begin(), *next);
        return std::pair(next - all.begin(), *next);
    }

    void finish(qsizetype index, const Result<Candidate> &tested)
    {
        const std::scoped_lock lock(m_mutex);
        Candidate &candidate = m_mining.candidates[index];
        if (tested) {
            candidate = *tested;
            const bool isBroken =
                candidate.state == Candidate::State::Refused && candidate.refusal == Refusal::Environment;
            m_brokenInARow = isBroken ? m_brokenInARow + 1 : 0;
            m_hasWorked = m_hasWorked || !isBroken;
            if (isBroken)
                m_lastBroken = candidate;
            if (m_brokenInARow >= Limits().errorsInARow)
                stopAsBroken();
        } else {
            candidate.state = Candidate::State::Waiting;
            m_mining.stop = m_mining.stop.value_or(tested.error());
        }
        m_watcher(index, candidate);
    }

    // Once the workers have ended.
    Mining result()
    {
        if (!m_hasWorked && m_brokenInARow > 0)
            stopAsBroken();
        return m_mining;
    }

private:
    int countWanted() const
    {
        using enum Candidate::State;
        if (m_mining.stop)
            return 0;
        const int waiting = m_mining.count(Waiting);
        if (!m_mostTasks)
            return waiting;
        return std::clamp(*m_mostTasks - m_mining.count(Accepted) - m_mining.count(Testing), 0, waiting);
    }

    void stopAsBroken()
    {
        const QString message = Tr::tr("The tests did not work at %n commit(s) in a row. Check the set-up "
                                       "command and the test command. At %1:\n%2",
                                       nullptr, m_brokenInARow)
                                    .arg(m_lastBroken.commit.hash.left(7), m_lastBroken.log);
        m_mining.stop = m_mining.stop.value_or(Error{ErrorKind::Failed, message});
    }

    mutable std::mutex m_mutex;
    Mining m_mining;
    std::optional<int> m_mostTasks;
    CandidateWatcher m_watcher;
    int m_brokenInARow = 0;
    Candidate m_lastBroken;
    bool m_hasWorked = false;
};

} // namespace

Result<Mining> testCandidates(const Workspace &workspace, const MiningRequest &request, Mining mining,
                              const CandidateWatcher &watcher, const Cancellation &cancellation)
{
    MiningRequest complete = request;
    complete.pattern = DWB_TRY(withOwnDefaults(request.pattern));
    const QString key = newKey();
    const auto sandboxes = DWB_TRY(openSandboxes(workspace, Plan{.tasks = {complete.pattern}}, key));
    const auto cleanUp = qScopeGuard([&] { removeFolder(workspace.scratchFolder(key)); });
    const CandidateTester tester(workspace, complete, *sandboxes, cancellation);
    CandidateQueue queue(std::move(mining), request.mostTasks, watcher);
    WorkerPool pool([&](const WorkerPool::IsWanted &) {
        // The reasons are shown, and not stored.
        const InUsersLanguage language;
        while (const auto taken = queue.take())
            queue.finish(taken->first, tester.test(taken->second));
    });
    bool isAtWork = true;
    while (isAtWork)
        isAtWork = pool.keepStaffed(request.workers, queue.wanted());
    return queue.result();
}

} // namespace dwb
