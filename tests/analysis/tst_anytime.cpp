#include "analysis/anytime.h"
#include "analysis/stopping.h"
#include "support/checks.h"

#include <QRandomGenerator>

using namespace dwb;
using namespace dwb::test;

class AnytimeTest : public QObject
{
    Q_OBJECT

    // One letter for each task, in the order in which they run: y is resolved, n is not, e has met an error
    // and a dot is still to come.
    static QList<Episode> episodesOf(qint64 runId, const QString &letters)
    {
        const QHash<QChar, EpisodeState> states{{'e', EpisodeState::Error}, {'.', EpisodeState::Planned}};
        QList<Episode> episodes;
        for (const QChar letter : letters) {
            Episode episode{.runId = runId,
                            .taskId = QString::number(episodes.size()),
                            .state = states.value(letter, EpisodeState::Graded)};
            if (!states.contains(letter))
                episode.resolved = letter == 'y';
            episodes << episode;
        }
        return episodes;
    }

    static Difference differenceOf(const QString &a, const QString &b, bool hadStopRule = false)
    {
        const Measure rate = measureNamed("resolved");
        const Run run{.hadStopRule = hadStopRule};
        return comparePairs({sideOf({run}, episodesOf(1, a), rate), sideOf({run}, episodesOf(2, b), rate)},
                            {{0, 1}}, rate)
            .first();
    }

    static QSet<qint64> unneededOf(const QStringList &runs, const Experiment &experiment = {})
    {
        QList<Run> all;
        for (qint64 id = 1; id <= runs.size(); ++id)
            all.append({.id = id, .agent = QString::number(id)});
        StoppingRule rule = must(StoppingRule::of(experiment, all));
        for (const Run &run : std::as_const(all))
            rule.update(run.id, episodesOf(run.id, runs[run.id - 1]));
        return rule.unneededRuns();
    }

private slots:
    // The mean of (1 + λ)^n over the six stakes is 55.3 for n = 8, and 98.0 for n = 9.
    void nineWinsInARowDecide()
    {
        QVERIFY(!tasksToDecision(QList<double>(8, 1), 1));
        QCOMPARE(must(tasksToDecision(QList<double>(30, 1), 1)), 9);
        QCOMPARE(must(tasksToDecision(QList<double>(30, -1), 1)), 9);
        QCOMPARE(must(tasksToDecision(QList<double>(30, 1), 3)), 11);
    }

    void aDecisionStands()
    {
        const QList<double> turning = QList<double>(9, 1) + QList<double>(5, -1);
        QCOMPARE(anytimeLean(turning, 0, 1), Lean::Above);
        QCOMPARE_LT(anytimeP(turning), significanceLevel);
        QCOMPARE_GT(anytimeInterval(turning, 1).first, 0);
    }

    void watchingRaisesFewFalseAlarms()
    {
        constexpr int studies = scenarioSize(600, 60);
        QRandomGenerator random(3);
        int alarms = 0;
        int misses = 0;
        for (int study = 0; study < studies; ++study) {
            QList<double> equal;
            QList<double> better;
            for (int task = 0; task < 300; ++task) {
                equal << random.bounded(2) - random.bounded(2);
                better << int(random.bounded(10) < 6) - random.bounded(2);
            }
            alarms += tasksToDecision(equal, 1) ? 1 : 0;
            const auto [low, high] =
                anytimeInterval(better.first(tasksToDecision(better, 1).value_or(300)), 1);
            misses += low > 0.1 || high < 0.1 ? 1 : 0;
        }
        QCOMPARE_LE(alarms, studies / 20);
        QCOMPARE_LE(misses, studies / 20);
    }

    void sumsWithoutABoundRaiseFewFalseAlarms()
    {
        constexpr int studies = scenarioSize(600, 60);
        QRandomGenerator random(4);
        const auto cost = [&] { return std::exp(6 * random.generateDouble()); };
        int alarms = 0;
        for (int study = 0; study < studies; ++study) {
            QList<double> differences;
            for (int task = 0; task < 300; ++task) {
                const double ofBaseline = cost();
                differences << cost() - ofBaseline;
            }
            alarms += tasksToDecision(scaledToLargestSoFar(differences), 1) ? 1 : 0;
        }
        QCOMPARE_LE(alarms, studies / 20);
    }

    void onlyTasksBeforeTheFirstAwaitedOneCount()
    {
        const Difference difference = differenceOf("yyeyy.yyyyyyyyyyy", "nnnnnnnnnnnnnnnnn");
        QCOMPARE(difference.tasks, (QStringList{"0", "1", "3", "4"}));
        QVERIFY(difference.isInterim());
        QVERIFY(!difference.isSignificant());
    }

    void theLastTestHasHalfOfTheLevel()
    {
        QCOMPARE(must(differenceOf("yyyyyy", "nnnnnn").holmP), 2.0 / 64);
        QCOMPARE(must(differenceOf("yyyyyy", "nnnnnn", true).holmP), 4.0 / 64);
    }

    void aRunIsNeededUntilAllItsPairsAreDecided()
    {
        const QString strong = QString("y").repeated(12) + "...";
        const QString weak = QString("n").repeated(12) + "...";
        QCOMPARE(unneededOf({strong, weak}), (QSet<qint64>{1, 2}));
        QCOMPARE(unneededOf({strong, strong, weak}), QSet<qint64>{3});
        QCOMPARE(unneededOf({strong}), QSet<qint64>());
    }

    void onlyThePlannedContrastsAreWaitedFor()
    {
        const QString strong = QString("y").repeated(9) + "...";
        const QString weak = QString("n").repeated(9) + "...";
        QCOMPARE(unneededOf({strong, strong, weak}, {.contrasts = {{"scaffold", "1", "3"}}}),
                 (QSet<qint64>{1, 3}));
    }
};

DWB_TEST(AnytimeTest)
#include "tst_anytime.moc"
