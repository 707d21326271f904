#include "base/application.h"
#include "base/files.h"
#include "reports/paper/saved_exhibits.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/print.h"
#include "support/studies.h"
#include "ui/kit/row_list.h"
#include "ui/paper/page_preview.h"
#include "ui/paper/paper_page.h"
#include "ui/paper/part_delegate.h"
#include "ui/robot.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollBar>
#include <QTabWidget>
#include <QWheelEvent>

using namespace dwb;
using namespace dwb::test;

class PaperPageTest : public QObject
{
    Q_OBJECT

    void dwb(const QStringList &arguments) const
    {
        must(runChecked(m_bench->dwb(arguments), {}, Cancellation(), "dwb"));
    }

    QWidget *page() const { return m_page.get(); }

    // The first row heads the figures.
    QString freshness() const
    {
        const QAbstractItemModel &exhibits = *find<RowList>(page(), "exhibits")->model();
        return exhibits.index(1, 0).data(ListRow::role).value<ListRow>().subtitle;
    }

    void chooseSize(const QString &name) const
    {
        auto *box = find<QComboBox>(page(), "size");
        box->setCurrentIndex(box->findData(name));
        emit box->activated(box->currentIndex());
    }

    static void answerWithFile(const QString &path)
    {
        inNextDialog([path](QDialog *dialog) {
            find<QLineEdit>(dialog, "fileNameEdit")->setText(path);
            dialog->accept();
        });
    }

    void writeFolder() const
    {
        answerWithFile(m_bench->path({}));
        click(page(), "regenerate");
        EVENTUALLY(freshness() == "up to date");
    }

    Exhibit saved(const QString &name) const
    {
        return must(findExhibit(*must(m_bench->workspace()->reader()), name));
    }

    void writeCaption(const QString &text) const
    {
        find<QTabWidget>(page(), "views")->setCurrentWidget(find<QWidget>(page(), "caption"));
        auto *editor = find<QPlainTextEdit>(page(), "captionText");
        editor->selectAll();
        QTest::keyClicks(editor, text);
    }

    // How many of the screen's pixels the white page takes across the preview.
    int paintedPageWidth() const
    {
        const QImage shown = m_preview->viewport()->grab().toImage();
        const int line = qRound((space::large + 4) * shown.devicePixelRatio());
        int width = 0;
        for (int x = 0; x < shown.width(); ++x)
            width += shown.pixelColor(x, line) == QColor(Qt::white) ? 1 : 0;
        return qRound(width / shown.devicePixelRatio());
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<PaperPage> m_page;
    PagePreview *m_preview = nullptr;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        dwb({"import", m_bench->write("a.jsonl", outcomeRows("m", "yyyn")), "--name", "<b>a"});
        dwb({"import", m_bench->write("b.jsonl", outcomeRows("other", "nyn")), "--name", "b"});
        dwb({"figure", "difficulty", "b", "<b>a", "--save", "main"});
        m_session = std::make_unique<Session>(m_bench->workspace());
        m_page = std::make_unique<PaperPage>();
        m_page->attach(*m_session);
        m_page->resize(1400, 800);
        m_page->show();
        m_preview = m_page->findChild<PagePreview *>();
        QVERIFY(QTest::qWaitForWindowActive(page()));
        EVENTUALLY(textOf(page(), "dimensions").startsWith("7.7 × "));
    }

    void cleanup()
    {
        // A field that loses the focus tells its page, which must still be whole then.
        if (QWidget *focused = QApplication::focusWidget())
            focused->clearFocus();
        m_page.reset();
        m_session.reset();
    }

    void theFigureStandsInItsVenuesColumns_data()
    {
        QTest::addColumn<QString>("size");
        QTest::addColumn<QString>("width");
        QTest::addColumn<int>("columns");
        QTest::addColumn<int>("shortened"); // The columns whose text starts below the caption.
        QTest::newRow("one of two") << "icml-column" << "8.3" << 2 << 1;
        QTest::newRow("across both") << "acl-full" << "16.0" << 2 << 2;
        QTest::newRow("the only one") << "neurips-full" << "14.0" << 1 << 1;
    }

    void theFigureStandsInItsVenuesColumns()
    {
        QFETCH(const QString, size);
        QFETCH(const QString, width);
        QFETCH(const int, columns);
        QFETCH(const int, shortened);
        chooseSize(size);
        EVENTUALLY(textOf(page(), "dimensions").startsWith(width + " × "));
        const MockPage &sheet = m_preview->page();
        const auto startsBelow = [&](const QRectF &column) {
            return column.top() > sheet.captionArea.bottom();
        };
        QCOMPARE(sheet.columns.size(), columns);
        QCOMPARE(std::ranges::count_if(sheet.columns, startsBelow), shortened);
        QCOMPARE(sheet.figure.right(), sheet.columns[shortened - 1].right());
        VERIFY_CONTAINS(sheet.caption, "Figure 1: Resolve rate by the difficulty");
    }

    void atTrueSizeAnInchIsAnInch()
    {
        click(page(), "trueSize");
        const double inches = m_preview->page().size.width() / 72;
        QVERIFY(std::abs(paintedPageWidth() / inches - m_preview->screen()->physicalDotsPerInch()) < 1.5);
    }

    void theKeysZoom()
    {
        QTest::keyClick(m_preview, Qt::Key_1);
        QCOMPARE(textOf(page(), "zoom"), "100%");
        QTest::keyClick(m_preview, Qt::Key_Plus);
        QCOMPARE(textOf(page(), "zoom"), "125%");
        QTest::keyClick(m_preview, Qt::Key_Minus);
        QTest::keyClick(m_preview, Qt::Key_Minus);
        QCOMPARE(textOf(page(), "zoom"), "75%");
        QTest::keyClick(m_preview, Qt::Key_0);
        QVERIFY(find<QAbstractButton>(page(), "fit")->isChecked());
        QCOMPARE(m_preview->horizontalScrollBar()->maximum(), 0);
    }

    void theKeysOfTheZoomCanBeTypedIntoAName()
    {
        find<QWidget>(page(), "name")->setFocus();
        type(page(), "name", "fig-10");
        QTest::keyClick(find<QWidget>(page(), "name"), Qt::Key_Return);
        EVENTUALLY(textOf(page(), "exhibitName") == "fig-10");
        QVERIFY(m_preview->isFitted());
    }

    void theWheelZoomsAndTheFigureIsDrawnAnew()
    {
        click(page(), "trueSize");
        EVENTUALLY(m_preview->isSharp());
        QWheelEvent turn({200, 100}, {}, {}, {0, 240}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase,
                         false);
        QApplication::sendEvent(m_preview->viewport(), &turn);
        QCOMPARE(textOf(page(), "zoom"), "144%");
        QVERIFY(!m_preview->isSharp());
        EVENTUALLY(m_preview->isSharp());
    }

    void rareSettingsAreOneStepAway()
    {
        QVERIFY(!find<QWidget>(page(), "fontPoints")->isVisible());
        click(page(), "more");
        QVERIFY(find<QWidget>(page(), "fontPoints")->isVisible());
    }

    void aPartWithAColourHasASwatch()
    {
        const auto *parts = find<QListWidget>(page(), "parts");
        QVERIFY(parts->item(0)->data(PartDelegate::SeriesRole).isValid());
        // The title of an axis comes last.
        QVERIFY(!parts->item(parts->count() - 1)->data(PartDelegate::SeriesRole).isValid());
    }

    void anEditReachesThePapersFolder()
    {
        writeFolder();
        find<QListWidget>(page(), "parts")->item(0)->setText("Theirs");
        click(page(), "down");
        chooseSize("acl-full");
        EVENTUALLY(textOf(page(), "dimensions").startsWith("16.0 × "));
        QCOMPARE(freshness(), "stale");
        QCOMPARE(textOf(page(), "standing"), "0 of 1 up to date");
        click(page(), "regenerate");
        EVENTUALLY(freshness() == "up to date");
        VERIFY_CONTAINS(textOfPdf(m_bench->path("main.pdf")), "<b>aTheirs");
    }

    void anExportIsTheFoldersFile()
    {
        writeFolder();
        answerWithFile(m_bench->path("exported"));
        click(page(), "exportReport");
        EVENTUALLY(QFile::exists(m_bench->path("exported.pdf")));
        QVERIFY(must(readFile(m_bench->path("exported.pdf"))) == must(readFile(m_bench->path("main.pdf"))));
    }

    void aCopyHasTheResolutionOfPrint()
    {
        click(page(), "copy");
        EVENTUALLY(std::abs(QApplication::clipboard()->image().width() - 909) <= 1);
    }

    void itsRunsAreChangedOnCompare()
    {
        std::optional<Exhibit> wanted;
        connect(m_page.get(), &PaperPage::compareWanted, this,
                [&](const std::optional<Exhibit> &exhibit) { wanted = exhibit; });
        find<QWidget>(page(), "compare")->findChild<QAction *>()->trigger();
        QCOMPARE(must(wanted).name, "main");
    }

    void aTableIsTypesetInThePage()
    {
        dwb({"table", "b", "--save", "results"});
        m_page->showExhibit("results");
        EVENTUALLY(m_preview->page().caption.startsWith("Table 1: "));
        const QImage shown = m_preview->viewport()->grab().toImage();
        const double centimetres = textOf(page(), "dimensions").section(' ', 0, 0).toDouble();
        const double pixels = centimetres * pointsPerCm * paintedPageWidth() / m_preview->page().size.width();
        const auto isRule = [&](int y) {
            int dark = 0;
            for (int x = 0; x < shown.width(); ++x)
                dark += qGray(shown.pixel(x, y)) < 190 ? 1 : 0;
            return dark > 0.95 * pixels;
        };
        int rules = 0;
        for (int y = 1; y < shown.height(); ++y)
            rules += isRule(y) && !isRule(y - 1) ? 1 : 0;
        QCOMPARE(rules, 3);
    }

    void aTableThatIsTooWideShrinks()
    {
        Table table{.rows = {{}}};
        for (int index = 0; index < 12; ++index) {
            table.columns.append({QString::number(index), "Resolved"});
            table.rows[0].cells << "12.5";
        }
        QCOMPARE(TypesetTable(table, 600).scale(), 1.0);
        QCOMPARE(TypesetTable(table, 200).size().width(), 200.0);
    }

    void aFoundNumberGoesIntoTheCaption()
    {
        writeCaption("It is ");
        type(page(), "numberSearch", "b/under /n");
        QTest::keyClick(find<QWidget>(page(), "numberSearch"), Qt::Key_Return);
        QCOMPARE(textOf(page(), "captionText"), "It is {b/under-15-min-fix/n}");
        EVENTUALLY(m_preview->page().caption.startsWith("Figure 1: It is 2"));
    }

    void aMistypedKeyLosesNoText()
    {
        writeCaption("It is {methods}. And more.");
        VERIFY_CONTAINS(textOf(page(), "captionNotice"), "The nearest is {method}");
        EVENTUALLY(saved("main").caption == "It is {methods}. And more.");
        EVENTUALLY(textOf(page(), "warnings").contains("no such number"));
    }

    void aCaptionCanBeReset()
    {
        writeCaption("Mine.");
        EVENTUALLY(m_preview->page().caption.startsWith("Figure 1: Mine."));
        click(page(), "resetCaption");
        EVENTUALLY(m_preview->page().caption.startsWith("Figure 1: Resolve rate"));
        QCOMPARE(saved("main").caption, "");
    }

    void figuresAreCombinedInTheOrderOfTheirTicks()
    {
        dwb({"figure", "cost", "b", "--save", "price"});
        EVENTUALLY(find<QWidget>(page(), "combine")->isVisible());
        inNextDialog([](const QDialog *dialog) {
            toggle(find<QListWidget>(dialog, "figures"), 1);
            toggle(find<QListWidget>(dialog, "figures"), 0);
            press(dialog, "Combine");
        });
        click(page(), "combine");
        EVENTUALLY(textOf(page(), "dimensions").startsWith("16.0 × "));
        QCOMPARE(saved("combined").panels.join(' '), "price main");
    }

    void aCombinedFiguresRowsShareItsHeight()
    {
        dwb({"figure", "cost", "b", "--save", "price"});
        dwb({"paper", "combine", "both", "main", "price", "--size", "acl-column"});
        m_page->showExhibit("both");
        EVENTUALLY(textOf(page(), "exhibitName") == "both");
        find<QDoubleSpinBox>(page(), "heightCm")->setValue(20);
        EVENTUALLY(std::abs(m_preview->page().figure.height() - 20 * pointsPerCm) < 3);
    }

    void aStudyCanStandBesideWhatHasItsNames()
    {
        dwb({"figure", "cost", "b", "--save", "cost", "--caption", "Mine."});
        m_page->showExhibit("cost");
        EVENTUALLY(textOf(page(), "exhibitName") == "cost");
        // The question comes only once the study is planned.
        QTimer answerer;
        connect(&answerer, &QTimer::timeout, this, [] {
            if (const auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
                press(question, "Keep both");
        });
        answerer.start(10);
        m_session->select({.runs = QStringList{"<b>a", "b"}});
        click(page(), "addStudy");
        EVENTUALLY(textOf(page(), "notice").startsWith("Saved "));
        QCOMPARE(saved("cost").caption, "Mine.");
        QCOMPARE(saved("cost-2").selection.runs.size(), 2);
    }

    void theStudyIsOfTheChosenRuns()
    {
        answerNextDialog("Remove");
        click(page(), "remove");
        EVENTUALLY(find<QWidget>(page(), "startWithStudy")->isVisible());
        m_session->select({.runs = QStringList{"b"}});
        VERIFY_CONTAINS(find<QWidget>(page(), "emptyState")->property("text").toString(), "tasks: 1 run");
        click(page(), "startWithStudy");
        EVENTUALLY(textOf(page(), "notice").startsWith("Saved "));
        VERIFY_CONTAINS(textOf(page(), "notice"), "They show 1 run");
        QCOMPARE(saved("cost").selection.runs, QStringList{"b"});
    }

    void theMethodsCanBeCopied()
    {
        clickRow(page(), "exhibits", "Methods");
        click(page(), "copy");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "2 runs");
        QCOMPARE(textOf(page(), "methods"), QApplication::clipboard()->text());
    }

    void withoutFiguresItLeadsToCompare()
    {
        answerNextDialog("Remove");
        click(page(), "remove");
        EVENTUALLY(find<QWidget>(page(), "toCompare")->isVisible());
        QVERIFY(!find<QWidget>(page(), "regenerate")->isVisible());
    }
};

DWB_TEST(PaperPageTest)
#include "tst_paper_page.moc"
