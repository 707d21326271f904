#include "endpoints/local/server_program.h"

#include "base/http.h"
#include "base/process.h"
#include "endpoints/local/models.h"
#include "store/database.h"

#include <QTcpServer>
#include <QThread>

#include <mutex>

namespace dwb {
namespace {

// The process belongs to a thread of its own, since any thread may be the last to need it.
class ModelServer
{
public:
    ModelServer(Command command, quint16 port) : m_url(withArgs("http://127.0.0.1:%1/v1", port))
    {
        command.arguments << "--host" << "127.0.0.1" << "--port" << QString::number(port);
        command.environment.insert("LLAMA_API_KEY", m_key);
        m_thread.reset(QThread::create([this, command] {
            constexpr std::chrono::hours beyondAnyRun(24 * 365);
            const Result<ProcessResult> ended =
                runProcess(command, {.timeout = beyondAnyRun, .outputLimit = 4096}, m_stop);
            m_lastWords = ended ? ended->complaint() : ended.error().message;
        }));
        m_thread->start();
    }

    ~ModelServer()
    {
        m_stop.cancel();
        m_thread->wait();
    }
    Q_DISABLE_COPY_MOVE(ModelServer)

    QUrl url() const { return m_url; }
    QString key() const { return m_key; }
    bool hasEnded() const { return m_thread->isFinished(); }
    QString lastWords() const { return hasEnded() ? m_lastWords : QString(); }

    Result<void> waitUntilReady(const Cancellation &cancellation) const
    {
        HttpClient network;
        while (!hasEnded()) {
            if (DWB_TRY(network.get(m_url.resolved(QUrl("/health")), {}, cancellation)).status == 200)
                return {};
            DWB_TRY(cancellation.sleep(std::chrono::milliseconds(100)));
        }
        return fail(ErrorKind::EndpointUnusable,
                    Tr::tr("llama-server stopped before it had loaded the model. The model may be too large, "
                           "or too new for this llama.cpp. %1"),
                    m_lastWords);
    }

private:
    QUrl m_url;
    QString m_key = newKey();
    Cancellation m_stop;
    QString m_lastWords; // Read only once the thread has ended.
    std::unique_ptr<QThread> m_thread;
};

Result<Command> serverCommand(const Endpoint &endpoint)
{
    const QString program = findServerProgram();
    const QString weights = weightsOf(endpoint.model);
    if (program.isEmpty() || weights.isEmpty())
        return badInput(
            Tr::tr("%1 is not on this computer. Choose File > Run a Local Model, or run: dwb local get %2"),
            weights.isEmpty() ? endpoint.model : "llama-server", endpoint.model);
    const qint64 conversations = endpoint.maxConcurrent.value_or(1);
    Command command{program,
                    {"--model", weights, "--jinja", "--parallel", QString::number(conversations),
                     "--ctx-size",
                     QString::number(conversations * endpoint.contextTokens.value_or(usualLocalContext))},
                    QProcessEnvironment::systemEnvironment()};
    // It would otherwise keep up to 8 GB of old prompts. Older builds ignore a variable, but refuse a flag.
    command.environment.insert("LLAMA_ARG_CACHE_RAM", qEnvironmentVariable("LLAMA_ARG_CACHE_RAM", "1024"));
    return command;
}

Result<quint16> freeLoopbackPort()
{
    QTcpServer probe;
    if (!probe.listen(QHostAddress::LocalHost))
        return fail(ErrorKind::Failed, Tr::tr("Cannot start %1: %2"), "llama-server", probe.errorString());
    return probe.serverPort();
}

Result<std::shared_ptr<ModelServer>> sharedServer(const Command &command)
{
    static std::mutex mutex;
    static QHash<QStringList, std::weak_ptr<ModelServer>> servers;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<ModelServer> server = servers.value(command.arguments).lock();
    if (!server || server->hasEnded()) {
        const quint16 port = DWB_TRY(freeLoopbackPort());
        server = std::make_shared<ModelServer>(command, port);
        servers[command.arguments] = server;
    }
    return server;
}

} // namespace

Result<EndpointAccess> serveLocally(const Endpoint &endpoint, const Cancellation &cancellation)
{
    const auto command = DWB_TRY(serverCommand(endpoint));
    const std::shared_ptr<ModelServer> server = DWB_TRY(sharedServer(command));
    DWB_TRY(server->waitUntilReady(cancellation));
    Endpoint served = endpoint;
    served.api = "openai-chat";
    served.baseUrl = server->url();
    // A request that waited in the server's queue would use up its time limit there.
    served.maxConcurrent = endpoint.maxConcurrent.value_or(1);
    return EndpointAccess{
        .endpoint = served, .key = server->key(), .lastWords = [server] { return server->lastWords(); }};
}

} // namespace dwb
