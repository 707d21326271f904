#include "base/application.h"
#include "figures/chart_view.h"
#include "support/bench.h"
#include "support/checks.h"
#include "support/print.h"
#include "support/studies.h"
#include "ui/compare/compare_page.h"
#include "ui/counting_user.h"
#include "ui/paper/names_dialog.h"
#include "ui/shell/main_window.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QListWidget>
#include <QTreeWidget>

using namespace dwb;
using namespace dwb::test;

// How a chart is arranged and named on the Compare page.
class ArrangingTest : public QObject
{
    Q_OBJECT

    const Chart &chart() const { return find<ChartView>(m_compare, "reportChart")->chart(); }

    QString legend() const
    {
        QStringList labels;
        for (const Series &series : chart().series)
            labels << series.label;
        labels.sort();
        return labels.join(' ').simplified();
    }

    void pick(const char *name, const QString &text) const
    {
        auto *box = find<QComboBox>(find<QWidget>(m_compare, "mapping"), name);
        QVERIFY(box->isVisible());
        box->setCurrentIndex(box->findText(text, Qt::MatchStartsWith));
        emit box->activated(box->currentIndex());
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;
    ComparePage *m_compare = nullptr;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        QStringList runs;
        for (const QString model : {"a", "b"}) {
            for (const auto &[condition, outcomes] :
                 {std::pair("first-message-only", "ynnn"), {"dialogue", "yyyn"}}) {
                const QString file = m_bench->write("rows.jsonl", outcomeRows(model, outcomes, condition));
                must(runChecked(
                    m_bench->dwb({"import", file, "--name", runs.emplaceBack(model + '.' + condition)}), {},
                    Cancellation(), "dwb"));
            }
        }
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->resize(1280, 800);
        m_window->show();
        m_compare = find<ComparePage>(m_window.get(), "comparePage");
        m_window->findChild<Session *>()->select({runs});
        find<QAction>(m_window.get(), "showCompare")->trigger();
        EVENTUALLY(legend() == "Dialogue First message only");
    }

    void cleanup() { m_window.reset(); }

    // Going to Compare has taken the first click.
    void theGainIsOneMoreClickAndItsPdfTwo()
    {
        CountingUser user;
        auto *gallery = find<QListWidget>(m_compare, "gallery");
        user.click(gallery, gallery->row(gallery->findItems("Gain from dialogue", Qt::MatchExactly).first()));
        EVENTUALLY(legend() == "a b");
        QCOMPARE(chart().panels.first().x.categories.size(), 2);

        const QString path = m_bench->path("gain.pdf");
        QTimer::singleShot(0, this, [&] {
            auto *dialog = m_window->findChild<QFileDialog *>();
            find<QLineEdit>(dialog, "fileNameEdit")->setText(path);
            user.click(dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Save));
        });
        user.click(find<QWidget>(m_compare, "exportReport"));
        EVENTUALLY(textOf(m_compare, "notice").startsWith("Wrote"));
        QCOMPARE(user.clicks(), 3);
        VERIFY_CONTAINS(textOfPdf(path), "Gainfromdialogue(points)");
    }

    void eachKindKeepsItsOwnMapping()
    {
        click(m_compare, "arrange");
        pick("hue", "Model");
        EVENTUALLY(legend() == "a b");
        clickRow(m_compare, "gallery", "Resolve rates");
        EVENTUALLY(legend() == "Dialogue First message only");
        clickRow(m_compare, "gallery", "By difficulty");
        EVENTUALLY(legend() == "a b");
    }

    void anyMeasureCanHaveItsOwnAxis()
    {
        clickRow(m_compare, "gallery", "Any measure");
        pick("plotted", "Cost per episode");
        pick("yScale", "Logarithmic");
        auto *high = find<QLineEdit>(m_compare, "yHigh");
        QTest::keyClicks(high, "2");
        QTest::keyClick(high, Qt::Key_Return);
        EVENTUALLY(chart().panels.value(0).y.high == 2);
        QCOMPARE(chart().panels.first().y.title, "Cost per episode (US$), log scale");
    }

    void aLevelIsRenamedAndMovedForTheWorkspace()
    {
        click(m_compare, "arrange");
        click(m_compare, "names");
        auto *dialog = m_window->findChild<NamesDialog *>();
        click(dialog, "rename");
        auto *editor = find<QTreeWidget>(dialog, "levels")->findChild<QLineEdit *>();
        QTest::keyClicks(editor, "<b>Alpha");
        QTest::keyClick(editor, Qt::Key_Return);
        EVENTUALLY(find<QWidget>(dialog, "reset")->isEnabled());
        click(dialog, "down");
        click(dialog, "up");
        dialog->accept();
        EVENTUALLY(chart().panels.value(0).heading == "<b>Alpha");
    }
};

DWB_TEST(ArrangingTest)
#include "tst_arranging.moc"
