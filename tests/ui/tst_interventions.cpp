#include "base/application.h"
#include "support/bench.h"
#include "ui/answer/answer_page.h"
#include "ui/code/patch_view.h"
#include "ui/episode/episode_view.h"
#include "ui/episode/fork_dialog.h"
#include "ui/episode/probe_dialog.h"
#include "ui/experiment/user_editor.h"
#include "ui/robot.h"
#include "ui/session/launcher.h"
#include "ui/tasks/facts_dialog.h"

#include <QAction>
#include <QComboBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QSpinBox>

using namespace dwb;
using namespace dwb::test;

class InterventionsWindowTest : public QObject
{
    Q_OBJECT

    // The Answer page with what a window gives it. Destroying it stops its experiments, as closing does.
    struct Answering
    {
        explicit Answering(const std::shared_ptr<Workspace> &workspace)
            : session(workspace), launcher(workspace)
        {
            connect(&page, &AnswerPage::countChanged, &page, [this](int count) { waiting = count; });
            page.attach(session, launcher);
            page.resize(1096, 800);
            page.show();
            if (!QTest::qWaitForWindowActive(&page))
                throw TestFailure("The page did not become active");
        }

        Session session;
        Launcher launcher;
        AnswerPage page;
        int waiting = -1;
    };

    // Two episodes then wait for "me".
    std::unique_ptr<Answering> startByHand()
    {
        m_bench->import(copiesOf(m_bench->task(), 1));
        Experiment experiment = Bench::experiment(m_agent, m_user);
        experiment.person = "me";
        auto answering = std::make_unique<Answering>(m_bench->workspace());
        answering->launcher.launch(must(planExperiment(*m_bench->workspace(), experiment)), &answering->page,
                                   [](const Result<qint64> &started) { QVERIFY(started.has_value()); });
        const auto *queue = find<QListWidget>(&answering->page, "queue");
        if (!QTest::qWaitFor([queue] { return queue->count() == 2; }, 60000))
            throw TestFailure("The episodes did not ask");
        return answering;
    }

    // It uses whatever word it is told.
    const ScriptedEndpoint m_agent{[](const SeenRequest &request) {
        return QList{calls("message_user", {{"message", "Which <b>word</b>?"}}),
                     editsGreeting(request.lastMessage())}
            .value(request.repliesSoFar(), finishes());
    }};
    const ScriptedEndpoint m_user{{says("Hi")}};
    std::unique_ptr<Bench> m_bench;

private slots:
    void initTestCase() { initializeApplication(); }
    void init() { m_bench = std::make_unique<Bench>(); }

    void aPersonAnswersAcrossARestart()
    {
        startByHand().reset();
        const Answering answering(m_bench->workspace());
        const QWidget *answers = &answering.page;
        for (const QString word : {"Ahoy", "Avast"}) {
            const int left = word == "Ahoy" ? 2 : 1;
            EVENTUALLY(answering.waiting == left);
            EVENTUALLY(find<QListWidget>(answers, "queue")->count() == left);
            VERIFY_CONTAINS(textOf(answers, "conversation"), "Which <b>word</b>?");
            VERIFY_CONTAINS(textOf(answers, "knownIssue"), "ISSUE_MARKER");
            QVERIFY(!find<QWidget>(answers, "send")->isEnabled());
            QCOMPARE(answers->focusWidget(), find<QWidget>(answers, "reply"));
            QTest::keyClicks(find<QWidget>(answers, "reply"), word);
            QTest::keyClick(find<QWidget>(answers, "reply"), Qt::Key_Return, Qt::ControlModifier);
            if (word == "Ahoy") {
                VERIFY_CONTAINS(textOf(answers, "notice"), "not running");
                click(answers, "resume");
            }
        }
        EVENTUALLY(m_bench->runs()[0].summary.done == 2);
        QCOMPARE(std::ranges::count(m_bench->runs()[0].episodes, true, &Episode::resolved), 1);
        QCOMPARE(m_bench->runs()[0].run.person(), "me");
        QCOMPARE(eventsOf<event::UserMessage>(m_bench->episode().events).last().source, UserSource::Person);
        QCOMPARE(std::tuple(m_agent.requests().size(), m_user.requests().size()), std::tuple(6, 0));
        EVENTUALLY(find<QWidget>(answers, "nobody")->isVisible());
        EVENTUALLY(!find<QWidget>(answers, "resume")->isVisible());
    }

    void eachWaitingEpisodeKeepsItsOwnDraft()
    {
        const auto answering = startByHand();
        const QWidget *answers = &answering->page;
        auto *queue = find<QListWidget>(answers, "queue");
        const int first = queue->currentRow();
        QTest::keyClicks(find<QWidget>(answers, "reply"), "Ahoy");
        queue->setCurrentRow(1 - first);
        QCOMPARE(textOf(answers, "reply"), QString());
        queue->setCurrentRow(first);
        QCOMPARE(textOf(answers, "reply"), "Ahoy");
    }

    void withNobodyWaitingThePageLeadsToANewExperiment()
    {
        const Answering answering(m_bench->workspace());
        const QSignalSpy wanted(&answering.page, &AnswerPage::experimentWanted);
        EVENTUALLY(answering.waiting == 0);
        click(&answering.page, "playUser");
        QCOMPARE(wanted.size(), 1);
    }

    void aPersonReviewsTheDiff()
    {
        Experiment experiment = Bench::experiment(m_agent, m_user);
        experiment.person = "me";
        experiment.userSettings = {{"review_rounds", {{"3"}}}, {"review_diff", {{"true"}}}};
        Answering answering(m_bench->workspace());
        const QWidget *page = &answering.page;
        answering.launcher.launch(must(planExperiment(*m_bench->workspace(), experiment)), &answering.page,
                                  [](const Result<qint64> &started) { QVERIFY(started.has_value()); });
        const auto reply = [&](const QString &text) {
            find<QPlainTextEdit>(page, "reply")->setPlainText(text);
            click(page, "send");
        };
        EVENTUALLY(textOf(page, "turn").startsWith("Turn 1"));
        QVERIFY(find<QWidget>(page, "acceptWork")->isHidden());
        reply("Ahoy");
        EVENTUALLY(textOf(page, "turn").startsWith("Review at turn 2"));
        QCOMPARE(find<PatchView>(page, "changes")->diff().files.size(), 1);
        find<QComboBox>(page, "reviewKind")->setCurrentText("Nudges");
        reply("Sure?");
        EVENTUALLY(textOf(page, "turn").startsWith("Review at turn 3"));
        click(page, "acceptWork");
        EVENTUALLY(m_bench->episode().episode.resolved == true);
        QCOMPARE(must(m_bench->episode().episode.measures).reviewEffort(), 0.2);
    }

    void worthIsForecastAndThenMeasured()
    {
        const ScriptedEndpoint user({says("Ahoy")});
        m_bench->run(Bench::experiment(m_agent, user));
        Session session(m_bench->workspace());
        Launcher launcher(m_bench->workspace());
        const auto database = must(m_bench->workspace()->reader());
        ProbeDialog dialog(session, launcher, must(loadOverview(*m_bench->workspace(), *database, "trial")),
                           {}, nullptr);
        dialog.show();
        find<QSpinBox>(&dialog, "times")->setValue(2);
        EVENTUALLY(textOf(&dialog, "summary").contains("4 more episodes"));
        VERIFY_CONTAINS(textOf(&dialog, "summary"), "$0.01");
        click(&dialog, "start");
        EVENTUALLY(find<QWidget>(&dialog, "results")->isVisible());
        VERIFY_CONTAINS(textOf(&dialog, "summary"), "Nothing is left to run.");
        QCOMPARE(m_bench->episode().worths.value(1), (Worth{{2, 2}, {2, 0}}));
        QCOMPARE(m_bench->runs().size(), 1);
    }

    void theEditorKeepsEveryKindOfUser()
    {
        Experiment experiment{.referenceRun = "mine"};
        experiment.userSettings = {{"review_rounds", {{"0", "2"}, true}},
                                   {"like_people", {{"true", "false"}, true}},
                                   {"review_diff", {{"true"}}}};
        UserEditor editor;
        editor.load(experiment);
        Experiment saved = experiment;
        editor.saveTo(saved);
        QCOMPARE(saved, experiment);
        find<QComboBox>(&editor, "facts_only")->setCurrentText("Run with and without");
        find<QComboBox>(&editor, "review_diff")->setCurrentText("No");
        editor.saveTo(saved);
        QCOMPARE(saved.userSettings.keys(), (QStringList{"facts_only", "like_people", "review_rounds"}));
    }

    void aForkIsMadeAtATurnAndFoundFromItsParent()
    {
        m_bench->run(Bench::experiment(m_agent, m_user));
        const EpisodeDetail parent = m_bench->episode();
        Session session(m_bench->workspace());
        Launcher launcher(m_bench->workspace());
        ForkDialog dialog(session, launcher, parent, 1, nullptr);
        dialog.show();
        QCOMPARE(textOf(&dialog, "text"), "Hi");
        find<QPlainTextEdit>(&dialog, "text")->setPlainText("Ahoy");
        EVENTUALLY(find<QWidget>(&dialog, "start")->isEnabled());
        click(&dialog, "start");
        EVENTUALLY(m_bench->runs().value(1).summary.done == 1);
        const Episode fork = m_bench->runs()[1].episodes[0];
        QCOMPARE(parent.episode.resolved, false);
        QCOMPARE(fork.resolved, true);

        EpisodeView view;
        const QSignalSpy wanted(&view, &EpisodeView::pairWanted);
        view.attach(session, EpisodeView::Layout::Wide);
        view.show();
        view.showEpisode(parent.episode.id);
        const auto *relatives = find<QAbstractButton>(&view, "relatives");
        EVENTUALLY(relatives->text() == "1 fork");
        for (QMenu *menu : view.findChildren<QMenu *>())
            emit menu->aboutToShow();
        const QList<QAction *> actions = view.findChildren<QAction *>();
        const auto entry = std::ranges::find_if(actions, [](const QAction *action) {
            return action->text().contains("Fork at turn 1, reply rewritten");
        });
        QVERIFY(entry != actions.end());
        (*entry)->trigger();
        QCOMPARE(wanted.value(0), (QVariantList{parent.episode.id, fork.id}));
    }

    void aFactListIsEditedAndShownWithTheEpisode()
    {
        m_bench->run(Bench::experiment(m_agent, m_user));
        Session session(m_bench->workspace());
        FactsDialog dialog(session, "own", "greeting", nullptr);
        dialog.show();
        EVENTUALLY(cell(&dialog, "ledgers", 0, 2) == "none");
        find<QPlainTextEdit>(&dialog, "needed")->setPlainText("It says <i>Ahoy</i>.\n\nExactly.");
        find<QPlainTextEdit>(&dialog, "other")->setPlainText("We sail.");
        answerNextDialog("Cancel");
        click(&dialog, "close");
        click(&dialog, "save");
        EVENTUALLY(cell(&dialog, "ledgers", 0, 2) == "edited");
        QCOMPARE(cell(&dialog, "ledgers", 0, 1), "2 of 3");

        EpisodeView view;
        view.attach(session, EpisodeView::Layout::Wide);
        view.show();
        view.showEpisode(m_bench->episode().episode.id);
        const QRegularExpression untraced(R"(not traced\W+It says <i>Ahoy</i>\.)");
        EVENTUALLY(textOf(&view, "factReport").contains(untraced));
    }

    void factsTypedForOneTaskDoNotShowUnderAnother()
    {
        m_bench->import(copiesOf(m_bench->task(), 1));
        Session session(m_bench->workspace());
        FactsDialog dialog(session, "own", {}, nullptr);
        dialog.show();
        EVENTUALLY(cell(&dialog, "ledgers", 1, 2) == "none");
        QTest::keyClicks(find<QWidget>(&dialog, "needed"), "It says Ahoy.");
        QTest::keyClick(find<QWidget>(&dialog, "ledgers"), Qt::Key_Down);
        QCOMPARE(textOf(&dialog, "needed"), QString());
        QTest::keyClick(find<QWidget>(&dialog, "ledgers"), Qt::Key_Up);
        QCOMPARE(textOf(&dialog, "needed"), "It says Ahoy.");
    }
};

DWB_TEST(InterventionsWindowTest)
#include "tst_interventions.moc"
