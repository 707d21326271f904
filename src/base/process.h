#pragma once

#include "base/cancellation.h"

#include <QProcess>

#include <functional>
#include <optional>

namespace dwb {

struct Command
{
    QString program;
    QStringList arguments;
    QProcessEnvironment environment; // Empty unless filled.
    bool cleansUpOnTerm = false;     // So it gets SIGTERM before SIGKILL.
    // Its output ends with the exit status. Container clients have been seen to report a wrong one, and
    // the mark also shows that no output was lost.
    bool marksItsEnd = false;
};

// Removes that mark from the output, and gives its status.
std::optional<int> takeEndMark(QByteArray &output);

// Keeps the start and the end of any amount of output.
class BoundedOutput
{
public:
    explicit BoundedOutput(qsizetype limit) : m_half(limit / 2) {}

    void append(const QByteArray &bytes);
    bool isCut() const { return m_total > 2 * m_half; }
    QByteArray bytes() const;

private:
    qsizetype m_half;
    qsizetype m_total = 0;
    QByteArray m_head;
    QByteArray m_tail;
};

// A process in a session of its own: Ctrl-C in the terminal does not reach it, and its whole group
// can be killed. It does not outlive this program.
class ChildProcess : public QProcess
{
public:
    ~ChildProcess() override { killGroup(); }

    Result<void> launch(const Command &command);
    void killGroup();
    // For one that has ended by itself. Slurm, and a shutdown, signal all our processes at once, and ours
    // may come last. What the process did then must not pass for a result.
    bool wasEndedWithUs(const Cancellation &cancellation) const;

private:
    bool m_cleansUpOnTerm = false;
};

struct RunOptions
{
    QByteArray input;
    std::chrono::seconds timeout = std::chrono::minutes(10);
    qsizetype outputLimit = qsizetype(32) << 20;
    std::function<void(const QByteArray &)> onOutput; // Each piece of either stream.
};

struct ProcessResult
{
    int exitCode = -1;
    bool timedOut = false;
    bool outputCut = false;
    QByteArray output;
    QByteArray errors;

    bool succeeded() const { return exitCode == 0; }
    // What went wrong, in the process's last words.
    QString complaint() const;
};

// Blocks until the process ends. Fails only if it or its sandbox cannot start, or it is cancelled.
Result<ProcessResult> runProcess(const Command &command, const RunOptions &options,
                                 const Cancellation &cancellation);

// Its output, or else an error that starts with `failure`.
Result<QByteArray> runChecked(const Command &command, const RunOptions &options,
                              const Cancellation &cancellation, const QString &failure);

} // namespace dwb
