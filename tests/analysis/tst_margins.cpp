#include "analysis/gate.h"
#include "support/checks.h"

#include <QRandomGenerator>

using namespace dwb;
using namespace dwb::test;

class MarginsTest : public QObject
{
    Q_OBJECT

    static GatedRun runOf(int resolved, int unresolved, bool isImported = false)
    {
        GatedRun gated;
        gated.run.isImported = isImported;
        for (int task = 0; task < resolved + unresolved; ++task)
            gated.episodes << Episode{
                .taskId = QString::number(task), .state = EpisodeState::Graded, .resolved = task < resolved};
        return gated;
    }

    static GateCheck checkOf(const GatedRun &baseline, const GatedRun &candidate)
    {
        return checkGate(must(marginsOf({}, {})), baseline, candidate).first();
    }

private slots:
    // Five points are ruled out once 1.96² / (n + 1.96²) is below them.
    void unchangedTasksPassOnlyOnceTheyAreEnough()
    {
        QCOMPARE(checkOf(runOf(72, 0), runOf(72, 0)).verdict, GateVerdict::Undecided);
        QCOMPARE(checkOf(runOf(73, 0), runOf(73, 0)).verdict, GateVerdict::Pass);
    }

    void aCandidateAtTheMarginRarelyPasses()
    {
        QRandomGenerator random(1);
        constexpr int studies = 200;
        int passes = 0;
        for (int study = 0; study < studies; ++study) {
            const int tasks = random.bounded(30, 120);
            int lost = 0;
            for (int task = 0; task < tasks; ++task)
                lost += random.bounded(20) == 0 ? 1 : 0;
            passes +=
                checkOf(runOf(tasks, 0), runOf(tasks - lost, lost)).verdict == GateVerdict::Pass ? 1 : 0;
        }
        QCOMPARE_LE(passes, studies / 40);
    }

    void aLargeDropFails() { QCOMPARE(checkOf(runOf(40, 0), runOf(30, 10)).verdict, GateVerdict::Fail); }

    void aFileThatLacksTasksCannotPassButASampleCan()
    {
        const GateCheck cutShort = checkOf(runOf(200, 0), runOf(100, 0, true));
        QCOMPARE(cutShort.verdict, GateVerdict::Undecided);
        QCOMPARE(cutShort.lackingTasks, 100);
        QCOMPARE(checkOf(runOf(200, 0), runOf(197, 0, true)).verdict, GateVerdict::Pass);
        QCOMPARE(checkOf(runOf(200, 0), runOf(100, 0)).verdict, GateVerdict::Pass);
    }
};

DWB_TEST(MarginsTest)
#include "tst_margins.moc"
