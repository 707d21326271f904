#include "agents/command/relayed_tools.h"
#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;

class RelayedToolsTest : public QObject
{
    Q_OBJECT

private slots:
    void aResultIsRecordedOnce_data()
    {
        QTest::addColumn<QString>("body");
        QTest::newRow("openai-chat, with an id used again")
            << R"({"messages": [{"role": "tool", "tool_call_id": "c1", "content": "earlier"},
                                {"role": "tool", "tool_call_id": "c1", "content": "a.py"}]})";
        QTest::newRow("openai-responses")
            << R"({"input": [{"type": "function_call_output", "call_id": "c1", "output": "a.py"}]})";
        QTest::newRow("anthropic") << R"({"messages": [{"role": "user", "content": [
            {"type": "tool_result", "tool_use_id": "c1", "content": [{"type": "text", "text": "a.py"}]}]}]})";
    }

    void aResultIsRecordedOnce()
    {
        QFETCH(QString, body);
        QList<Event> events;
        const EventSink keep = [&](const Event &event) {
            events << event;
            return Result<void>();
        };
        RelayedTools tools(keep, 1000);
        must(tools.noteCallsIn({.message = {.toolCalls = {{"c1", "bash", "{}"}}}}));
        for (const QString &request : {QString("not JSON"), body, body})
            must(tools.noteResultsIn(request.toUtf8()));
        const QList<event::ToolFinished> results = eventsOf<event::ToolFinished>(events);
        QCOMPARE(results.size(), 1);
        QCOMPARE(results.first().output, "a.py");
    }
};

DWB_TEST(RelayedToolsTest)
#include "tst_relayed_tools.moc"
