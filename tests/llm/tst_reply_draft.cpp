#include "base/json.h"
#include "llm/wire.h"
#include "support/checks.h"
#include "support/token_streams.h"

using namespace dwb;
using namespace dwb::test;

class ReplyDraftTest : public QObject
{
    Q_OBJECT

private slots:
    void followsAStreamThatIsCutAnywhere_data()
    {
        QTest::addColumn<QString>("api");
        for (const char *api : {"openai-chat", "openai-responses", "anthropic", "ollama"})
            QTest::newRow(api) << api;
    }

    void followsAStreamThatIsCutAnywhere()
    {
        QFETCH(const QString, api);
        DraftReader reader(*must(findWire(api)));
        QStringList texts;
        for (const char byte : longReply(api, 2)) {
            reader.add(QByteArray(1, byte));
            texts << reader.draft().text;
        }
        texts.removeDuplicates();
        QCOMPARE(texts, QStringList({"", " word", " word word"}));
        QCOMPARE(reader.draft().thinking, " word word");
        VERIFY_CONTAINS(reader.draft().arguments, " word word");
    }

    void namesTheCallOfAResponse()
    {
        DraftReader reader(*must(findWire("openai-responses")));
        const QJsonObject call{{"type", "function_call"}, {"name", "bash"}};
        const QList<QJsonObject> events{
            {{"type", "response.output_item.added"}, {"item", call}},
            {{"type", "response.function_call_arguments.delta"}, {"delta", "{\"command\":\"ls -"}}};
        for (const QJsonObject &event : events)
            reader.add("data: " + compactJson(event) + "\r\n\r\n");
        QCOMPARE(reader.draft().tool, "bash");
        QCOMPARE(reader.draft().argument("command"), "ls -");
    }

    void passesOverWhatIsNoEvent()
    {
        DraftReader reader(*must(findWire("openai-chat")));
        reader.add(": ping\n<html>\ndata: {\"choices\": 7}\ndata: {broken\n"
                   "data: {\"choices\":[{\"delta\":{\"content\":\"Hi\"}}]}\n\ndata: [DONE]\n");
        QCOMPARE(reader.draft().text, "Hi");
    }

    void readsAnArgumentThatBreaksOff_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("command");
        QTest::newRow("in its name") << "{\"comm" << "";
        QTest::newRow("in a word") << "{\"command\": \"ec" << "ec";
        QTest::newRow("in an escape") << "{\"command\":\"a\\nb\\" << "a\nb";
        QTest::newRow("in a code point") << "{\"command\":\"\\u00e9\\u00" << "é";
        QTest::newRow("in a pair") << "{\"command\":\"a\\ud83d" << "a";
        QTest::newRow("in the next") << "{\"command\":\"\\\"a\\\"\",\"b" << "\"a\"";
    }

    void readsAnArgumentThatBreaksOff()
    {
        QFETCH(const QString, arguments);
        QTEST(ReplyDraft{.arguments = arguments}.argument("command"), "command");
    }
};

DWB_TEST(ReplyDraftTest)
#include "tst_reply_draft.moc"
