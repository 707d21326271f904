// Times replies of 100,000 tokens, from the socket to the finished message.

#include "benchmarks/measuring.h"
#include "llm/relay.h"
#include "support/bench.h"
#include "support/token_streams.h"

#include <QLocalSocket>

#include <ctime>

namespace dwb::test {
namespace {

// Of this thread alone, since the server has another.
double processorMillisecondsOf(const std::function<void()> &work)
{
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double start = now();
    work();
    return now() - start;
}

void askThroughRelay(const ChatClient &client, const Endpoint &endpoint)
{
    const QTemporaryDir folder;
    Relay relay([] {});
    relay.addModel(client, endpoint);
    must(relay.listen(folder.filePath("socket")));
    const QByteArray body = R"({"stream": true, "messages": [{"role": "user", "content": "Hi"}]})";
    QLocalSocket agent;
    agent.connectToServer(folder.filePath("socket"));
    agent.write("POST /chat/completions HTTP/1.1\r\nConnection: close\r\nContent-Length: "
                + QByteArray::number(body.size()) + "\r\n\r\n" + body);
    waitFor([&] { return relay.hasRequest(); });
    must(relay.serveNext());
    waitFor([&] { return agent.state() == QLocalSocket::UnconnectedState; });
}

} // namespace

QJsonObject measureStreams(const QStringList & /*arguments*/)
{
    HttpClient network;
    const Cancellation never;
    const EventSink ignore = [](const Event &) { return Result<void>(); };
    QJsonObject times;
    for (const QString way : {"openai-chat", "openai-responses", "anthropic", "ollama", "relay"}) {
        const QString api = way == "relay" ? "openai-chat" : way;
        // Ollama streams two of the reply's three parts.
        const HttpReply reply{.body = longReply(api, api == "ollama" ? 50000 : 33334)};
        const HttpReply version{.body = R"({"version": "0.13.0"})"};
        const ScriptedEndpoint server(
            [&](const SeenRequest &request) { return request.bytes.isEmpty() ? version : reply; });
        Endpoint endpoint = server.endpoint("m");
        endpoint.api = api;
        ChatClient client({endpoint}, Caller::Agent, network, ignore, never);
        QJsonArray rounds;
        for (int round = 0; round < 5; ++round) {
            rounds << processorMillisecondsOf([&] {
                if (way == "relay")
                    askThroughRelay(client, endpoint);
                else
                    must(client.complete({.messages = {{.text = "Hi"}}}));
            });
        }
        times[way] = rounds;
    }
    return times;
}

} // namespace dwb::test
