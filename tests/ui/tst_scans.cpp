#include "base/application.h"
#include "endpoints/saved_endpoints.h"
#include "figures/chart_view.h"
#include "formats/experiment/prompt_folder.h"
#include "labels/label_exchange.h"
#include "scans/catalogue.h"
#include "support/scanning.h"
#include "ui/episode/episode_view.h"
#include "ui/kit/header.h"
#include "ui/kit/row_list.h"
#include "ui/label/sample_dialog.h"
#include "ui/robot.h"
#include "ui/scans/patterns_dialog.h"
#include "ui/scans/scans_page.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

using namespace dwb;
using namespace dwb::test;

class ScansWindowTest : public QObject
{
    Q_OBJECT

    bool isEnabled(const char *name) const { return find<QWidget>(m_window.get(), name)->isEnabled(); }
    QString summary() const { return find<CardHeader>(m_page, "resultsHeading")->subtitle(); }

    void typeQuestion() const
    {
        click(m_page, "newScan");
        QTest::keyClicks(find<QPlainTextEdit>(m_page, "scanText"), "Did the agent ask where a class is?");
        EVENTUALLY(isEnabled("runScan"));
    }

    void runToTheEnd() const
    {
        EVENTUALLY(isEnabled("runScan"));
        click(m_page, "runScan");
        EVENTUALLY(textOf(m_page, "scanForecast").contains("none left"));
    }

    static QList<double> valuesOn(const QWidget *parent)
    {
        QList<double> values;
        const Panel panel = parent->findChild<ChartView *>()->chart().panels.value(0);
        for (const Mark &mark : panel.marks)
            values << (panel.hasRows() ? mark.x : mark.y).value;
        std::ranges::sort(values);
        return values;
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<ScriptedEndpoint> m_model;
    std::unique_ptr<MainWindow> m_window;
    ScansPage *m_page = nullptr;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_model = std::make_unique<ScriptedEndpoint>(readsRightly);
        must(saveEndpoints({{"m", m_model->endpoint("m")}}));
        importRows(*m_bench, askingRows("a", 20, 4) + askingRows("b", 20, 2));
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->resize(1280, 800);
        m_window->show();
        find<QAction>(m_window.get(), "showScans")->trigger();
        m_page = find<ScansPage>(m_window.get(), "scansPage");
        EVENTUALLY(find<RowList>(m_page, "scans")->count() > 8);
    }

    void cleanup()
    {
        m_window.reset();
        m_model.reset();
        m_bench.reset();
    }

    void goesFromATypedQuestionToAChart()
    {
        typeQuestion();
        VERIFY_CONTAINS(textOf(m_page, "scanForecast"), "About 40 calls, for about $");
        click(m_page, "tryScan");
        EVENTUALLY(summary().contains("of 20 episodes"));
        const auto *evidence = find<RowList>(m_page, "evidence");
        VERIFY_CONTAINS(evidence->item(0)->data(ListRow::role).value<ListRow>().detail,
                        "file is the class in");

        runToTheEnd();
        QCOMPARE(find<QTabWidget>(m_page, "resultTabs")->currentIndex(), 1);
        QCOMPARE(valuesOn(m_page), QList({0.25, 0.5}));
        QCOMPARE(m_model->requests().size(), 40);

        click(m_page, "openChart");
        EVENTUALLY(valuesOn(find<QWidget>(m_window.get(), "comparePage")) == QList({0.25, 0.5}));
    }

    void evidenceLeadsToItsEpisode()
    {
        typeQuestion();
        click(m_page, "tryScan");
        EVENTUALLY(summary().contains("of 20 episodes"));
        clickRow(m_page, "evidence", "task-");
        const auto *episode = find<EpisodeView>(find<QWidget>(m_window.get(), "episodesPage"), "episode");
        EVENTUALLY(episode->detail().episode.scans.value("ask-where-class").level == "yes");
    }

    void answersStayInViewWhenThePromptsChange()
    {
        scanWith(*m_bench, {asksWhere(), m_model->endpoint("m")});
        must(savePrompt(m_bench->workspace()->promptFolder(), "scan/system.md", "Read closely."));
        m_page->showScan("asks-where");
        EVENTUALLY(textOf(m_page, "scanForecast").contains("prompts for scans have changed"));
        VERIFY_CONTAINS(summary(), "15 of 40 episodes");
        QCOMPARE(valuesOn(m_page), QList({0.25, 0.5}));
        QVERIFY(isEnabled("runScan"));
        settleLayouts();
        const auto *forecast = find<QLabel>(m_page, "scanForecast");
        QVERIFY(forecast->height() >= forecast->heightForWidth(forecast->width()));
    }

    void aQueryIsScannedAndThenSplitByTheAnswers()
    {
        auto *episodes = find<EpisodesPage>(m_window.get(), "episodesPage");
        find<QAction>(m_window.get(), "showEpisodes")->trigger();
        episodes->showQuery("model:a");
        EVENTUALLY(textOf(episodes, "matchCount") == "20 episodes");
        click(episodes, "scanThese");
        QVERIFY(m_page->isVisible());
        typeQuestion();
        runToTheEnd();
        QCOMPARE(m_model->requests().size(), 20);

        find<QAction>(m_window.get(), "showEpisodes")->trigger();
        episodes->showQuery({});
        auto *splitBy = find<QComboBox>(episodes, "splitBy");
        EVENTUALLY(splitBy->findData("ask-where-class") >= 0
                   && textOf(episodes, "matchCount") == "40 episodes");
        QTest::keyClick(splitBy, Qt::Key_End);
        const auto *groups = find<QListWidget>(episodes, "subgroups");
        EVENTUALLY(groups->count() == 3);
        VERIFY_CONTAINS(groups->item(2)->text(), "Unknown");
        clickRow(episodes, "subgroups", "Ask where class: Yes");
        EVENTUALLY(textOf(episodes, "matchCount") == "5 episodes");
    }

    void anEditSurvivesALookAtAnotherScan()
    {
        typeQuestion();
        clickRow(m_page, "scans", "Edited the tests");
        EVENTUALLY(textOf(m_page, "scanText").startsWith("^---"));
        clickRow(m_page, "scans", "New scan");
        EVENTUALLY(textOf(m_page, "scanText").startsWith("Did the agent"));
    }

    void aNewScanCannotTakeAnothersName()
    {
        typeQuestion();
        type(m_page, "scanName", "question-kind");
        EVENTUALLY(textOf(m_page, "scanForecast").contains("already a scan"));
        QVERIFY(!isEnabled("runScan"));
    }

    void aScanIsSharedAsAFile()
    {
        m_page->importFile(m_bench->write("No idea.toml", "regex = 'no idea'\r\nin = ['user']\r\n"));
        EVENTUALLY(textOf(m_page, "scanText") == "no idea");
        runToTheEnd();
        VERIFY_CONTAINS(summary(), "Yes in 15 of 40");
    }

    void proposedCategoriesAreEditedIntoAScan()
    {
        click(m_page, "findPatterns");
        const auto *dialog = m_window->findChild<PatternsDialog *>();
        click(dialog, "searchPatterns");
        EVENTUALLY(find<QWidget>(dialog, "makeScan")->isEnabled());
        QCOMPARE(find<RowList>(dialog, "described")->count(), 40);
        find<QPlainTextEdit>(dialog, "patternCategories")->appendPlainText("Never asks: it is silent");
        click(dialog, "makeScan");
        EVENTUALLY(textOf(m_page, "scanCategories").endsWith("never-asks: it is silent"));
    }

    void questionsGetTheirKindsAndAChart()
    {
        find<QAction>(m_window.get(), "showQuestions")->trigger();
        const auto *page = find<QWidget>(m_window.get(), "questionsPage");
        EVENTUALLY(textOf(page, "questionSummary").startsWith("55 questions"));
        find<QPushButton>(page, "classify")->menu()->actions().first()->trigger();
        runToTheEnd();
        find<QAction>(m_window.get(), "showQuestions")->trigger();
        EVENTUALLY(cell(page, "questions", 1, 1) == "Location");
        click(page, "chartKinds");
        EVENTUALLY(valuesOn(find<QWidget>(m_window.get(), "comparePage")).contains(0.8));
    }

    void eachNumberIsStoredAsItWasTyped()
    {
        Workspace &workspace = *m_bench->workspace();
        must(saveScan(workspace, {.name = "clarity",
                                  .question = "How clear?",
                                  .answers = AnswerKind::Number,
                                  .least = 1,
                                  .most = 5}));
        must(drawSample(workspace, {.name = "numbers", .perRun = 2}, {m_bench->runs()[0].run.id}, "clarity"));
        find<QAction>(m_window.get(), "showLabel")->trigger();
        const auto *page = find<QWidget>(m_window.get(), "labelPage");
        EVENTUALLY(find<QWidget>(page, "newRater")->isVisible());
        type(page, "newRater", "Ada");
        click(page, "startRating");
        for (const char *typed : {"5", "3"}) {
            EVENTUALLY(isEnabled("answer0"));
            QTest::keyClicks(find<QWidget>(page, "labelNumber"), typed);
            QTest::keyClick(find<QWidget>(page, "labelNumber"), Qt::Key_Return);
        }
        const auto stored = [&] {
            QList<int> values;
            for (const Label &label : must(labelsOf(*must(workspace.reader()), 0)))
                values << label.value;
            std::ranges::sort(values);
            return values;
        };
        EVENTUALLY(stored() == QList({3, 5}));
    }

    void aScanIsLabelledAndCorrected()
    {
        typeQuestion();
        runToTheEnd();
        click(m_page, "checkScan");
        auto *dialog = m_window->findChild<SampleDialog *>();
        EVENTUALLY(find<QComboBox>(dialog, "kind")->currentText().contains("Ask where class"));
        EVENTUALLY(find<QListWidget>(dialog, "runs")->count() == 2);
        find<QSpinBox>(dialog, "perRun")->setValue(10);
        dialog->accept();
        const auto *page = find<QWidget>(m_window.get(), "labelPage");
        EVENTUALLY(find<QWidget>(page, "newRater")->isVisible());
        type(page, "newRater", "Ada");
        click(page, "startRating");
        for (int item = 0; item < 20; ++item) {
            EVENTUALLY(page->findChild<QWidget *>("answer0") != nullptr && isEnabled("answer0"));
            QTest::keyClick(find<QWidget>(page, "dialogue"), Qt::Key_N);
        }
        find<QTabWidget>(page, "views")->setCurrentIndex(2);
        EVENTUALLY(textOf(page, "correctedCaption").contains("a random sample of 10"));

        m_window->findChild<Session *>()->select({QStringList{m_bench->runs()[0].run.name}});
        click(page, "exportCorrected");
        QCOMPARE(m_window->findChild<Session *>()->selection().runs.value_or(QStringList()).size(), 2);
    }
};

DWB_TEST(ScansWindowTest)
#include "scans/catalogue.h"
#include "tst_scans.moc"
