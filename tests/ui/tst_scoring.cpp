#include "base/application.h"
#include "base/files.h"
#include "endpoints/saved_endpoints.h"
#include "labels/label_exchange.h"
#include "store/labels.h"
#include "store/suites.h"
#include "support/bench.h"
#include "support/scripted_judge.h"
#include "ui/episode/episode_view.h"
#include "ui/kit/appearance.h"
#include "ui/kit/check_list.h"
#include "ui/kit/tokens.h"
#include "ui/label/label_page.h"
#include "ui/label/sample_dialog.h"
#include "ui/robot.h"
#include "ui/scoring/score_dialog.h"
#include "ui/scoring/scores_pane.h"
#include "ui/session/launcher.h"
#include "ui/tasks/message_review_dialog.h"

#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>

using namespace dwb;
using namespace dwb::test;

class ScoringWindowTest : public QObject
{
    Q_OBJECT

    void openPage()
    {
        m_session = std::make_unique<Session>(m_bench->workspace());
        m_page = std::make_unique<LabelPage>();
        m_label = m_page.get();
        m_label->attach(*m_session);
        m_label->resize(1096, 800);
        m_label->show();
    }

    void closePage()
    {
        find<QWidget>(m_label, "rater")->clearFocus();
        m_page.reset();
        m_session.reset();
    }

    void key(Qt::Key pressed) const { QTest::keyClick(find<QWidget>(m_label, "dialogue"), pressed); }
    bool isReady(const char *button) const { return find<QWidget>(m_label, button)->isEnabled(); }
    QList<Label> labels() const { return must(labelsOf(*must(m_bench->workspace()->reader()), 0)); }

    void score() const
    {
        const auto &workspace = m_bench->workspace();
        const QString name = m_bench->runs()[0].run.experimentName;
        const auto overview = [&] {
            return must(loadOverview(*workspace, *must(workspace->reader()), name));
        };
        Launcher launcher(workspace);
        ScoreDialog dialog(*m_session, launcher, overview(), nullptr);
        const QSignalSpy stopped(&launcher, &Launcher::stopped);
        dialog.show();
        EVENTUALLY(find<QWidget>(&dialog, "start")->isEnabled());
        click(&dialog, "start");
        EVENTUALLY(stopped.size() == 1);
        QCOMPARE(overview().episodes().last().score("coherence"), 2);
    }

    SampleDialog *openSampleDialog() const
    {
        click(m_label, "newSample");
        auto *dialog = m_label->findChild<SampleDialog *>();
        if (!QTest::qWaitFor([dialog] { return find<QListWidget>(dialog, "runs")->count() == 2; }, 60000))
            throw TestFailure("The runs were not listed");
        return dialog;
    }

    void draw(int kind, int perRun) const
    {
        const SampleDialog *dialog = openSampleDialog();
        find<QComboBox>(dialog, "kind")->setCurrentIndex(kind);
        find<QSpinBox>(dialog, "perRun")->setValue(perRun);
        press(dialog, "Draw");
        EVENTUALLY(find<QComboBox>(m_label, "samples")->count() == 1);
    }

    void signIn(const QString &name) const
    {
        EVENTUALLY(find<QComboBox>(m_label, "samples")->count() == 1);
        QLineEdit *rater = find<QComboBox>(m_label, "rater")->lineEdit();
        if (!rater->isVisible())
            rater = find<QLineEdit>(m_label, "newRater");
        rater->selectAll();
        QTest::keyClicks(rater, name);
        QTest::keyClick(rater, Qt::Key_Return);
    }

    // Agrees with the judge on naturalness, and gives coherence 3.
    void rateItem(int number) const
    {
        EVENTUALLY(textOf(m_label, "position") == withArgs("Item %1 of 12", number)
                   && isReady("naturalness1"));
        const QString shown = textOf(m_label, "dialogue");
        VERIFY_CONTAINS(shown, "I am [model]");
        VERIFY_CONTAINS(textOf(m_label, "rubric"), "Naturalness");
        key(Qt::Key(Qt::Key_0 + QRegularExpression("quality (\\d)").match(shown).captured(1).toInt()));
        VERIFY_CONTAINS(textOf(m_label, "rubric"), "Coherence");
        key(Qt::Key_3);
    }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<ScriptedEndpoint> m_model;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<LabelPage> m_page;
    LabelPage *m_label = nullptr;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_bench->import(copiesOf(m_bench->task(), 6));
        const QByteArray rows = dialogueRows("alpha-1", 6, "I ran it.") + dialogueRows("beta-2", 6);
        must(importRuns(*m_bench->workspace(), {m_bench->write("rows.jsonl", rows)}, {}));
        m_model = std::make_unique<ScriptedEndpoint>([](const SeenRequest &request) {
            return isFromJudge(request) ? judges(request) : says("greet is off");
        });
        must(saveEndpoints({{"j", m_model->endpoint("j")}}));
        openPage();
    }

    void cleanup() { closePage(); }

    void scoresAreShownForTheRun()
    {
        score();
        ScoresPane pane;
        pane.attach(*m_session, ScoresPane::Subject::Agent);
        pane.display(m_bench->runs()[0], true);
        pane.show();
        EVENTUALLY(cell(&pane, "measures", 3, 1) == "6/6");
    }

    void theJudgesReasonsAreShownWithTheEpisode()
    {
        score();
        EpisodeView view;
        view.attach(*m_session, EpisodeView::Layout::Wide);
        view.show();
        view.showEpisode(m_bench->runs()[0].episodes[0].id);
        EVENTUALLY(textOf(&view, "scoreReport").contains("Which file? (dropped)"));
        VERIFY_CONTAINS(textOf(&view, "scoreReport"), "It is <b>plain</b>.");
    }

    void theSimulatorsFaultsLeadToTheirEpisodes()
    {
        score();
        ScoresPane pane;
        const QSignalSpy requested(&pane, &ScoresPane::episodesRequested);
        pane.attach(*m_session, ScoresPane::Subject::Simulator);
        pane.display(m_bench->runs()[0], true);
        pane.show();
        EVENTUALLY(cell(&pane, "measures", 0, 1).startsWith("0.0%"));
        click(&pane, "flagged");
        QCOMPARE(requested.size(), 1);
        QCOMPARE(requested[0][0].toString(), "Faults of the simulator");
        QCOMPARE(requested[0][1].value<QList<qint64>>().size(), 6);
    }

    void aRunGoesBackToItsImportedScores()
    {
        score();
        ScoresPane pane;
        pane.attach(*m_session, ScoresPane::Subject::Agent);
        pane.display(m_bench->runs()[0], true);
        pane.show();
        auto *versions = find<QComboBox>(&pane, "judges");
        EVENTUALLY(versions->count() == 2);
        QTest::keyClick(versions, Qt::Key_Down);
        EVENTUALLY(m_bench->runs()[0].episodes[0].scales.isEmpty());
    }

    void aSampleIsOfTheSelectedRuns()
    {
        const QString second = m_bench->runs()[1].run.name;
        m_session->select({.runs = QStringList{second}});
        QCOMPARE(find<CheckList>(openSampleDialog(), "runs")->ticked(), QStringList{second});
    }

    void aSampleNeedsARun()
    {
        const SampleDialog *dialog = openSampleDialog();
        const QPushButton *drawButton =
            find<QDialogButtonBox>(dialog, "buttons")->button(QDialogButtonBox::Ok);
        QVERIFY(drawButton->isEnabled());
        click(dialog, "none");
        QVERIFY(!drawButton->isEnabled());
    }

    void aFirstRaterTypesTheNameWhereItIsAskedFor()
    {
        draw(0, 30);
        auto *name = find<QLineEdit>(m_label, "newRater");
        QVERIFY(name->isVisible() && !find<QWidget>(m_label, "rater")->isVisible());
        QTest::keyClicks(name, "Ann");
        QTest::keyClick(name, Qt::Key_Return);
        rateItem(1);
        QCOMPARE(find<QComboBox>(m_label, "rater")->currentText(), "Ann");
    }

    void aKnownRaterGoesOnWithOneClick()
    {
        draw(0, 30);
        signIn("first");
        rateItem(1);
        closePage();
        openPage();
        EVENTUALLY(m_label->findChild<QPushButton *>("continueAs") != nullptr);
        click(m_label, "continueAs");
        EVENTUALLY(textOf(m_label, "position") == "Item 2 of 12");
        QCOMPARE(textOf(m_label, "rated"), "1 of 12 rated");
    }

    void theConfusionMatrixFollowsTheAppearance()
    {
        score();
        draw(0, 30);
        signIn("first");
        rateItem(1);
        find<QTabWidget>(m_label, "views")->setCurrentIndex(1);
        const auto *matrix = find<QTableWidget>(m_label, "matrix");
        EVENTUALLY(matrix->rowCount() == 3);
        const auto restore = qScopeGuard([] { useAppearance("light"); });
        useAppearance("dark");
        EVENTUALLY(matrix->item(0, 2)->background().color() == toneBackground(Tone::Bad, 0));
    }

    void aPersonRatesASampleBlindStopsAndGoesOn()
    {
        score();
        draw(0, 30);
        key(Qt::Key_1);
        QVERIFY(!isReady("naturalness1"));
        signIn("first");
        for (int number = 1; number <= 4; ++number)
            rateItem(number);
        for (const QWidget *widget : m_label->findChildren<QWidget *>()) {
            const QString text = widget->property("text").toString()
                                 + widget->property("plainText").toString() + widget->toolTip();
            QVERIFY2(!text.contains(QRegularExpression("alpha|beta|esolved|plain")), qPrintable(text));
        }

        // What was typed a moment before the window closed is kept.
        closePage();
        QCOMPARE(labels().size(), 8);
        openPage();
        signIn("First");
        for (int number = 5; number <= 12; ++number)
            rateItem(number);
        VERIFY_CONTAINS(textOf(m_label, "done"), "whole sample");
        key(Qt::Key_Backspace);
        EVENTUALLY(isReady("coherence1"));
        QCOMPARE(textOf(m_label, "position"), "Item 12 of 12");
        QVERIFY(find<QAbstractButton>(m_label, "coherence3")->isChecked());
        key(Qt::Key_2);

        click(m_label, "toAgreement");
        EVENTUALLY(cell(m_label, "comparisons", 0, 4) == "1.00");
        QCOMPARE(textOf(find<QWidget>(m_label, "kappa"), "figure"), "1.00");
        QCOMPARE(cell(m_label, "comparisons", 0, 0), "first (person)");
        QCOMPARE(cell(m_label, "comparisons", 0, 6), "1/1");
        EVENTUALLY(cell(m_label, "comparisons", 1, 5) == "8.3%");
        QCOMPARE(find<QTableWidget>(m_label, "matrix")->item(1, 1)->text(), "4");
        QCOMPARE(labels().size(), 24);

        m_label->exportFile(m_bench->path("labels.csv"));
        EVENTUALLY(QFile::exists(m_bench->path("labels.csv")));
        m_label->importFile(m_bench->write(
            "second.csv", must(readFile(m_bench->path("labels.csv"))).replace("first,person", "bot,model")));
        EVENTUALLY(cell(m_label, "comparisons", 0, 1) == "bot (model)");
        QTest::keyClicks(find<QComboBox>(m_label, "rater"), "x");
        QVERIFY(!isReady("coherence1"));
        signIn("bot");
        EVENTUALLY(textOf(find<QWidget>(m_label, "rating"), "notice").contains("as a model"));
    }

    void aPersonChecksTheSimulatorsReplies()
    {
        draw(1, 1);
        signIn("first");
        EVENTUALLY(isReady("faithful1"));
        VERIFY_CONTAINS(textOf(m_label, "issue"), "ISSUE_MARKER");
        for (const Qt::Key pressed : {Qt::Key_Y, Qt::Key_2, Qt::Key_Y, Qt::Key_N})
            key(pressed);
        EVENTUALLY(textOf(m_label, "position") == "Item 2 of 2" && isReady("faithful1"));
        key(Qt::Key_A);
        EVENTUALLY(labels().size() == 6);
        const QList<Label> stored = labels();
        QCOMPARE(std::ranges::count(stored, 0, &Label::value), 1);
        QCOMPARE(std::ranges::find(stored, 0, &Label::value)->place.criterion, nameOf(Check::Possible));
    }

    void draftsAreReviewedAndApplied()
    {
        MessageReviewDialog review(*m_session, "own", nullptr);
        const MessageReviewDialog *dialog = &review;
        review.show();
        EVENTUALLY(cell(dialog, "queue", 0, 1) == "from the suite");
        find<QAction>(dialog, "draftOthers")->trigger();
        EVENTUALLY(cell(dialog, "queue", 6, 1) == "drafted");
        VERIFY_CONTAINS(textOf(dialog, "leaks"), "greet (name)");

        auto *message = find<QPlainTextEdit>(dialog, "message");
        message->selectAll();
        QTest::keyClicks(message, "the hello is off");
        VERIFY_CONTAINS(textOf(dialog, "leaks"), "Nothing");
        click(dialog, "acceptMessage");
        click(dialog, "acceptMessage");
        VERIFY_CONTAINS(textOf(dialog, "summary"), "2 of 7 reviewed. 1 of those edited (50.0%).");
        click(dialog, "apply");
        EVENTUALLY(textOf(dialog, "notice").contains("2 changed"));
        const auto database = must(m_bench->workspace()->reader());
        const QList<Task> tasks = must(loadTasks(*database, must(findSuite(*database, "own")).id));
        QCOMPARE(tasks[0].firstMessage, "the hello is off");
    }
};

DWB_TEST(ScoringWindowTest)
#include "tst_scoring.moc"
