#pragma once

#include "core/verdict.h"
#include "sandbox/sandbox_provider.h"

namespace dwb {

// Grades patches in fresh sandboxes. An error means that the task or the machine is at fault, so
// the episode has no verdict.
class Grader
{
public:
    Grader(const SandboxProvider &sandboxes, std::chrono::seconds testTimeout,
           const Cancellation &cancellation);

    // An agent's patch. An empty one is unresolved without a test run, as in the official harness.
    Result<Verdict> grade(const Task &task, const event::Patch &patch) const;
    // Runs the tests even on an empty patch, to show whether they fail without a fix.
    Result<Verdict> calibrate(const Task &task, const QString &patch) const;

    // Just runs the tests.
    Result<QString> testLog(const Task &task, const QString &patch) const;

    // The same for any two gradings with the same patch, tests, environment, limits and rules.
    Result<QString> reuseKey(const Task &task, const QString &patch) const;

private:
    struct Trial
    {
        Verdict verdict;
        bool installFailed = false;
    };

    QString nameFor(const Task &task) const;
    Result<Trial> test(const Task &task, const QString &patch) const;

    Result<Trial> runTests(const Task &task, const Sandbox &sandbox) const;

    const SandboxProvider &m_sandboxes;
    std::chrono::seconds m_testTimeout;
    const Cancellation &m_cancellation;
};

} // namespace dwb
