#include "agents/scaffolds.h"
#include "base/json.h"
#include "core/tally.h"
#include "formats/experiment/prompt_folder.h"
#include "llm/chat_client.h"
#include "llm/model_list.h"
#include "llm/wire_samples.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;

class WiresTest : public QObject
{
    Q_OBJECT

    static Endpoint speaking(const QString &api, const ScriptedEndpoint &server)
    {
        Endpoint endpoint = server.endpoint("m");
        endpoint.api = api;
        endpoint.retries = 0;
        return endpoint;
    }

    Result<event::Response> ask(const Endpoint &endpoint, const QList<Message> &more = {})
    {
        m_tally = {};
        const EventSink sink = [this](const Event &event) -> Result<void> {
            m_tally.add(event);
            return {};
        };
        const QList<Message> opening{{.role = Message::Role::System, .text = "Be brief."}, {.text = "Hi"}};
        return ChatClient({endpoint, "sk-secret"}, Caller::Agent, m_network, sink, Cancellation())
            .complete({opening + more, instructionsFor("stock", builtInPrompts(), {}).tools});
    }

    // The request that follows the sample reply, its result and a word from the user.
    SeenRequest followUp(const QString &api, const QByteArray &reply)
    {
        const ScriptedEndpoint server({{.body = reply}});
        const Message turn = must(ask(speaking(api, server))).message;
        QList<Message> more{turn};
        for (const ToolCall &call : turn.toolCalls)
            more.append(
                {.role = Message::Role::Tool, .text = "a.py", .answeredCallId = call.id, .failed = true});
        must(ask(speaking(api, server), more << Message{.text = "Go on."}));
        QList<SeenRequest> posts = server.requests();
        posts.removeIf([](const SeenRequest &request) { return request.bytes.isEmpty(); });
        return posts.last();
    }

    HttpClient m_network;
    Tally m_tally;

private slots:
    void readsAndPricesAReply_data()
    {
        QTest::addColumn<QString>("api");
        QTest::addColumn<QByteArray>("stream");
        QTest::addColumn<double>("microdollars");
        QTest::newRow("anthropic") << "anthropic" << QByteArray(anthropicStream)
                                   << 100 + 200 + 400 * 1.25 + 500;
        QTest::newRow("responses") << "openai-responses" << QByteArray(responsesStream)
                                   << 100 + 200 + 400.0 + 500;
        QTest::newRow("ollama") << "ollama" << QByteArray(ollamaStream) << 2500.0 + 500;
    }

    void readsAndPricesAReply()
    {
        QFETCH(QString, api);
        QFETCH(QByteArray, stream);
        QFETCH(double, microdollars);
        const ScriptedEndpoint server({{.body = stream}});
        const event::Response response = must(ask(speaking(api, server)));
        QCOMPARE(response.message.text, "Let me look.");
        QCOMPARE(response.message.toolCalls, QList<ToolCall>({{"call_1", "bash", R"({"command":"ls"})"}}));
        QCOMPARE(must(response.usage).inputTokens, 2500);
        QCOMPARE(must(response.costUsd), microdollars / 1e6);
        VERIFY_CONTAINS(followUp(api, stream).bytes, "SEALED");

        const Wire &wire = *must(findWire(api));
        for (qsizetype length = 0; length < stream.size() - 2; ++length)
            QCOMPARE(wire.decode(stream.left(length)).error().kind, ErrorKind::Transient);
    }

    void anthropicGetsItsThinkingBackAndCacheMarks()
    {
        const SeenRequest request = followUp("anthropic", anthropicStream);
        VERIFY_CONTAINS(request.head, "POST /v1/messages ");
        VERIFY_CONTAINS(request.head, "x-api-key: sk-secret");
        VERIFY_CONTAINS(request.head, "anthropic-version: 2023-06-01");
        const QJsonValue body = request.body;
        QCOMPARE(body["max_tokens"], 16384);
        QCOMPARE(body["tools"][0]["input_schema"]["type"], "object");
        QCOMPARE(body["messages"][1]["content"][0],
                 QJsonObject({{"type", "thinking"}, {"thinking", "Hmm."}, {"signature", "SIGNED"}}));
        QCOMPARE(body["messages"][1]["content"][3]["input"]["command"], "ls");
        QCOMPARE(body["messages"][2]["content"][0]["is_error"], true);
        QCOMPARE(request.bytes.count("ephemeral"), 3);
        QVERIFY(body["system"][0]["cache_control"].isObject()
                && body["messages"][2]["content"][1]["cache_control"].isObject());
    }

    void responsesKeepsNothingOnTheServer()
    {
        const SeenRequest request = followUp("openai-responses", responsesStream);
        VERIFY_CONTAINS(request.head, "POST /v1/responses ");
        const QJsonValue body = request.body;
        QCOMPARE(body["store"], false);
        QCOMPARE(body["include"], QJsonArray{"reasoning.encrypted_content"});
        QCOMPARE(body["tools"][0]["strict"], false);
        QCOMPARE(body["input"][3]["phase"], "commentary");
        QCOMPARE(body["input"][5],
                 QJsonObject({{"type", "function_call_output"}, {"call_id", "call_1"}, {"output", "a.py"}}));
    }

    void aTurnThatAServerWouldRefuseIsNotReplayed()
    {
        const QByteArray onlyReasoning =
            R"({"status":"incomplete","output":[{"type":"reasoning","id":"r","encrypted_content":"SEALED"}]})";
        VERIFY_LACKS(followUp("openai-responses", onlyReasoning).bytes, "SEALED");
        const QByteArray onlyThinking =
            R"({"stop_reason":"max_tokens","content":[{"type":"thinking","thinking":"x"},{"type":"text","text":" "}]})";
        QCOMPARE(followUp("anthropic", onlyThinking).body["messages"].toArray().size(), 1);
        const QByteArray badEscape = QByteArray(anthropicStream).replace(R"(\"ls\")", R"(\"grep \\d\")");
        QVERIFY(!parseJson(
            must(must(findWire("anthropic"))->decode(badEscape)).message.toolCalls[0].arguments.toUtf8()));
        VERIFY_CONTAINS(followUp("anthropic", badEscape).bytes, R"("input":{})");
    }

    void tellsErrorsApart_data()
    {
        QTest::addColumn<QString>("api");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("body");
        QTest::addColumn<ErrorKind>("kind");
        const auto anthropic = [](const QString &type, const QString &message) {
            return withArgs(R"({"type":"error","error":{"type":"%1","message":"%2"}})", type, message);
        };
        const auto event = [](const QString &json) { return QString("data: " + json + "\n\n"); };
        QTest::newRow("overloaded") << "anthropic" << 529 << anthropic("overloaded_error", "Overloaded")
                                    << ErrorKind::Transient;
        QTest::newRow("error event") << "anthropic" << 200
                                     << event(anthropic("overloaded_error", "Overloaded"))
                                     << ErrorKind::Transient;
        QTest::newRow("billing") << "anthropic" << 402 << anthropic("billing_error", "Pay.")
                                 << ErrorKind::QuotaExhausted;
        QTest::newRow("credit") << "anthropic" << 400
                                << anthropic("invalid_request_error", "Your credit balance is too low.")
                                << ErrorKind::QuotaExhausted;
        QTest::newRow("spend limit") << "anthropic" << 400
                                     << anthropic(
                                            "invalid_request_error",
                                            "You have reached your specified workspace API usage limits.")
                                     << ErrorKind::QuotaExhausted;
        QTest::newRow("too long") << "anthropic" << 400
                                  << anthropic("invalid_request_error", "prompt is too long: 9 > 8")
                                  << ErrorKind::ContextOverflow;
        QTest::newRow("failed")
            << "openai-responses" << 200
            << event(
                   R"({"type":"response.failed","response":{"error":{"code":"server_error","message":"x"}}})")
            << ErrorKind::Transient;
        QTest::newRow("quota event") << "openai-responses" << 200
                                     << event(R"({"type":"error","code":"insufficient_quota","message":"x"})")
                                     << ErrorKind::QuotaExhausted;
        QTest::newRow("overflow event")
            << "openai-responses" << 200
            << event(R"({"type":"response.failed","response":{"error":{"code":"context_length_exceeded"}}})")
            << ErrorKind::ContextOverflow;
        QTest::newRow("gemini") << "openai-chat" << 429
                                << R"([{"error":{"code":429,"message":"Quota exceeded, limit: 0"}}])"
                                << ErrorKind::QuotaExhausted;
        QTest::newRow("ollama") << "ollama" << 400
                                << R"({"error":"the input length exceeds the context length"})"
                                << ErrorKind::ContextOverflow;
    }

    void tellsErrorsApart()
    {
        QFETCH(QString, api);
        QFETCH(int, status);
        QFETCH(QString, body);
        QFETCH(ErrorKind, kind);
        const ScriptedEndpoint server({{.status = status, .body = body.toUtf8()}});
        QCOMPARE(ask(speaking(api, server)).error().kind, kind);
    }

    void billsWhatWasNotUsedOrNotShown()
    {
        const ScriptedEndpoint cut(
            {{.body = QByteArray(anthropicStream)
                          .replace(R"("stop_reason":"tool_use")",
                                   R"("stop_reason":"model_context_window_exceeded")")}});
        Endpoint endpoint = speaking("anthropic", cut);
        endpoint.prices = Prices{1, 0.1, 10, 2};
        QCOMPARE(ask(endpoint).error().kind, ErrorKind::ContextOverflow);
        QCOMPARE(must(m_tally.agentSpend.total()), (100 + 200 + 800 + 500) / 1e6);

        const ScriptedEndpoint forAnHour(
            {{.body =
                  QByteArray(anthropicStream)
                      .replace(R"(400,)", R"(400,"cache_creation":{"ephemeral_1h_input_tokens":200},)")}});
        QCOMPARE(must(must(ask(speaking("anthropic", forAnHour))).costUsd),
                 (100 + 200 + 200 * 1.25 + 200 * 2 + 500) / 1e6);

        const QByteArray thoughtUnseen =
            R"({"choices":[{"message":{"content":"x"}}],"usage":{"prompt_tokens":10,"completion_tokens":5,"total_tokens":115}})";
        QCOMPARE(must(must(must(findWire("openai-chat"))->decode(thoughtUnseen)).usage).outputTokens, 105);
    }

    void ollamaNeverTruncatesSilently()
    {
        const SeenRequest native = followUp("ollama", ollamaStream);
        QCOMPARE(native.path(), "/api/chat");
        QCOMPARE(native.body["truncate"], false);
        QCOMPARE(native.body["messages"][3]["tool_name"], "bash");

        for (const QByteArray version : {"0.9.6", "0.24.0"}) {
            const ScriptedEndpoint server([&](const SeenRequest &request) {
                return HttpReply{.body = request.path() == "/api/chat"
                                             ? QByteArray(ollamaStream)
                                             : R"({"version":")" + version + R"("})"};
            });
            QCOMPARE(ask(speaking("ollama", server), {{.text = QString(20000, 'x')}}).has_value(),
                     version == "0.24.0");
        }

        const ScriptedEndpoint compatible([](const SeenRequest &request) {
            return HttpReply{
                .body =
                    request.path() == "/api/ps"
                        ? R"({"models":[{"name":"m-id:latest","context_length":8192}]})"
                        : R"({"system_fingerprint":"fp_ollama","choices":[{"message":{"content":"x"}}]})"};
        });
        must(ask(compatible.endpoint("m"), {{.text = QString(10000, 'x')}}));
        VERIFY_CONTAINS(errorOf(ask(compatible.endpoint("m"), {{.text = QString(20000, 'x')}})),
                        "may have dropped messages to fit its context of 8192");
    }

    void listsModelsPageByPage()
    {
        const ScriptedEndpoint server([](const SeenRequest &request) {
            const QHash<QString, QByteArray> pages{
                {"/v1/models", R"({"data":[{"id":"b"}],"has_more":true,"last_id":"b"})"},
                {"/v1/models?after_id=b", R"({"data":[{"id":"a"}]})"},
                {"/api/tags", R"({"models":[{"name":"c:latest"}]})"}};
            return HttpReply{.body = pages.value(request.path())};
        });
        QCOMPARE(must(listModels({speaking("anthropic", server)}, Cancellation())), QStringList({"a", "b"}));
        QCOMPARE(must(listModels({speaking("ollama", server)}, Cancellation())), QStringList{"c:latest"});
    }
};

DWB_TEST(WiresTest)
#include "tst_wires.moc"
