#include "base/application.h"
#include "base/json.h"
#include "support/bench.h"
#include "ui/overview/task_grid.h"
#include "ui/overview_rig.h"
#include "ui/shell/main_window.h"

#include <QComboBox>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>

using namespace dwb;
using namespace dwb::test;

class OverviewTest : public QObject
{
    Q_OBJECT

    // Two models under two conditions, on 40 tasks. "big" resolves 30 in dialogue, and the others 20, 10
    // and 4.
    void importStudy()
    {
        QByteArray rows;
        const QList<std::tuple<QString, QString, int>> runs{{"big", "dialogue", 30},
                                                            {"big", "first-message-only", 20},
                                                            {"small", "dialogue", 10},
                                                            {"small", "first-message-only", 4}};
        for (const auto &[model, condition, resolved] : runs) {
            for (int task = 0; task < 40; ++task)
                rows += compactJson({{"instance_id", withArgs("%1__lib-%2", task < 10 ? "one" : "two", task)},
                                     {"model", model},
                                     {"condition", condition},
                                     {"resolved", task < resolved}})
                        + '\n';
        }
        must(importRuns(*m_bench->workspace(), {m_bench->write("study.jsonl", rows)}, {}));
    }

    QList<qint64> idsOfRun(qsizetype index) const
    {
        QList<qint64> ids;
        const RunOverview run = m_bench->runs().at(index);
        for (const Episode &episode : run.episodes)
            ids << episode.id;
        return ids;
    }

    // Answers the first request with the start of a command, and leaves the stream open.
    static void streamHalfACommand(QTcpServer &server)
    {
        connect(&server, &QTcpServer::newConnection, &server, [&server] {
            const QByteArray whole =
                calls("bash", {{"command", "grep -rn <b>greeting</b> . | UNSENT_END"}}).body;
            QByteArrayList events = whole.split('\n');
            events.removeAll({});
            // The last events have the end of the command, the reason to stop and the token counts.
            constexpr int heldBack = 6;
            server.nextPendingConnection()->write("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n"
                                                  + events.first(events.size() - heldBack).join("\n\n")
                                                  + "\n\n");
        });
        QVERIFY(server.listen(QHostAddress::LocalHost));
    }

    static Experiment experimentAt(const QTcpServer &server)
    {
        const ScriptedEndpoint unused({finishes()});
        Experiment experiment = Bench::experiment(unused, unused);
        experiment.endpoints["coder"].baseUrl = QUrl(withArgs("http://127.0.0.1:%1/v1", server.serverPort()));
        return experiment;
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void initTestCase() { initializeApplication(); }
    void init() { m_bench = std::make_unique<Bench>(); }

    // During a run: who leads, what will it cost, does anything need me? It takes no click.
    void aGlanceAtALiveExperimentAnswersAllThree()
    {
        m_bench->import(copiesOf(m_bench->task(), 1));
        constexpr int runs = 27;
        std::atomic_int begun = 0;
        const ScriptedEndpoint server([&](const SeenRequest &request) {
            // Every run has its first task. Of the second, one episode fails and the next stays under way.
            const int episode = request.repliesSoFar() == 0 ? ++begun : 0;
            if (episode > runs)
                return episode == runs + 1 ? refuses(400, "Out of order.") : HttpReply{.hangs = true};
            const bool wins = request.body["model"] == "large-id" && request.bytes.contains("<checklist>")
                              && request.bytes.contains("ISSUE_MARKER");
            return wins ? solves(request) : finishes();
        });
        Experiment experiment = Bench::experiment(server, server);
        experiment.models = {"small", "medium", "large"};
        experiment.agents = {"stock", "interactive", "schema"};
        experiment.conditions = {Condition::Dialogue, Condition::FirstMessageOnly, Condition::FullIssue};
        experiment.workers = 1;
        experiment.limits.totalUsd = 5;
        for (const QString &model : std::as_const(experiment.models))
            experiment.endpoints[model] = server.endpoint(model);
        MainWindow window(m_bench->workspace());
        window.resize(1280, 800);
        window.show();
        Launcher launcher(m_bench->workspace());
        launcher.launch(must(planExperiment(*m_bench->workspace(), experiment)), &window,
                        [](const Result<qint64> &) {});

        const auto *page = window.findChild<OverviewPage *>();
        QTRY_VERIFY_WITH_TIMEOUT(tileText(page, "needs").contains(" failed"), 300000);
        EVENTUALLY(tileText(page, "progress").startsWith("Graded | 27 | of 54 | About "));
        // The only run that resolves anything is a ceiling, which does not compete.
        VERIFY_CONTAINS(tileText(page, "leader"), "Best in dialogue | 0.0% | Undecided");
        // 28 calls of $0.00182 so far, and as many to come.
        QCOMPARE(tileText(page, "spend"), "Spent | $0.05 | of $5.00 | On course for $0.10");
        QVERIFY(tileText(page, "needs").endsWith("| Retry"));
        const auto *rates = find<RateView>(page, "rates");
        QCOMPARE(rates->table().columns, QStringList({"Stock", "Interactive", "Schema"}));
        QCOMPARE(rates->table().rows.size(), 3);
        QCOMPARE(rates->table().rows[2].entries[2].name, "large · Schema · Dialogue");
        QCOMPARE(window.size(), QSize(1280, 800));
        const QWidget *inView = find<QScrollArea>(page, "results")->viewport();
        QTRY_VERIFY(inView->rect().contains(QRect(rates->mapTo(inView, QPoint()), rates->size())));
        const auto *grid = page->findChild<TaskGrid *>();
        QTRY_VERIFY(inView->rect().contains(QRect(grid->mapTo(inView, QPoint()), grid->size())));

        QTest::keyClick(find<QComboBox>(page, "condition"), Qt::Key_Down);
        QCOMPARE(rates->item(2, 3)->text(), "100.0%");
    }

    void anEmptyWorkspaceIsWelcomed()
    {
        const OverviewRig rig(*m_bench);
        EVENTUALLY(rig.isShown("emptyState"));
        QCOMPARE(find<QWidget>(&rig.page, "emptyState")->size(), rig.page.size());
    }

    void showsWhatAnotherProgramRuns()
    {
        const OverviewRig rig(*m_bench);
        m_bench->run({.name = "elsewhere", .suite = "own", .agents = {"gold"}});
        EVENTUALLY(rig.state() == "Finished");
        QCOMPARE(rig.feedRow(0).chip, "resolved");
        QCOMPARE(rig.feedRow(0).detail, "2 of 2 tests pass");
    }

    void anImportHasNoTileOfCosts()
    {
        importStudy();
        const OverviewRig rig(*m_bench);
        EVENTUALLY(rig.state() == "Imported");
        QCOMPARE(rig.tile("spend"), "Tasks resolved | 30 | of 40 | By at least one run");
    }

    void aRateLeadsToItsEpisodes()
    {
        importStudy();
        OverviewRig rig(*m_bench);
        EVENTUALLY(rig.rates()->rowCount() == 2);
        QCOMPARE(rig.rates()->item(0, 2)->text(), "75.0%");
        OverviewRig::clickCell(rig.rates(), 0, 2);
        QCOMPARE(rig.opened, idsOfRun(0));
        QCOMPARE(rig.phrase, "big · Dialogue");

        QTest::keyClick(rig.rates(), Qt::Key_Down);
        QTest::keyClick(rig.rates(), Qt::Key_Return);
        QCOMPARE(rig.opened, idsOfRun(2));
    }

    void onlyTheBestDialogueRunStandsOut()
    {
        importStudy();
        const OverviewRig rig(*m_bench);
        EVENTUALLY(rig.rates()->rowCount() == 2);
        QStringList best;
        for (const RateTable::Row &row : rig.rates()->table().rows) {
            for (const RateTable::Entry &entry : row.entries) {
                if (entry.isBest)
                    best << entry.name;
            }
        }
        QCOMPARE(best, QStringList{"big · Dialogue"});
    }

    void aLabelLeadsToItsRow()
    {
        importStudy();
        OverviewRig rig(*m_bench);
        EVENTUALLY(rig.rates()->rowCount() == 2);
        OverviewRig::clickCell(rig.rates(), 1, 0);
        QCOMPARE(rig.opened, idsOfRun(3) + idsOfRun(2));
        QCOMPARE(rig.phrase, "small");
    }

    void aTileLeadsToItsEpisodes()
    {
        importStudy();
        OverviewRig rig(*m_bench);
        EVENTUALLY(rig.tile("leader").contains("Best in dialogue | 75.0% | Decided | big"));
        QTest::mouseClick(find<QWidget>(&rig.page, "leader"), Qt::LeftButton);
        QCOMPARE(rig.opened, idsOfRun(0));
    }

    void theGridOpensAnEpisode()
    {
        importStudy();
        OverviewRig rig(*m_bench);
        EVENTUALLY(rig.rates()->rowCount() == 2);
        auto *grid = rig.page.findChild<TaskGrid *>();
        QTest::mouseClick(grid, Qt::LeftButton, {}, grid->cellRect(1, 2).center());
        QCOMPARE(rig.opened, QList{idsOfRun(0)[2]});
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(grid, key);
        QCOMPARE(rig.opened, QList{idsOfRun(0)[1]});
    }

    void aRowOfTheFeedOpensItsEpisode()
    {
        importStudy();
        OverviewRig rig(*m_bench);
        EVENTUALLY(rig.feedRow(1).subtitle == "big · First message only");
        OverviewRig::clickCell(find<QListWidget>(&rig.page, "feed"), 1, 0);
        QCOMPARE(rig.opened, QList{idsOfRun(1)[0]});
    }

    void anImportedDialogueIsQuotedByItsFirstQuestion()
    {
        const QByteArray row =
            R"({"instance_id": "t-1", "model": "m", "resolved": true, "messages": [)"
            R"({"role": "user", "content": "It is broken"},)"
            R"({"role": "assistant", "content": "I can help. Which **file** is it? Why?"},)"
            R"({"role": "user", "content": "a.py"}, {"role": "assistant", "content": "Done."}]})";
        must(importRuns(*m_bench->workspace(), {m_bench->write("one.jsonl", row + '\n')}, {}));
        const OverviewRig rig(*m_bench);
        EVENTUALLY(rig.state() == "Imported");
        QCOMPARE(rig.feedRow(0).detail, "Which file is it?");
    }

    void pickingAnExperimentSelectsItsRuns()
    {
        m_bench->run({.name = "first", .suite = "own", .agents = {"gold", "empty"}});
        importStudy();
        OverviewRig rig(*m_bench);
        EVENTUALLY(rig.state() == "Imported");
        QTest::keyClick(find<QComboBox>(&rig.page, "experiments"), Qt::Key_Down);
        EVENTUALLY(rig.state() == "Finished");
        QCOMPARE(must(rig.session.selection().runs),
                 QStringList({m_bench->runs()[0].run.name, m_bench->runs()[1].run.name}));
    }

    void itShowsTheExperimentOfTheSelectedRuns()
    {
        m_bench->run({.name = "first", .suite = "own", .agents = {"gold"}});
        importStudy();
        OverviewRig rig(*m_bench);
        EVENTUALLY(rig.state() == "Imported");
        rig.session.select({.runs = QStringList{m_bench->runs()[0].run.name}});
        EVENTUALLY(find<QComboBox>(&rig.page, "experiments")->currentText() == "first");
    }

    void itSaysWhatTheSelectionLeavesOut()
    {
        importStudy();
        OverviewRig rig(*m_bench);
        rig.session.select({.runs = QStringList{m_bench->runs()[3].run.name}, .repo = "one/lib"});
        EVENTUALLY(textOf(&rig.page, "leftOut") == "Showing 1 of 4 runs and 10 of 40 tasks");
        QCOMPARE(rig.rates()->item(0, 1)->text(), "40.0%");
        VERIFY_CONTAINS(rig.tile("progress"), "160 | of 160");
        VERIFY_CONTAINS(rig.tile("leader"), "40.0%");

        click(&rig.page, "showAll");
        EVENTUALLY(!rig.isShown("leftOut"));
        QCOMPARE(rig.rates()->item(1, 1)->text(), "10.0%");
        QVERIFY(!rig.session.selection().filtersTasks());
    }

    void viewsWithoutContentArePassedOver()
    {
        importStudy();
        const OverviewRig rig(*m_bench);
        EVENTUALLY(rig.state() == "Imported");
        rig.showTab("Runs");
        QTest::keyClick(find<QTabBar>(&rig.page, "views"), Qt::Key_Right);
        QVERIFY(rig.isShown("health"));
    }

    void aLowWindowScrolls()
    {
        importStudy();
        OverviewRig rig(*m_bench);
        EVENTUALLY(rig.rates()->rowCount() == 2);
        rig.page.resize(1100, 450);
        EVENTUALLY(find<QScrollArea>(&rig.page, "results")->verticalScrollBar()->maximum() > 0);
    }

    void aPersonsTurnLeadsToTheAnswerPage()
    {
        const ScriptedEndpoint server({calls("message_user", {{"message", "Which <b>word</b>?"}})});
        Experiment experiment = Bench::experiment(server, server);
        experiment.person = "me";
        OverviewRig rig(*m_bench);
        rig.start(experiment);
        EVENTUALLY(rig.feedRow(0).chip == "your turn");
        QCOMPARE(rig.feedRow(0).detail, "Which <b>word</b>?");
        const QSignalSpy answering(&rig.page, &OverviewPage::answerWanted);
        click(find<QWidget>(&rig.page, "needs"), "link");
        QCOMPARE(answering.count(), 1);
    }

    void aReplyShowsAsItStreams()
    {
        QTcpServer server;
        streamHalfACommand(server);
        OverviewRig rig(*m_bench);
        rig.start(experimentAt(server));
        EVENTUALLY(rig.feedRow(0).detail.startsWith("grep -rn <b>greeting"));
        QVERIFY(rig.feedRow(0).isCode);
        VERIFY_LACKS(rig.feedRow(0).detail, "UNSENT_END");
        QVERIFY(eventsOf<event::Response>(m_bench->episode().events).isEmpty());
    }

    void aReplyStreamsFromDwbToo()
    {
        QTcpServer server;
        streamHalfACommand(server);
        const Command command = m_bench->dwb({"run", m_bench->fileOf(experimentAt(server))});
        QProcess program;
        program.setProcessEnvironment(command.environment);
        program.start(command.program, command.arguments);
        const OverviewRig rig(*m_bench);
        EVENTUALLY(rig.feedRow(0).detail.startsWith("grep -rn <b>greeting"));
        program.terminate();
        EVENTUALLY(program.state() == QProcess::NotRunning);
    }
};

DWB_TEST(OverviewTest)
#include "tst_overview.moc"
