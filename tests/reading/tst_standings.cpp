#include "analysis/standing.h"
#include "analysis/stopping.h"
#include "core/budget_text.h"
#include "reading/leader.h"
#include "reading/run_matrix.h"
#include "support/bench.h"
#include "support/scripted_judge.h"

#include <QRandomGenerator>

using namespace dwb;
using namespace dwb::test;

// What is said of an experiment as a whole: who leads, how its runs are laid out, and what is left.
class StandingsTest : public QObject
{
    Q_OBJECT

    // One character for each task: 1 is resolved, 0 unresolved, and anything else still to come.
    static ExperimentOverview overviewOf(const QStringList &outcomes)
    {
        const QStringList scaffolds{"stock", "schema", "guided"};
        ExperimentOverview overview;
        for (const QString &ofRun : outcomes) {
            const qint64 id = overview.runs.size() + 1;
            RunOverview run{{.id = id, .model = "m", .agent = scaffolds[id - 1], .condition = "dialogue"}};
            for (const QChar outcome : ofRun) {
                Episode episode{.runId = id, .taskId = QString::number(run.episodes.size())};
                if (outcome.isDigit()) {
                    episode.state = EpisodeState::Graded;
                    episode.resolved = outcome == '1';
                }
                run.episodes << episode;
            }
            run.summary = summarize(run.episodes);
            overview.runs << run;
        }
        return overview;
    }

    // Each run is "model/scaffold/condition".
    static QString layoutOf(const QStringList &names, bool areImported = true)
    {
        QList<Run> runs;
        for (const QString &name : names) {
            const QStringList parts = name.split('/');
            runs.append({.name = name,
                         .model = parts[0],
                         .agent = parts[1],
                         .condition = parts[2],
                         .isImported = areImported});
        }
        const RunMatrix matrix = matrixOf(runs);
        QStringList lines{matrix.columns.join(' ')};
        for (const RunMatrix::Row &row : matrix.rows) {
            QStringList cells = row.labels;
            for (const qsizetype run : row.runs)
                cells << (run == RunMatrix::noRun ? "-" : QString::number(run));
            lines << cells.join(' ');
        }
        return lines.join('|');
    }

private slots:
    void theLeadIsDecidedWhenTheStoppingRuleSaysSo()
    {
        int decided = 0;
        for (int graded = 1; graded < 20; ++graded) {
            const ExperimentOverview overview =
                overviewOf({QString(graded, '0') + '.', QString(graded, '1') + '.'});
            StoppingRule rule = must(StoppingRule::of({}, overview.plainRuns()));
            for (const RunOverview &run : overview.runs)
                rule.update(run.run.id, run.episodes);
            const bool isDecided = leaderOf(overview).certainty == Leader::Certainty::Decided;
            QCOMPARE(isDecided, !rule.unneededRuns().isEmpty());
            decided += isDecided ? 1 : 0;
        }
        QCOMPARE(decided, 11);
    }

    void tasksThatFinishAheadOfTheirTurnDecideNothing()
    {
        const Leader leader = leaderOf(overviewOf({'.' + QString(40, '0'), '.' + QString(40, '1')}));
        QCOMPARE(leader.certainty, Leader::Certainty::Undecided);
        QCOMPARE(leader.runIds, QList<qint64>{2});
    }

    void aSmallLeadOfAFinishedExperimentIsTooClose()
    {
        QCOMPARE(leaderOf(overviewOf({"1100", "1110"})).certainty, Leader::Certainty::TooClose);
    }

    void aFinishedLeadIsDecidedByTheExactTest()
    {
        // Six tasks that all go one way have p = 0.031, and five have 0.063.
        QCOMPARE(leaderOf(overviewOf({"0000001", "1111111"})).certainty, Leader::Certainty::Decided);
        QCOMPARE(leaderOf(overviewOf({"0000011", "1111111"})).certainty, Leader::Certainty::TooClose);
    }

    void aRunWithoutVerdictsKeepsTheLeadOpen()
    {
        const Leader leader = leaderOf(overviewOf({QString(40, '0'), QString(40, '1'), QString(40, '.')}));
        QCOMPARE(leader.certainty, Leader::Certainty::Undecided);
        VERIFY_CONTAINS(leader.note, "Clearly ahead of 1 of 2");
    }

    void aPlannedContrastTakesTheLeadersPlace()
    {
        ExperimentOverview overview = overviewOf({QString(20, '1') + '.', QString(20, '0') + '.', "..."});
        overview.definition.contrasts = {{"scaffold", "schema", "stock"}};
        const Leader leader = leaderOf(overview);
        QCOMPARE(leader.title, "Schema against Stock");
        QCOMPARE(leader.figure, "−100.0");
        QCOMPARE(leader.certainty, Leader::Certainty::Decided);
    }

    void theCeilingDoesNotCompete()
    {
        ExperimentOverview overview = overviewOf({"1000", "1100", "1111"});
        overview.runs[2].run.condition = "full-issue";
        const Leader leader = leaderOf(overview);
        QCOMPARE(leader.title, "Best in dialogue");
        QCOMPARE(leader.runIds, QList<qint64>{2});
    }

    void aSingleDialogueRunIsSetAgainstItsFloor()
    {
        ExperimentOverview overview = overviewOf({"1110", "1000"});
        overview.runs[0].run.condition = "first-message-only";
        overview.runs[0].run.agent = overview.runs[1].run.agent;
        const Leader leader = leaderOf(overview);
        QCOMPARE(leader.title, "Gain from dialogue");
        QCOMPARE(leader.figure, "−50.0");
        QCOMPARE(leader.certainty, Leader::Certainty::TooClose);
    }

    void anInterimIntervalHoldsAtEveryLook()
    {
        constexpr int experiments = 60;
        constexpr double truth = 0.3;
        QRandomGenerator random(1);
        int everWrong = 0;
        for (int experiment = 0; experiment < experiments; ++experiment) {
            QString outcomes;
            bool wasWrong = false;
            while (outcomes.size() < 40) {
                outcomes += random.generateDouble() < truth ? '1' : '0';
                const RunOverview run = overviewOf({outcomes + '.'}).runs.first();
                const Estimate rate = must(rateAtAnyTime(run.run, run.episodes, run.summary.rate));
                wasWrong = wasWrong || rate.low > truth || rate.high < truth;
            }
            everWrong += wasWrong ? 1 : 0;
        }
        QVERIFY(everWrong <= experiments / 20);
    }

    void aCompleteRunHasItsUsualInterval()
    {
        const RunOverview run = overviewOf({"1100"}).runs.first();
        QCOMPARE(must(rateAtAnyTime(run.run, run.episodes, run.summary.rate)), wilson(2, 4));
    }

    void runsAreLaidOutByWhatDiffers_data()
    {
        QTest::addColumn<QStringList>("runs");
        QTest::addColumn<QString>("layout");
        QTest::newRow("one") << QStringList{"a/s/d"} << "|a/s/d 0";
        QTest::newRow("one factor") << QStringList{"a/s/d", "a/t/d"} << "|s 0|t 1";
        QTest::newRow("a gap") << QStringList{"a/s/d", "a/t/d", "b/t/d"} << "s t|a 0 1|b - 2";
        QTest::newRow("three factors") << QStringList{"a/s/d", "a/t/d", "b/s/d", "b/t/d", "a/s/e", "a/t/e"}
                                       << "s t|a d 0 1|a e 4 5|b d 2 3";
        QTest::newRow("nothing in common") << QStringList{"a/s/d", "b/t/d"} << "|a/s/d 0|b/t/d 1";
        QTest::newRow("twins") << QStringList{"a/s/d/1", "a/s/d/2", "b/s/d"}
                               << "|a/s/d/1 0|a/s/d/2 1|b/s/d 2";
        QTest::newRow("unknown") << QStringList{"a/s/d", "b/s/d", "/s/d"} << "|a/s/d 0|b/s/d 1|/s/d 2";
    }

    void runsAreLaidOutByWhatDiffers()
    {
        QFETCH(const QStringList, runs);
        QTEST(layoutOf(runs), "layout");
    }

    void calibrationHasRowsOfItsOwn()
    {
        QCOMPARE(layoutOf({"/gold/", "a/s/dialogue", "a/t/dialogue"}, false), "|s 1|t 2|Gold 0");
    }

    void theTimeLeftCountsTheJudge()
    {
        ExperimentOverview overview = overviewOf({"1.."});
        overview.runs[0].episodes[0].seconds = 10;
        QCOMPARE(must(overview.outlook().seconds(1)), 20);
        overview.runs[0].run.judgedRubrics = {naturalnessRubric};
        QVERIFY(!overview.outlook().seconds(1));
        overview.judgeSeconds = 30;
        QCOMPARE(must(overview.outlook().seconds(1)), 80);
    }

    void theJudgesPaceComesFromItsCalls()
    {
        Bench bench;
        bench.import(copiesOf(bench.task(), 1));
        std::atomic_int episodes = 0;
        const ScriptedEndpoint model([&](const SeenRequest &request) {
            if (!isFromJudge(request))
                return ++episodes == 1 ? finishes() : refuses(400, "No.");
            // The judge's slowness is what is measured.
            QThread::msleep(100);
            return judges(request);
        });
        Experiment experiment = Bench::experiment(model, model);
        experiment.judge.model = "talker";
        experiment.workers = 1;
        bench.run(experiment);
        const auto database = must(bench.workspace()->reader());
        QVERIFY(must(must(loadOverview(*bench.workspace(), *database, "trial")).judgeSeconds) >= 0.2);
    }

    void aBudgetKeepsItsDigits()
    {
        QCOMPARE(describeBudget(0.015), "$0.015");
        QCOMPARE(describeBudget(19.99), "$19.99");
        VERIFY_CONTAINS(StopReason({.kind = StopReason::Kind::Budget, .usd = 0.015}).text(), "$0.015 ");
    }
};

DWB_TEST(StandingsTest)
#include "tst_standings.moc"
