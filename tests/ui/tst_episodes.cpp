#include "base/application.h"
#include "base/files.h"
#include "base/json.h"
#include "support/bench.h"
#include "ui/code/diff_view.h"
#include "ui/code/patch_view.h"
#include "ui/episode/dialogue_view.h"
#include "ui/episode/episode_view.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QScrollBar>

#include <csignal>

using namespace dwb;
using namespace dwb::test;

class EpisodesTest : public QObject
{
    Q_OBJECT

    static void clickText(QTextBrowser *view, const QString &text)
    {
        QTextCursor place = view->document()->find(text);
        QVERIFY2(!place.isNull(), qPrintable(text));
        place.setPosition(place.selectionStart() + 1);
        view->setTextCursor(place);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect().center());
    }

    static void choose(const QWidget *parent, const char *box, int downs)
    {
        for (; downs > 0; --downs)
            QTest::keyClick(find<QComboBox>(parent, box), Qt::Key_Down);
    }

    // The run "fixer" resolves both tasks, and "idler" neither.
    static void runBoth(Bench &bench)
    {
        bench.import(copiesOf(bench.task(), 2));
        const ScriptedEndpoint fixer([](const SeenRequest &request) {
            return request.repliesSoFar() == 0   ? calls("message_user", {{"message", "Which word?"}})
                   : request.repliesSoFar() == 1 ? editsGreeting("Ahoy")
                                                 : finishes();
        });
        const ScriptedEndpoint idler([](const SeenRequest &request) {
            return !request.isFromAgent()        ? says("Ahoy.")
                   : request.repliesSoFar() == 0 ? editsGreeting("Moin")
                                                 : finishes();
        });
        Experiment experiment = Bench::experiment(fixer, idler);
        experiment.tasks = {"task-0", "task-1"};
        experiment.models = {"coder", "talker"};
        bench.run(experiment);
    }

    static constexpr auto patch = "diff --git a/a.py b/a.py\n--- a/a.py\n+++ b/a.py\n@@ -7,2 +7,2 @@\n def "
                                  "f():\n-\treturn old\r\n+\treturn new\n"
                                  "\\ No newline at end of file\ndiff --git a/b.png b/b.png\nnew file mode "
                                  "100644\nGIT binary patch\nliteral 0\n";

    QList<QUrl> m_opened;

public slots:
    void open(const QUrl &url) { m_opened << url; }

private slots:
    void initTestCase() { initializeApplication(); }

    void filtersSearchesAndGoesBack()
    {
        Bench bench;
        runBoth(bench);
        MainWindow window(bench.workspace());
        window.show();
        find<QAction>(&window, "showEpisodes")->trigger();
        const auto *page = find<QWidget>(&window, "episodesPage");
        auto *list = find<QTreeView>(page, "list");
        const QAbstractItemModelTester tester(list->model());
        const auto *episode = find<QWidget>(page, "episode");
        const auto shown = [&] {
            return textOf(page, "count") + ' ' + textOf(episode, "title") + ' '
                   + textOf(episode, "run").section('/', 1, 1);
        };
        EVENTUALLY(shown() == "1 of 4 task-0 coder" && cell(page, "list", 3, 2) == "unresolved");
        find<QAction>(page, "goNext")->trigger();
        EVENTUALLY(shown() == "2 of 4 task-0 talker");

        choose(page, "verdictFilter", 4);
        EVENTUALLY(textOf(page, "notice").contains("Choose a run B"));
        choose(page, "besideFilter", 2);
        EVENTUALLY(shown() == "1 of 2 task-0 coder");
        find<QAction>(page, "showPair")->trigger();
        EVENTUALLY(textOf(find<QWidget>(page, "beside"), "verdict") == "Unresolved: 1 of 2 tests pass");
        find<QAction>(page, "showPair")->trigger();

        type(page, "search", "\"moin");
        EVENTUALLY(textOf(page, "count") == "0 episodes");
        click(page, "clearFilters");
        type(page, "search", "\"moin");
        EVENTUALLY(shown() == "1 of 2 task-0 talker" && cell(page, "list", 1, 11).contains("Moin"));
        for (int times = 0; times < 3; ++times)
            find<QAction>(page, "goBack")->trigger();
        EVENTUALLY(shown() == "1 of 2 task-0 coder");
        QCOMPARE(find<QComboBox>(page, "verdictFilter")->currentText(), "Resolved, B did not");
        find<QAction>(page, "goForward")->trigger();
        find<QAction>(page, "goForward")->trigger();

        EVENTUALLY(list->model()->rowCount() == 4);
        QTest::mouseClick(list->header()->viewport(), Qt::LeftButton, {},
                          {list->header()->sectionViewportPosition(2) + 20, 8});
        EVENTUALLY(cell(page, "list", 1, 2) == "unresolved" && cell(page, "list", 0, 2) == "unresolved");
    }

    void leadsFromAnEpisodeToItsTestsRequestsNotesAndOtherPatches()
    {
        Bench bench;
        runBoth(bench);
        MainWindow window(bench.workspace());
        window.show();
        auto *episodes = find<QTreeView>(find<QWidget>(&window, "runsPage"), "episodes");
        EVENTUALLY(episodes->model()->rowCount() == 2);
        QTest::keyClick(episodes, Qt::Key_Return);
        const auto *page = find<QWidget>(&window, "episodesPage");
        auto *episode = find<EpisodeView>(page, "episode");
        EVENTUALLY(page->isVisible() && textOf(episode, "ending") == "The agent finished");

        click(episode, "failToPass");
        const QAbstractItemModelTester tester(find<QTreeView>(episode, "results")->model());
        QCOMPARE(cell(episode, "results", 0, 2), "test_greeting.T.test_ahoy");
        QVERIFY(textOf(episode, "log").contains("test_ahoy")
                && !find<QWidget>(episode, "absence")->isVisible());
        const auto *other = find<QWidget>(episode, "otherPatch");
        choose(episode, "against", 1);
        VERIFY_CONTAINS(textOf(other, "lines"), "GOLD_MARKER");
        VERIFY_CONTAINS(textOf(episode, "overlap"), "1/1 files, 1/2 changed lines");
        choose(episode, "against", 1);
        EVENTUALLY(textOf(other, "lines").contains("Moin"));

        auto *dialogue = find<QTextBrowser>(episode, "dialogue");
        clickText(dialogue, "request");
        EVENTUALLY(episode->findChild<QDialog *>() != nullptr);
        VERIFY_CONTAINS(textOf(episode->findChild<QDialog *>(), "text"), "\"content\": \"task-0\"");
        episode->findChild<QDialog *>()->reject();

        clickText(dialogue, "note");
        inNextDialog([](QDialog *dialog) {
            find<QPlainTextEdit>(dialog, "text")->setPlainText("<i>Late</i>");
            type(dialog, "tags", "slow");
            dialog->accept();
        });
        EVENTUALLY(textOf(episode, "dialogue").contains("Which word?\nNote · slow · edit\n<i>Late</i>")
                   && cell(page, "list", 0, 10) == "slow");
        episode->exportTo(episode->detail(), {bench.path("e.md")});
        EVENTUALLY(textOf(episode, "trouble").startsWith("Saved"));
    }

    void showsAPatchBothWaysAndCopiesItsCode()
    {
        const Bench bench;
        PatchView view;
        view.resize(700, 300);
        view.show();
        view.setPatch(patch);
        auto *lines = find<DiffView>(&view, "lines");
        QCOMPARE(find<QComboBox>(&view, "files")->itemText(1), "2/2  b.png  (new, binary)");
        EVENTUALLY(!lines->rows()[4].cells[0].spans.isEmpty());
        const CodeCell removed = lines->rows()[3].cells[0];
        QVERIFY(removed.gutter == "8   -" && removed.shown == "\treturn old [CRLF]");
        QCOMPARE(removed.changes, (QList<TextRange>{{8, 3}}));
        VERIFY_CONTAINS(lines->rows()[4].cells[0].shown, "no final newline");

        click(&view, "sideBySide");
        QTest::mouseClick(lines->viewport(), Qt::LeftButton, {}, {600, 50});
        QTest::keyClick(lines, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(lines, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "def f():\n\treturn new");
        view.saveTo(bench.path("p.diff"));
        QCOMPARE(must(readFile(bench.path("p.diff"))), patch);

        view.setPatch("--- a/x\n+++ b/x\n@@ nonsense\n+" + QString(100000, 'x'));
        VERIFY_CONTAINS(textOf(&view, "problem"), "Line 3");
        QVERIFY(lines->rows().size() == 4 && lines->verticalScrollBar()->maximum() > 1000);
        lines->verticalScrollBar()->setValue(900);
        QVERIFY(!lines->grab().isNull() && lines->topRow() == 3);
    }

    void aHighlighterThatDiesIsReplaced()
    {
        CodeView view;
        view.setText("import os", "python");
        EVENTUALLY(!view.rows()[0].cells[0].spans.isEmpty());
        const qint64 first = Highlighter::shared().helperId();
        QVERIFY(first > 0);
        kill(static_cast<pid_t>(first), SIGKILL);
        view.setText("😀 = 'x'", "py");
        QCOMPARE(view.plainText(), "😀 = 'x'");
        EVENTUALLY(!view.rows()[0].cells[0].spans.isEmpty());
        QVERIFY(Highlighter::shared().helperId() != first);
        QCOMPARE(view.rows()[0].cells[0].spans.last().start + view.rows()[0].cells[0].spans.last().length, 8);
    }

    void aModelsTextIsInertAndOnlyWebLinksOpen()
    {
        for (const char *scheme : {"https", "file"})
            QDesktopServices::setUrlHandler(scheme, this, "open");
        DialogueView view;
        view.resize(700, 300);
        view.show();
        view.setEntries({{TranscriptEntry::Kind::Agent, "Agent",
                          "<img src='x.png'> ![p](https://example.org/p.png)\n\n[local](file:///etc/passwd) "
                          "[own](dwb:4/0) [page](https://example.org)"}});
        VERIFY_CONTAINS(view.toPlainText(), "<img src='x.png'> ![p](https://example.org/p.png)");
        QVERIFY(!view.toHtml().contains("<img") && !view.toHtml().contains("href=\"dwb"));
        clickText(&view, "local");
        QVERIFY(m_opened.isEmpty());
        clickText(&view, "page");
        QCOMPARE(m_opened, QList{QUrl("https://example.org")});
        for (const char *scheme : {"https", "file"})
            QDesktopServices::unsetUrlHandler(scheme);
    }

    void aGrowingDialogueIsFollowedUntilTheReaderLeaves()
    {
        QList<TranscriptEntry> entries;
        const auto grow = [&] {
            for (int turn = 0; turn < 40; ++turn) {
                entries.append({.kind = TranscriptEntry::Kind::User,
                                .heading = "User",
                                .text = QString("word ").repeated(40),
                                .reply = 1});
                for (int step = 0; step < 3; ++step)
                    entries.append({.kind = TranscriptEntry::Kind::Step,
                                    .heading = "step",
                                    .detail = withArgs("output %1.", entries.size()),
                                    .command = "ls"});
            }
            return entries;
        };
        DialogueView view;
        view.show();
        view.startOver(true);
        const QScrollBar *bar = view.verticalScrollBar();
        view.setEntries(grow());
        EVENTUALLY(view.isWritten() && bar->value() > 0 && bar->value() == bar->maximum());
        view.verticalScrollBar()->setValue(100);
        view.setEntries(grow());
        EVENTUALLY(view.isWritten());
        QCOMPARE(bar->value(), 100);

        DialogueView atOnce;
        atOnce.startOver(true);
        atOnce.setEntries(entries);
        EVENTUALLY(atOnce.isWritten());
        QCOMPARE(view.toPlainText(), atOnce.toPlainText());
        QVERIFY(view.seek("OUTPUT 202.") && view.seek("output 102."));
        QVERIFY(bar->value() > 100 && view.toPlainText().count("output") == 2);
        QCOMPARE(view.extraSelections().value(0).cursor.selectedText(), "output 102.");

        view.setEntries(
            {{TranscriptEntry::Kind::Agent, "Agent", QString("word ").repeated(5000) + "needle"}});
        QVERIFY(view.seek("needle") && !view.extraSelections().isEmpty());
    }
};

DWB_TEST(EpisodesTest)
#include "tst_episodes.moc"
