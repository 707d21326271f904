#include "support/bench.h"
#include "support/scripted_judge.h"
#include "ui/robot.h"
#include "ui/scoring/score_dialog.h"
#include "ui/shell/main_window.h"

#include <QAction>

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
        MainWindow window(bench.workspace());
        window.show();
        const auto *runs = find<QWidget>(&window, "runsPage");
        EVENTUALLY(cell(runs, "runs", 0, 1) == "9/10");
        VERIFY_CONTAINS(cell(runs, "runs", 0, 2), "stopped early");

        click(runs, "runSkipped");
        EVENTUALLY(cell(runs, "runs", 0, 1) == "10/10" && cell(runs, "runs", 1, 1) == "10/10");
        QVERIFY(!find<QWidget>(runs, "runSkipped")->isVisible());
        EVENTUALLY(find<QAction>(runs, "regrade")->isEnabled());
    }

    void aJudgeIsCalibratedFromItsDialog()
    {
        Bench bench;
        const ScriptedEndpoint model(
            [](const SeenRequest &request) { return isFromJudge(request) ? judges(request) : finishes(); });
        bench.run(Bench::experiment(model, model));
        MainWindow window(bench.workspace());
        window.show();
        EVENTUALLY(cell(find<QWidget>(&window, "runsPage"), "runs", 0, 1) == "1/1");
        find<QAction>(&window, "scoreRuns")->trigger();
        const auto *dialog = window.findChild<ScoreDialog *>();
        EVENTUALLY(find<QWidget>(dialog, "start")->isEnabled());
        click(dialog, "calibrate");
        EVENTUALLY(textOf(dialog, "calibration").contains("caught 0 of 24 planted faults"));
    }
};

DWB_TEST(SpendingTest)
#include "tst_spending.moc"
