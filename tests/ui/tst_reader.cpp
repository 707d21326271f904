#include "base/application.h"
#include "base/files.h"
#include "base/json.h"
#include "exchange/importing.h"
#include "support/bench.h"
#include "support/scripted_judge.h"
#include "ui/episode/dialogue_view.h"
#include "ui/episode/episode_view.h"
#include "ui/episode/timeline.h"
#include "ui/kit/appearance.h"
#include "ui/robot.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabWidget>
#include <QTextBlock>
#include <QToolButton>

using namespace dwb;
using namespace dwb::test;

class ReaderTest : public QObject
{
    Q_OBJECT

    using Kind = TranscriptEntry::Kind;

    // A view of one episode, once it has loaded.
    struct Reader
    {
        Reader(Bench &bench, qint64 episodeId, const QString &sought = {}) : session(bench.workspace())
        {
            view.attach(session, EpisodeView::Layout::Wide);
            view.resize(960, 600);
            view.show();
            view.showEpisode(episodeId, sought);
            if (!QTest::qWaitFor(
                    [&] { return view.detail().episode.id == episodeId && dialogue->isWritten(); }, 60000))
                throw TestFailure("The episode did not load");
        }

        Session session;
        EpisodeView view;
        DialogueView *dialogue = find<DialogueView>(&view, "dialogue");
        Timeline *timeline = find<Timeline>(&view, "timeline");
    };

    static void clickText(QTextBrowser *view, const QString &text)
    {
        QTextCursor place = view->document()->find(text);
        QVERIFY2(!place.isNull(), qPrintable(text));
        place.setPosition(place.selectionStart() + 1);
        view->setTextCursor(place);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect().center());
    }

    static void pickFrom(QMenu *menu, const QString &text)
    {
        QVERIFY(menu != nullptr);
        emit menu->aboutToShow();
        for (QAction *action : menu->actions()) {
            if (action->text().remove('&').contains(text)) {
                menu->close();
                action->trigger();
                return;
            }
        }
        QFAIL(qPrintable("No action " + text));
    }

    static QMenu *openMenu() { return qobject_cast<QMenu *>(QApplication::activePopupWidget()); }

    static QStringList tabsOf(const EpisodeView &view)
    {
        const auto *tabs = find<QTabWidget>(&view, "tabs");
        QStringList titles;
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->isTabVisible(index))
                titles << tabs->tabText(index);
        }
        return titles;
    }

    static void clickScoresTab(const EpisodeView &view)
    {
        const auto *tabs = find<QTabWidget>(&view, "tabs");
        const QRect tab = tabs->tabBar()->tabRect(tabs->indexOf(find<QWidget>(&view, "scoreReport")));
        QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tab.center());
    }

    static QColor colourOf(const QTextBrowser *view, const QString &text)
    {
        return view->document()->find(text).charFormat().foreground().color();
    }

    // The run "coder" asks and resolves the task, and "talker" does neither.
    static void runBoth(Bench &bench)
    {
        const ScriptedEndpoint fixer({calls("bash", {{"command", "cat greeting.py"}}),
                                      calls("bash", {{"command", "expr 6000 + 543"}}),
                                      calls("message_user", {{"message", "I have looked. Which word?"}}),
                                      editsGreeting("Ahoy"), finishes()});
        const ScriptedEndpoint idler([](const SeenRequest &request) {
            if (isFromJudge(request))
                return judges(request);
            if (!request.isFromAgent())
                return says("Ahoy.");
            return request.repliesSoFar() == 0 ? editsGreeting("Moin") : finishes();
        });
        Experiment experiment = Bench::experiment(fixer, idler);
        experiment.models = {"coder", "talker"};
        experiment.judge.model = "talker";
        bench.run(experiment);
    }

    // An imported dialogue of a task that no suite has, and so without a patch, tests or an issue.
    static qint64 importTalk(Bench &bench, const QString &model, int turns, int words)
    {
        QJsonArray messages{QJsonObject{{"role", "user"}, {"content", "It is broken."}}};
        for (int turn = 1; turn <= turns; ++turn) {
            messages << QJsonObject{{"role", "assistant"}, {"content", withArgs("Is it number %1?", turn)}}
                     << QJsonObject{{"role", "user"}, {"content", QString("word ").repeated(words)}};
        }
        const QJsonObject row{
            {"instance_id", "elsewhere"}, {"model", model}, {"resolved", false}, {"messages", messages}};
        must(importRuns(*bench.workspace(), {bench.write(model + ".jsonl", compactJson(row) + '\n')}, {}));
        return bench.runs().last().episodes.first().id;
    }

    QList<QUrl> m_opened;

public slots:
    void open(const QUrl &url) { m_opened << url; }

private slots:
    void initTestCase()
    {
        initializeApplication();
        useAppearance("light");
    }

    void theHeaderNamesTheRunAndItsResults()
    {
        Bench bench;
        runBoth(bench);
        const Reader reader(bench, bench.episode().episode.id);
        VERIFY_CONTAINS(textOf(&reader.view, "run"), "coder · Interactive · Dialogue");
        QCOMPARE(textOf(&reader.view, "verdict"), "Resolved: 2 of 2 tests pass");
        QCOMPARE(textOf(&reader.view, "coherenceScore"), "Coherence 2");
        QCOMPARE(tabsOf(reader.view), (QStringList{"Patch", "Tests", "Scores", "Issue"}));
    }

    void stepsUnfoldToTheirOutput()
    {
        Bench bench;
        runBoth(bench);
        const Reader reader(bench, bench.episode().episode.id);
        VERIFY_LACKS(reader.dialogue->toPlainText(), "expr");
        clickText(reader.dialogue, "Read greeting.py, ran a command");
        VERIFY_LACKS(reader.dialogue->toPlainText(), "6543");
        clickText(reader.dialogue, "expr");
        VERIFY_CONTAINS(reader.dialogue->toPlainText(), "6543");
        clickText(reader.dialogue, "Read greeting.py");
        VERIFY_LACKS(reader.dialogue->toPlainText(), "6543");
    }

    void aQuestionIsMarkedInTheColourOfTheAppearance()
    {
        Bench bench;
        const Reader reader(bench, importTalk(bench, "m", 1, 1));
        for (const char *appearance : {"dark", "light"}) {
            useAppearance(appearance);
            EVENTUALLY(colourOf(reader.dialogue, "Is it number 1?") == toneColour(Tone::Question));
            QCOMPARE(colourOf(reader.dialogue, "It is broken."), toneColour(Tone::Plain));
        }
    }

    void aChipUnfoldsToWhatTheJudgeFound()
    {
        Bench bench;
        runBoth(bench);
        const Reader reader(bench, bench.episode().episode.id);
        VERIFY_LACKS(reader.dialogue->toPlainText(), "Which file?");
        clickText(reader.dialogue, "1 dropped");
        VERIFY_CONTAINS(reader.dialogue->toPlainText(), "dropped: Which file?");
    }

    void theJudgesReasonsAreInTheirTab()
    {
        Bench bench;
        runBoth(bench);
        Reader reader(bench, bench.episode().episode.id);
        clickScoresTab(reader.view);
        QVERIFY(find<QWidget>(&reader.view, "scoreReport")->isVisible());
        VERIFY_CONTAINS(textOf(&reader.view, "scoreReport"), "It is <b>plain</b>.");
    }

    void aSearchLeadsIntoThePatchAndAFoldedStep()
    {
        Bench bench;
        runBoth(bench);
        Reader reader(bench, bench.episode().episode.id, "6543");
        QCOMPARE(reader.dialogue->extraSelections().value(0).cursor.selectedText(), "6543");
        clickScoresTab(reader.view);
        reader.view.showEpisode(reader.view.detail().episode.id, "return \"Ahoy");
        EVENTUALLY(find<QWidget>(&reader.view, "patch")->isVisible());
    }

    void theTestsOpenAtTheFirstFailure()
    {
        Bench bench;
        runBoth(bench);
        const Reader reader(bench, bench.episode(1).episode.id);
        find<QTabWidget>(&reader.view, "tabs")->setCurrentIndex(1);
        const QAbstractItemModelTester tester(find<QTreeView>(&reader.view, "results")->model());
        QCOMPARE(cell(&reader.view, "results", 0, 1), "test_greeting.T.test_ahoy");
        QCOMPARE(find<QTreeView>(&reader.view, "results")->currentIndex().row(), 0);
        VERIFY_CONTAINS(textOf(&reader.view, "log"), "test_ahoy");
        QVERIFY(!find<QWidget>(&reader.view, "absence")->isVisible());
        click(&reader.view, "passToPass");
        QCOMPARE(find<QTreeView>(&reader.view, "results")->currentIndex().row(), 1);
    }

    void thePatchIsComparedWithTheGoldOneOrAnotherRuns()
    {
        Bench bench;
        runBoth(bench);
        const Reader reader(bench, bench.episode().episode.id);
        const auto *other = find<QWidget>(&reader.view, "otherPatch");
        click(&reader.view, "showGold");
        VERIFY_CONTAINS(textOf(other, "lines"), "GOLD_MARKER");
        VERIFY_CONTAINS(textOf(other, "remark"), "1/1 files, 1/2 changed lines");
        pickFrom(find<QToolButton>(&reader.view, "patchMenu")->menu(), "talker");
        EVENTUALLY(textOf(other, "lines").contains("Moin"));
        click(&reader.view, "showGold");
        QVERIFY(!other->isVisible());
    }

    void aMessageLeadsToItsRequest()
    {
        Bench bench;
        runBoth(bench);
        const Reader reader(bench, bench.episode().episode.id);
        clickText(reader.dialogue, "Agent, turn 1");
        pickFrom(openMenu(), "Show the request");
        EVENTUALLY(reader.view.findChild<QDialog *>() != nullptr);
        VERIFY_CONTAINS(textOf(reader.view.findChild<QDialog *>(), "text"), "expr 6000 + 543");
    }

    void aMessageLeadsToAFork()
    {
        Bench bench;
        runBoth(bench);
        const Reader reader(bench, bench.episode().episode.id);
        int turn = 0;
        connect(&reader.view, &EpisodeView::forkWanted, this,
                [&](const EpisodeDetail &, int at) { turn = at; });
        clickText(reader.dialogue, "Agent, turn 1");
        pickFrom(openMenu(), "Fork from here");
        QCOMPARE(turn, 1);
    }

    void aNoteStandsBelowItsTurn()
    {
        Bench bench;
        runBoth(bench);
        const Reader reader(bench, bench.episode().episode.id);
        clickText(reader.dialogue, "Agent, turn 1");
        pickFrom(openMenu(), "Add a note");
        inNextDialog([](QDialog *dialog) {
            find<QPlainTextEdit>(dialog, "text")->setPlainText("<i>Late</i>");
            type(dialog, "tags", "slow");
            dialog->accept();
        });
        EVENTUALLY(reader.dialogue->toPlainText().contains("\nNote · slow\n<i>Late</i>"));
        const QString text = reader.dialogue->toPlainText();
        QVERIFY(text.indexOf("Which word?") < text.indexOf("Late"));
        QVERIFY(text.indexOf("Late") < text.indexOf("Ahoy."));
    }

    void anEpisodeIsExported()
    {
        Bench bench;
        Reader reader(bench, importTalk(bench, "m", 1, 1));
        reader.view.exportTo(reader.view.detail(), {bench.path("e.md")});
        EVENTUALLY(textOf(&reader.view, "trouble").startsWith("Saved"));
        VERIFY_CONTAINS(must(readFile(bench.path("e.md"))), "Is it number 1?");
    }

    void aDialogueWithNothingBesideItGetsTheWholeWidth()
    {
        Bench bench;
        const Reader reader(bench, importTalk(bench, "m", 1, 1));
        QVERIFY(!find<QWidget>(&reader.view, "result")->isVisible());
        EVENTUALLY(reader.dialogue->width() > 900);
    }

    void itFitsHalfAPage()
    {
        Bench bench;
        runBoth(bench);
        Reader reader(bench, bench.episode().episode.id);
        reader.view.resize(480, 600);
        const auto *result = find<QWidget>(&reader.view, "result");
        EVENTUALLY(result->y() > reader.dialogue->height());
        QCOMPARE(reader.view.width(), 480);
    }

    void theTimelineLeadsThroughAnEpisode_data()
    {
        QTest::addColumn<int>("turns");
        QTest::newRow("as pills") << 8;
        QTest::newRow("as lanes") << 400;
    }

    void theTimelineLeadsThroughAnEpisode()
    {
        QFETCH(int, turns);
        Bench bench;
        const Reader reader(bench, importTalk(bench, "m", turns, 100));
        const auto topText = [&] { return reader.dialogue->cursorForPosition({200, 40}).block().text(); };
        QCOMPARE(reader.timeline->phases().size(), 2 * turns);
        QTest::keyClick(reader.timeline, Qt::Key_End);
        EVENTUALLY(reader.timeline->phasesInView().second == 2 * turns - 1);
        QTest::keyClick(reader.timeline, Qt::Key_Home);
        EVENTUALLY(reader.timeline->phasesInView().first == 0);
        QTest::keyClick(reader.timeline, Qt::Key_Right);
        QTest::keyClick(reader.timeline, Qt::Key_Right);
        QCOMPARE(topText(), "Is it number 2?");
        QTest::mouseClick(reader.timeline, Qt::LeftButton, {},
                          reader.timeline->placeOf(turns).center().toPoint());
        EVENTUALLY(std::abs(reader.timeline->phasesInView().first - turns) <= 2);
    }

    void twoEpisodesScrollTogetherByTurn()
    {
        Bench bench;
        Reader brief(bench, importTalk(bench, "brief", 30, 5));
        Reader wordy(bench, importTalk(bench, "wordy", 30, 200));
        brief.view.scrollWith(&wordy.view);
        brief.dialogue->pointAt(9, 9);
        QCOMPARE(wordy.dialogue->turnInView(), 5.0);
        wordy.dialogue->pointAt(19, 19);
        QCOMPARE(brief.dialogue->turnInView(), 10.0);
        brief.view.scrollWith(nullptr);
        wordy.dialogue->pointAt(1, 1);
        QCOMPARE(brief.dialogue->turnInView(), 10.0);
    }

    void codeWrapsBetweenItsPartsAndIsCopiedWhole()
    {
        const QString code =
            "Dimension.objects.filter(primary_key=chosen).union(Dimension.objects.exclude(name=other))";
        DialogueView view;
        view.resize(330, 300);
        view.show();
        view.setEntries({{Kind::Agent, "Agent", "```\n" + code + "\n```"}});
        const QTextBlock block = view.document()->find("Dimension").block();
        QTRY_VERIFY(block.layout()->lineCount() > 2);
        for (int line = 1; line < block.layout()->lineCount(); ++line)
            QVERIFY(!block.text()[block.layout()->lineAt(line).textStart() - 1].isLetter());
        view.selectAll();
        view.copy();
        VERIFY_CONTAINS(QApplication::clipboard()->text(), code);
    }

    void aModelsTextIsInertAndOnlyWebLinksOpen()
    {
        for (const char *scheme : {"https", "file"})
            QDesktopServices::setUrlHandler(scheme, this, "open");
        DialogueView view;
        view.resize(700, 300);
        view.show();
        view.setEntries({{Kind::Agent, "Agent",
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
                entries.append({.kind = Kind::User,
                                .heading = "User",
                                .text = QString("word ").repeated(40),
                                .reply = 1});
                for (int step = 0; step < 3; ++step)
                    entries.append({.kind = Kind::Step,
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

        view.setEntries({{Kind::Agent, "Agent", QString("word ").repeated(5000) + "needle"}});
        QVERIFY(view.seek("needle") && !view.extraSelections().isEmpty());
    }
};

DWB_TEST(ReaderTest)
#include "tst_reader.moc"
