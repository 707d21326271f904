#include "base/application.h"
#include "base/files.h"
#include "figures/chart_view.h"
#include "formats/experiment/experiment_file.h"
#include "support/bench.h"
#include "ui/experiment/experiment_dialog.h"
#include "ui/robot.h"
#include "ui/runs/run_controls.h"
#include "ui/runs/task_grid.h"
#include "ui/shell/main_window.h"
#include "ui/shell/workspace_windows.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSemaphore>
#include <QSpinBox>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTimer>
#include <QTreeView>

using namespace dwb;
using namespace dwb::test;

class WindowTest : public QObject
{
    Q_OBJECT

    ExperimentDialog *dialog() const { return m_window->findChild<ExperimentDialog *>(); }
    bool canStart() const { return find<QPushButton>(dialog(), "start")->isEnabled(); }

    void openDialogWith(const Experiment &experiment)
    {
        click(m_runs, "firstExperiment");
        dialog()->openFile(m_bench->write("trial.toml", experimentToToml(experiment).toUtf8()));
        EVENTUALLY(canStart());
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;
    QWidget *m_runs = nullptr;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_runs = find<QWidget>(m_window.get(), "runsPage");
        for (QAbstractTableModel *model : m_window->findChildren<QAbstractTableModel *>())
            new QAbstractItemModelTester(model, m_window.get());
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void fromNewExperimentToADrawnChart()
    {
        QSemaphore mayGoOn;
        const ScriptedEndpoint server([&](const SeenRequest &request) {
            if (!request.isFromAgent())
                return says(request.lastMessage().contains("VERDICT") ? "VERDICT: OK" : "Say <b>Ahoy</b>.");
            if (request.repliesSoFar() == 0)
                return calls("message_user", {{"message", "Which word?"}});
            if (request.repliesSoFar() == 1)
                std::ignore = mayGoOn.tryAcquire(1, 60000);
            return request.repliesSoFar() == 1 ? editsGreeting("Ahoy") : finishes();
        });

        click(m_runs, "firstExperiment");
        EVENTUALLY(textOf(dialog(), "summary").contains("Enter the model's name"));
        QVERIFY(!canStart());
        type(dialog(), "name", "pilot");
        QTest::keyClicks(find<QComboBox>(dialog(), "suite"), "own");
        type(dialog(), "baseUrl", server.url());
        type(dialog(), "model", "scripted");
        toggle(find<QListWidget>(dialog(), "agents"), 6);
        EVENTUALLY(canStart());
        VERIFY_CONTAINS(textOf(dialog(), "summary"), "2 runs × 1 task = 2 episodes");
        click(dialog(), "start");

        // The dialogue shows while the agent is still at work, and markup in it stays text.
        EVENTUALLY(textOf(m_runs, "dialogue").contains("Say <b>Ahoy</b>."));
        QCOMPARE(dialog(), nullptr);
        QCOMPARE(textOf(m_runs, "verdict"), "No verdict yet");
        auto *chart = find<ChartView>(m_runs, "chart");
        find<QTabWidget>(m_runs, "views")->setCurrentWidget(chart);
        EVENTUALLY(chart->chart().panels.value(0).marks.size() == 1);
        const auto barIsDrawn = [&] {
            return chart->grab().toImage().pixelColor(chart->centreOf({0, 0}) + QPoint(20, 0))
                   == QColor(colours::blue);
        };
        QVERIFY(!barIsDrawn());

        mayGoOn.release();
        EVENTUALLY(textOf(m_runs, "verdict") == "Resolved: 2 of 2 tests pass");
        VERIFY_CONTAINS(textOf(find<QWidget>(m_runs, "patch"), "lines"), "    return \"Ahoy\"");
        EVENTUALLY(cell(m_runs, "runs", 0, 2) == "100.0% (20.7–100.0)");
        QCOMPARE(cell(m_runs, "runs", 0, 5), "unknown");
        EVENTUALLY(find<QProgressBar>(m_runs, "progress")->text() == "2 of 2 graded");
        EVENTUALLY(barIsDrawn());

        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->centreOf({0, 1}));
        EVENTUALLY(textOf(m_runs, "verdict") == "Unresolved: 1 of 2 tests pass");
    }

    void cancelsResumesAndUnfoldsAStep()
    {
        const ScriptedEndpoint server({calls("bash", {{"command", "sleep 999"}}),
                                       calls("bash", {{"command", "expr 6000 + 543"}}), finishes()});
        openDialogWith(Bench::experiment(server, server));
        click(dialog(), "start");
        EVENTUALLY(textOf(m_runs, "activity") == "Running a command…");
        answerNextDialog("Stop at Once");
        click(m_runs, "cancel");
        EVENTUALLY(find<QWidget>(m_runs, "resume")->isVisible());
        QCOMPARE(cell(m_runs, "episodes", 0, 1), "cancelled");

        click(m_runs, "resume");
        EVENTUALLY(textOf(m_runs, "verdict") == "Unresolved: the agent changed nothing");
        auto *view = find<QTextBrowser>(m_runs, "dialogue");
        const QString folded = view->toPlainText();
        VERIFY_LACKS(folded, "6543");
        for (const bool unfolds : {true, false}) {
            QTextCursor step = view->document()->find("expr");
            step.clearSelection();
            view->setTextCursor(step);
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect().center());
            QCOMPARE(view->toPlainText().contains("6543"), unfolds);
        }
        QCOMPARE(view->toPlainText(), folded);
    }

    void aWrongKeyIsExplainedAndCanBeMended()
    {
        const ScriptedEndpoint locked({refuses(401, "Invalid API Key")});
        const ScriptedEndpoint open({finishes()});
        openDialogWith(Bench::experiment(locked, locked));
        type(dialog(), "keyVariable", "DWB_UNSET_KEY");
        EVENTUALLY(canStart());
        click(dialog(), "start");
        EVENTUALLY(textOf(dialog(), "summary").contains("DWB_UNSET_KEY, which is not set"));
        QVERIFY(m_bench->runs().isEmpty());

        find<QLineEdit>(dialog(), "keyVariable")->clear();
        EVENTUALLY(canStart());
        click(dialog(), "start");
        EVENTUALLY(textOf(m_runs, "notice").contains("Invalid API Key")
                   && find<QAction>(m_runs, "edit")->isEnabled());
        find<QAction>(m_runs, "edit")->trigger();
        EVENTUALLY(canStart());
        type(dialog(), "baseUrl", open.url());
        EVENTUALLY(canStart());
        click(dialog(), "start");
        EVENTUALLY(cell(m_runs, "runs", 0, 1) == "1/1");
        EVENTUALLY(!find<QWidget>(m_runs, "notice")->isVisible());
    }

    void asksBeforeAKeyGoesToANewHost()
    {
        const ScriptedEndpoint server({finishes()});
        Experiment experiment = Bench::experiment(server, server);
        experiment.endpoints["coder"].baseUrl = QUrl("https://models.invalid/v1");
        experiment.endpoints["coder"].apiKeyEnv = "DWB_UNSET_KEY";
        openDialogWith(experiment);
        QString question;
        QTimer::singleShot(0, this, [&] {
            auto *box = dialog()->findChild<QMessageBox *>();
            question = box->text();
            box->reject();
        });
        click(dialog(), "start");
        VERIFY_CONTAINS(question, "DWB_UNSET_KEY to https://models.invalid");
        VERIFY_CONTAINS(textOf(dialog(), "summary"), "the key was not sent");
    }

    void theDialogSavesTheFileThatItOpened()
    {
        const ScriptedEndpoint server({finishes()});
        Experiment experiment = Bench::experiment(server, server);
        experiment.tasks = {"greeting"};
        experiment.agents = {"gold", "schema"};
        experiment.models = {"talker", "coder"};
        experiment.limits = {.testSeconds = 7, .totalUsd = 0.125};
        experiment.judge = {"talker", true, false};
        experiment.filter = {{"own/project"}, {"<15 min fix"}, {"gr*"}};
        experiment.containers = {100, 20, true, false};
        experiment.cluster = {"slurm",
                              {{"host", "login"}, {"time", "90"}, {"width", 3}, {"poll_seconds", 5}}};
        experiment.endpoints["talker"].prices = Prices{1, 2, 3, 4};
        experiment.endpoints["talker"].tokensPerMinute = 9;
        experiment.endpoints["coder"].extraBody = {{"top_p", 0.5}};
        openDialogWith(experiment);
        inNextDialog([](const QDialog *cluster) {
            type(cluster, "time", "soon");
            press(cluster, "OK");
            VERIFY_CONTAINS(textOf(cluster, "advice"), "slurm.time");
            type(cluster, "time", "2:00:00");
            press(cluster, "OK");
        });
        find<QAbstractButton>(dialog(), "cluster")->click();
        experiment.cluster->values["time"] = "2:00:00";
        dialog()->saveFile(m_bench->path("saved.toml"));
        QCOMPARE(experimentToToml(must(readExperimentFile(m_bench->path("saved.toml")))),
                 experimentToToml(experiment));
    }

    void adjustsPausesAndResumes()
    {
        QSemaphore mayAnswer;
        const ScriptedEndpoint server(solvesWhenReleased(mayAnswer));
        openDialogWith(Bench::experiment(server, server));
        click(dialog(), "start");
        EVENTUALLY(textOf(m_runs, "activity") == "The agent is thinking…");
        inNextDialog([](const QDialog *form) {
            type(form, "budget", "12");
            press(form, "OK");
        });
        click(m_runs, "adjust");
        EVENTUALLY(textOf(m_runs, "spend").endsWith("of $12.00"));
        click(m_runs, "pause");
        EVENTUALLY(textOf(m_runs, "notice").startsWith("Pausing"));
        mayAnswer.release();
        EVENTUALLY(cell(m_runs, "episodes", 0, 1) == "paused"
                   && find<QWidget>(m_runs, "resume")->isVisible());
        mayAnswer.release();
        click(m_runs, "resume");
        EVENTUALLY(cell(m_runs, "episodes", 0, 1) == "resolved");
        QCOMPARE(server.requests().size(), 2);
    }

    void closingTheWindowLeavesTheRunToDwb()
    {
        QSemaphore mayAnswer;
        const ScriptedEndpoint server(solvesWhenReleased(mayAnswer));
        openDialogWith(Bench::experiment(server, server));
        click(dialog(), "start");
        EVENTUALLY(textOf(m_runs, "activity") == "The agent is thinking…");
        answerNextDialog("Cancel");
        QVERIFY(!m_window->close());
        answerNextDialog("Keep Running");
        QVERIFY(m_window->close());
        mayAnswer.release();
        m_window.reset();

        EVENTUALLY(server.requests().size() == 2);
        mayAnswer.release();
        EVENTUALLY(m_bench->runs()[0].summary.rate.resolved == 1
                   && processesWith(m_bench->path("test.dwb")) == 0);
        QCOMPARE(must(m_bench->runs()[0].summary.agentSpend.total()), 2 * 0.00182);
    }

    void cellsAndEndingsLeadToTheirEpisodesAndErrorsCanBeRetried()
    {
        std::atomic_bool isMended = false;
        const ScriptedEndpoint server([&](const SeenRequest &request) {
            return request.bytes.contains("task-1") && !isMended ? refuses(400, "<i>No.</i>")
                                                                 : solves(request);
        });
        m_bench->import(copiesOf(m_bench->task(), 3));
        m_bench->run(Bench::experiment(server, server));
        EVENTUALLY(cell(m_runs, "runs", 0, 1) == "3/4" && find<QWidget>(m_runs, "resume")->isVisible());
        auto *grid = m_runs->findChild<TaskGrid *>();
        QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->cellRect(0, 1).center());
        EVENTUALLY(textOf(m_runs, "title") == "task-0");
        QTest::keyClick(grid, Qt::Key_Right);
        EVENTUALLY(textOf(m_runs, "verdict") == "No verdict: infrastructure error");

        auto *endings = find<QTreeView>(m_runs, "endings");
        VERIFY_CONTAINS(cell(m_runs, "endings", 1, 0), "HTTP 400: <i>No.</i>");
        endings->setCurrentIndex(endings->model()->index(1, 0));
        QCOMPARE(cell(m_runs, "episodes", 0, 0) + cell(m_runs, "episodes", 1, 0), "task-1");

        isMended = true;
        find<QAction>(m_runs, "retry")->trigger();
        EVENTUALLY(cell(m_runs, "runs", 0, 1) == "4/4" && find<QAction>(m_runs, "regrade")->isEnabled());
        answerNextDialog("Regrade");
        find<QAction>(m_runs, "regrade")->trigger();
        EVENTUALLY(must(must(m_bench->workspace()->reader())->value<int>("SELECT count(*) FROM verdicts"))
                   == 8);
        m_runs->findChild<RunControls *>()->exportLedger(m_bench->path("ledger.csv"));
        EVENTUALLY(readFile(m_bench->path("ledger.csv")).value_or(QByteArray()).count('\n')
                   == 1 + server.requests().size());
    }

    void extendsAndDuplicatesWithAForecastAndACheck()
    {
        const ScriptedEndpoint server({finishes()});
        m_bench->run(Bench::experiment(server, server));
        EVENTUALLY(cell(m_runs, "runs", 0, 1) == "1/1" && find<QAction>(m_runs, "edit")->isEnabled());
        find<QAction>(m_runs, "edit")->trigger();
        EVENTUALLY(canStart());
        find<QSpinBox>(dialog(), "repeats")->setValue(11);
        EVENTUALLY(textOf(dialog(), "summary").contains("This adds 10 episodes"));
        VERIFY_CONTAINS(textOf(dialog(), "summary"), "Cost to come: about $0.02.");
        click(dialog(), "check");
        EVENTUALLY(textOf(dialog(), "verdict") == "Ready to start.");
        VERIFY_CONTAINS(textOf(dialog(), "findings"), "coder-id answers and calls tools");
        press(find<QDialog>(dialog(), "dwb__PreflightDialog"), "Close");
        click(dialog(), "start");
        EVENTUALLY(cell(m_runs, "runs", 0, 1) == "11/11" && dialog() == nullptr);

        find<QAction>(m_runs, "duplicate")->trigger();
        EVENTUALLY(canStart());
        QCOMPARE(find<QLineEdit>(dialog(), "name")->text(), "trial-2");
        VERIFY_CONTAINS(textOf(dialog(), "summary"), "= 11 episodes");
    }

    void eachWorkspaceHasOneWindowAndIsRemembered()
    {
        const auto windows = [] {
            QWidgetList found = QApplication::topLevelWidgets();
            found.removeIf(
                [](const QWidget *window) { return !window->windowFilePath().endsWith("a&b.dwb"); });
            return found;
        };
        inNextDialog([this](QDialog *files) {
            find<QLineEdit>(files, "fileNameEdit")->setText(m_bench->path("a&b"));
            files->accept();
        });
        find<QAction>(m_window.get(), "newWorkspace")->trigger();
        QVERIFY(showWorkspace(m_bench->path("a&b.dwb")));
        QCOMPARE(windows().size(), 1);
        windows().first()->close();
        EVENTUALLY(windows().isEmpty());

        emit find<QMenu>(m_window.get(), "fileMenu")->aboutToShow();
        const QList<QAction *> recent = find<QMenu>(m_window.get(), "recentMenu")->actions();
        QCOMPARE(recent.size(), 1);
        recent.first()->trigger();
        QCOMPARE(windows().size(), 1);
        delete windows().first();
    }

    void showsWhatAnotherProgramRuns()
    {
        m_bench->run({.name = "elsewhere", .suite = "own", .agents = {"gold"}});
        EVENTUALLY(cell(m_runs, "episodes", 0, 1) == "resolved");
    }
};

DWB_TEST(WindowTest)
#include "tst_window.moc"
