#include "base/json.h"
#include "exchange/sharing/tidy_dialogue.h"
#include "experiments/probing.h"
#include "formats/experiment/scan_file.h"
#include "reading/episode_export.h"
#include "reading/outline.h"
#include "reading/worths.h"
#include "support/interventions.h"
#include "support/scanning.h"
#include "tasks/fact_editing.h"

using namespace dwb;
using namespace dwb::test;

namespace {

// It gives a fact only if its brief has it, or has the whole issue.
HttpReply givesKnownFact(const SeenRequest &request)
{
    const QString brief = request.body["messages"][0]["content"].toString();
    const QString question = request.lastMessage();
    const QString fact = question.contains("word")   ? "Say Ahoy."
                         : question.contains("file") ? "In greeting.py."
                                                     : "No.";
    return says(brief.contains("ISSUE_MARKER") || brief.contains(fact) ? fact : "No idea.");
}

} // namespace

class WorthTest : public QObject
{
    Q_OBJECT

    Workspace &workspace() const { return *m_bench->workspace(); }

    // With the row "killed", dwb dies at every fifth request. It goes on by `resume` or by the same command.
    QJsonValue measureAsTheRowSays(const QStringList &command, const QString &experimentName)
    {
        QFETCH(const QString, again);
        const QStringList next = again == "resume" ? QStringList{"resume", experimentName} : command;
        if (!again.isEmpty() && m_killer.run(*m_bench, command, next, 5) < 2)
            throw TestFailure("It was hardly killed");
        return jsonOf(*m_bench, command);
    }

    static void addKillRows()
    {
        QTest::addColumn<QString>("again");
        QTest::newRow("straight") << QString();
        QTest::newRow("killed and resumed") << "resume";
        QTest::newRow("killed and asked again") << "same";
    }

    int count(const QString &rows) const
    {
        return must(must(workspace().reader())->value<int>("SELECT count(*) FROM " + rows));
    }

    const QString m_run = "trial/coder/interactive/dialogue";
    Killer m_killer;
    const ScriptedEndpoint m_agent{m_killer.watching(needsTwoFacts)};
    const ScriptedEndpoint m_user{m_killer.watching(givesKnownFact)};
    std::unique_ptr<Bench> m_bench;
    Experiment m_experiment;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_experiment = Bench::experiment(m_agent, m_user);
        m_experiment.workers = 1;
    }

    void everyTurnsTreeIsGradedOnce()
    {
        const ScriptedEndpoint wavering([](const SeenRequest &request) {
            return QList{asks("One?"),   setsGreeting("Yo"), asks("Two?"),      setsGreeting("Ahoy"),
                         asks("Three?"), asks("Four?"),      setsGreeting("Hi")}
                .value(request.repliesSoFar(), finishes());
        });
        m_experiment = Bench::experiment(wavering, m_user);
        m_experiment.repeats = 2;
        m_bench->run(m_experiment);
        QVERIFY(jsonOf(*m_bench, {"episodes", m_run})[0]["resolved_by_turn"].isNull());
        QCOMPARE(reportOf(*m_bench, "turns").missing.value(0).remedy, Remedy::GradeTurns);

        const qsizetype requests = wavering.requests().size();
        outputOf(*m_bench, {"grade-turns", "trial"});
        const QJsonValue episodes = jsonOf(*m_bench, {"episodes", m_run});
        QCOMPARE(episodes[1]["resolved_by_turn"], (QJsonArray{false, false, true, true, false}));
        QCOMPARE(columnsOf(episodes, "first_resolving_turn turns_after_resolving resolved_then_broken"),
                 "3 2 true, 3 2 true");
        QCOMPARE(jsonOf(*m_bench,
                        {"find", "first_resolving_turn=3 turns_after_resolving=2 resolved_then_broken=1"})
                     .toArray()
                     .size(),
                 2);
        QCOMPARE(curveOf(reportOf(*m_bench, "turns")), "1:0 2:0 3:1 4:1 end:0");
        QCOMPARE(count("turn_verdicts WHERE reuse_key IS NOT NULL"), 2);
        QCOMPARE(wavering.requests().size(), requests);

        QStringList words;
        for (const Phase &phase : phasesOf(annotatedTranscriptOf(m_bench->episode()))) {
            if (phase.treeResolves)
                words << describe(phase);
        }
        QCOMPARE(words.join(' '), u"ask ✗ ask ✗ ask ✓ ask ✓ finish ✗");

        outputOf(*m_bench, {"regrade", "trial"});
        QCOMPARE(m_bench->episode().episode.resolvedByTurn, QList<bool>());
    }

    void worthGivesItsCurve_data() { addKillRows(); }
    void worthGivesItsCurve()
    {
        m_bench->run(m_experiment);
        const QJsonValue worths = measureAsTheRowSays({"worth", m_run, "--times", "2"}, "trial-worth-1");
        QCOMPARE(columnsOf(worths, "instance_id turn worth graded_with graded_without"),
                 "greeting 1 1 2 2, greeting 2 1 2 2, greeting 3 0 2 2");
        QCOMPARE(curveOf(reportOf(*m_bench, "worth")), "1:1 2:1 3:0");
        QCOMPARE(columnsOf(jsonOf(*m_bench, {"runs"}), "name graded"), m_run + " 1");
        QCOMPARE(jsonOf(*m_bench, {"search", "Which word"}).toArray().size(), 1);
        const Episode episode = m_bench->episode().episode;
        const auto reader = must(workspace().reader());
        const QList<TurnWorth> ofTurns = must(loadTurnWorths(*reader, m_bench->runs()[0].run));
        QCOMPARE(must(must(loadTidyDialogue(*reader, episode, 0, ofTurns))).turns[1]["worth"], 1);
    }

    void theForecastIsOfWhatIsLeft()
    {
        m_bench->run(m_experiment);
        const QStringList command{"worth", m_run, "--turn", "3", "--times"};
        const QJsonValue forecast = jsonOf(*m_bench, command + QStringList{"2", "--dry-run"});
        QCOMPARE(count("experiments"), 1);
        QCOMPARE(forecast["episodes"], 4);
        // After the third reply, each fork takes two steps.
        QCOMPARE(forecast["cost_usd"].toDouble(), 4 * 2 * 0.00182);

        const qsizetype requests = m_agent.requests().size();
        outputOf(*m_bench, command + QStringList{"2"});
        QCOMPARE(jsonOf(*m_bench, command + QStringList{"3", "--dry-run"})["episodes"], 2);
        outputOf(*m_bench, command + QStringList{"3"});
        QCOMPARE(m_agent.requests().size() - requests, 6 * 2);
    }

    void probesThatWereNeverStartedAreNotPaidForLater()
    {
        m_bench->run(m_experiment);
        const qint64 runId = m_bench->runs()[0].run.id;
        must(prepareDriver(m_bench->workspace(),
                           must(planProbes(workspace(), {.runId = runId, .times = 50})).plan))
            .reset();
        QCOMPARE(must(planProbes(workspace(), {.runId = runId, .times = 50})).plan.warnings, QStringList());
        const ProbePlan narrower = must(planProbes(workspace(), {.runId = runId, .turns = {1}, .times = 1}));
        VERIFY_CONTAINS(narrower.plan.warnings.value(0), "drops its 298 unstarted");
        outputOf(*m_bench, {"worth", m_run, "--turn", "1", "--times", "1"});
        QCOMPARE(count("episodes"), 1 + 2);
    }

    void aMeasurementThatItsBudgetStopsSaysSoAndCanBeFinished()
    {
        m_bench->run(m_experiment);
        VERIFY_CONTAINS(outputOf(*m_bench, {"figure", "worth", m_run, "--json"}, 2), "Use dwb worth.");
        outputOf(*m_bench, {"worth", m_run, "--turn", "1", "--times", "1"});
        const QString said = outputOf(*m_bench, {"worth", m_run, "--times", "1", "--total-usd", "0.002"}, 3);
        VERIFY_CONTAINS(said, "will probably pause it");
        VERIFY_CONTAINS(said, "dwb set trial-worth-1 --total-usd");
        const Report partial = reportOf(*m_bench, "worth");
        VERIFY_CONTAINS(partial.caption.join(' '), "Replies measured: 1 of the 3");
        VERIFY_CONTAINS(partial.warnings.join(' '), "leaves out 2 ");

        VERIFY_CONTAINS(outputOf(*m_bench, {"worth", m_run, "--total-usd", "1"}, 2), "without --times");
        outputOf(*m_bench, {"set", "trial-worth-1", "--total-usd", "1"});
        outputOf(*m_bench, {"resume", "trial-worth-1"});
        const Report whole = reportOf(*m_bench, "worth");
        VERIFY_CONTAINS(whole.caption.join(' '), "Replies measured: 3 of the 3");
        QCOMPARE(whole.warnings, QStringList());
    }

    void aBudgetHoldsForLaterRequestsAndWhatItCutShortIsLeftAlone()
    {
        m_bench->run(m_experiment);
        const QStringList first{"worth", m_run, "--turn", "1", "--times", "1"};
        outputOf(*m_bench, first + QStringList{"--total-usd", "0.002"}, 3);
        const qsizetype requests = m_agent.requests().size();
        outputOf(*m_bench, first, 3);
        QCOMPARE(m_agent.requests().size(), requests);
        const QString status = outputOf(*m_bench, {"status", "trial"});
        VERIFY_CONTAINS(status, "Spent besides on \"trial-worth-1\"");
        VERIFY_CONTAINS(status, "has stopped at 0 of 2");

        outputOf(*m_bench, {"worth", m_run, "--turn", "3", "--times", "1", "--total-usd", "1"});
        QCOMPARE(m_agent.requests().size() - requests, 2 * 2);
    }

    void worthIsPooledByKindAndShownOnItsQuestion()
    {
        m_bench->run(m_experiment);
        outputOf(*m_bench, {"worth", m_run, "--times", "1"});
        QCOMPARE(reportOf(*m_bench, "worth-kinds").missing.value(0).remedy, Remedy::Scan);
        const ScriptedEndpoint scanner([](const SeenRequest &request) {
            const QString question =
                request.lastMessage().section("THE QUESTION TO ASSESS", 1).section('\n', 1, 1);
            const char *kind = question.contains("word")   ? "wanted-behaviour"
                               : question.contains("file") ? "location"
                                                           : "approval";
            return answersWith({{"reasoning", "So it is."}, {"answer", kind}, {"quote", ""}});
        });
        const QList<Scan> scans = builtInScans();
        scanWith(*m_bench, {*std::ranges::find(scans, questionKindScan, &Scan::name), scanner.endpoint("s")});
        QCOMPARE(scanner.requests().size(), 3);
        QCOMPARE(curveOf(reportOf(*m_bench, "worth-kinds")), "wanted-behaviour:1 location:1 approval:0");
        VERIFY_CONTAINS(outputOf(*m_bench, {"show", m_run, "--task", "greeting"}),
                        "1 of 1 resolved with it, and 0 of 1 without");
    }

    void kindsThatWereUnreadableAreNotCalledUnscanned()
    {
        m_bench->run(m_experiment);
        const QStringList figure{"figure", "categories", m_run, "--json"};
        VERIFY_CONTAINS(outputOf(*m_bench, figure, 2), "has not been run");
        const ScriptedEndpoint scanner(QList{says("Hard to say.")});
        const QList<Scan> scans = builtInScans();
        scanWith(*m_bench, {*std::ranges::find(scans, questionKindScan, &Scan::name), scanner.endpoint("s")});
        VERIFY_CONTAINS(outputOf(*m_bench, figure, 2), "--retry-missing");
    }

    void knockOutsFindTheNeededFacts_data() { addKillRows(); }
    void knockOutsFindTheNeededFacts()
    {
        must(editFacts(workspace(), "own", "greeting",
                       {{"Say Ahoy.", true}, {"In greeting.py.", false}, {"We sail.", true}}));
        m_bench->run(m_experiment);
        const QJsonValue facts =
            measureAsTheRowSays({"knock-out", m_run, "--times", "1"}, "trial-knock-out-1");
        QCOMPARE(columnsOf(facts, "fact needed worth"), "1 true 1, 2 false 1, 3 true 0");
    }

    void aFewTriesShowNothing()
    {
        QVERIFY(!isShownToMatter({{3, 3}, {3, 0}}));
        QVERIFY(isShownToMatter({{4, 4}, {4, 0}}));
        QVERIFY(!isShownToMatter({{4, 0}, {4, 4}}));
    }

    void anEditedLedgerIsMeasuredAnew()
    {
        must(editFacts(workspace(), "own", "greeting", {{"We sail.", true}}));
        m_bench->run(m_experiment);
        QCOMPARE(columnsOf(jsonOf(*m_bench, {"knock-out", m_run, "--times", "1"}), "resolved_with worth"),
                 "0 0");
        must(editFacts(workspace(), "own", "greeting", {{"Say Ahoy. In greeting.py.", true}}));
        QCOMPARE(columnsOf(jsonOf(*m_bench, {"knock-out", m_run}), "text outdated"), "We sail. true");
        outputOf(*m_bench, {"knock-out", m_run, "--times", "4", "--workers", "4"});
        const Table table = reportOf(*m_bench, "knock-outs", true).table;
        QCOMPARE(table.rows.size(), 1);
        QCOMPARE(table.rows[0].cells.join('|'),
                 "1|needed|4/4|0/4|+100|[+31, +100]|needed|Say Ahoy. In greeting.py.");

        // Neither a flag nor a return to an earlier wording is paid for again.
        must(editFacts(workspace(), "own", "greeting", {{"We sail.", false}}));
        QCOMPARE(jsonOf(*m_bench, {"knock-out", m_run, "--times", "1", "--dry-run"})["episodes"], 0);
        QCOMPARE(columnsOf(jsonOf(*m_bench, {"knock-out", m_run}), "needed worth outdated"), "false 0 false");
        QCOMPARE(count("experiments"), 2);
    }

    void whatWasMeasuredTravelsAndGoesWithItsRun()
    {
        m_bench->run(m_experiment);
        outputOf(*m_bench, {"grade-turns", m_run});
        outputOf(*m_bench, {"worth", m_run, "--turn", "1", "--times", "1"});
        const QString file = m_bench->path("shared.dwb");
        outputOf(*m_bench, {"export", m_run, "--format", "workspace", "--out", file});
        outputOf(*m_bench, {"delete", "trial", "--yes"});
        QCOMPARE(count("experiments") + count("turn_verdicts"), 0);

        outputOf(*m_bench, {"import", file});
        outputOf(*m_bench, {"import", file});
        QCOMPARE(count("episodes"), 1 + 2);
        QCOMPARE(m_bench->episode().episode.resolvedByTurn, (QList{false, false, false, true}));
        QCOMPARE(columnsOf(jsonOf(*m_bench, {"worth", m_run}), "turn worth"), "1 1");
    }

    void whatCannotBeMeasuredIsRefused()
    {
        m_experiment.conditions << Condition::FullIssue;
        m_bench->run(m_experiment);
        importRows(*m_bench, askingRows("m", 2));
        const QString imported = m_bench->runs().last().run.name;
        VERIFY_CONTAINS(outputOf(*m_bench, {"grade-turns", imported}, 2), "only its final patches");
        VERIFY_CONTAINS(outputOf(*m_bench, {"worth", imported, "--times", "1"}, 2), "launched here");
        VERIFY_CONTAINS(outputOf(*m_bench, {"worth", imported}, 2), "launched here");
        VERIFY_CONTAINS(outputOf(*m_bench, {"worth", m_run, "--times", "1", "--repeat", "2"}, 2),
                        "no repeat 2");
        VERIFY_CONTAINS(outputOf(*m_bench, {"worth", "trial", "--times", "1"}, 2), "several runs");
        VERIFY_CONTAINS(outputOf(*m_bench, {"worth", m_run, "--times", "0"}, 2), "--times");
        VERIFY_CONTAINS(outputOf(*m_bench, {"worth", m_run, "--times", "1", "--turn", "4"}, 2),
                        "no reply to measure");
        VERIFY_CONTAINS(outputOf(*m_bench, {"knock-out", m_run, "--times", "1"}, 2), "Draft their ledgers");
    }
};

DWB_TEST(WorthTest)
#include "tst_worth.moc"
