#include "sandbox/shell.h"

#include "base/text.h"

#include <QScopedValueRollback>
#include <QUuid>

#include <csignal>
#include <utility>

namespace dwb {
namespace {

constexpr auto stateFile = "/tmp/.shell-state";

// Bash reads its input a byte at a time, so what follows each command is kept in a variable, and the token
// completes it. Only simple commands: after some syntax errors, bash misreads the next keyword. The state is
// overwritten in place, since emptying a file makes ext4 write it out at once.
constexpr auto afterEachCommand = R"sh(\builtin declare __status="$?"
\builtin eval '\builtin export -p; \builtin printf "cd %q\nreturn\n" "${PWD-}"' 1<>STATE || \builtin true
\builtin printf '\036%s%03d\n' >&98)sh";

// $'...' carries any bytes on one line, so no command can leave the shell waiting for more input.
QByteArray quoted(const QString &command)
{
    QByteArray text = "$'";
    for (const char byte : command.toUtf8()) {
        if (byte == '\\' || byte == '\'' || (byte > 0 && byte < ' '))
            text += "\\x" + QByteArray(1, byte).toHex();
        else if (byte != 0)
            text += byte;
    }
    return text + '\'';
}

// Splits a command's output from the mark that ends it: the token, three digits of status, a newline.
class MarkedOutput
{
public:
    MarkedOutput(QByteArray token, qsizetype limit) : m_token(std::move(token)), m_output(limit) {}

    void append(const QByteArray &bytes)
    {
        if (status)
            return;
        m_unread += bytes;
        const qsizetype markSize = m_token.size() + 4;
        const qsizetype mark = m_unread.indexOf(m_token);
        const qsizetype certain = mark >= 0 ? mark : std::max<qsizetype>(0, m_unread.size() - markSize);
        m_output.append(m_unread.left(certain));
        m_unread.remove(0, certain);
        if (mark >= 0 && m_unread.size() >= markSize) {
            status = m_unread.mid(m_token.size(), 3).toInt();
            m_unread.clear();
        }
    }

    QByteArray bytes() const { return m_output.bytes() + m_unread; }

    std::optional<int> status;

private:
    QByteArray m_token;
    QByteArray m_unread;
    BoundedOutput m_output;
};

} // namespace

Shell::Shell(const Sandbox &sandbox, const Cancellation &cancellation)
    : m_sandbox(sandbox), m_cancellation(cancellation)
{
}

Result<void> Shell::start()
{
    m_process = std::make_unique<ChildProcess>();
    m_process->setProcessChannelMode(QProcess::MergedChannels);
    // What background jobs print between commands belongs to none, and would pile up in memory.
    QObject::connect(m_process.get(), &QProcess::readyRead, m_process.get(),
                     [this, process = m_process.get()] {
                         if (!m_isListening)
                             process->readAll();
                     });
    DWB_TRY(m_process->launch(m_sandbox.wrap({"/bin/bash", "--noprofile", "--norc"})));
    // Descriptor 98 is our line out, whatever a command does to the usual ones.
    QByteArray opening = "exec 98>&1 >/dev/null 2>&1\nreadonly __after="
                         + quoted(QString(afterEachCommand).replace("STATE", stateFile)) + '\n'
                         + m_sandbox.activation().toUtf8();
    if (m_takesOver) {
        m_takesOver = false;
        opening += "\nsource " + QByteArray(stateFile) + " </dev/null";
    }
    const ShellResult ready = DWB_TRY(exchange(opening, std::chrono::seconds(120), 2000));
    if (ready.end != ShellResult::End::Done)
        return fail(ErrorKind::Transient, Tr::tr("The sandbox's shell did not start. %1"), ready.output);
    return {};
}

Result<ShellResult> Shell::exchange(const QByteArray &line, std::chrono::seconds timeout,
                                    qsizetype characters)
{
    constexpr qsizetype mostBytesPerCharacter = 4;
    const QByteArray token = QUuid::createUuid().toByteArray(QUuid::Id128);
    MarkedOutput output('\036' + token, characters * mostBytesPerCharacter);
    const QScopedValueRollback listening(m_isListening, true);
    QEventLoop loop;
    QObject::connect(m_process.get(), &QProcess::readyRead, &loop, [&] {
        output.append(m_process->readAll());
        if (output.status)
            loop.quit();
    });
    QObject::connect(m_process.get(), &QProcess::finished, &loop, &QEventLoop::quit);
    m_process->write(line + "\n\\builtin eval \"$__after\" " + token + " '\"$__status\"'\n");

    const Cancellation::Wake wake = m_cancellation.wait(loop, QDeadlineTimer(timeout));
    if (output.status == 128 + SIGTERM)
        DWB_TRY(m_cancellation.sleep(std::chrono::milliseconds(300)));
    if (const std::optional<int> status = output.status)
        return ShellResult{cutMiddle(QString::fromUtf8(output.bytes()), characters), *status};

    m_process->killGroup();
    output.append(m_process->readAll());
    QByteArray bytes = output.bytes();
    const int exitCode = takeEndMark(bytes).value_or(m_process->exitCode());
    const bool wasEndedWithUs = wake == Cancellation::Wake::Quit && m_process->wasEndedWithUs(m_cancellation);
    stop();
    if (wake == Cancellation::Wake::Cancelled || wasEndedWithUs)
        return cancelled();
    return ShellResult{cutMiddle(QString::fromUtf8(bytes), characters), exitCode,
                       wake == Cancellation::Wake::TimedOut ? ShellResult::End::TimedOut
                                                            : ShellResult::End::ShellExited};
}

Result<ShellResult> Shell::run(const QString &command, std::chrono::seconds timeout, qsizetype characters)
{
    if (!m_process || m_process->state() == QProcess::NotRunning)
        DWB_TRY(start());
    return exchange("\\builtin eval " + quoted(command) + " </dev/null >&98 2>&98 98>&-", timeout,
                    characters);
}

} // namespace dwb
