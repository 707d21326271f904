#include "base/process.h"

#include "base/reaper.h"

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace dwb {

std::optional<int> takeEndMark(QByteArray &output)
{
    const QByteArray opening = "\036exit ";
    const qsizetype start = output.lastIndexOf(opening);
    const qsizetype end = output.indexOf('\036', start + 1);
    if (start < 0 || end < 0)
        return std::nullopt;
    const int status = output.mid(start + opening.size(), end - start - opening.size()).toInt();
    output.remove(start, end + 1 - start);
    return status;
}

void BoundedOutput::append(const QByteArray &bytes)
{
    m_total += bytes.size();
    const qsizetype room = m_half - m_head.size();
    m_head += bytes.left(room);
    m_tail += bytes.mid(room);
    if (m_tail.size() > 2 * m_half)
        m_tail = m_tail.right(m_half);
}

QByteArray BoundedOutput::bytes() const
{
    return isCut() ? m_head + "\n[...]\n" + m_tail.right(m_half) : m_head + m_tail;
}

Result<void> ChildProcess::launch(const Command &command)
{
    setProcessEnvironment(command.environment);
    m_cleansUpOnTerm = command.cleansUpOnTerm;
    setChildProcessModifier([parent = getpid(), &reaper = Reaper::instance(), cleansUp = m_cleansUpOnTerm] {
        setsid();
        // A program that was started in the background ignores these, and would pass that on to the tests.
        for (const int number : {SIGINT, SIGQUIT, SIGHUP})
            std::signal(number, SIG_DFL);
        if (cleansUp)
            prctl(PR_SET_PDEATHSIG, SIGTERM);
        else
            reaper.enlist(getpid());
        if (getppid() != parent)
            _exit(1);
    });
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    // Otherwise Qt forks a child that waits for our word. If we are killed first, it holds our locks for
    // ever.
    setUnixProcessParameters(UnixProcessFlag::UseVFork);
#endif
    start(command.program, command.arguments);
    const auto dismiss = [group = static_cast<pid_t>(processId())] { Reaper::instance().dismiss(group); };
    if (!waitForStarted(-1)) {
        dismiss();
        return fail(ErrorKind::Failed, Tr::tr("Cannot start %1: %2"), command.program, errorString());
    }
    connect(this, &QProcess::finished, this, dismiss, Qt::SingleShotConnection);
    return {};
}

void ChildProcess::killGroup()
{
    if (state() == NotRunning)
        return;
    const auto leader = static_cast<pid_t>(processId());
    if (m_cleansUpOnTerm && ::kill(leader, SIGTERM) == 0 && waitForFinished())
        return;
    ::kill(-leader, SIGKILL);
    waitForFinished();
}

bool ChildProcess::wasEndedWithUs(const Cancellation &cancellation) const
{
    constexpr int terminated = 128 + SIGTERM;
    if (exitStatus() == CrashExit || exitCode() == terminated)
        return !cancellation.sleep(std::chrono::milliseconds(300));
    return exitCode() != 0 && cancellation.isCancelled();
}

QString ProcessResult::complaint() const
{
    const QString words = QString::fromUtf8(output.right(1000) + errors.right(1000)).trimmed();
    const QString status = timedOut ? Tr::tr("It timed out.") : Tr::tr("Exit status %1.").arg(exitCode);
    return words.isEmpty() ? status : status + '\n' + words;
}

Result<ProcessResult> runProcess(const Command &command, const RunOptions &options,
                                 const Cancellation &cancellation)
{
    BoundedOutput output(options.outputLimit);
    BoundedOutput errors(qsizetype(64) << 10);
    ChildProcess process;
    QEventLoop loop;
    const auto take = [&](BoundedOutput &stream, const QByteArray &bytes) {
        stream.append(bytes);
        if (options.onOutput)
            options.onOutput(bytes);
    };
    QObject::connect(&process, &QProcess::readyReadStandardOutput, &loop,
                     [&] { take(output, process.readAllStandardOutput()); });
    QObject::connect(&process, &QProcess::readyReadStandardError, &loop,
                     [&] { take(errors, process.readAllStandardError()); });
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    DWB_TRY(process.launch(command));
    process.write(options.input);
    process.closeWriteChannel();

    const Cancellation::Wake wake = cancellation.wait(loop, QDeadlineTimer(options.timeout));
    process.killGroup();
    if (wake == Cancellation::Wake::Cancelled
        || (wake == Cancellation::Wake::Quit && process.wasEndedWithUs(cancellation)))
        return cancelled();
    output.append(process.readAllStandardOutput());
    errors.append(process.readAllStandardError());
    ProcessResult result{.exitCode = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                         .timedOut = wake == Cancellation::Wake::TimedOut,
                         .outputCut = output.isCut(),
                         .output = output.bytes(),
                         .errors = errors.bytes()};
    if (!command.marksItsEnd || result.timedOut)
        return result;
    const std::optional<int> status = takeEndMark(result.output);
    if (!status)
        return fail(ErrorKind::Transient, Tr::tr("The container did not run to its end. %1"),
                    result.complaint());
    result.exitCode = *status;
    return result;
}

Result<QByteArray> runChecked(const Command &command, const RunOptions &options,
                              const Cancellation &cancellation, const QString &failure)
{
    const ProcessResult result = DWB_TRY(runProcess(command, options, cancellation));
    if (!result.succeeded())
        return fail(ErrorKind::Failed, "%1 %2", failure, result.complaint());
    return result.output;
}

} // namespace dwb
