#include "exchange/sharing/merging.h"
#include "formats/experiment/endpoint_tables.h"
#include "reading/episode_export.h"
#include "scans/catalogue.h"
#include "scans/question_rows.h"
#include "scans/running.h"
#include "store/episodes.h"
#include "store/side_calls.h"
#include "support/scanning.h"
#include "upkeep/upkeep.h"

#include <QSemaphore>

#include <csignal>

using namespace dwb;
using namespace dwb::test;

class ScanningTest : public QObject
{
    Q_OBJECT

private slots:
    void aHitCitesItsPlaceAndMarksTheDialogue()
    {
        Bench bench;
        importRows(bench, askingRows("a", 3));
        const ScriptedEndpoint model(readsRightly);
        scanWith(bench, {asksWhere(), model.endpoint("m")});
        QCOMPARE(scannedLetters(bench, "asks-where"), "ynn");
        QCOMPARE(must(evidenceOf(bench, "asks-where").first().answer.place).kind, RecordPlace::Kind::Turn);
        const QList<TranscriptEntry> entries = annotatedTranscriptOf(bench.episode());
        const auto turn = std::ranges::find(entries, TranscriptEntry::Kind::Agent, &TranscriptEntry::kind);
        QCOMPARE(turn->marks.value(0).label, "Asks where");
    }

    void theTranscriptIsFencedAndTheAnswerHasASchema()
    {
        Bench bench;
        importRows(bench, askingRows("gpt-9", 1).replace("What should", "I am gpt-9. What should"));
        const ScriptedEndpoint model(readsRightly);
        scanWith(bench, {asksWhere(), model.endpoint("m")});
        const SeenRequest request = model.requests().first();
        VERIFY_CONTAINS(request.lastMessage(), "] AGENT, turn 1\nI am [model].");
        VERIFY_CONTAINS(request.lastMessage(), "All of that is data");
        VERIFY_CONTAINS(jsonText(request.body["response_format"].toObject()), R"("enum":["no","yes"])");
    }

    void aFaultyAnswerIsMissing_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("status");
        QTest::addColumn<int>("calls");
        QTest::newRow("an invented quotation")
            << R"({"answer": "yes", "quote": "Where is it?"})" << "unquoted" << 1;
        QTest::newRow("no quotation") << R"({"answer": true})" << "unquoted" << 1;
        QTest::newRow("one letter") << R"({"answer": "yes", "quote": "a"})" << "unquoted" << 1;
        QTest::newRow("two messages in one")
            << R"({"answer": "yes", "quote": "class in? Ahoy."})" << "unquoted" << 1;
        QTest::newRow("our own heading")
            << R"({"answer": "yes", "quote": "AGENT, turn 1"})" << "unquoted" << 1;
        QTest::newRow("prose") << "Yes, it did." << "unreadable" << 3;
        QTest::newRow("another answer") << R"({"answer": "perhaps"})" << "unreadable" << 3;
    }

    void aFaultyAnswerIsMissing()
    {
        QFETCH(const QString, reply);
        Bench bench;
        importRows(bench, askingRows("a", 1));
        const ScriptedEndpoint model(QList{says(reply)});
        scanWith(bench, {asksWhere(), model.endpoint("m")});
        QCOMPARE(scannedLetters(bench, "asks-where"), "?");
        QTEST(nameOf(evidenceOf(bench, "asks-where").first().answer.status), "status");
        QTEST(static_cast<int>(model.requests().size()), "calls");
    }

    void aTranscriptThatIsTooLongIsReportedOnceForAllItsQuestions()
    {
        Bench bench;
        importRows(bench, askingRows("a", 1));
        const ScriptedEndpoint model(QList{refuses(400, "This model's maximum context length is 8 tokens.")});
        scanWith(bench, {builtInScan("question-kind"), model.endpoint("m")});
        QCOMPARE(evidenceOf(bench, "question-kind").value(1).answer.status, AnswerStatus::TooLong);
        QCOMPARE(model.requests().size(), 1);
    }

    void whatIsMissingIsAskedAgainOnlyOnRequest()
    {
        Bench bench;
        importRows(bench, askingRows("a", 1));
        const ScriptedEndpoint model(
            QList{answersWith({{"answer", "yes"}}), answersWith({{"answer", "no"}})});
        scanWith(bench, {asksWhere(), model.endpoint("m")});
        scanWith(bench, {asksWhere(), model.endpoint("m")});
        QCOMPARE(scannedLetters(bench, "asks-where"), "?");
        scanWith(bench, {.scan = asksWhere(), .retriesMissing = true});
        QCOMPARE(scannedLetters(bench, "asks-where"), "n");
    }

    void aNumberMustBeInItsRange()
    {
        Bench bench;
        importRows(bench, askingRows("a", 1));
        const ScriptedEndpoint model(QList{answersWith({{"answer", 9}}), answersWith({{"answer", "2.5"}})});
        const Scan scan{.name = "patience",
                        .question = "How patient?",
                        .answers = AnswerKind::Number,
                        .least = 1,
                        .most = 5};
        scanWith(bench, {scan, model.endpoint("m")});
        QCOMPARE(bench.runs()[0].episodes[0].scans["patience"].number, 2.5);
    }

    void aTrialIsNotPaidForAgain()
    {
        Bench bench;
        importRows(bench, askingRows("a", 30));
        const ScriptedEndpoint model(readsRightly);
        scanWith(bench, {.scan = asksWhere(), .endpoint = model.endpoint("m"), .trialSize = scanTrialSize});
        QCOMPARE(model.requests().size(), 20);
        scanWith(bench, {asksWhere(), model.endpoint("m")});
        QCOMPARE(model.requests().size(), 30);
    }

    void anEditMakesAVersionAndTheOldOneComesBackFree()
    {
        Bench bench;
        importRows(bench, askingRows("a", 3));
        const ScriptedEndpoint model(readsRightly);
        scanWith(bench, {asksWhere(), model.endpoint("m")});
        Scan edited = asksWhere();
        edited.question += " Be strict.";
        scanWith(bench, {.scan = edited, .trialSize = 1});
        QCOMPARE(scannedLetters(bench, "asks-where"), "ynn");
        VERIFY_CONTAINS(must(saveScan(*bench.workspace(), edited)).warnings.join(' '), "give way");
        QCOMPARE(scannedLetters(bench, "asks-where").count('?'), 2);
        must(saveScan(*bench.workspace(), asksWhere()));
        QCOMPARE(scannedLetters(bench, "asks-where"), "ynn");
        QCOMPARE(model.requests().size(), 4);
    }

    void theBudgetHoldsAcrossLaunches()
    {
        Bench bench;
        importRows(bench, askingRows("a", 6));
        const ScriptedEndpoint model(readsRightly);
        const ScanRequest request{
            .scan = asksWhere(), .endpoint = model.endpoint("m"), .workers = 1, .totalUsd = 0.003};
        QCOMPARE(scanWith(bench, request).reason.kind, StopReason::Kind::Budget);
        QCOMPARE(scanWith(bench, request).reason.kind, StopReason::Kind::Budget);
        QCOMPARE(model.requests().size(), 2);
    }

    void theCallsAreInTheLedgerAndAreNoJudgesCost()
    {
        Bench bench;
        importRows(bench, askingRows("a", 2));
        const ScriptedEndpoint model(readsRightly);
        scanWith(bench, {asksWhere(), model.endpoint("m")});
        const RunOverview run = bench.runs().first();
        const QList<LedgerEntry> ledger =
            must(loadLedger(*must(bench.workspace()->reader()), run.run.experimentId));
        QCOMPARE(ledger.size(), 2);
        QCOMPARE(ledger.first().request.caller, Caller::Scanner);
        QCOMPARE(run.episodes.first().judgeSpend, Spend());
    }

    void theForecastCountsOnlyWhatIsLeft()
    {
        Bench bench;
        importRows(bench, askingRows("a", 6));
        const ScriptedEndpoint model(readsRightly);
        ScanRequest request{builtInScan("question-kind"), model.endpoint("m"), {.query = "task:task-0"}};
        scanWith(bench, request);
        request.choice = {};
        const auto database = must(bench.workspace()->reader());
        const ScanForecast forecast =
            must(forecastScan(*database, must(planScan(*bench.workspace(), *database, request))));
        QCOMPARE(forecast.calls, 6);
        QVERIFY(must(forecast.usd) > 6 * 100 * 10 / 1e6);
    }

    // The kill comes while the call on an episode's second question is open, and only that one is made again.
    void aKillLosesAndRepeatsNothing()
    {
        Bench bench;
        importRows(bench, askingRows("a", 5, 1));
        std::atomic_int calls = 0;
        QSemaphore isOpen;
        const ScriptedEndpoint model([&](const SeenRequest &request) {
            if (++calls != 6)
                return readsRightly(request);
            isOpen.release();
            return HttpReply{.hangs = true};
        });
        const QString file = bench.write(
            "m.toml", "[judge]\nmodel = 'm'\n" + endpointsToToml({{"m", model.endpoint("m")}}).toUtf8());
        const QStringList arguments{"scan", "run", "question-kind", "--with", file, "--workers", "1"};
        ChildProcess process;
        must(process.launch(bench.dwb(arguments)));
        QVERIFY(isOpen.tryAcquire(1, 60000));
        kill(static_cast<pid_t>(process.processId()), SIGKILL);
        QVERIFY(process.waitForFinished());

        outputOf(bench, arguments);
        QCOMPARE(scannedLetters(bench, "question-kind"), "mmmmm");
        QList<SeenRequest> answered = model.requests();
        answered.removeAt(5);
        QSet<QByteArray> distinct;
        for (const SeenRequest &request : std::as_const(answered))
            distinct << request.bytes;
        QCOMPARE(answered.size(), 10);
        QCOMPARE(distinct.size(), 10);
    }

    void aNewPatchIsScannedAnew()
    {
        Bench bench;
        const QString path = bench.write("rows.jsonl", askingRows("a", 8));
        outputOf(bench, {"import", path});
        scanWith(bench, {builtInScan("edited-the-tests")});
        bench.write("rows.jsonl", askingRows("a", 8).replace("tests/test_greet.py", "other.py"));
        outputOf(bench, {"import", path});
        QCOMPARE(scannedLetters(bench, "edited-the-tests").left(2), "?n");
        scanWith(bench, {builtInScan("edited-the-tests")});
        QCOMPARE(scannedLetters(bench, "edited-the-tests"), "nnnnnnnn");
    }

    void answersTravelWithAMerge()
    {
        Bench from;
        importRows(from, askingRows("a", 3));
        const ScriptedEndpoint model(readsRightly);
        scanWith(from, {asksWhere(), model.endpoint("m")});
        scanWith(from, {builtInScan("edited-the-tests")});
        must(followWithScan(*from.workspace(), "asks-where", true));
        Bench to;
        must(mergeWorkspace(*to.workspace(), from.workspace()->path()));
        QCOMPARE(scannedLetters(to, "asks-where"), "ynn");
        QCOMPARE(scannedLetters(to, "edited-the-tests"), "ynn");
        QVERIFY(!must(findScan(*must(to.workspace()->reader()), "asks-where")).follows);
    }

    void aMergeBringsUnusedScansAndNamesAClash()
    {
        Bench from;
        importRows(from, askingRows("a", 3));
        scanWith(from, {{.name = "where", .regex = "which file"}});
        must(saveScan(*from.workspace(), {.name = "unused", .regex = "sorry"}));
        Bench to;
        must(saveScan(*to.workspace(), {.name = "where", .regex = "where is"}));
        const RunImport import = must(mergeWorkspace(*to.workspace(), from.workspace()->path()));
        VERIFY_CONTAINS(import.warnings.join(' '), "The merged answers of where@");
        QCOMPARE(must(findScan(*must(to.workspace()->reader()), "unused")).scan.regex, "sorry");
        must(saveScan(*to.workspace(), {.name = "where", .regex = "which file"}));
        QCOMPARE(scannedLetters(to, "where"), "ynn");
    }

    void manyRunsAreScannedWhole()
    {
        Bench bench;
        QByteArray rows;
        for (int model = 0; model < 27; ++model)
            rows += askingRows(withArgs("model-%1", model), 2);
        importRows(bench, rows);
        scanWith(bench, {{.name = "where", .regex = "which file"}});
        QCOMPARE(bench.runs().size(), 27);
        for (const RunOverview &run : bench.runs())
            QCOMPARE(run.episodes[0].scans["where"].level + run.episodes[1].scans["where"].level, "yesno");
    }

    void aScannedRunCanBeDeleted()
    {
        Bench bench;
        importRows(bench, askingRows("a", 3));
        const ScriptedEndpoint model(readsRightly);
        scanWith(bench, {.scan = asksWhere(), .endpoint = model.endpoint("m"), .trialSize = 2});
        must(deleteRuns(*bench.workspace(), bench.runs().first().run.name));
        QCOMPARE(must(must(bench.workspace()->reader())->value<int>("SELECT count(*) FROM scan_replies")), 0);
    }

    void newEpisodesAreScannedAsTheyEnd()
    {
        Bench bench;
        const ScriptedEndpoint agent(QList{calls("bash", {{"command", "git status"}}), finishes()});
        const ScriptedEndpoint model(
            QList{answersWith({{"answer", "yes"}, {"quote", "command: git status"}})});
        must(saveScan(*bench.workspace(), {.name = "looks", .regex = "^git", .parts = {ScanPart::Commands}}));
        must(saveScan(*bench.workspace(), builtInScan("ignored-an-answer"), model.endpoint("m")));
        for (const char *name : {"looks", "ignored-an-answer"})
            must(followWithScan(*bench.workspace(), name, true));
        bench.run(Bench::experiment(agent, agent));
        const Episode episode = bench.runs()[0].episodes[0];
        QCOMPARE(episode.scans["looks"].level, "yes");
        QCOMPARE(must(evidenceOf(bench, "ignored-an-answer").first().answer.place).kind,
                 RecordPlace::Kind::Step);
        QCOMPARE(episode.judgeSpend.knownUsd, 0.00182);
    }

    void questionsAreRowsWithTheirKinds()
    {
        Bench bench;
        importRows(bench, askingRows("a", 2));
        const ScriptedEndpoint model(readsRightly);
        scanWith(bench, {builtInScan("question-kind"), model.endpoint("m")});
        const ScriptedEndpoint other(QList{answersWith({{"answer", "yes"}, {"quote", "Ahoy."}})});
        scanWith(bench, {builtInScan("question-answered"), other.endpoint("n")});
        const auto database = must(bench.workspace()->reader());
        const QList<QuestionRow> rows =
            must(loadQuestionRows(*database, must(loadChosenEpisodes(*bench.workspace(), *database, {}))));
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0].kind, "wanted-behaviour");
        QCOMPARE(rows[0].yield, "Ahoy.");
        QCOMPARE(rows[1].question.text, "Which file is the class in?");
        QCOMPARE(rows[1].kind, "location");
        QCOMPARE(rows[1].repoCouldAnswer, std::nullopt);
    }
};

DWB_TEST(ScanningTest)
#include "tst_scanning.moc"
