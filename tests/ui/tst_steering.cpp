#include "base/application.h"
#include "base/files.h"
#include "reading/wording.h"
#include "store/experiments.h"
#include "ui/overview/run_controls.h"
#include "ui/overview/upkeep_actions.h"
#include "ui/overview_rig.h"
#include "upkeep/upkeep.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSemaphore>
#include <QSignalSpy>

using namespace dwb;
using namespace dwb::test;

// What can be done to an experiment from the Overview.
class SteeringTest : public QObject
{
    Q_OBJECT

    // The second of three copies of the task meets an error, until m_isMended.
    void runWithAnError()
    {
        m_isMended = false;
        m_server = std::make_unique<ScriptedEndpoint>([this](const SeenRequest &request) {
            const bool fails = request.bytes.contains("task-1") && !m_isMended;
            return fails ? refuses(400, "<i>No.</i>") : solves(request);
        });
        m_bench->import(copiesOf(m_bench->task(), 3));
        m_bench->run(Bench::experiment(*m_server, *m_server));
        EVENTUALLY(m_rig->state() == "Incomplete");
    }

    void runCalibration()
    {
        m_bench->run({.name = "trial", .suite = "own", .agents = {"gold", "empty"}});
        EVENTUALLY(m_rig->state() == "Finished");
    }

    void showTrialBesideALaterExperiment()
    {
        runCalibration();
        m_rig->page.showExperiment(m_bench->runs().first().run.experimentId);
        EVENTUALLY(m_rig->session.selection().runs.has_value());
        m_bench->run({.name = "later", .suite = "own", .agents = {"gold"}});
        EVENTUALLY(experiments()->count() == 2);
    }

    // Questions are answered in order, so the page has then had the answers to all that it asked.
    void waitForAnswers()
    {
        Question question;
        bool isAnswered = false;
        m_rig->session.ask<void>(
            question, [](const Workspace &, Database &) { return Result<void>(); },
            [&](const Result<void> &) { isAnswered = true; });
        EVENTUALLY(isAnswered);
    }

    QComboBox *experiments() const { return find<QComboBox>(&m_rig->page, "experiments"); }

    QMenu *openedMenu() const
    {
        QMenu *menu = find<QPushButton>(&m_rig->page, "more")->menu();
        emit menu->aboutToShow();
        return menu;
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<ScriptedEndpoint> m_server;
    std::unique_ptr<OverviewRig> m_rig;
    std::atomic_bool m_isMended = false;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_rig = std::make_unique<OverviewRig>(*m_bench);
    }

    void cleanup()
    {
        m_rig.reset();
        m_server.reset();
    }

    void aCancelledEpisodeStartsOver()
    {
        const ScriptedEndpoint server({calls("bash", {{"command", "sleep 999"}}), finishes()});
        m_rig->start(Bench::experiment(server, server));
        EVENTUALLY(m_rig->feedRow(0).detail == "sleep 999");
        answerNextDialog("Stop at once");
        m_rig->action("cancel")->trigger();
        EVENTUALLY(m_rig->state() == "Cancelled" && m_rig->isShown("resume"));
        QCOMPARE(m_rig->feedRow(0).chip, "cancelled");
        QCOMPARE(describeEndingOf(m_bench->episode().episode), "Cancelled");

        click(&m_rig->page, "resume");
        EVENTUALLY(m_rig->feedRow(0).detail == "Unresolved: the agent changed nothing");
    }

    void aPausedEpisodeGoesOn()
    {
        QSemaphore mayAnswer;
        const ScriptedEndpoint server(solvesWhenReleased(mayAnswer));
        m_rig->start(Bench::experiment(server, server));
        EVENTUALLY(m_rig->feedRow(0).detail == "The agent is thinking…");
        click(&m_rig->page, "pause");
        EVENTUALLY(m_rig->state() == "Pausing");
        mayAnswer.release();
        EVENTUALLY(m_rig->state() == "Paused" && m_rig->isShown("resume"));
        QCOMPARE(m_rig->feedRow(0).chip, "paused");
        QCOMPARE(describeEndingOf(m_bench->episode().episode), "Paused");

        mayAnswer.release();
        click(&m_rig->page, "resume");
        EVENTUALLY(m_rig->feedRow(0).chip == "resolved");
        QCOMPARE(server.requests().size(), 2);
    }

    void aSpentBudgetIsRaisedFromItsTile()
    {
        const ScriptedEndpoint server(solves);
        Experiment experiment = Bench::experiment(server, server);
        experiment.limits.totalUsd = 0.00125;
        m_bench->run(experiment);
        EVENTUALLY(m_rig->tile("needs") == "Needs you | Paused | The budget is spent | Adjust");
        VERIFY_CONTAINS(m_rig->tile("spend"), "of $0.00125");
        inNextDialog([](const QDialog *form) {
            type(form, "budget", "0.015");
            press(form, "OK");
        });
        click(find<QWidget>(&m_rig->page, "needs"), "link");
        EVENTUALLY(m_rig->tile("spend").contains("of $0.015"));
        VERIFY_CONTAINS(m_rig->tile("needs"), "has been raised since");
    }

    void aStopThatNobodyAskedForIsExplained()
    {
        const ScriptedEndpoint locked({refuses(401, "Invalid API Key")});
        m_rig->start(Bench::experiment(locked, locked));
        EVENTUALLY(textOf(&m_rig->page, "notice").contains("Invalid API Key"));
    }

    void errorsAreRetriedFromTheirTile()
    {
        runWithAnError();
        QCOMPARE(m_rig->tile("needs"), "Needs you | 1 | error | Calls to coder failed | Retry");
        VERIFY_CONTAINS(textOf(&m_rig->page, "health"), "HTTP 400: <i>No.</i>");
        const QSignalSpy wanted(&m_rig->page, &OverviewPage::episodesWanted);
        find<QPushButton>(&m_rig->page, "showNeedy")->click();
        QCOMPARE(wanted.value(0).value(0).value<QList<qint64>>().size(), 1);
        QVERIFY(!m_rig->isShown("notice"));
        m_isMended = true;
        click(find<QWidget>(&m_rig->page, "needs"), "link");
        EVENTUALLY(m_rig->state() == "Finished");
        VERIFY_CONTAINS(m_rig->tile("progress"), "4 | of 4");
        QVERIFY(!m_rig->isShown("notice"));
    }

    void anEndingLeadsToItsEpisodes()
    {
        runWithAnError();
        m_rig->showTab("Endings");
        VERIFY_CONTAINS(cell(&m_rig->page, "endings", 1, 0), "HTTP 400: <i>No.</i>");
        OverviewRig::clickCell(find<QTreeView>(&m_rig->page, "endings"), 1, 0);
        QCOMPARE(m_rig->opened, QList{m_bench->episode(0, 2).episode.id});
    }

    void theCostLedgerIsExported()
    {
        runWithAnError();
        m_rig->page.findChild<RunControls *>()->exportLedger(m_bench->path("ledger.csv"));
        EVENTUALLY(readFile(m_bench->path("ledger.csv")).value_or(QByteArray()).count('\n')
                   == 1 + m_server->requests().size());
    }

    void patchesAreRegraded()
    {
        runCalibration();
        answerNextDialog("Regrade");
        m_rig->action("regrade")->trigger();
        EVENTUALLY(must(must(m_bench->workspace()->reader())->value<int>("SELECT count(*) FROM verdicts"))
                   == 4);
    }

    void aRunsOwnMenuActsOnThatRun()
    {
        runCalibration();
        const QList<QMenu *> ofRuns = openedMenu()->findChild<QMenu *>()->findChildren<QMenu *>();
        QCOMPARE(ofRuns.size(), 2);
        QCOMPARE(ofRuns.last()->title(), "Empty");
        emit ofRuns.last()->aboutToShow();
        answerNextDialog("Archive");
        m_rig->action("archiveRun")->trigger();
        EVENTUALLY(m_rig->rates()->rowCount() == 1);
        QCOMPARE(cell(&m_rig->page, "runs", 1, 0), "Empty (archived)");
        QVERIFY(!m_rig->isShown("leftOut"));
    }

    void aRenamedExperimentStaysInView()
    {
        showTrialBesideALaterExperiment();
        openedMenu();
        inNextDialog([](QDialog *dialog) {
            dialog->findChild<QLineEdit *>()->setText("pilot");
            dialog->accept();
        });
        m_rig->action("renameRuns")->trigger();
        EVENTUALLY(experiments()->currentText() == "pilot");
    }

    // On a busy machine, the workspace's news of a change comes before the change has returned.
    void aRenameThatIsSlowToReturnKeepsItsExperimentInView()
    {
        showTrialBesideALaterExperiment();
        const auto mayReturn = std::make_shared<QSemaphore>();
        QSemaphoreReleaser releaser(*mayReturn);
        m_rig->page.findChild<UpkeepActions *>()->change([mayReturn](Workspace &workspace) {
            Result<void> renamed = renameRuns(workspace, "trial", "pilot");
            mayReturn->acquire();
            return renamed;
        });
        EVENTUALLY(must(findExperiment(*must(m_bench->workspace()->reader()), "pilot")).has_value());
        waitForAnswers();
        emit m_rig->session.changed();
        waitForAnswers();
        QCOMPARE(experiments()->currentText(), "trial");

        releaser = QSemaphoreReleaser();
        EVENTUALLY(experiments()->currentText() == "pilot");
    }
};

DWB_TEST(SteeringTest)
#include "tst_steering.moc"
