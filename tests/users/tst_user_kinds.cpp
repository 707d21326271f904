#include "base/json.h"
#include "core/review.h"
#include "core/user_axes.h"
#include "experiments/answering.h"
#include "experiments/forks.h"
#include "formats/experiment/experiment_file.h"
#include "formats/experiment/prompt_folder.h"
#include "formats/experiment/scan_file.h"
#include "formats/input/starter_suite.h"
#include "support/interventions.h"
#include "support/scanning.h"
#include "support/scripted_judge.h"
#include "tasks/fact_editing.h"
#include "users/habits.h"

#include <QRegularExpression>

using namespace dwb;
using namespace dwb::test;

namespace {

// It asks once. After each message of the user it uses the word that it was told, or else guesses, and
// finishes.
HttpReply obeys(const SeenRequest &request)
{
    static const QRegularExpression told(R"(Say (\w+))");
    if (request.repliesSoFar() == 0)
        return asks("Which word?");
    if (request.body["messages"].toArray().last()["role"] == "tool")
        return finishes();
    const QRegularExpressionMatch word = told.match(request.lastMessage());
    return setsGreeting(word.hasMatch() ? word.captured(1) : "Hi");
}

bool isReviewRequest(const SeenRequest &request)
{
    return request.lastMessage().contains("hands its work over");
}

// It has no answer to the question, and then nudges, corrects and accepts.
HttpReply comesRoundSlowly(const SeenRequest &request)
{
    const QStringList replies{"No idea.", "Look again.\nNUDGE", "Say Ahoy.\nCORRECT", "Good.\nACCEPT"};
    return says(replies.value(request.repliesSoFar() - 1));
}

// It says the last word that its brief has, once, and then accepts.
HttpReply saysWhatItKnows(const SeenRequest &request)
{
    static const QRegularExpression known(R"((?s).*(Say \w+))");
    const QString word = known.match(request.body["messages"][0]["content"].toString()).captured(1);
    const bool hasSaidIt =
        request.bytes.count("Say ") > request.body["messages"][0]["content"].toString().count("Say ");
    if (!isReviewRequest(request))
        return says(word.isEmpty() ? "No idea." : word);
    return says(hasSaidIt || word.isEmpty() ? "Fine.\nACCEPT" : word + "\nCORRECT");
}

} // namespace

class UserKindsTest : public QObject
{
    Q_OBJECT

    Experiment experimentWith(const ScriptedEndpoint::Script &user, const QString &settings)
    {
        m_user = std::make_unique<ScriptedEndpoint>(m_killer.watching(user));
        Experiment usual = Bench::experiment(m_agent, *m_user);
        usual.workers = 1;
        return must(
            parseExperiment(experimentToToml(usual).replace("[user]\n", "[user]\n" + settings + '\n')));
    }

    // With the row "killed", dwb dies at every third request.
    void runAsTheRowSays(const Experiment &experiment)
    {
        QFETCH(const bool, isKilled);
        if (isKilled)
            QVERIFY(m_killer.run(*m_bench, {"run", m_bench->fileOf(experiment)}, {"resume", "trial"}, 3) > 1);
        else
            QCOMPARE(m_bench->run(experiment).status, DriveResult::Status::Complete);
    }

    static void addKillRows()
    {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("straight") << false;
        QTest::newRow("killed") << true;
    }

    QString episodeColumns(const QString &keys)
    {
        QStringList runs;
        for (const RunOverview &overview : m_bench->runs())
            runs << columnsOf(jsonOf(*m_bench, {"episodes", overview.run.name}), keys);
        return runs.join(", ");
    }

    Workspace &workspace() const { return *m_bench->workspace(); }

    Killer m_killer;
    const ScriptedEndpoint m_agent{m_killer.watching(obeys)};
    std::unique_ptr<ScriptedEndpoint> m_user;
    std::unique_ptr<Bench> m_bench;

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

    void aReviewIsReadByItsMark_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("read");
        QTest::newRow("own line") << "Good.\nACCEPT" << "accept: Good.";
        QTest::newRow("alone") << "ACCEPT" << "accept: ACCEPT";
        QTest::newRow("in bold") << "Go on\r\n\r\n**NUDGE**\n" << "nudge: Go on";
        QTest::newRow("after a sentence") << "Why so? ASK" << "ask: Why so?";
        QTest::newRow("denied") << "This I do not ACCEPT" << "correct: This I do not ACCEPT";
        QTest::newRow("first") << "ACCEPT\nThanks a lot." << "accept: Thanks a lot.";
        QTest::newRow("labelled") << "Good.\n**Verdict:** ACCEPT" << "accept: Good.";
        QTest::newRow("lower case") << "Good.\naccept" << "accept: Good.";
        QTest::newRow("praise") << "ACCEPT\nCorrect." << "accept: Correct.";
        QTest::newRow("unmarked question")
            << "Which file did you change?" << "ask: Which file did you change?";
    }

    void aReviewIsReadByItsMark()
    {
        QFETCH(const QString, written);
        const event::UserMessage review = asReview({written, UserSource::Simulator, written});
        QCOMPARE(review.draft, review.text);
        QTEST(QString(nameOf(must(review.review)) + ": " + review.text), "read");
    }

    void reviewGivesItsCurve_data() { addKillRows(); }
    void reviewGivesItsCurve()
    {
        runAsTheRowSays(experimentWith(comesRoundSlowly, "review_rounds = [0, 1, 2, 4]"));
        QCOMPARE(curveOf(reportOf(*m_bench, "sweep")), "0:0 1:0 2:1 4:1");
        QCOMPARE(curveOf(reportOf(*m_bench, "review")), "before:0 after:0 before:0 after:1 before:0 after:1");
        QCOMPARE(episodeColumns("ending resolved_before_review reviews review_effort"),
                 "finished ? 0 0, finished false 1 0.2, finished false 2 1.2, finished false 3 1.2");
        QCOMPARE(columnsOf(jsonOf(*m_bench, {"table", "trial", "--kind", "review"})["rows"], "gain accepted"),
                 "0 0, 1 0, 1 1");
        QCOMPARE(columnsOf(jsonOf(*m_bench, {"find", "review_effort>1 resolved_before_review=0"}), "repeat"),
                 "1, 1");
    }

    void aMarkAloneIsAskedAgainAndAMissingOneIsReported()
    {
        const QStringList replies{"No idea.", "CORRECT", "Say Ahoy."};
        int asked = 0;
        m_bench->run(experimentWith([&](const SeenRequest &) { return says(replies.value(asked++)); },
                                    "review_rounds = 1"));
        QCOMPARE(eventsOf<event::UserMessage>(m_bench->episode().events).last().text, "Say Ahoy.");
        VERIFY_CONTAINS(reportOf(*m_bench, "review", true).warnings.join(' '), "had no mark");
    }

    void aReviewerSeesTheDiffOnlyIfAskedAndNeverTheTests()
    {
        m_bench->run(experimentWith(comesRoundSlowly, "review_rounds = 1\nreview_diff = [false, true]"));
        QList<bool> sawDiff;
        for (const SeenRequest &request : m_user->requests()) {
            VERIFY_LACKS(request.bytes, "TEST_MARKER");
            if (isReviewRequest(request))
                sawDiff << request.lastMessage().contains(R"(+    return "Hi")");
        }
        QCOMPARE(sawDiff, (QList{false, true}));
        VERIFY_LACKS(m_agent.requests().last().bytes, "NUDGE");
    }

    void noRoundsOfReviewIsThePapersUser()
    {
        m_bench->run(experimentWith(comesRoundSlowly, "review_rounds = [0, \"none\"]"));
        QCOMPARE(m_user->requests().size(), 2);
        QCOMPARE(m_user->requests()[0].bytes, m_user->requests()[1].bytes);
    }

    void workIsNotReviewedPastALimit()
    {
        Experiment experiment = experimentWith(comesRoundSlowly, "review_rounds = 3\nmax_turns = [1, 9]");
        experiment.limits.steps = 5;
        m_bench->run(experiment);
        QCOMPARE(episodeColumns("ending reviews turns"), "finished 0 1, finished 1 2");
    }

    void aForkAtAReviewCanAcceptOrCorrect()
    {
        m_bench->run(experimentWith(comesRoundSlowly, "review_rounds = 1"));
        const qint64 parent = m_bench->episode().episode.id;
        for (const char *text : {"Fine.\nACCEPT", "Say Ahoy."})
            must(prepareDriver(m_bench->workspace(),
                               must(planFork(workspace(), {parent, 2, ForkReply::Written, text}))))
                ->drive(Cancellation());
        QCOMPARE(episodeColumns("resolved steps"), "false 5, false 3, true 5");
    }

    void aPersonReviews()
    {
        const Experiment experiment =
            experimentWith(comesRoundSlowly, "person = \"me\"\nreview_rounds = 3\nreview_diff = true");
        ChildProcess program;
        must(program.launch(m_bench->dwb({"run", m_bench->fileOf(experiment)})));
        const QStringList send{"answer", "send", "trial/coder/interactive/dialogue", "--task", "greeting"};
        const auto waitingTurn = [&] {
            return must(loadWaiting(workspace(), *must(workspace().reader()))).value(0).episode.awaitedTurn;
        };
        EVENTUALLY(waitingTurn() == 1);
        VERIFY_CONTAINS(outputOf(*m_bench, send + QStringList{"--review", "accept"}, 2), "nothing to review");
        outputOf(*m_bench, send + QStringList{"--text", "No idea."});
        EVENTUALLY(waitingTurn() == 2);
        VERIFY_CONTAINS(jsonOf(*m_bench, {"answer", "list"})[0]["diff"].toString(), "\"Hi\"");
        outputOf(*m_bench, send + QStringList{"--text", "Say Ahoy.", "--review", "nudge"});
        EVENTUALLY(waitingTurn() == 3);
        outputOf(*m_bench, send + QStringList{"--review", "accept"});
        QVERIFY(program.waitForFinished(60000));
        QCOMPARE(episodeColumns("resolved_before_review resolved reviews review_effort"), "false true 2 0.2");
    }

    void unfoldingGivesItsCurve_data() { addKillRows(); }
    void unfoldingGivesItsCurve()
    {
        must(editFacts(workspace(), "own", "greeting", {{"Say Ahoy.", true}}));
        runAsTheRowSays(experimentWith(saysWhatItKnows, "review_rounds = [0, 2]\nunfold_share = [0, 1]"));
        QCOMPARE(episodeColumns("resolved_before_review resolved reviews"),
                 "? true 0, ? false 0, true true 1, false true 2");
    }

    void falseBeliefsGiveTheirCurve_data() { addKillRows(); }
    void falseBeliefsGiveTheirCurve()
    {
        m_bench->import({[&] {
            Task task = m_bench->task();
            task.issue = "Say Ahoy.";
            return task;
        }()});
        must(editFacts(workspace(), "own", "greeting", {}, QStringList{"Say Yo, as the docs do."}));
        Experiment experiment = experimentWith(saysWhatItKnows, "false_beliefs = [0, 1]");
        experiment.repeats = 2;
        runAsTheRowSays(experiment);
        QCOMPARE(curveOf(reportOf(*m_bench, "sweep")), "0:1 1:0");
        QCOMPARE(reportOf(*m_bench, "beliefs").missing.value(0).scan, beliefOutcomeScan);

        const ScriptedEndpoint scanner([](const SeenRequest &request) {
            const QString record = request.lastMessage();
            const bool adopted = record.contains("as the docs do") && record.contains(R"(+    return "Yo")");
            return answersWith(
                {{"reasoning", "So it is."}, {"answer", adopted ? "adopted" : "never-said"}, {"quote", ""}});
        });
        const QList<Scan> scans = builtInScans();
        scanWith(*m_bench,
                 {*std::ranges::find(scans, beliefOutcomeScan, &Scan::name), scanner.endpoint("s")});
        QCOMPARE(scanner.requests().isEmpty(), false);
        QCOMPARE(curveOf(reportOf(*m_bench, "beliefs")), "adopted:1 corrected:0 passed-over:0 never-said:0");
    }

    void everyStarterTaskHasFalseBeliefs()
    {
        for (const FactList &ledger : starterFactLists())
            QCOMPARE(ledger.falseBeliefs.size(), 3);
    }

    void aUserWhoAnswersFromTheFactsHasNoWordsOfItsOwn()
    {
        must(editFacts(workspace(), "own", "greeting", {{"It is urgent.", false}, {"Say Ahoy.", true}}));
        const QStringList picks{"PROSE\nFACTS: none", "PROSE FACTS: 7", "PROSE\n**FACTS:** 2, 1",
                                "FACTS: none"};
        int asked = 0;
        m_bench->run(experimentWith([&](const SeenRequest &) { return says(picks.value(asked++)); },
                                    "facts_only = true\nreview_rounds = 3"));
        QStringList replies;
        for (const event::UserMessage &message :
             eventsOf<event::UserMessage>(m_bench->episode().events).mid(1))
            replies << message.text;
        QCOMPARE(replies, (QStringList{"I have nothing to add on that. Use your own judgement.",
                                       "It is urgent.\nSay Ahoy.", "That is what I wanted."}));
        QCOMPARE(m_bench->episode().episode.resolved, true);
    }

    void aUserWithNoWordsOfItsOwnStillSaysItsFalseBelief()
    {
        must(editFacts(workspace(), "own", "greeting", {{"It is urgent.", false}}, QStringList{"Say Yo."}));
        m_bench->run(experimentWith([](const SeenRequest &) { return says("FACTS: 1"); },
                                    "facts_only = true\nfalse_beliefs = 1"));
        QCOMPARE(eventsOf<event::UserMessage>(m_bench->episode().events).last().text,
                 "It is urgent.\nSay Yo.");
    }

    void theAuditIsToldWhatTheUserWasMeantToDo()
    {
        must(editFacts(workspace(), "own", "greeting", {{"LATE FACT", true}}, QStringList{"WRONG BELIEF"}));
        Experiment experiment = experimentWith(
            comesRoundSlowly, "review_rounds = 4\nreview_diff = true\nunfold_share = 1\nfalse_beliefs = 1");
        const ScriptedEndpoint judge(judges);
        experiment.endpoints["j"] = judge.endpoint("j");
        experiment.judge.model = "j";
        m_bench->run(experiment);
        QMap<QString, QString> records;
        for (const SeenRequest &request : judge.requests())
            records[rubricOf(request)] = request.lastMessage();
        for (const char *part : {"LATE FACT", "WRONG BELIEF", "shown the changes", "reply 2, a review"})
            VERIFY_CONTAINS(records[auditRubric], part);
        VERIFY_LACKS(records[coherenceRubric], "WRONG BELIEF");
        VERIFY_LACKS(records[coherenceRubric], "without a closing message");
    }

    void habitsAreDrawnAsPeopleHaveThem()
    {
        static const QRegularExpression length(R"(about (\d+) word)");
        const Prompts prompts = builtInPrompts();
        QList<int> lengths;
        int inLowerCase = 0;
        for (int task = 0; task < 1000; ++task) {
            const QString note =
                must(habitsNoteFor({.seed = 1, .taskId = QString::number(task), .mostWords = 40}, prompts));
            lengths << length.match(note).captured(1).toInt();
            inLowerCase += note.contains("lower case") ? 1 : 0;
        }
        std::ranges::sort(lengths);
        QVERIFY(lengths[500] == 7 || lengths[500] == 8);
        QCOMPARE(lengths.last(), 40);
        QVERIFY(std::abs(inLowerCase - 700) < 50);
    }

    void aUserWritesLikeAnImportedReference()
    {
        const Experiment experiment =
            experimentWith(comesRoundSlowly, "like_people = true\nreference = \"m\"");
        VERIFY_CONTAINS(errorOf(planExperiment(workspace(), experiment)), "user.reference");
        outputOf(*m_bench,
                 {"import", m_bench->write("few.jsonl", dialogueRows("m", 3, "just do it")), "--name", "m"});
        VERIFY_CONTAINS(errorOf(planExperiment(workspace(), experiment)), "20 are needed");
        outputOf(*m_bench,
                 {"import", m_bench->write("few.jsonl", dialogueRows("m", 30, "just do it")), "--name", "m"});
        m_bench->run(experiment);
        VERIFY_CONTAINS(m_user->requests()[0].lastMessage(), "about 3 word");
        VERIFY_CONTAINS(m_user->requests()[0].lastMessage(), "Start in lower case.");
        VERIFY_CONTAINS(outputOf(*m_bench, {"methods", "trial"}), "writing like the people of m");
        QCOMPARE(must(planExperiment(workspace(), experiment)).warnings, QStringList());
    }

    void aRewrittenReplyIsCheckedIfWanted()
    {
        const auto user = [](const SeenRequest &request) {
            const QString last = request.lastMessage();
            if (last.contains("Check the draft"))
                return says(request.bytes.contains("Say Ahoy") ? "VERDICT: OK" : "VERDICT: REVISE");
            return says(last.contains("Second try")  ? "Say Ahoy."
                        : last.contains("First try") ? "Second try"
                                                     : "First try");
        };
        Experiment experiment = experimentWith(user, "check_rewrite = [false, true]\nmax_words = 15");
        experiment.selfRevision = true;
        m_bench->run(experiment);
        QCOMPARE(curveOf(reportOf(*m_bench, "sweep")), "false:0 true:1");
        VERIFY_CONTAINS(m_user->requests()[0].bytes, "at most 15 words");
    }

    void aRankingThatDependsOnTheSimulatorIsNoticed_data()
    {
        QTest::addColumn<QString>("secondReply");
        QTest::addColumn<QString>("finding");
        QTest::newRow("survives") << "Say Ahoy, please." << "The ranking survives";
        QTest::newRow("flips") << "No idea." << "The ranking does not survive";
    }

    void aRankingThatDependsOnTheSimulatorIsNoticed()
    {
        QFETCH(const QString, secondReply);
        QFETCH(const QString, finding);
        m_bench->import(copiesOf(m_bench->task(), 7));
        Experiment experiment = experimentWith([](const SeenRequest &) { return says("Say Ahoy."); }, {});
        const ScriptedEndpoint otherUser({says(secondReply)});
        const ScriptedEndpoint contrary([](const SeenRequest &request) {
            return QList{asks("Which word?"), setsGreeting(request.bytes.contains("No idea") ? "Ahoy" : "Hi")}
                .value(request.repliesSoFar(), finishes());
        });
        experiment.workers = 4;
        experiment.endpoints["other"] = otherUser.endpoint("other");
        experiment.endpoints["contrary"] = contrary.endpoint("contrary");
        experiment.models << "contrary";
        experiment.userSettings[userModelAxis] = {{experiment.userModel, "other"}, true};
        QCOMPARE(must(checked(experiment)), experiment);
        m_bench->run(experiment);
        QCOMPARE(m_bench->runs()[1].run.name, "trial/coder/interactive/dialogue/user_model=other");
        const Report report = reportOf(*m_bench, "simulators", true);
        VERIFY_CONTAINS(report.caption.join(' '), report.findings.first());
        VERIFY_CONTAINS(report.findings.value(0), finding);
        QCOMPARE(jsonOf(*m_bench, {"table", "trial", "--kind", "simulators"})["findings"],
                 QJsonArray::fromStringList(report.findings));
        QCOMPARE(report.warnings, QStringList());
    }

    void aSettingThatCannotWorkIsRefused_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no review") << "unfold_share = 0.5" << "Set review_rounds too";
        QTest::newRow("no diff to see") << "review_diff = true\nreview_rounds = 0" << "Set review_rounds too";
        QTest::newRow("no habits") << "reference = \"x\"" << "Set like_people too";
        QTest::newRow("few beliefs") << "false_beliefs = 2" << "asks for 2, and the ledger of greeting has 1";
        QTest::newRow("no such fact")
            << "without_fact = 2" << "names fact 2, and the ledger of greeting has 1";
        QTest::newRow("no words") << "facts_only = true\nlike_people = true"
                                  << "does nothing with facts_only";
        QTest::newRow("no rewrite") << "check_rewrite = true" << "needs self_revision";
        QTest::newRow("a person") << "person = \"me\"\nfacts_only = true" << "is for a simulated user";
    }

    void aSettingThatCannotWorkIsRefused()
    {
        QFETCH(const QString, settings);
        QFETCH(const QString, cause);
        must(editFacts(workspace(), "own", "greeting", {{"A fact", true}}, QStringList{"A belief"}));
        VERIFY_CONTAINS(errorOf(planExperiment(workspace(), experimentWith(comesRoundSlowly, settings))),
                        cause);
    }
};

DWB_TEST(UserKindsTest)
#include "tst_user_kinds.moc"
