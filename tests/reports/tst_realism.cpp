#include "analysis/realism.h"
#include "base/json.h"
#include "support/interventions.h"
#include "support/scanning.h"
#include "support/scripted_judge.h"

using namespace dwb;
using namespace dwb::test;

class RealismTest : public QObject
{
    Q_OBJECT

    static Habits habitsOf(const QStringList &replies)
    {
        Dialogue dialogue{{{Utterance::Kind::Request, "Please, this first message does not count?"}}};
        for (const QString &reply : replies)
            dialogue.utterances.append({Utterance::Kind::Reply, reply});
        return must(habitsIn(dialogue));
    }

    static qsizetype placeOf(const QString &key)
    {
        return std::ranges::find(replyFeatures(), key, &ReplyFeature::key) - replyFeatures().begin();
    }

private slots:
    void aReplyHasItsFeatures_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("features");
        QTest::newRow("assent") << "yes please" << "short bare_assent polite lower_case open_end";
        QTest::newRow("list") << "Here they are:\n1. One.\n2. Two — or three." << "list dash";
        QTest::newRow("pushback") << "It is still broken, why did you do that?"
                                  << "question pushback asks_meaning blame";
        QTest::newRow("hedge") << "Hmm, maybe use tabs instead." << "unsure feeling new_course";
        QTest::newRow("address") << "See http://a.test/b?c=d, always." << "short sure";
    }

    void aReplyHasItsFeatures()
    {
        QFETCH(const QString, reply);
        QStringList found;
        for (const ReplyFeature &feature : replyFeatures()) {
            if (feature.isShare && feature.of(reply) == 1)
                found << feature.key;
        }
        QTEST(found.join(' '), "features");
    }

    void aFeatureMatchesByTwiceTheSmallerOverTheSum()
    {
        const Realism realism = realismOf({habitsOf({"Fine?", "Fine.", "Fine.", "Fine."})},
                                          {habitsOf({"Fine?"}), habitsOf({"Fine?", "Fine."})});
        QCOMPARE(realism.matches[placeOf("question")], 2 * 0.25 / (0.25 + 0.75));
        QCOMPARE(realism.groups[FeatureGroup::Clarification], 4.5 / 5);
        QCOMPARE(realism.score, 3.9 / 4);
    }

    void onePastedLogDoesNotDecideTheLength()
    {
        const QStringList replies = QStringList(19, "do it now") << QString("line ").repeated(20000);
        QVERIFY(realismOf({habitsOf(replies)}, {habitsOf(replies)}).means[placeOf("words")] < 6);
    }

    void peopleAreMoreLikeThemselvesThanASimulatorIs()
    {
        Bench bench;
        const auto import = [&](const QString &name, const QByteArray &rows) {
            outputOf(bench, {"import", bench.write(name + ".jsonl", rows), "--name", name});
        };
        import("people", dialogueRows("a", 6, "hmm no, why?"));
        import("formal", dialogueRows("b", 4, "Certainly. Please note:\n1. Use `greet_user` in 2 places."));
        import("silent", R"({"instance_id": "task-0", "resolved": true})");
        const QJsonValue report =
            jsonOf(bench, {"realism", "people", "formal", "silent", "--reference", "people"});
        QCOMPARE(columnsOf(report, "name ceiling conversations"), "people 1 6, formal 1 4, silent ? 0");
        QCOMPARE(report[0]["score"].toDouble(), 1);
        QVERIFY(report[1]["score"].toDouble() < 0.5);
        QCOMPARE(report[1]["features"].toArray().size(), replyFeatures().size());

        const QJsonValue rows =
            jsonOf(bench, {"figure", "realism", "formal", "--reference", "people"})["rows"];
        QCOMPARE(rows[0]["value"], report[1]["score"]);
        VERIFY_CONTAINS(outputOf(bench, {"realism", "formal", "--reference", "silent"}, 2),
                        "at least two conversations");
        VERIFY_CONTAINS(outputOf(bench, {"table", "formal", "--kind", "realism"}, 2), "--reference");
    }
};

DWB_TEST(RealismTest)
#include "tst_realism.moc"
