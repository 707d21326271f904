#include "base/application.h"
#include "support/bench.h"
#include "support/studies.h"
#include "ui/compare/compare_page.h"
#include "ui/compare/report_cell.h"
#include "ui/compare/report_table.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>

using namespace dwb;
using namespace dwb::test;

class TableOptionsTest : public QObject
{
    Q_OBJECT

    QWidget *options() const { return find<QWidget>(m_compare, "tableOptions"); }

    void choose(const char *name, const QString &text) const
    {
        auto *box = find<QComboBox>(options(), name);
        box->setCurrentText(text);
        emit box->activated(box->currentIndex());
    }

    void tick(const QString &text) const
    {
        const QList<QAction *> actions = find<QPushButton>(options(), "shown")->menu()->actions();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY(action != actions.end());
        (*action)->trigger();
    }

    QString titles() const
    {
        QStringList texts;
        for (int column = 0; column < m_table->columnCount(); ++column)
            texts << m_table->horizontalHeaderItem(column)->text();
        return texts.join('|');
    }

    QString marksAt(int row, int column) const
    {
        return m_table->model()->index(row, column).data(ReportCell::marksRole).toString();
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;
    ComparePage *m_compare = nullptr;
    ReportTable *m_table = nullptr;

private slots:
    void initTestCase()
    {
        initializeApplication();
        m_bench = std::make_unique<Bench>();
        const QByteArray rows = outcomeRows("big", "yyyyyyyy") + outcomeRows("small", "nnnnnnnn")
                                + outcomeRows("big", "nnnnnnnn", "first-message-only")
                                + outcomeRows("small", "nnnnnnnn", "first-message-only");
        must(runChecked(m_bench->dwb({"import", m_bench->write("rows.jsonl", rows)}), {}, Cancellation(),
                        "dwb"));
    }

    void init()
    {
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->show();
        m_compare = find<ComparePage>(m_window.get(), "comparePage");
        m_table = find<ReportTable>(m_compare, "reportTable");
        QStringList runs;
        for (const RunOverview &overview : m_bench->runs())
            runs << overview.run.name;
        m_window->findChild<Session *>()->select({runs});
        find<QAction>(m_window.get(), "showCompare")->trigger();
        clickRow(m_compare, "gallery", "Main table");
        EVENTUALLY(titles() == "Model|First message only|Dialogue");
    }

    void cleanup() { m_window.reset(); }

    void theBestIsBold()
    {
        QVERIFY(m_table->item(0, 2)->font().weight() > m_table->item(1, 2)->font().weight());
    }

    void theColumnsFollowTheirBox()
    {
        choose("columns", "Model");
        EVENTUALLY(titles() == "Condition|big|small");
    }

    void theMarksFollowTheReference()
    {
        QCOMPARE(marksAt(0, 2), "*");
        choose("against", "big");
        EVENTUALLY(marksAt(1, 2) == "*");
        QCOMPARE(marksAt(0, 2), "");
    }

    void aTickAddsAMeasure()
    {
        tick("Cost");
        EVENTUALLY(titles() == "Model|Resolved (%)|Cost ($)|Resolved (%)|Cost ($)");
    }

    void anotherTableLosesAnUntickedColumn()
    {
        clickRow(m_compare, "gallery", "Results table");
        EVENTUALLY(titles().contains("Turns"));
        tick("Turns");
        EVENTUALLY(titles().contains("Cost") && !titles().contains("Turns"));
    }

    void aCellLeadsToItsOwnEpisodes()
    {
        const QSignalSpy wanted(m_table, &ReportTable::episodesWanted);
        emit m_table->cellClicked(0, 2);
        QCOMPARE(wanted.value(0).value(0).value<QList<qint64>>().size(), 8);
        VERIFY_CONTAINS(wanted.value(0).value(1).toString(), "Dialogue");
    }
};

DWB_TEST(TableOptionsTest)
#include "tst_table_options.moc"
