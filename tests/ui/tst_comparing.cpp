#include "base/application.h"
#include "base/files.h"
#include "figures/chart_view.h"
#include "reports/paper/saved_exhibits.h"
#include "support/bench.h"
#include "support/checks.h"
#include "support/imports.h"
#include "support/print.h"
#include "support/studies.h"
#include "ui/robot.h"
#include "ui/scoring/score_dialog.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QTabBar>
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

    void openTopic(const QString &topic) const
    {
        auto *tabs = find<QTabBar>(m_compare, "topics");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == topic)
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
        }
    }

    void showDifficultyOfBoth() const
    {
        add("<b>a", outcomeRows("m", "yyyn"));
        add("b", outcomeRows("other", "nyn"));
        trigger("showCompare");
        EVENTUALLY(find<QListWidget>(m_compare, "chosenRuns")->count() == 2);
        click(m_compare, "tickAll");
        openTopic("Difficulty");
        EVENTUALLY(marks().size() == 4);
    }

    static void answerWithFile(const QString &path)
    {
        inNextDialog([path](QDialog *dialog) {
            find<QLineEdit>(dialog, "fileNameEdit")->setText(path);
            dialog->accept();
        });
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;
    QWidget *m_compare = nullptr;
    QWidget *m_paper = nullptr;
    ChartView *m_chart = nullptr;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->show();
        m_compare = find<QWidget>(m_window.get(), "comparePage");
        m_paper = find<QWidget>(m_window.get(), "paperPage");
        m_chart = find<ChartView>(m_compare, "reportChart");
    }

    void cleanup() { m_window.reset(); }

    void anEmptyWorkspaceShowsThePublishedResults()
    {
        trigger("showCompare");
        const auto *table = find<QTableWidget>(m_compare, "reportTable");
        EVENTUALLY(table->rowCount() == 1 + 12 + 3);
        VERIFY_CONTAINS(table->item(0, 0)->text(), "King and Flanigan");
        add("a", outcomeRows("m", "yn", "dialogue", false));
        EVENTUALLY(table->rowCount() == 1);

        openTopic("Quality");
        EVENTUALLY(m_compare->findChild<QLabel *>("lack") != nullptr);
        QCOMPARE(textOf(m_compare, "lack"), "Not scored by a judge: a.");
        QVERIFY(!find<QWidget>(m_compare, "save")->isEnabled());
        click(m_compare, "remedy");
        EVENTUALLY(m_window->findChild<ScoreDialog *>() != nullptr);
    }

    void aLiveChartKeepsItsZoomAndLeadsToEpisodes()
    {
        showDifficultyOfBoth();
        VERIFY_CONTAINS(textOf(m_compare, "banner"), "3 of 4 are in all of them");
        QTest::keyClick(m_chart, Qt::Key_Plus);
        const Zoom zoom = m_chart->zoom();
        QVERIFY(zoom != Zoom());
        add("b", outcomeRows("other", "   y"));
        EVENTUALLY(!textOf(m_compare, "banner").contains("3 of 4"));
        QVERIFY(m_chart->zoom() == zoom);
        click(m_compare, "resetZoom");
        QVERIFY(m_chart->zoom() == Zoom());

        QTest::keyClick(m_chart, Qt::Key_Right);
        QTest::keyClick(m_chart, Qt::Key_Right);
        VERIFY_CONTAINS(QToolTip::text(), "&lt;b&gt;a, &lt;15 min fix<br>2 of 2 resolved");
        QTest::mouseClick(m_chart, Qt::LeftButton, {}, m_chart->centreOf({0, 0})); // A bar of no height.
        const auto *episodes = find<QWidget>(m_window.get(), "episodesPage");
        EVENTUALLY(textOf(episodes, "count") == "1 of 2");
        EVENTUALLY(cell(episodes, "list", 1, 0) + cell(episodes, "list", 1, 1) == "t2b");
        click(episodes, "leaveMark");
        EVENTUALLY(textOf(episodes, "count").endsWith("of 8"));

        trigger("showCompare");
        choose(m_compare, "difficulty", ">1 hour");
        choose(m_compare, "groupBy", "Scaffold");
        EVENTUALLY(marks().size() == 1 && marks().first().y.value == 0.75);
    }

    void fromAChartToThePapersFolder()
    {
        showDifficultyOfBoth();
        inNextDialog([](QDialog *dialog) {
            qobject_cast<QInputDialog *>(dialog)->setTextValue("main");
            dialog->accept();
        });
        click(m_compare, "save");
        EVENTUALLY(textOf(m_paper, "dimensions").startsWith("7.7 × "));
        answerWithFile(m_bench->path({}));
        click(m_paper, "regenerate");
        EVENTUALLY(cell(m_paper, "exhibits", 0, 1) == "up to date");

        auto *parts = find<QListWidget>(m_paper, "parts");
        parts->item(0)->setText("Theirs");
        click(m_paper, "down");
        choose(m_paper, "size", "acl-full");
        EVENTUALLY(textOf(m_paper, "dimensions").startsWith("16.0 × "));
        QCOMPARE(cell(m_paper, "exhibits", 0, 1), "stale");
        click(m_paper, "regenerate");
        EVENTUALLY(cell(m_paper, "exhibits", 0, 1) == "up to date");
        VERIFY_CONTAINS(textOfPdf(m_bench->path("main.pdf")), "<b>aTheirs");

        answerWithFile(m_bench->path("exported"));
        click(m_paper, "exportReport");
        EVENTUALLY(QFile::exists(m_bench->path("exported.pdf")));
        QVERIFY(must(readFile(m_bench->path("exported.pdf"))) == must(readFile(m_bench->path("main.pdf"))));
        click(m_paper, "copy");
        EVENTUALLY(std::abs(QApplication::clipboard()->image().width() - 1890) <= 1);

        click(m_paper, "compare");
        toggle(find<QListWidget>(m_compare, "chosenRuns"), 1);
        EVENTUALLY(marks().size() == 2);
        inNextDialog([](QDialog *dialog) { dialog->accept(); });
        click(m_compare, "save");
        EVENTUALLY(m_paper->isVisible() && parts->count() == 2);
        QCOMPARE(parts->item(0)->text(), "Theirs");
        answerNextDialog("Remove");
        click(m_paper, "remove");
        EVENTUALLY(find<QWidget>(m_paper, "toCompare")->isVisible());
    }

    void aContrastIsChosenSplitAndGated()
    {
        add("first", outcomeRows("m", QString("n").repeated(16), "first-message-only"));
        add("talks", outcomeRows("m", QString("yn").repeated(8)));
        trigger("showCompare");
        EVENTUALLY(find<QListWidget>(m_compare, "chosenRuns")->count() == 2);
        click(m_compare, "tickAll");
        openTopic("Differences");
        choose(m_compare, "contrast", "dialogue − first-message-only");
        choose(m_compare, "by", "By difficulty");
        EVENTUALLY(marks().size() == 2);
        QCOMPARE(marks().first().x.value, 1);
        VERIFY_CONTAINS(textOf(m_compare, "caption"), "is larger on “<15 min fix” than on “>1 hour”");

        choose(m_compare, "variant", "Gate");
        choose(m_compare, "baseline", "Against talks");
        EVENTUALLY(textOf(m_compare, "caption").contains("Fail: first is worse than talks"));
        find<QDoubleSpinBox>(m_compare, "maxDrop")->setValue(90);
        EVENTUALLY(textOf(m_compare, "caption").contains("Pass: first"));
    }
};

DWB_TEST(ComparingTest)
#include "tst_comparing.moc"
