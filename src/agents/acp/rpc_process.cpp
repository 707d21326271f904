#include "agents/acp/rpc_process.h"

#include "base/json.h"
#include "base/text.h"

namespace dwb {
namespace {

constexpr qsizetype mostUnread = qsizetype(64) << 20;
constexpr qsizetype lastWordsSize = 1500;

} // namespace

RpcProcess::RpcProcess(const std::function<void()> &onNews)
{
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, &m_process, [this, onNews] {
        const QByteArray bytes = m_process.readAllStandardOutput();
        if (m_output.size() <= mostUnread)
            m_output += bytes;
        onNews();
    });
    QObject::connect(&m_process, &QProcess::readyReadStandardError, &m_process, [this] {
        m_errors = QByteArray(m_errors + m_process.readAllStandardError()).right(lastWordsSize);
    });
    QObject::connect(&m_process, &QProcess::finished, &m_process, onNews);
}

void RpcProcess::send(QJsonObject message)
{
    message["jsonrpc"] = "2.0";
    m_process.write(compactJson(message) + '\n');
}

QString RpcProcess::withLastWords(const QString &text) const
{
    return QString(text + '\n' + QString::fromUtf8(m_errors)).trimmed();
}

Result<std::optional<QJsonObject>> RpcProcess::take()
{
    if (m_output.size() > mostUnread)
        return fail(ErrorKind::Failed, Tr::tr("The agent broke the protocol: it wrote over 64 MiB at once."));
    for (qsizetype end = 0; (end = m_output.indexOf('\n')) >= 0;) {
        const QByteArray line = m_output.left(end).trimmed();
        m_output.remove(0, end + 1);
        if (const QJsonValue message = parseJson(line).value_or(QJsonValue()); message["jsonrpc"] == "2.0")
            return message.toObject();
        if (!line.isEmpty())
            return fail(
                ErrorKind::Failed,
                withLastWords(Tr::tr("The agent broke the protocol: it wrote a line that is not JSON-RPC: %1")
                                  .arg(excerpt(line, 200))));
    }
    if (m_process.state() != QProcess::NotRunning)
        return std::nullopt;
    return fail(ErrorKind::Failed,
                withLastWords(Tr::tr("The agent's program ended with status %1.")
                                  .arg(takeEndMark(m_output).value_or(m_process.exitCode()))));
}

} // namespace dwb
