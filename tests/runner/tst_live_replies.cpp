#include "runner/live_replies.h"
#include "support/bench.h"
#include "support/imports.h"

using namespace dwb;
using namespace dwb::test;

class LiveRepliesTest : public QObject
{
    Q_OBJECT

    LiveRepliesByAttempt published(LiveReplies &replies) const
    {
        replies.publish();
        return readLiveReplies(m_desk.workspace(), m_record);
    }

    Desk m_desk;
    ExperimentRecord m_record{.key = "key"};

private slots:
    void nothingIsPublishedUntilSomebodyWatches()
    {
        LiveReplies replies(m_desk.workspace(), m_record);
        LiveReplies::Slot call(replies);
        call.begin(7, "openai-chat");
        call.receive(calls("message_user", {{"message", "Which word?"}}, "I must ask.").body);
        QVERIFY(published(replies).isEmpty());

        const auto watch = must(watchLiveReplies(m_desk.workspace(), m_record));
        EVENTUALLY(published(replies).value(7) == LiveReply({LiveReply::Kind::Question, "Which word?"}));
        call.end();
        EVENTUALLY(published(replies).isEmpty());
    }

    void aLongReplyIsCutToItsEnd()
    {
        const auto watch = must(watchLiveReplies(m_desk.workspace(), m_record));
        LiveReplies replies(m_desk.workspace(), m_record);
        LiveReplies::Slot call(replies);
        call.begin(7, "openai-chat");
        call.receive(says(QString("word ").repeated(200) + "last").body);
        const QString text = published(replies).value(7).text;
        QVERIFY(text.endsWith("word last"));
        QCOMPARE(text.size(), 300);

        replies.withdraw();
        QVERIFY(readLiveReplies(m_desk.workspace(), m_record).isEmpty());
    }
};

DWB_TEST(LiveRepliesTest)
#include "tst_live_replies.moc"
