#include "base/application.h"
#include "support/bench.h"
#include "ui/episode/fork_dialog.h"
#include "ui/experiment/experiment_dialog.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"
#include "ui/tasks/facts_dialog.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

using namespace dwb;
using namespace dwb::test;

class InterventionsWindowTest : public QObject
{
    Q_OBJECT

    void openWindow()
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void trigger(const char *action) const { find<QAction>(m_window.get(), action)->trigger(); }
    QWidget *page(const char *name) const { return find<QWidget>(m_window.get(), name); }
    QString answerEntry() const { return find<QListWidget>(m_window.get(), "navigation")->item(6)->text(); }

    ExperimentDialog *openExperiment() const
    {
        trigger("newExperiment");
        auto *dialog = m_window->findChild<ExperimentDialog *>();
        dialog->load(Bench::experiment(m_agent, m_user));
        return dialog;
    }

    // It uses whatever word it is told.
    const ScriptedEndpoint m_agent{[](const SeenRequest &request) {
        return QList{calls("message_user", {{"message", "Which <b>word</b>?"}}),
                     editsGreeting(request.lastMessage())}
            .value(request.repliesSoFar(), finishes());
    }};
    const ScriptedEndpoint m_user{{says("Hi")}};
    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase() { initializeApplication(); }
    void cleanup() { m_window.reset(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        openWindow();
    }

    void aPersonAnswersAcrossARestart()
    {
        m_bench->import(copiesOf(m_bench->task(), 1));
        const ExperimentDialog *dialog = openExperiment();
        EVENTUALLY(find<QWidget>(dialog, "start")->isEnabled());
        type(dialog, "person", "me");
        EVENTUALLY(find<QWidget>(dialog, "start")->isEnabled());
        click(dialog, "start");
        EVENTUALLY(answerEntry() == "Answer (2)");

        openWindow();
        trigger("showAnswer");
        const QWidget *answers = page("answerPage");
        for (const QString word : {"Ahoy", "Avast"}) {
            EVENTUALLY(answerEntry() == (word == "Ahoy" ? "Answer (2)" : "Answer (1)"));
            EVENTUALLY(find<QTreeView>(answers, "queue")->model()->rowCount() == (word == "Ahoy" ? 2 : 1));
            VERIFY_CONTAINS(textOf(answers, "conversation"), "Which <b>word</b>?");
            VERIFY_CONTAINS(textOf(answers, "knownIssue"), "ISSUE_MARKER");
            QVERIFY(!find<QWidget>(answers, "send")->isEnabled());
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
        EVENTUALLY(find<QWidget>(answers, "nobody")->isVisible()
                   && !find<QWidget>(answers, "resume")->isVisible());
    }

    void theFormVariesTheUserAndTakesOwnAgents()
    {
        const ExperimentDialog *dialog = openExperiment();
        EVENTUALLY(find<QWidget>(dialog, "start")->isEnabled());
        type(dialog, "max_turns", "0, few");
        VERIFY_CONTAINS(textOf(dialog, "summary"), "max_turns");
        type(dialog, "max_turns", "0, 2, none");
        EVENTUALLY(textOf(dialog, "summary").startsWith("3 runs"));
        inNextDialog([](QDialog *agents) {
            QPushButton *ok = find<QDialogButtonBox>(agents, "buttons")->button(QDialogButtonBox::Ok);
            for (const char *text : {"[acp.mine]\ncommand = 'one word'", "[acp.mine]\ncommand = ['agent']"}) {
                find<QPlainTextEdit>(agents, "programs")->setPlainText(text);
                ok->click();
            }
        });
        click(dialog, "ownAgents");
        EVENTUALLY(textOf(dialog, "summary").startsWith("6 runs"));
    }

    void aForkIsMadeAtATurnAndShownBesideItsParent()
    {
        m_bench->run(Bench::experiment(m_agent, m_user));
        trigger("showEpisodes");
        const QWidget *episodes = page("episodesPage");
        const auto *view = find<QWidget>(episodes, "episode");
        auto *dialogue = find<QTextBrowser>(view, "dialogue");
        EVENTUALLY(dialogue->toPlainText().contains("All done."));
        QCOMPARE(dialogue->toPlainText().count("fork"), 1);
        emit dialogue->anchorClicked(dialogue->document()->find("fork").charFormat().anchorHref());
        const auto *dialog = m_window->findChild<ForkDialog *>();
        QCOMPARE(textOf(dialog, "text"), "Hi");
        find<QPlainTextEdit>(dialog, "text")->setPlainText("Ahoy");
        EVENTUALLY(find<QWidget>(dialog, "start")->isEnabled());
        click(dialog, "start");
        EVENTUALLY(m_bench->runs().value(1).summary.done == 1);

        trigger("showEpisodes");
        auto *relatives = find<QToolButton>(view, "relatives");
        EVENTUALLY(relatives->text() == "1 fork");
        emit relatives->menu()->aboutToShow();
        VERIFY_CONTAINS(relatives->menu()->actions().first()->text(), "Fork at turn 1, reply rewritten");
        relatives->menu()->actions().first()->trigger();
        EVENTUALLY(textOf(find<QWidget>(episodes, "beside"), "verdict").startsWith("Resolved"));
        VERIFY_LACKS(textOf(view, "verdict"), "Resolved");
    }

    void aFactListIsEditedAndShownWithTheEpisode()
    {
        m_bench->run(Bench::experiment(m_agent, m_user));
        trigger("showTasks");
        const QWidget *tasks = page("tasksPage");
        auto *suites = find<QComboBox>(tasks, "suites");
        EVENTUALLY(suites->findData("own") >= 0);
        suites->setCurrentIndex(suites->findData("own"));
        EVENTUALLY(cell(tasks, "tasks", 0, 0) == "greeting");
        click(tasks, "editFacts");
        auto *dialog = m_window->findChild<FactsDialog *>();
        EVENTUALLY(cell(dialog, "ledgers", 0, 2) == "none");
        find<QPlainTextEdit>(dialog, "needed")->setPlainText("It says <i>Ahoy</i>.\n\nExactly.");
        find<QPlainTextEdit>(dialog, "other")->setPlainText("We sail.");
        answerNextDialog("Cancel");
        click(dialog, "close");
        click(dialog, "save");
        EVENTUALLY(cell(dialog, "ledgers", 0, 2) == "edited");
        QCOMPARE(cell(dialog, "ledgers", 0, 1), "2 of 3");
        click(dialog, "close");
        trigger("showEpisodes");
        EVENTUALLY(textOf(find<QWidget>(page("episodesPage"), "episode"), "factReport")
                       .contains("not traced: It says <i>Ahoy</i>."));
    }
};

DWB_TEST(InterventionsWindowTest)
#include "tst_interventions.moc"
