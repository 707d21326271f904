#include "base/application.h"
#include "support/bench.h"
#include "ui/overview/overview_page.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"
#include "ui/shell/workspace_windows.h"

#include <QAction>
#include <QMenu>

using namespace dwb;
using namespace dwb::test;

// Opening and closing windows.
class WindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void closingTheWindowLeavesTheRunToDwb()
    {
        QSemaphore mayAnswer;
        const ScriptedEndpoint server(solvesWhenReleased(mayAnswer));
        // It is stored without being driven, so that the window's own launcher takes it up.
        must(prepareDriver(m_bench->workspace(),
                           must(planExperiment(*m_bench->workspace(), Bench::experiment(server, server)))));
        const auto *page = m_window->findChild<OverviewPage *>();
        EVENTUALLY(find<QWidget>(page, "resume")->isVisible());
        click(page, "resume");
        EVENTUALLY(server.requests().size() == 1 && textOf(page, "state") == "Running");
        answerNextDialog("Cancel");
        QVERIFY(!m_window->close());
        answerNextDialog("Keep running");
        QVERIFY(m_window->close());
        mayAnswer.release();
        m_window.reset();

        EVENTUALLY(server.requests().size() == 2);
        mayAnswer.release();
        EVENTUALLY(m_bench->runs()[0].summary.rate.resolved == 1
                   && processesWith(m_bench->path("test.dwb")) == 0);
        QCOMPARE(must(m_bench->runs()[0].summary.agentSpend.total()), 2 * 0.00182);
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
};

DWB_TEST(WindowTest)
#include "tst_window.moc"
