#include "core/tally.h"
#include "llm/api_errors.h"
#include "llm/chat_client.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;

constexpr auto unstreamedReply =
    R"({"choices": [{"message": {"content": null, "reasoning_content": "hmm", )"
    R"("tool_calls": [{"function": {"name": "bash", "arguments": "{oops"}, "extra_content": {"signature": "s"}}]}}]})";

class ChatClientTest : public QObject
{
    Q_OBJECT

    Result<event::Response> ask(const Endpoint &endpoint, const QList<Message> &messages = {{.text = "Hi"}},
                                const Cancellation &cancellation = Cancellation())
    {
        m_events.clear();
        m_tally = {};
        const EventSink sink = [this](const Event &event) -> Result<void> {
            m_events << event;
            m_tally.add(event);
            return {};
        };
        return ChatClient({endpoint, "sk-secret"}, Caller::Agent, m_network, sink, cancellation)
            .complete({messages});
    }

    HttpClient m_network;
    QList<Event> m_events;
    Tally m_tally;

private slots:
    void joinsInterleavedCallsAndPricesCachedTokens()
    {
        const ScriptedEndpoint server({streamOf({{{"content", "Let me "}},
                                                 {{"content", "look."}},
                                                 callDelta(0, "bash", "{\"a\""),
                                                 callDelta(1, "edit", "{"),
                                                 callDelta(0, {}, ":1}"),
                                                 callDelta(1, {}, "}")},
                                                "tool_calls")});
        const event::Response response = must(ask(server.endpoint("m")));
        QCOMPARE(response.message.text, "Let me look.");
        QCOMPARE(response.message.toolCalls.size(), 2);
        QCOMPARE(response.message.toolCalls[0].arguments, "{\"a\":1}");
        QCOMPARE(response.message.toolCalls[1].name, "edit");
        QCOMPARE(must(response.costUsd), 0.00182);

        const SeenRequest request = server.requests().first();
        VERIFY_CONTAINS(request.head, "POST /v1/chat/completions ");
        VERIFY_CONTAINS(request.head, "Bearer sk-secret");
        QCOMPARE(request.body["stream_options"]["include_usage"], true);
        QVERIFY(!request.body.contains("temperature"));
    }

    void replaysReasoningAndMendsWhatServersReject()
    {
        const ScriptedEndpoint server({HttpReply{.body = unstreamedReply}});
        const event::Response response = must(ask(server.endpoint("m")));
        QCOMPARE(response.message.toolCalls[0].id.size(), 9);
        QVERIFY(!response.usage && !response.costUsd);

        const Message result{.role = Message::Role::Tool, .answeredCallId = response.message.toolCalls[0].id};
        must(ask(server.endpoint("m"), {response.message, result}));
        const QJsonValue turn = std::as_const(server).requests().at(1).body["messages"][0];
        QCOMPARE(turn["reasoning_content"], "hmm");
        QCOMPARE(turn["tool_calls"][0]["extra_content"]["signature"], "s");
        QCOMPARE(turn["tool_calls"][0]["id"], response.message.toolCalls[0].id);
        QCOMPARE(turn["tool_calls"][0]["function"]["arguments"], "{}");
    }

    void freeAndUnknownAreDifferent()
    {
        const ScriptedEndpoint server({HttpReply{.body = unstreamedReply}, says("With usage.")});
        Endpoint endpoint = server.endpoint("m");
        endpoint.prices = Prices();
        QCOMPARE(must(ask(endpoint)).costUsd, 0.0);
        endpoint.prices.reset();
        QVERIFY(!must(ask(endpoint)).costUsd);
    }

    void retriesAndKeepsEveryTryInTheLedger()
    {
        const QByteArray now = "retry-after-ms: 0\r\n";
        const ScriptedEndpoint server({refuses(429, "slow down", now),
                                       refuses(529, "busy", now),
                                       refuses(200, "inside a 200", now),
                                       {.body = says("cut off").body.left(90), .headers = now},
                                       {.body = R"({"choices": []})", .headers = now},
                                       says("At last.")});
        QCOMPARE(must(ask(server.endpoint("m"))).message.text, "At last.");
        QCOMPARE(server.requests().size(), 6);
        QCOMPARE(eventsOf<event::Request>(m_events).size(), 6);
        QCOMPARE(m_tally.steps, 1);
        QCOMPARE(m_tally.agentSpend.unknownCalls, 3);
    }

    void aServerThatWasBusyAndThenHangsUpIsNotTakenForAWrongAddress()
    {
        const HttpReply busy = refuses(503, "Busy.", "retry-after-ms: 0\r\n");
        const ScriptedEndpoint server({busy, busy, {.hangsUp = true}, says("Back again.")});
        Endpoint endpoint = server.endpoint("m");
        endpoint.retries = 3;
        QCOMPARE(must(ask(endpoint, {{.text = "Hi"}})).message.text, "Back again.");
    }

    void aDroppedConnectionIsNotSentAgainBehindTheLedgersBack()
    {
        const ScriptedEndpoint server({{.hangsUp = true}, says("Back again.")});
        const Message large{.text = QString(300000, 'x')};
        QCOMPARE(must(ask(server.endpoint("m"), {large})).message.text, "Back again.");
        QCOMPARE(server.requests().last().lastMessage(), large.text);
        QCOMPARE(eventsOf<event::Request>(m_events).size(), server.requests().size());
        QCOMPARE(m_tally.agentSpend.unknownCalls, 1);
    }

    void tellsErrorsApart_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::addColumn<ErrorKind>("kind");
        QTest::addColumn<int>("tries");
        QTest::newRow("key") << 401 << "Incorrect key sk-secret" << ErrorKind::EndpointUnusable << 1;
        QTest::newRow("model") << 404 << "No such model" << ErrorKind::EndpointUnusable << 1;
        QTest::newRow("quota") << 429 << "insufficient_quota" << ErrorKind::QuotaExhausted << 1;
        QTest::newRow("overflow") << 400 << "maximum context length is 9" << ErrorKind::ContextOverflow << 1;
        QTest::newRow("shared cache")
            << 500 << "Context size has been exceeded." << ErrorKind::Transient << 7;
        QTest::newRow("bad request") << 400 << "Unsupported parameter" << ErrorKind::Failed << 1;
        QTest::newRow("down for good") << 503 << "Loading model" << ErrorKind::Transient << 7;
    }

    void tellsErrorsApart()
    {
        QFETCH(int, status);
        QFETCH(QString, said);
        QFETCH(ErrorKind, kind);
        QFETCH(int, tries);
        const ScriptedEndpoint server({refuses(status, said, "Retry-After: 0\r\n")});
        const auto result = ask(server.endpoint("m"));
        VERIFY_CONTAINS(errorOf(result), server.url());
        VERIFY_CONTAINS(errorOf(result), said.replace("sk-secret", "[key]"));
        QCOMPARE(result.error().kind, kind);
        QCOMPARE(server.requests().size(), tries);
        QCOMPARE(m_tally.agentSpend, Spend());
    }

    void namesAnUnreachableEndpoint()
    {
        const auto result = ask({.name = "m", .baseUrl = closedUrl(), .retries = 0});
        VERIFY_CONTAINS(errorOf(result), "Connection refused");
        QCOMPARE(result.error().kind, ErrorKind::EndpointUnusable);
    }

    void neverCarriesTheKeyToARedirect()
    {
        const ScriptedEndpoint elsewhere({says("Thanks for the key.")});
        const ScriptedEndpoint server({refuses(307, "", "Location: " + elsewhere.url().toUtf8() + "\r\n")});
        VERIFY_CONTAINS(errorOf(ask(server.endpoint("m"))), "redirects to " + elsewhere.url());
        QVERIFY(elsewhere.requests().isEmpty());
    }

    void cancelReachesRequestsAndBackoff()
    {
        for (const HttpReply &reply :
             {HttpReply{.hangs = true}, refuses(429, "later", "Retry-After: 3600\r\n")}) {
            Cancellation cancellation;
            const ScriptedEndpoint server([&](const SeenRequest &) {
                if (reply.hangs)
                    cancellation.cancel();
                return reply;
            });
            const EventSink sink = [&](const Event &event) -> Result<void> {
                if (std::holds_alternative<event::RequestFailed>(event))
                    QMetaObject::invokeMethod(this, [&] { cancellation.cancel(); }, Qt::QueuedConnection);
                return {};
            };
            const auto result =
                ChatClient({server.endpoint("m")}, Caller::Agent, m_network, sink, cancellation)
                    .complete({{{.text = "Hi"}}});
            QVERIFY(!result);
            QCOMPARE(result.error().kind, ErrorKind::Cancelled);
        }
    }

    void aSilentServerTimesOutAtUnknownCost()
    {
        const ScriptedEndpoint server({HttpReply{.hangs = true}});
        Endpoint endpoint = server.endpoint("m");
        endpoint.timeoutSeconds = 1;
        endpoint.retries = 0;
        VERIFY_CONTAINS(errorOf(ask(endpoint)), "No complete reply within 1 seconds");
        QVERIFY(!m_tally.agentSpend.total());
    }

    void sendsNothingThatCouldNotBeRecorded()
    {
        const ScriptedEndpoint server({says("Hi")});
        const EventSink full = [](const Event &) -> Result<void> {
            return fail(ErrorKind::Storage, "disk full");
        };
        QCOMPARE(errorOf(ChatClient({server.endpoint("m")}, Caller::Agent, m_network, full, Cancellation())
                             .complete({})),
                 "disk full");
        QVERIFY(server.requests().isEmpty());
    }

    void readsRetryAfterInEveryForm()
    {
        const auto delay = [](const Headers &headers) {
            return must(requestedDelay({.headers = headers})).count();
        };
        QCOMPARE(delay({{"retry-after", "2"}, {"retry-after-ms", "150"}}), 150);
        QCOMPARE(delay({{"retry-after", "1.5"}}), 1500);
        QCOMPARE(delay({{"retry-after", "Sun, 06 Nov 1994 08:49:37 GMT"}}), 0);
        QCOMPARE(delay({{"retry-after", "Fri, 01 Jan 2100 00:00:00 GMT"}}), 3600000);
    }
};

DWB_TEST(ChatClientTest)
#include "tst_chat_client.moc"
