#include "base/application.h"
#include "figures/chart_view.h"
#include "store/exhibits.h"
#include "support/bench.h"
#include "support/checks.h"
#include "support/studies.h"
#include "ui/compare/compare_page.h"
#include "ui/robot.h"
#include "ui/scoring/score_dialog.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTableWidget>
#include <QToolTip>

using namespace dwb;
using namespace dwb::test;

class ComparingTest : public QObject
{
    Q_OBJECT

    void add(const QString &name, const QByteArray &rows) const
    {
        must(runChecked(m_bench->dwb({"import", m_bench->write("rows.jsonl", rows), "--name", name}), {},
                        Cancellation(), "dwb"));
    }

    void trigger(const char *action) const { find<QAction>(m_window.get(), action)->trigger(); }
    QList<Mark> marks() const { return m_chart->chart().panels.value(0).marks; }

    static void choose(const QWidget *page, const char *name, const QString &text)
    {
        auto *box = find<QComboBox>(page, name);
        box->setCurrentIndex(box->findText(text, Qt::MatchStartsWith));
        emit box->activated(box->currentIndex());
    }

    void openView(const QString &title) const { clickRow(m_compare, "gallery", title); }
    QTableWidget *table() const { return find<QTableWidget>(m_compare, "reportTable"); }

    QString column(int index) const
    {
        QStringList cells;
        for (int row = 0; row < table()->rowCount(); ++row)
            cells << table()->model()->index(row, index).data().toString();
        return cells.join(' ').simplified();
    }

    void select(const QStringList &runs) const { m_window->findChild<Session *>()->select({runs}); }

    void showDifficultyOfBoth() const
    {
        add("a", outcomeRows("<b>m", "yyyn"));
        add("b", outcomeRows("other", "nyn"));
        select({"a", "b"});
        trigger("showCompare");
        openView("By difficulty");
        EVENTUALLY(marks().size() == 4);
    }

    QList<Exhibit> saved() const { return must(listExhibits(*must(m_bench->workspace()->reader()))); }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;
    ComparePage *m_compare = nullptr;
    ChartView *m_chart = nullptr;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->show();
        m_compare = find<ComparePage>(m_window.get(), "comparePage");
        m_chart = find<ChartView>(m_compare, "reportChart");
    }

    void cleanup() { m_window.reset(); }

    void anEmptyWorkspaceShowsThePublishedResults()
    {
        trigger("showCompare");
        openView("Results table");
        EVENTUALLY(table()->rowCount() == 1 + 12 + 3);
        VERIFY_CONTAINS(table()->item(0, 0)->text(), "King and Flanigan");
        add("a", outcomeRows("m", "yn"));
        EVENTUALLY(table()->rowCount() == 1);
    }

    void aChartWithoutDataSaysSoAndOffersTheRemedy()
    {
        add("a", outcomeRows("m", "yn", "dialogue", false));
        trigger("showCompare");
        const auto *gallery = find<QListWidget>(m_compare, "gallery");
        EVENTUALLY(gallery->findItems("The judge's scores · not\u00a0scored", Qt::MatchExactly).size() == 1);
        openView("The judge's scores");
        EVENTUALLY(textOf(find<QWidget>(m_compare, "nothing"), "text") == "Not scored by a judge: a.");
        QVERIFY(!find<QWidget>(m_compare, "save")->isEnabled());
        click(m_compare, "remedy");
        EVENTUALLY(m_window->findChild<ScoreDialog *>() != nullptr);
    }

    void aWarningOfOtherTasksOffersTheSharedOnes()
    {
        showDifficultyOfBoth();
        EVENTUALLY(find<QWidget>(m_compare, "keepShared")->isVisible());
        click(m_compare, "keepShared");
        EVENTUALLY(marks().size() == 4 && find<QWidget>(m_compare, "above")->isHidden());
        VERIFY_CONTAINS(marks()[2].description, "1 of 1 resolved");
        QVERIFY(find<QAction>(m_compare, "keepsSharedTasks")->isChecked());
        click(m_compare, "save");
        EVENTUALLY(saved().size() == 1);
        QVERIFY(saved().first().selection.keepsSharedTasks);
    }

    void theQuestionChartsAreShownAndSavedWithoutTheBaselines()
    {
        add("a", outcomeRows("m", "yyyn"));
        add("full", outcomeRows("m", "yyyn").replace("dialogue", "full-issue"));
        select({"a", "full"});
        trigger("showCompare");
        openView("Runs that ask more");
        EVENTUALLY(textOf(find<QWidget>(m_compare, "heading"), "subtitle").contains("Without 1 run"));
        QCOMPARE(marks().size(), 1);
        click(m_compare, "save");
        EVENTUALLY(saved().size() == 1);
        QCOMPARE(saved().first().selection.runs, QStringList{"a"});

        select({"full"});
        trigger("showCompare");
        EVENTUALLY(marks().size() == 1 && marks().first().description.startsWith("full"));
    }

    void aTableSortsByNumberWithinItsBlocks()
    {
        add("a", outcomeRows("nine", "ynnnnnnnnnn") + outcomeRows("all", "yy") + outcomeRows("half", "yn"));
        trigger("showCompare");
        openView("Results table");
        EVENTUALLY(table()->rowCount() == 5);
        const int rate = 4;
        emit table() -> horizontalHeader()->sectionClicked(rate);
        QCOMPARE(column(rate), "100.0 50.0 9.1 53.0");
        emit table() -> horizontalHeader()->sectionClicked(rate);
        QCOMPARE(column(rate), "9.1 50.0 100.0 53.0");

        const QSignalSpy wanted(m_compare, &ComparePage::episodesWanted);
        QTest::mouseClick(table()->viewport(), Qt::LeftButton, {},
                          table()->visualItemRect(table()->item(0, 0)).center());
        QCOMPARE(wanted.value(0).value(0).value<QList<qint64>>().size(), 11);
    }

    void aLiveChartKeepsItsZoom()
    {
        showDifficultyOfBoth();
        VERIFY_CONTAINS(textOf(m_compare, "caveat"), "3 of 4 are in all of them");
        QTest::keyClick(m_chart, Qt::Key_Plus);
        const Zoom zoom = m_chart->zoom();
        QVERIFY(zoom != Zoom());
        add("b", outcomeRows("other", "   y"));
        EVENTUALLY(!textOf(m_compare, "caveat").contains("3 of 4"));
        QVERIFY(m_chart->zoom() == zoom);
        click(m_compare, "resetZoom");
        QVERIFY(m_chart->zoom() == Zoom());
    }

    void aMarkLeadsToItsEpisodes()
    {
        showDifficultyOfBoth();
        QTest::keyClick(m_chart, Qt::Key_Right);
        QTest::keyClick(m_chart, Qt::Key_Right);
        VERIFY_CONTAINS(QToolTip::text(), "&lt;b&gt;m, &lt;15 min<br>2 of 2 resolved");
        const QSignalSpy wanted(m_compare, &ComparePage::episodesWanted);
        QTest::mouseClick(m_chart, Qt::LeftButton, {}, m_chart->centreOf({0, 0})); // A bar of no height.
        QCOMPARE(wanted.value(0).value(0).value<QList<qint64>>().size(), 2);
        QVERIFY(find<QWidget>(m_window.get(), "episodesPage")->isVisible());
    }

    void runsArePooledWithinTheSharedFilter()
    {
        showDifficultyOfBoth();
        m_window->findChild<Session *>()->select({.runs = QStringList{"a", "b"}, .difficulty = ">1 hour"});
        choose(m_compare, "groupBy", "Scaffolds");
        EVENTUALLY(marks().size() == 1);
        QCOMPARE(marks().first().y.value, 0.5); // Both resolved t1, and the one that has t3 did not.
    }

    void aChartOfManyRunsGetsItsHeightAndScrolls()
    {
        QByteArray rows;
        for (int model = 0; model < 27; ++model)
            rows += outcomeRows(withArgs("model-%1", model), "yn");
        must(runChecked(m_bench->dwb({"import", m_bench->write("rows.jsonl", rows)}), {}, Cancellation(),
                        "dwb"));
        trigger("showCompare");
        openView("Resolve rates");
        EVENTUALLY(marks().size() == 28);
        EVENTUALLY(m_chart->height() >= m_chart->heightForWidth(m_chart->width()));
        QVERIFY(find<QScrollArea>(m_compare, "cards")->verticalScrollBar()->maximum() > 0);
    }

    void aTableIsCopiedAsMarkdown()
    {
        add("a", outcomeRows("m", "yn"));
        trigger("showCompare");
        openView("Results table");
        EVENTUALLY(table()->rowCount() == 1);
        click(m_compare, "copy");
        EVENTUALLY(QApplication::clipboard()->text().contains("| 50.0 |"));
    }

    void aSavedFigureIsEditedFromTheGallery()
    {
        showDifficultyOfBoth();
        click(m_compare, "save");
        EVENTUALLY(find<QWidget>(m_window.get(), "paperPage")->isVisible());
        QCOMPARE(saved().first().selection.runs.size(), 2);

        select({"b"});
        trigger("showCompare");
        EVENTUALLY(marks().size() == 2);
        openView("difficulty");
        EVENTUALLY(marks().size() == 4);
        select({"a"});
        EVENTUALLY(marks().size() == 2);
        click(m_compare, "save");
        EVENTUALLY(saved().first().selection.runs == QStringList{"a"});
        QCOMPARE(saved().size(), 1);
    }

    void aContrastIsChosenAndSplit()
    {
        add("first", outcomeRows("m", QString("n").repeated(16), "first-message-only"));
        add("talks", outcomeRows("m", QString("yn").repeated(8)));
        select({"first", "talks"});
        trigger("showCompare");
        openView("Paired differences");
        EVENTUALLY(marks().size() == 1);
        choose(m_compare, "contrast", "Dialogue − First message only");
        choose(m_compare, "by", "Difficulty");
        EVENTUALLY(marks().size() == 2);
        QCOMPARE(marks().first().x.value, 1);
        VERIFY_CONTAINS(textOf(m_compare, "findings"), "is larger on “&lt;15 min fix” than on “&gt;1 hour”");
        const auto *numbers = find<QTableWidget>(m_compare, "numbers");
        EVENTUALLY(numbers->rowCount() == 2);
        QCOMPARE(numbers->item(0, numbers->columnCount() - 1)->text(), "Dialogue is higher");
    }

    void theGainOfEachModelStandsBelowTheDifficulties()
    {
        QByteArray rows = outcomeRows("weak", "nnnnnnnnnnnn") + outcomeRows("strong", "yyyyyyyyyyyn");
        for (const char *model : {"weak", "strong"})
            rows += outcomeRows(model, "nnnnnnnnnnnn", "first-message-only");
        must(runChecked(m_bench->dwb({"import", m_bench->write("rows.jsonl", rows)}), {}, Cancellation(),
                        "dwb"));
        trigger("showCompare");
        openView("By difficulty");
        const auto *summary = find<QTableWidget>(m_compare, "summary");
        EVENTUALLY(summary->isVisible() && summary->rowCount() == 2);
        QStringList first;
        for (int column = 0; column < summary->columnCount(); ++column)
            first << summary->item(0, column)->text();
        QCOMPARE(first, QStringList({"strong", "12", "0.0", "91.7", "+91.7", "Dialogue is higher"}));
        QCOMPARE(summary->item(1, 5)->text(), "Cannot be told apart");
    }

    void manyModelsOpenOnTheirGainsAndACorrectedVerdictSaysSo()
    {
        QByteArray rows;
        for (int model = 0; model < 7; ++model) {
            rows += outcomeRows(withArgs("model-%1", model), "yyyyyynnnnnn");
            rows += outcomeRows(withArgs("model-%1", model), "nnnnnnnnnnnn", "first-message-only");
        }
        must(runChecked(m_bench->dwb({"import", m_bench->write("rows.jsonl", rows)}), {}, Cancellation(),
                        "dwb"));
        trigger("showCompare");
        const auto *numbers = find<QTableWidget>(m_compare, "numbers");
        EVENTUALLY(numbers->isVisible() && numbers->rowCount() == 7);
        // Six wins to none have p = 0.031, which seven pairs make 0.22.
        QCOMPARE(numbers->item(0, numbers->columnCount() - 1)->text(), "Not confirmed");
    }

    void theClusteredIntervalIsNotShownAsThatOfItsError()
    {
        add("a", outcomeRows("m", "yn"));
        trigger("showCompare");
        openView("Reliability");
        EVENTUALLY(table()->rowCount() == 1 && table()->columnCount() == 5);
        QCOMPARE(table()->horizontalHeaderItem(4)->text(), "Clustered CI");
    }

    void aRunIsGatedAgainstABaseline()
    {
        add("first", outcomeRows("old", QString("n").repeated(16)));
        add("talks", outcomeRows("new", QString("yn").repeated(8)));
        select({"first", "talks"});
        trigger("showCompare");
        openView("No worse than before");
        EVENTUALLY(find<QComboBox>(m_compare, "baseline")->count() == 2);
        choose(m_compare, "baseline", "new");
        EVENTUALLY(textOf(m_compare, "findings").contains("Fail: old is worse than new"));
        QVERIFY(table()->rowCount() == 1 && table()->item(0, 0)->text() == "old");
        find<QDoubleSpinBox>(m_compare, "maxDrop")->setValue(90);
        EVENTUALLY(textOf(m_compare, "findings").contains("Pass: old"));
    }
};

DWB_TEST(ComparingTest)
#include "tst_comparing.moc"
