#include "base/application.h"
#include "base/files.h"
#include "endpoints/saved_endpoints.h"
#include "labels/label_exchange.h"
#include "store/labels.h"
#include "store/suites.h"
#include "support/bench.h"
#include "support/scripted_judge.h"
#include "ui/label/label_page.h"
#include "ui/label/sample_dialog.h"
#include "ui/robot.h"
#include "ui/scoring/score_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/tasks/message_review_dialog.h"

#include <QAction>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>

using namespace dwb;
using namespace dwb::test;

class ScoringWindowTest : public QObject
{
    Q_OBJECT

    void openWindow()
    {
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->show();
        m_runs = find<QWidget>(m_window.get(), "overviewPage");
        m_label = find<LabelPage>(m_window.get(), "labelPage");
    }

    void trigger(const char *action) const { find<QAction>(m_window.get(), action)->trigger(); }
    void key(Qt::Key pressed) const { QTest::keyClick(find<QWidget>(m_label, "dialogue"), pressed); }
    bool isReady(const char *button) const { return find<QWidget>(m_label, button)->isEnabled(); }
    QList<Label> labels() const { return must(labelsOf(*must(m_bench->workspace()->reader()), 0)); }

    void score() const
    {
        EVENTUALLY(cell(m_runs, "runs", 1, 1) == "6/6");
        trigger("scoreRuns");
        const auto *dialog = m_window->findChild<ScoreDialog *>();
        EVENTUALLY(find<QWidget>(dialog, "start")->isEnabled());
        click(dialog, "start");
        EVENTUALLY(cell(m_runs, "runs", 1, 3) == "2.00 · 2.00"
                   && find<QAction>(m_runs, "scoreRuns")->isEnabled());
    }

    void draw(int kind, int perRun) const
    {
        trigger("showLabel");
        click(m_label, "newSample");
        auto *dialog = m_window->findChild<SampleDialog *>();
        EVENTUALLY(find<QListWidget>(dialog, "runs")->count() == 2);
        find<QComboBox>(dialog, "kind")->setCurrentIndex(kind);
        find<QSpinBox>(dialog, "perRun")->setValue(perRun);
        press(dialog, "Draw");
        EVENTUALLY(find<QComboBox>(m_label, "samples")->count() == 1);
    }

    void signIn(const QString &name) const
    {
        trigger("showLabel");
        auto *rater = find<QComboBox>(m_label, "rater");
        EVENTUALLY(find<QComboBox>(m_label, "samples")->count() == 1);
        rater->lineEdit()->selectAll();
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
    std::unique_ptr<MainWindow> m_window;
    QWidget *m_runs = nullptr;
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
        openWindow();
    }

    void cleanup() { m_window.reset(); }

    void scoresRunsAndLeadsToTheirFaults()
    {
        score();
        auto *views = find<QTabWidget>(m_runs, "views");
        const auto *scores = find<QWidget>(m_runs, "scores");
        views->setCurrentIndex(views->indexOf(scores));
        EVENTUALLY(cell(scores, "measures", 3, 1) == "6/6");
        EVENTUALLY(textOf(m_runs, "scales") == "Naturalness 1 · Coherence 2");
        VERIFY_CONTAINS(textOf(m_runs, "scoreReport"), "It is <b>plain</b>.");
        EVENTUALLY(textOf(m_runs, "scoreReport").contains("Which file? (dropped)"));

        const auto *simulator = find<QWidget>(m_runs, "simulator");
        views->setCurrentIndex(views->indexOf(simulator));
        EVENTUALLY(cell(simulator, "measures", 0, 1).startsWith("0.0%"));
        press(simulator, "Show 6 Flagged");
        QCOMPARE(find<QComboBox>(m_runs, "selection")->currentText(), "Faults of the simulator");

        auto *versions = find<QComboBox>(simulator, "judges");
        QTest::keyClick(versions, Qt::Key_Down);
        EVENTUALLY(cell(m_runs, "runs", 0, 3) == "– · –" && textOf(m_runs, "scales").isEmpty());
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
        m_window.reset();
        QCOMPARE(labels().size(), 8);
        openWindow();
        signIn("First");
        for (int number = 5; number <= 12; ++number)
            rateItem(number);
        VERIFY_CONTAINS(textOf(find<QWidget>(m_label, "rating"), "notice"), "whole sample");
        key(Qt::Key_Backspace);
        EVENTUALLY(isReady("coherence1"));
        QCOMPARE(textOf(m_label, "position"), "Item 12 of 12");
        QVERIFY(find<QAbstractButton>(m_label, "coherence3")->isChecked());
        key(Qt::Key_2);

        find<QTabWidget>(m_label, "tabs")->setCurrentIndex(1);
        EVENTUALLY(cell(m_label, "comparisons", 0, 4) == "1.00");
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
        find<QAction>(m_window.get(), "showTasks")->trigger();
        auto *suites = find<QComboBox>(m_window.get(), "suites");
        EVENTUALLY(suites->count() == 2);
        suites->setCurrentIndex(suites->findData("own"));
        click(m_window.get(), "firstMessages");
        const auto *dialog = m_window->findChild<MessageReviewDialog *>();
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
        EVENTUALLY(cell(find<QWidget>(m_window.get(), "tasksPage"), "tasks", 0, 3) == "the hello is off");
    }
};

DWB_TEST(ScoringWindowTest)
#include "tst_scoring.moc"
