#include "analysis/anytime.h"
#include "analysis/resampling.h"
#include "reports/comparing/comparison.h"
#include "support/checks.h"
#include "support/imports.h"
#include "tasks/task_import.h"

#include <QRandomGenerator>

using namespace dwb;
using namespace dwb::test;

// Contrasts and the stopping rule, on real outcomes with known answers.
class ReferenceComparisonsTest : public QObject
{
    Q_OBJECT

    static double medianOf(QList<double> values)
    {
        std::ranges::sort(values);
        return values[values.size() / 2];
    }

    // Of every public system with a verdict on each task.
    QList<Side> publicSystems() const
    {
        const Desk desk;
        must(importTasks(desk.workspace(), m_data + "tasks/verified.jsonl", "verified"));
        desk.import(m_data + "results/leaderboard");
        desk.import(m_data + "results/experiments");
        QList<Side> sides;
        for (const RunOverview &run : desk.runs()) {
            if (run.summary.rate.graded == 500 && run.summary.rate.resolved > 0)
                sides << sideOf({run.run}, run.episodes, measureNamed("resolved"));
        }
        return sides;
    }

    QString m_data = qEnvironmentVariable("DWB_REFERENCE_DATA") + '/';

private slots:
    void initTestCase()
    {
        if (!QFile::exists(m_data + "results/statistics.json"))
            QSKIP("DWB_REFERENCE_DATA does not hold the results and dialogues.");
    }

    void sonnetsGainFromDialogue()
    {
        const Desk desk;
        must(importTasks(desk.workspace(), m_data + "tasks/verified.jsonl", "verified"));
        Selection selection{.contrast = Contrast{"condition", "dialogue", "first-message-only"}};
        for (const QString file : {"dialogue.jsonl", "first-message-only.csv"})
            desk.import(m_data + "dialogues/claude-3.5-sonnet." + file, {selection.runs.emplaceBack(file)});

        const auto database = must(desk.workspace().reader());
        QStringList gains;
        for (const char *by : {"", "difficulty"}) {
            selection.by = by;
            const Study study = must(loadStudy(*database, selection, must(loadFilterChoices(*database))));
            const SystemComparison rate = must(chosenComparisons(study)).first();
            for (const Difference &difference : rate.differences)
                gains << printed(must(difference.estimate).value, Quantity::Share);
        }
        QCOMPARE(gains, (QStringList{"15.7", "21.8", "14.7", "−4.4"}));
    }

    // Each pair runs in an order of its own. Swapping the two verdicts of a task at random makes two equal
    // systems of it, which disagree as often as the real ones.
    void theStoppingRuleOnRealPairs()
    {
        const QList<Side> systems = publicSystems();
        const QStringList suite = systems.first().means.keys();
        const QList<Pair> pairs = allPairs(systems.size());
        QRandomGenerator random(1);
        QMap<int, QList<double>> tasksByGap; // By the least gap of its class, in points.
        int falseAlarms = 0;
        for (qint64 seed = 0; const auto &[a, b] : pairs) {
            QMap<quint64, QString> order;
            ++seed;
            for (const QString &task : suite)
                order[placeInOrder(seed, task)] = task;
            QList<double> differences = differencesOn(order.values(), systems[a], systems[b]);
            const double gap = std::abs(sumOf(differences)) / 5;
            for (const int least : {20, 10, 5, 2, 0}) {
                if (gap >= least) {
                    tasksByGap[least] << static_cast<double>(tasksToDecision(differences, 1).value_or(501));
                    break;
                }
            }

            for (double &difference : differences)
                difference *= random.bounded(2) == 0 ? 1 : -1;
            const double exactP =
                mcNemarP(static_cast<int>(differences.count(1.0)), static_cast<int>(differences.count(-1.0)));
            falseAlarms += tasksToDecision(differences, 1) || exactP < significanceLevel / 2 ? 1 : 0;
        }

        qInfo("%lld pairs, %d false alarms; medians %.0f, %.0f, %.0f and %.0f", pairs.size(), falseAlarms,
              medianOf(tasksByGap[2]), medianOf(tasksByGap[5]), medianOf(tasksByGap[10]),
              medianOf(tasksByGap[20]));
        QCOMPARE_GT(pairs.size(), 1500);
        QCOMPARE_LE(falseAlarms, pairs.size() / 20);
        QCOMPARE_GT(medianOf(tasksByGap[2]), 500);
        for (const auto &[least, expected] : {std::pair(5, 297.0), {10, 90.0}, {20, 27.0}})
            QCOMPARE_LE(std::abs(medianOf(tasksByGap[least]) / expected - 1), 0.15);
    }
};

DWB_TEST(ReferenceComparisonsTest)
#include "tst_reference_comparisons.moc"
