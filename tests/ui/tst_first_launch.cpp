#include "base/application.h"
#include "base/language.h"
#include "support/bench.h"
#include "support/scripted_hub.h"
#include "support/scripted_judge.h"
#include "support/scripted_release.h"
#include "ui/kit/appearance.h"
#include "ui/kit/icons.h"
#include "ui/overview_rig.h"
#include "ui/shell/main_window.h"
#include "ui/welcome/local_model_dialog.h"
#include "upkeep/example.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTableWidget>

using namespace dwb;
using namespace dwb::test;

class FirstLaunchTest : public QObject
{
    Q_OBJECT

    void openWindow()
    {
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_runs = find<QWidget>(m_window.get(), "overviewPage");
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    }

    void chooseFromMore(const char *action) const
    {
        emit find<QPushButton>(m_runs, "more")->menu()->aboutToShow();
        QVERIFY(find<QAction>(m_runs, action)->isEnabled());
        find<QAction>(m_runs, action)->trigger();
    }

    static MainWindow *exampleWindow()
    {
        for (QWidget *window : QApplication::topLevelWidgets()) {
            if (isExample(window->windowFilePath()))
                return qobject_cast<MainWindow *>(window);
        }
        return nullptr;
    }

    MainWindow *clickOpenExample() const
    {
        if (!QTest::qWaitFor([this] { return find<QWidget>(m_runs, "openExample")->isVisible(); }))
            throw TestFailure("The example is not offered");
        click(m_runs, "openExample");
        return exampleWindow();
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;
    QWidget *m_runs = nullptr;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        openWindow();
    }

    void cleanup()
    {
        delete exampleWindow();
        m_window.reset();
    }

    void theIconIsDrawn()
    {
        QCOMPARE(applicationIcon().pixmap(32).toImage().pixelColor(16, 16).alpha(), 255);
    }

    void theCalibrationTakesOneClick()
    {
        click(m_runs, "calibrate");
        QTRY_VERIFY_WITH_TIMEOUT(tileText(m_runs, "progress").startsWith("Graded | 28 | of 28"), 300000);
        QCOMPARE(m_bench->runs()[0].summary.rate.resolved, 14);
        QCOMPARE(m_bench->runs()[1].summary.rate.resolved, 0);
    }

    void aLocalModelIsInstalledServedAndRun()
    {
        const ScriptedEndpoint model({finishes()});
        const ScriptedHub hub({});
        const ScriptedRelease release;
        click(m_runs, "runLocally");
        auto *dialog = m_window->findChild<LocalModelDialog *>();
        VERIFY_CONTAINS(textOf(dialog, "needs"), " GB from Hugging Face");
        VERIFY_CONTAINS(textOf(dialog, "caveat"), "Small models resolve little");
        press(dialog, "Download and start");
        EVENTUALLY(textOf(dialog, "problem").contains("does not exist"));

        dialog->addFile(m_bench->write("Tiny.gguf", ScriptedRelease::weightsOf(model)));
        press(dialog, "Start");
        EVENTUALLY(tileText(m_runs, "progress").startsWith("Graded | 14 | of 14"));
        QCOMPARE(m_bench->runs()[0].run.name, "local/tiny/interactive/dialogue");
        EVENTUALLY(processesWith(m_bench->path("Tiny.gguf")) == 0);
    }

    void thePublishedTableIsOnTheFirstPage()
    {
        const auto *table = find<QTableWidget>(m_runs, "published");
        EVENTUALLY(table->isVisible());
        QCOMPARE(table->rowCount(), 4);
        QCOMPARE(table->horizontalHeaderItem(3)->text(), "Schema-guided");
        QCOMPARE(table->item(0, 3)->text(), "58.8");
    }

    void oneClickLeadsToARealDialogueBesideItsPatch()
    {
        const MainWindow *example = clickOpenExample();
        const auto *reader = find<QWidget>(find<QWidget>(example, "episodesPage"), "episode");
        EVENTUALLY(textOf(reader, "dialogue").contains("Who should get the leftover cents"));
        QVERIFY(find<QWidget>(reader, "dialogue")->isVisible());
        EVENTUALLY(find<QWidget>(find<QWidget>(reader, "patch"), "lines")->isVisible());
        VERIFY_CONTAINS(textOf(reader, "verdict"), "9 of 9");
    }

    void everyPageOfTheExampleSaysWhatItIs()
    {
        const MainWindow *example = clickOpenExample();
        for (const QAction *page : find<QMenu>(example, "viewMenu")->actions().first(7)) {
            find<QAction>(example, qPrintable(page->objectName()))->trigger();
            QVERIFY(find<QWidget>(example, "exampleText")->isVisible());
        }
        QCOMPARE(textOf(example, "exampleTitle"), "Model-played example");
        VERIFY_CONTAINS(textOf(example, "exampleText"), "measures no named system");
        QVERIFY(!find<QWidget>(m_window.get(), "exampleText")->isVisible());
    }

    void anExperimentBegunInTheExampleGoesToTheUsersWorkspace()
    {
        const MainWindow *example = clickOpenExample();
        find<QAction>(example, "newExperiment")->trigger();
        QVERIFY(find<QWidget>(m_window.get(), "experimentPage")->isVisible());
        QVERIFY(!find<QWidget>(example, "experimentPage")->isVisible());
        QVERIFY(m_bench->runs().isEmpty());
    }

    void theExampleCannotChangeSavedViews()
    {
        QMenu *views = find<QPushButton>(clickOpenExample(), "viewsButton")->menu();
        emit views->aboutToShow();
        QVERIFY(!views->isEmpty());
        QVERIFY(views->findChild<QAction *>("saveView") == nullptr);
    }

    void nothingIsLaunchedInTheExample()
    {
        const auto example = must(openExample());
        Launcher launcher(example);
        QString refusal;
        launcher.launch(
            must(planExperiment(*example, {.name = "mine", .suite = "starter", .agents = {"gold"}})),
            m_window.get(), [&](const Result<qint64> &started) { refusal = errorOf(started); });
        VERIFY_CONTAINS(refusal, "This is the example");
    }

    void leavingTheExampleDeletesIt()
    {
        const MainWindow *example = clickOpenExample();
        const QString path = example->windowFilePath();
        click(example, "leaveExample");
        EVENTUALLY(!QFile::exists(path));
        QVERIFY(m_window->isVisible());
    }

    void aRunIsRenamedArchivedAndDeleted()
    {
        must(runChecked(m_bench->dwb({"import", m_bench->write("theirs.jsonl", dialogueRows("theirs", 2))}),
                        {}, Cancellation(), {}));
        EVENTUALLY(cell(m_runs, "runs", 0, 0).contains("theirs"));
        inNextDialog([](QDialog *dialog) {
            qobject_cast<QInputDialog *>(dialog)->setTextValue("ours");
            dialog->accept();
        });
        chooseFromMore("renameRuns");
        EVENTUALLY(cell(m_runs, "runs", 0, 0) == "ours");

        click(m_runs, "showPublished");
        const auto *picker = find<QPushButton>(find<QWidget>(m_window.get(), "comparePage"), "runsPicker");
        EVENTUALLY(picker->text() == "all 1");
        find<QAction>(m_window.get(), "showOverview")->trigger();
        answerNextDialog("Archive");
        chooseFromMore("archiveRun");
        EVENTUALLY(cell(m_runs, "runs", 0, 0) == "ours (archived)");
        click(m_runs, "showPublished");
        EVENTUALLY(picker->isHidden());
        find<QAction>(m_window.get(), "showOverview")->trigger();

        QTimer reader;
        QString answer = "Cancel";
        connect(&reader, &QTimer::timeout, this, [&] {
            if (const QWidget *question = QApplication::activeModalWidget())
                press(question, std::exchange(answer, "Delete for good"));
        });
        reader.start(0);
        chooseFromMore("deleteRuns");
        EVENTUALLY(answer != "Cancel");
        QCOMPARE(m_bench->runs().size(), 1);
        chooseFromMore("deleteRuns");
        EVENTUALLY(find<QWidget>(m_runs, "emptyState")->isVisibleTo(m_runs));
        QVERIFY(m_bench->runs().isEmpty());
    }

    void settingsAreRemembered()
    {
        m_bench->write("test.dwb.cache/logs/old.log", QByteArray(100000, 'x'));
        inNextDialog([](QDialog *dialog) {
            const auto close = qScopeGuard([&] { dialog->reject(); });
            QTest::keyClicks(find<QComboBox>(dialog, "language"), "Deu");
            QTest::keyClicks(find<QComboBox>(dialog, "appearance"), "Dark");
            EVENTUALLY(textOf(dialog, "cacheSize").contains(" kB"));
            click(dialog, "cleanCache");
            EVENTUALLY(textOf(dialog, "cacheSize").contains("0 bytes"));
        });
        find<QAction>(m_window.get(), "editSettings")->trigger();
        QCOMPARE(chosenLanguage(), "de");
        QCOMPARE(chosenAppearance(), "dark");
        QVERIFY(isDarkPalette());
        useAppearance("light");
    }

    void aSplitterKeepsItsPlace()
    {
        const auto columns = [this] {
            find<QAction>(m_window.get(), "showTasks")->trigger();
            return find<QWidget>(m_window.get(), "tasksPage")->findChild<QSplitter *>();
        };
        EVENTUALLY(columns()->isVisible());
        const int usual = columns()->sizes()[0];
        columns()->setSizes({usual + 100, columns()->sizes()[1] - 100});
        emit columns() -> splitterMoved(0, 1);
        const QList<int> moved = columns()->sizes();
        QVERIFY(moved[0] > usual);
        openWindow();
        QTRY_COMPARE(columns()->sizes(), moved);
    }
};

DWB_TEST(FirstLaunchTest)
#include "tst_first_launch.moc"
