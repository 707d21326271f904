#include "executors/cluster_link.h"

#include "base/files.h"
#include "base/process.h"

namespace dwb {
namespace {

Command shellOn(const QString &host)
{
    Command command{"/bin/bash", {"-s"}, QProcessEnvironment::systemEnvironment()};
    if (!host.isEmpty()) {
        command.program = "ssh";
        command.arguments = {
            "-T", "-o", "BatchMode=yes", "-o", "ConnectTimeout=20", "-o", "ServerAliveInterval=15",
            "--", host, "bash -ls"};
    }
    return command;
}

// Bash reads no further than the closing brace, and leaves the files to the script.
QByteArray inputFor(const Executor &executor, const QStringList &arguments, const ClusterFiles &files)
{
    QByteArray input = "{ set --";
    for (const QString &argument : arguments)
        input += " '" + argument.toUtf8().replace('\'', R"('\'')") + '\'';
    input += '\n' + executor.script.toUtf8() + '\n' + resourceText("cluster/login.sh").toUtf8() + "exit; }\n";
    for (const auto &[name, bytes] : files.asKeyValueRange())
        input += QByteArray::number(bytes.size()) + ' ' + name.toUtf8() + '\n' + bytes;
    return input;
}

// A logout script may print something after them.
ClusterFiles filesIn(const QByteArray &output)
{
    const QByteArray mark = "\036files\n";
    ClusterFiles files;
    for (qsizetype start = output.indexOf(mark) + mark.size(), end = 0;
         (end = output.indexOf('\n', start)) >= 0;) {
        const QByteArrayList header = output.mid(start, end - start).split(' ');
        bool isSize = false;
        const qsizetype size = header.first().toUInt(&isSize);
        if (!isSize || header.size() != 2 || end + size >= output.size())
            break;
        files[QString::fromUtf8(header.last())] = output.mid(end + 1, size);
        start = end + 1 + size;
    }
    return files;
}

} // namespace

Result<ClusterFiles> askCluster(const QString &executor, const QString &host, const QStringList &arguments,
                                const ClusterFiles &files, const Cancellation &cancellation)
{
    constexpr int sshFailed = 255;
    const std::optional<Executor> known = findExecutor(executor);
    if (!known)
        return fail(ErrorKind::Failed, Tr::tr("This version has no executor \"%1\"."), executor);
    const ProcessResult result = DWB_TRY(runProcess(shellOn(host),
                                                    {.input = inputFor(*known, arguments, files),
                                                     .timeout = std::chrono::minutes(30),
                                                     .outputLimit = qsizetype(4) << 30},
                                                    cancellation));
    if (result.succeeded())
        return filesIn(result.output);
    const QString said = QString::fromUtf8(result.errors.right(1000)).simplified();
    if (result.timedOut || result.exitCode < 0 || result.exitCode == sshFailed)
        return fail(ErrorKind::Transient, Tr::tr("Cannot reach the cluster. %1"), said);
    return fail(ErrorKind::Failed, Tr::tr("The cluster says: %1"), said);
}

} // namespace dwb
