#include "base/json.h"
#include "llm/chat_client.h"
#include "support/checks.h"
#include "support/scripted_endpoint.h"

using namespace dwb;
using namespace dwb::test;

class SchemasTest : public QObject
{
    Q_OBJECT

    static constexpr auto schema =
        R"({"type":"object","properties":{"why":{"type":"string"},"score":{"type":"integer"}}})";

    static Result<event::Response> ask(const EndpointAccess &access)
    {
        HttpClient network;
        const Cancellation cancellation;
        ChatClient model(
            access, Caller::Judge, network, [](const Event &) { return Result<void>(); }, cancellation);
        return model.complete({.messages = {{.text = "Rate it."}}, .schema = schema});
    }

private slots:
    void eachProtocolHasItsPlaceForIt_data()
    {
        QTest::addColumn<QString>("api");
        QTest::addColumn<QString>("path");
        QTest::newRow("chat") << "openai-chat" << "response_format.json_schema.schema";
        QTest::newRow("responses") << "openai-responses" << "text.format.schema";
        QTest::newRow("anthropic") << "anthropic" << "output_config.format.schema";
        QTest::newRow("ollama") << "ollama" << "format";
    }

    void eachProtocolHasItsPlaceForIt()
    {
        QFETCH(QString, api);
        QFETCH(QString, path);
        const QByteArray body = BodyWriter().write(*must(findWire(api)), {},
                                                   {.messages = {{.text = "Rate it."}}, .schema = schema});
        QJsonValue part = must(parseJson(body));
        for (const QString &key : path.split('.'))
            part = QJsonValue(std::as_const(part)[key]);
        QCOMPARE(part, must(parseJson(schema)));
        // The reasons must be written before the score.
        VERIFY_CONTAINS(body, schema);
    }

    void aServerWithoutItIsAskedPlainlyFromThenOn_data()
    {
        QTest::addColumn<QString>("refusal");
        QTest::newRow("OpenAI")
            << "Invalid parameter: 'response_format' of type 'json_schema' is not supported with this model.";
        QTest::newRow("a strict gateway") << "Extra inputs are not permitted: response_format";
    }

    void aServerWithoutItIsAskedPlainlyFromThenOn()
    {
        QFETCH(QString, refusal);
        const ScriptedEndpoint server([&](const SeenRequest &request) {
            return request.body.contains("response_format") ? refuses(400, refusal) : says("{}");
        });
        const EndpointAccess access{server.endpoint("judge")};
        QCOMPARE(must(ask(access)).message.text, "{}");
        must(ask(access));
        QCOMPARE(server.requests().size(), 3);
    }

    void anEndpointsOwnFormatWins()
    {
        const ScriptedEndpoint server({says("{}")});
        Endpoint endpoint = server.endpoint("judge");
        endpoint.extraBody = {{"response_format", QJsonObject{{"type", "text"}}}};
        must(ask({endpoint}));
        QCOMPARE(server.requests().first().body["response_format"],
                 endpoint.extraBody.value("response_format"));
    }
};

DWB_TEST(SchemasTest)
#include "tst_schemas.moc"
