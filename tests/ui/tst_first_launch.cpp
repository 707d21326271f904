#include "base/application.h"
#include "base/language.h"
#include "endpoints/saved_endpoints.h"
#include "support/bench.h"
#include "support/scripted_hub.h"
#include "support/scripted_judge.h"
#include "support/scripted_release.h"
#include "ui/experiment/experiment_dialog.h"
#include "ui/kit/appearance.h"
#include "ui/kit/icons.h"
#include "ui/kit/number_field.h"
#include "ui/overview_rig.h"
#include "ui/shell/main_window.h"
#include "ui/welcome/local_model_dialog.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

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

    void cleanup() { m_window.reset(); }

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
        press(dialog, "Download and Start");
        EVENTUALLY(textOf(dialog, "problem").contains("does not exist"));

        dialog->addFile(m_bench->write("Tiny.gguf", ScriptedRelease::weightsOf(model)));
        press(dialog, "Start");
        EVENTUALLY(tileText(m_runs, "progress").startsWith("Graded | 14 | of 14"));
        QCOMPARE(m_bench->runs()[0].run.name, "local/tiny/interactive/dialogue");
        EVENTUALLY(processesWith(m_bench->path("Tiny.gguf")) == 0);
    }

    void aConnectedEndpointIsReadyToStart()
    {
        const ScriptedEndpoint model({finishes()});
        must(saveEndpoints({{"mine", model.endpoint("mine")}}));
        inNextDialog([](QDialog *dialog) { dialog->accept(); });
        click(m_runs, "connectEndpoint");
        EVENTUALLY(textOf(m_window->findChild<ExperimentDialog *>(), "summary").contains("= 14 episodes"));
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
        const auto *offered = find<QListWidget>(find<QWidget>(m_window.get(), "comparePage"), "chosenRuns");
        EVENTUALLY(offered->count() == 1);
        find<QAction>(m_window.get(), "showOverview")->trigger();
        answerNextDialog("Archive");
        chooseFromMore("archiveRun");
        EVENTUALLY(cell(m_runs, "runs", 0, 0) == "ours (archived)");
        click(m_runs, "showPublished");
        EVENTUALLY(offered->count() == 0);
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

    void settingsAndLayoutAreRemembered()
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

        const auto columns = [this] {
            click(m_runs, "showPublished");
            return find<QSplitter>(find<QWidget>(m_window.get(), "comparePage"), "columns");
        };
        const int usual = columns()->sizes()[0];
        columns()->setSizes({usual + 100, columns()->sizes()[1] - 100});
        emit columns() -> splitterMoved(0, 1);
        const QList<int> moved = columns()->sizes();
        QVERIFY(moved[0] > usual);
        openWindow();
        QTRY_COMPARE(columns()->sizes(), moved);
    }

    void fieldsTakeTheLocalesDecimalMark()
    {
        QLocale::setDefault(QLocale("de"));
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        QCOMPARE(numberText(1250.5), "1250,5");
        QCOMPARE(must(optionalNumber("1250,5", {})), 1250.5);
        QCOMPARE(must(optionalNumber("2.500", {})), 2.5);
        QVERIFY(!optionalNumber("1.250,5", {}));
    }
};

DWB_TEST(FirstLaunchTest)
#include "tst_first_launch.moc"
