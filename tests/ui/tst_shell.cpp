#include "base/application.h"
#include "base/files.h"
#include "support/bench.h"
#include "support/studies.h"
#include "ui/robot.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/main_window.h"
#include "ui/shell/manual_typesetting.h"
#include "ui/shell/manual_window.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>
#include <QTreeWidget>

using namespace dwb;
using namespace dwb::test;

// The sidebar, Ctrl+K, Help, and the selection that all pages share.
class ShellTest : public QObject
{
    Q_OBJECT

    void openWindow()
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void importTwoByTwo() const
    {
        QByteArray rows;
        for (const char *model : {"alpha", "beta"})
            rows += outcomeRows(model, "yn") + outcomeRows(model, "nn", "full-issue");
        must(runChecked(m_bench->dwb({"import", m_bench->write("rows.jsonl", rows)}), {}, Cancellation(),
                        "dwb"));
    }

    bool isShown(const char *page) const { return find<QWidget>(m_window.get(), page)->isVisible(); }
    QPushButton *picker(const char *name) const
    {
        return find<QPushButton>(find<QWidget>(m_window.get(), "comparePage"), name);
    }

    void goTo(const QString &typed, const QString &expected) const
    {
        QTest::keyClick(m_window.get(), Qt::Key_K, Qt::ControlModifier);
        auto *field = find<QLineEdit>(m_window.get(), "wanted");
        QTest::keyClicks(field, typed);
        EVENTUALLY(find<RowList>(m_window.get(), "matches")->currentIndex().data() == expected);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void tick(const char *name, const QString &text) const
    {
        QMenu *menu = picker(name)->menu();
        emit menu->aboutToShow();
        entryOf(menu, text)->trigger();
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        openWindow();
    }

    void cleanup() { m_window.reset(); }

    void eachPageHasItsKey_data()
    {
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<Qt::Key>("key");
        const QByteArrayList pages{"overview", "compare", "episodes", "label", "tasks", "paper", "answer"};
        for (int index = 0; index < pages.size(); ++index)
            QTest::newRow(pages[index]) << pages[index] << static_cast<Qt::Key>(Qt::Key_1 + index);
    }

    void eachPageHasItsKey()
    {
        QFETCH(const QByteArray, page);
        QFETCH(const Qt::Key, key);
        QTest::keyClick(m_window.get(), key, Qt::ControlModifier);
        QVERIFY(isShown(page + "Page"));
        QCOMPARE(find<RowList>(m_window.get(), "navigation")->currentItem()->text().toLower(), page);
    }

    void aClickInTheSidebarOpensItsPage()
    {
        clickRow(m_window.get(), "navigation", "Paper");
        QVERIFY(isShown("paperPage"));
    }

    void theFileMenuKeepsItsKey()
    {
        QTest::keyClick(m_window.get(), Qt::Key_F, Qt::AltModifier);
        QCOMPARE(QApplication::activePopupWidget(), find<QMenu>(m_window.get(), "fileMenu"));
        QApplication::activePopupWidget()->close();
    }

    void thePaletteReachesAChart()
    {
        goTo("by diff", "By difficulty");
        EVENTUALLY(isShown("comparePage"));
        QCOMPARE(find<RowList>(m_window.get(), "gallery")->currentItem()->text().left(13), "By difficulty");
    }

    void thePaletteReachesACommand()
    {
        goTo("keyboard", "Keyboard shortcuts");
        EVENTUALLY(QApplication::activeModalWidget() != nullptr);
        const auto *keys = find<RowList>(QApplication::activeModalWidget(), "everywhere");
        QCOMPARE(
            keys->findItems("New experiment", Qt::MatchExactly).value(0)->data(Qt::AccessibleDescriptionRole),
            "Ctrl+N");
    }

    void thePaletteReachesATask()
    {
        goTo("holds", "shelfmark-holds");
        EVENTUALLY(isShown("tasksPage"));
    }

    void thePaletteReachesARun()
    {
        importTwoByTwo();
        goTo("beta full", m_bench->runs().last().run.name);
        EVENTUALLY(isShown("episodesPage"));
    }

    void escapeLeavesThePalette()
    {
        QTest::keyClick(m_window.get(), Qt::Key_K, Qt::ControlModifier);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        EVENTUALLY(m_window->findChild<CommandPalette *>() == nullptr);
    }

    void everyPageOfTheManualIsBuiltIn()
    {
        QVERIFY(manualPages().size() > 20);
        for (const ManualPage &page : manualPages())
            QVERIFY2(readFile(':' + page.address.path()), qPrintable(page.title));
    }

    void aLinkOfTheManualLeadsToItsHeading()
    {
        QTest::keyClick(m_window.get(), Qt::Key_F1);
        auto *text = find<QTextBrowser>(m_window.get(), "manualText");
        emit text->anchorClicked({"../reference/experiment-file.md#slurm"});
        QCOMPARE(find<RowList>(m_window.get(), "contents")->currentItem()->text(), "Experiment file");
        EVENTUALLY(text->verticalScrollBar()->value() > text->verticalScrollBar()->maximum() / 2);
    }

    void aPictureOfTheManualTakesOnlyTheRoomThatItIsShownIn()
    {
        QTest::keyClick(m_window.get(), Qt::Key_F1);
        auto *text = find<QTextBrowser>(m_window.get(), "manualText");
        emit text->anchorClicked({"../guides/own-logs.md"});
        QVERIFY(text->document()->size().width() <= text->viewport()->width());
    }

    void aLevelComesBackOnlyWithinTheOtherPickers()
    {
        importTwoByTwo();
        find<QAction>(m_window.get(), "showCompare")->trigger();
        EVENTUALLY(picker("runsPicker")->text() == "all 4");
        tick("modelPicker", "beta");
        tick("conditionPicker", "Full issue");
        QCOMPARE(picker("runsPicker")->text(), "1 of 4");
        tick("modelPicker", "beta");
        QCOMPARE(picker("runsPicker")->text(), "2 of 4");
        QCOMPARE(picker("conditionPicker")->text(), "1 of 2");
    }

    void theSelectionSurvivesARestart()
    {
        importTwoByTwo();
        find<QAction>(m_window.get(), "showCompare")->trigger();
        EVENTUALLY(picker("runsPicker")->text() == "all 4");
        find<QTreeWidget>(picker("runsPicker")->menu(), "chosenRuns")
            ->topLevelItem(0)
            ->child(0)
            ->setCheckState(0, Qt::Unchecked);
        EVENTUALLY(picker("runsPicker")->text() == "3 of 4");
        emit picker("tasksPicker")->menu()->aboutToShow();
        entryOf(QMenu::menuInAction(entryOf(picker("tasksPicker")->menu(), "Difficulty")), "<15 min fix")
            ->trigger();

        openWindow();
        find<QAction>(m_window.get(), "showCompare")->trigger();
        EVENTUALLY(picker("runsPicker")->text() == "3 of 4");
        QCOMPARE(picker("tasksPicker")->text(), "<15 min");
    }

    void aTableAfterCodeKeepsItsFirstCellInTheManual()
    {
        QTextDocument document;
        typesetManualPage(document, "```sh\nls\n```\n\n| Status | Meaning |\n|---|---|\n| 0 | Done |\n");
        const QTextCursor title = document.find("Status");
        QVERIFY(title.currentTable() != nullptr);
        QCOMPARE(title.selectionStart(), title.currentTable()->cellAt(0, 0).firstPosition());
        const QTextCursor neighbour = document.find("Meaning");
        QCOMPARE(title.charFormat().fontWeight(), neighbour.charFormat().fontWeight());
        QCOMPARE(title.blockFormat().topMargin(), neighbour.blockFormat().topMargin());
    }
};

DWB_TEST(ShellTest)
#include "tst_shell.moc"
