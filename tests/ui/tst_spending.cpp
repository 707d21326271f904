#include "support/bench.h"
#include "support/scripted_judge.h"
#include "ui/overview_rig.h"
#include "ui/scoring/score_dialog.h"

using namespace dwb;
using namespace dwb::test;

// Spending less, and checking a judge before it is paid for.
class SpendingTest : public QObject
{
    Q_OBJECT

private slots:
    void oneClickRunsTheSkippedEpisodes()
    {
        Bench bench;
        bench.import(copiesOf(bench.task(), 9));
        bench.run({.name = "trial",
                   .suite = "own",
                   .agents = {goldAgent, emptyAgent},
                   .workers = 1,
                   .stop = Stop::WhenDecided});
        const OverviewRig rig(bench);
        const QWidget *runs = &rig.page;
        EVENTUALLY(cell(runs, "runs", 0, 1) == "9/10");
        VERIFY_CONTAINS(cell(runs, "runs", 0, 2), "stopped early");
        VERIFY_CONTAINS(rig.tile("progress"), "18 | of 18 | 2 skipped");
        QCOMPARE(rig.rates()->table().rows[0].entries[0].aside, "stopped");

        rig.action("runSkipped")->trigger();
        EVENTUALLY(cell(runs, "runs", 0, 1) == "10/10" && cell(runs, "runs", 1, 1) == "10/10");
        QVERIFY(!rig.action("runSkipped")->isVisible());
        EVENTUALLY(find<QAction>(runs, "regrade")->isEnabled());
    }

    void aJudgeIsCalibratedFromItsDialog()
    {
        Bench bench;
        const ScriptedEndpoint model(
            [](const SeenRequest &request) { return isFromJudge(request) ? judges(request) : finishes(); });
        bench.run(Bench::experiment(model, model));
        const OverviewRig rig(bench);
        EVENTUALLY(rig.state() == "Finished");
        click(find<QWidget>(&rig.page, "needs"), "link");
        const auto *dialog = rig.page.findChild<ScoreDialog *>();
        EVENTUALLY(find<QWidget>(dialog, "start")->isEnabled());
        click(dialog, "calibrate");
        EVENTUALLY(textOf(dialog, "calibration").contains("caught 0 of 24 planted faults"));
    }
};

DWB_TEST(SpendingTest)
#include "tst_spending.moc"
