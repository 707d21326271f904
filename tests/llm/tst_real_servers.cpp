#include "agents/conversation.h"
#include "base/json.h"
#include "endpoints/endpoint_trial.h"
#include "formats/experiment/endpoint_tables.h"
#include "llm/api_errors.h"
#include "llm/relay.h"
#include "support/bench.h"
#include "support/server_rules.h"
#include "support/token_streams.h"

#include <QLocalSocket>

using namespace dwb;
using namespace dwb::test;

// Where providers' servers differ from their common protocol.
class RealServersTest : public QObject
{
    Q_OBJECT

    ChatClient clientOf(const Endpoint &endpoint)
    {
        const EventSink ignore = [](const Event &) { return Result<void>(); };
        return ChatClient({endpoint, "sk-secret"}, Caller::Agent, m_network, ignore, m_never);
    }

    Result<event::Response> ask(const Endpoint &endpoint)
    {
        return clientOf(endpoint).complete({.messages = {{.text = "Hi"}}});
    }

    static QJsonObject object(const char *json) { return must(parseJson(json)).toObject(); }

    static QJsonObject joined(const QList<const char *> &deltas)
    {
        QList<QJsonObject> objects;
        for (const char *delta : deltas)
            objects << object(delta);
        return must(must(findWire("openai-chat"))->decode(streamOf(objects, "stop").body)).message.raw;
    }

    static ErrorKind kindOf(int status, const QString &message)
    {
        return httpError({.status = status, .body = refuses(status, message).body}).kind;
    }

    HttpClient m_network;
    Cancellation m_never;

private slots:
    void aReplyStreamedTokenByTokenComesOutWhole_data()
    {
        QTest::addColumn<QString>("api");
        for (const char *api : {"openai-chat", "openai-responses", "anthropic", "ollama"})
            QTest::newRow(api) << api;
    }

    void aReplyStreamedTokenByTokenComesOutWhole()
    {
        QFETCH(QString, api);
        const QString words = QString(" word").repeated(5000);
        const ScriptedEndpoint server({{.body = longReply(api, 5000)}});
        Endpoint endpoint = server.endpoint("m");
        endpoint.api = api;
        const Message message = must(ask(endpoint)).message;
        QCOMPARE(message.text, words);
        QCOMPARE(message.toolCalls, QList<ToolCall>({{"call_1", "finish", jsonText({{"message", words}})}}));
        QVERIFY(jsonText(message.raw).count(words) >= 2);
    }

    void fragmentsOfReasoningAreJoinedByTypeAndIndex()
    {
        const QJsonObject raw = joined(
            {R"({"reasoning_details": [{"type": "reasoning.text", "index": 0, "format": "f", "text": "Let"}]})",
             R"({"reasoning_details": [{"type": "reasoning.summary", "index": 0, "summary": "In short"}]})",
             R"({"reasoning_details": [{"type": "reasoning.text", "index": 0, "format": "f", "text": " me"}]})",
             R"({"reasoning_details": [{"type": "reasoning.text", "index": 0, "signature": "SIG"}]})",
             R"({"reasoning_details": [{"type": "reasoning.text", "index": 0, "text": "Again"}]})",
             R"({"reasoning_details": [{"type": "reasoning.encrypted", "index": 1, "data": "A"}]})",
             R"({"reasoning_details": [{"type": "reasoning.encrypted", "index": 1, "data": "B"}]})"});
        QCOMPARE(raw, object(R"({"reasoning_details": [
            {"type": "reasoning.text", "index": 0, "format": "f", "text": "Let me", "signature": "SIG"},
            {"type": "reasoning.summary", "index": 0, "summary": "In short"},
            {"type": "reasoning.text", "index": 0, "text": "Again"},
            {"type": "reasoning.encrypted", "index": 1, "data": "A"},
            {"type": "reasoning.encrypted", "index": 1, "data": "B"}]})"));
    }

    void mistralsThinkingAndTextShareOneField()
    {
        const QJsonObject raw =
            joined({R"({"content": [{"type": "thinking", "thinking": [{"type": "text", "text": "H"}]}]})",
                    R"({"content": [{"type": "thinking", "thinking": [{"type": "text", "text": "m"}]}]})",
                    R"({"content": "Ye"})", R"({"content": "s"})"});
        QCOMPARE(raw,
                 object(R"({"content": [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm"}]},
                                             {"type": "text", "text": "Yes"}]})"));
    }

    void overflowIsKnownInAnyWords_data()
    {
        QTest::addColumn<QString>("said");
        for (
            const char *said : {
                "The input (9 tokens) is longer than the model's context length (8 tokens).",
                ("You passed 9 input tokens and requested 0 output tokens. However, the model's context "
                 "length is only 8"),
                ("'max_tokens' is too large: 2. This model's maximum context length is 8 tokens and your "
                 "request has 7"),
                "The decoder prompt (length 9) is longer than the maximum model length of 8.",
                "Input is too long for requested model.",
                "Too many input tokens. Max input tokens: 8, request input token count: 9",
                ("Input validation error: `inputs` tokens + `max_new_tokens` must be <= 8. Given: 9 `inputs` "
                 "tokens"),
                "Input validation error: `inputs` must have less than 8 tokens. Given: 9",
                "This model's maximum prompt length is 8 but the request contains 9 tokens.",
                "Invalid request: Your request exceeded model token limit: 8",
                "the request exceeds the available context size, try increasing it",
                "Please reduce the length of the messages or completion.",
                ("Please reduce the length of the messages or completion. Current length is 9 while limit is "
                 "8"),
                "The input token count (9) exceeds the maximum number of tokens allowed (8).",
                "Your input exceeds the context window of this model.",
                "input length and `max_tokens` exceed context limit: 7 + 2 > 8",
                ("Prompt contains 9 tokens and 0 draft tokens, too large for model with 8 maximum context "
                 "length"),
                "prompt token count of 9 exceeds the limit of 8",
                "invalid params, context window exceeds limit",
                "Range of input length should be [1, 8]",
                "The number of tokens to keep from the initial prompt is greater than the context length",
                "Trying to keep the first 9 tokens when context the overflows.",
                "too many tokens: total number of tokens in the prompt cannot exceed 8",
                "Input tokens exceed the configured limit of 8 tokens.",
                "Request payload size exceeds the limit: 8 bytes.",
                "max_tokens must be at least 1, got -312.",
                "Prompt exceeds max length",
                "Prompt 超长",
            })
            QTest::newRow(said) << said;
    }

    void overflowIsKnownInAnyWords()
    {
        QFETCH(QString, said);
        QCOMPARE(kindOf(400, said), ErrorKind::ContextOverflow);
        QCOMPARE(httpError({.status = 422, .body = compactJson({{"detail", said}})}).kind,
                 ErrorKind::ContextOverflow);
        QCOMPARE(must(errorInside(QJsonObject{{"error", said}})).kind, ErrorKind::ContextOverflow);
    }

    void otherLimitsAreNoOverflow_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        QTest::addColumn<ErrorKind>("kind");
        const auto row = [](int status, const char *said, ErrorKind kind) {
            QTest::newRow(said) << status << said << kind;
        };
        row(429, "Too many tokens, please wait before trying again.", ErrorKind::Transient);
        row(413, "Request too large for model on tokens per minute (TPM): Limit 8, Requested 9",
            ErrorKind::Failed);
        row(400, "max_tokens is too large: 9. This model supports at most 8 completion tokens.",
            ErrorKind::Failed);
        row(400, "Invalid 'messages[2].tool_calls[0].id': string too long. Expected maximum length 40",
            ErrorKind::Failed);
        row(400, "max_tokens must be at least 1, got -1.", ErrorKind::Failed);
        row(500, "context deadline exceeded", ErrorKind::Transient);
        row(504, "Request took too long to complete", ErrorKind::Transient);
        row(503, "Request queue size exceeded", ErrorKind::Transient);
        row(500, "failed to create context: buffer size exceeds the device memory", ErrorKind::Transient);
        row(403, "Monthly token limit exceeded", ErrorKind::EndpointUnusable);
        row(400, "Request Header Or Cookie Too Large", ErrorKind::Failed);
        row(400, "max_tokens=9 cannot be greater than max_model_len=8", ErrorKind::Failed);
        row(402, "Prompt tokens limit exceeded: 9 > 8. Add more credits.", ErrorKind::QuotaExhausted);
        row(429, "Quota exceeded: GenerateRequestsPerDayPerProjectPerModel", ErrorKind::QuotaExhausted);
        row(429, "Quota exceeded: GenerateRequestsPerMinutePerProjectPerModel", ErrorKind::Transient);
        row(500, "The model produced output that does not match the expected format",
            ErrorKind::MalformedReply);
        row(400, "tool call validation failed: parameters did not match schema", ErrorKind::MalformedReply);
    }

    void otherLimitsAreNoOverflow()
    {
        QFETCH(int, status);
        QFETCH(QString, said);
        QFETCH(ErrorKind, kind);
        QCOMPARE(kindOf(status, said), kind);
    }

    void aReplyThatStoppedShortIsNeverWhole()
    {
        const auto decode = [](const QJsonObject &delta, const QString &reason) {
            return must(findWire("openai-chat"))->decode(streamOf({delta}, reason).body);
        };
        const QJsonObject half{{"content", "I think the"}};
        QVERIFY(must(decode(half, "max_tokens")).cutOff);
        QVERIFY(must(decode(half, "model_length")).overflowed);
        VERIFY_CONTAINS(errorOf(decode(half, "abort")), "broke off");
        QVERIFY(must(decode({{"refusal", "I cannot."}}, "stop")).refused);
    }

    void geminisDelayIsInTheBody()
    {
        const QByteArray body = R"([{"error": {"code": 429, "details": [{"retryDelay": "58s"}]}}])";
        QCOMPARE(must(requestedDelay({.status = 429, .body = body})).count(), 59000);
    }

    void aModelThatDoesNotReasonIsAskedForNoReasoningTwice()
    {
        const ScriptedEndpoint server({{.body = longReply("openai-responses", 1)}});
        Endpoint endpoint = server.endpoint("gpt-4.1");
        endpoint.api = "openai-responses";
        endpoint.retries = 0;
        ChatClient client = clientOf(endpoint);
        must(client.complete({.messages = {{.text = "Hi"}}}));
        must(client.complete({.messages = {{.text = "Hi"}}}));
        QCOMPARE(server.requests().size(), 3);
    }

    void claudeThroughAGatewayAsksForTheCacheUnlessThatIsRefused()
    {
        const ScriptedEndpoint server({says("Hi"), refuses(400, "Unknown field: cache_control"), says("Hi")});
        Endpoint endpoint = server.endpoint("m");
        endpoint.model = "anthropic/claude";
        must(ask(endpoint));
        must(ask(endpoint));
        QCOMPARE(server.requests().first().body.value("cache_control"), QJsonObject({{"type", "ephemeral"}}));
        QVERIFY(!server.requests().last().body.contains("cache_control"));
    }

    void compactionDropsTheThinkingThatIsBoundToWhatChanged()
    {
        Conversation conversation;
        const auto step = [&](const char *raw) {
            conversation.apply(
                event::Response{.message = {.role = Message::Role::Assistant, .raw = object(raw)}});
            conversation.apply(event::ToolFinished{.output = QString(100, 'x')});
        };
        step(R"({"content": [{"type": "thinking", "signature": "BEFORE"}]})");
        step(
            R"({"content": [{"type": "thinking", "signature": "BOUND"}, {"type": "tool_use", "id": "KEPT"}]})");
        step(
            R"({"reasoning_details": [{"format": "anthropic-claude-v1", "text": "BOUND"}, {"data": "GEMINIS"}]})");
        conversation.apply(event::Compacted{1});
        QString raws;
        for (const Message &message : conversation.request().messages)
            raws += jsonText(message.raw);
        for (const char *kept : {"BEFORE", "KEPT", "GEMINIS"})
            VERIFY_CONTAINS(raws, kept);
        VERIFY_LACKS(raws, "BOUND");
    }

    void anEndpointSetsHeadersAndPlacesItsKey()
    {
        const ScriptedEndpoint server({says("Hi")});
        Endpoint endpoint = server.endpoint("m");
        endpoint.apiKeyEnv = "KEY";
        endpoint.headers = {{"Anthropic-Workspace-Id", "w1"}, {"api-key", "{{api_key}}"}};
        QCOMPARE(must(parseEndpoints(endpointsToToml({{"m", endpoint}}))).first(), endpoint);
        must(ask(endpoint));
        const QByteArray head = server.requests().first().head;
        VERIFY_CONTAINS(head, "anthropic-workspace-id: w1");
        VERIFY_CONTAINS(head, "api-key: sk-secret");
        VERIFY_LACKS(head, "Bearer");
    }

    void headersThatWouldDoHarmAreRefused_data()
    {
        QTest::addColumn<QString>("headers");
        QTest::addColumn<QString>("cause");
        QTest::newRow("key") << R"(Authorization = "Bearer sk-1")" << "must not hold a key";
        QTest::newRow("two lines") << R"(X-A = "a\r\nX-B: b")" << "one line";
        QTest::newRow("number") << "X-A = 1" << "in quotes";
        QTest::newRow("host") << R"(Host = "elsewhere")" << "cannot set Host";
        QTest::newRow("no key") << R"(api-key = "{{api_key}}")" << "names no key";
    }

    void headersThatWouldDoHarmAreRefused()
    {
        QFETCH(QString, headers);
        QFETCH(QString, cause);
        const QString error = errorOf(
            parseEndpoints("[endpoints.m]\nbase_url = 'http://h'\nmodel = 'm'\nheaders = {" + headers + '}'));
        VERIFY_CONTAINS(error, cause);
        VERIFY_LACKS(error, "sk-1");
    }

    void thePreflightPlaysAQuestionAReplyAndAnEmptyTurn()
    {
        const ScriptedEndpoint mistral(behindMistralsTemplate(
            [](const SeenRequest &) { return calls("bash", {{"command", "echo ready"}}); }));
        QCOMPARE(tryEndpoint(mistral.endpoint("m"), Caller::Agent, m_never).level, Finding::Level::Ok);

        const ScriptedEndpoint odd([](const SeenRequest &request) {
            return request.repliesSoFar() < 2 ? calls("bash", {{"command", "true"}}) : refuses(400, "No.");
        });
        VERIFY_CONTAINS(tryEndpoint(odd.endpoint("m"), Caller::Agent, m_never).message, "the user's reply");
    }

    void aTemplateWithoutToolCallsIsNamed()
    {
        const ScriptedEndpoint server([](const SeenRequest &request) {
            if (request.path() == "/props")
                return HttpReply{.body = R"({"chat_template_caps": {"supports_tool_calls": false}})"};
            return says("I would run echo.");
        });
        VERIFY_CONTAINS(tryEndpoint(server.endpoint("m"), Caller::Agent, m_never).message,
                        "chat template has no tool calls");
    }

    void theRelayPassesOnlyToolsThatRunInTheClient()
    {
        const ScriptedEndpoint server({{.body = longReply("openai-responses", 1)}});
        Endpoint endpoint = server.endpoint("m");
        endpoint.api = "openai-responses";
        const QTemporaryDir folder;
        Relay relay([] {});
        relay.addModel(clientOf(endpoint), endpoint);
        must(relay.listen(folder.filePath("socket")));
        const QByteArray body = R"({"tools": [{"type": "tool_search", "execution": "client", "name": "KEPT"},
            {"type": "tool_search", "name": "HOSTED"}, {"type": "namespace", "tools": [{"type": "function", "name": "KEPT"}]}],
            "input": [{"type": "additional_tools", "tools": [{"type": "custom", "name": "KEPT"},
            {"type": "web_search", "name": "HOSTED"}]}]})";
        QLocalSocket socket;
        socket.connectToServer(folder.filePath("socket"));
        socket.write("POST /v1/responses HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
                     + QByteArray::number(body.size(), 16) + "\r\n" + body + "\r\n0\r\n\r\n");
        EVENTUALLY(relay.hasRequest());
        QVERIFY(must(relay.serveNext()));
        QCOMPARE(server.requests().first().bytes.count("KEPT"), 3);
        VERIFY_LACKS(server.requests().first().bytes, "HOSTED");
    }
};

DWB_TEST(RealServersTest)
#include "tst_real_servers.moc"
