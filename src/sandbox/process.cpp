#include "sandbox/process.h"

#include <csignal>
#include <unistd.h>

namespace dwb {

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
    setChildProcessModifier([] { setsid(); });
    start(command.program, command.arguments);
    if (!waitForStarted(-1))
        return fail(ErrorKind::Failed, Tr::tr("Cannot start %1: %2"), command.program, errorString());
    return {};
}

void ChildProcess::killGroup()
{
    if (state() == NotRunning)
        return;
    ::kill(-static_cast<pid_t>(processId()), SIGKILL);
    waitForFinished();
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
    QObject::connect(&process, &QProcess::readyReadStandardOutput, &loop,
                     [&] { output.append(process.readAllStandardOutput()); });
    QObject::connect(&process, &QProcess::readyReadStandardError, &loop,
                     [&] { errors.append(process.readAllStandardError()); });
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    DWB_TRY(process.launch(command));
    process.write(options.input);
    process.closeWriteChannel();

    const Cancellation::Wake wake = cancellation.wait(loop, QDeadlineTimer(options.timeout));
    process.killGroup();
    if (wake == Cancellation::Wake::Cancelled)
        return cancelled();
    output.append(process.readAllStandardOutput());
    errors.append(process.readAllStandardError());
    return ProcessResult{.exitCode = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                         .timedOut = wake == Cancellation::Wake::TimedOut,
                         .outputCut = output.isCut(),
                         .output = output.bytes(),
                         .errors = errors.bytes()};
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
