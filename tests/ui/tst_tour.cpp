#include "base/application.h"
#include "base/json.h"
#include "base/language.h"
#include "experiments/planning.h"
#include "store/suites.h"
#include "support/bench.h"
#include "support/scripted_judge.h"
#include "ui/compare/baselines_dialog.h"
#include "ui/compare/compare_page.h"
#include "ui/endpoints/endpoints_dialog.h"
#include "ui/endpoints/model_dialog.h"
#include "ui/endpoints/provider_dialog.h"
#include "ui/episode/episode_dialogs.h"
#include "ui/episode/fork_dialog.h"
#include "ui/exchange/export_dialog.h"
#include "ui/exchange/run_dialogs.h"
#include "ui/experiment/cluster_dialog.h"
#include "ui/experiment/command_dialog.h"
#include "ui/experiment/experiment_page.h"
#include "ui/experiment/own_agents_dialog.h"
#include "ui/inspection.h"
#include "ui/kit/row_list.h"
#include "ui/label/sample_dialog.h"
#include "ui/prompts/prompts_dialog.h"
#include "ui/robot.h"
#include "ui/scans/patterns_dialog.h"
#include "ui/scoring/score_dialog.h"
#include "ui/settling.h"
#include "ui/shell/main_window.h"
#include "ui/shell/manual_window.h"
#include "ui/shell/settings_dialog.h"
#include "ui/tasks/facts_dialog.h"
#include "ui/tasks/message_review_dialog.h"
#include "ui/tasks/mining_dialog.h"
#include "ui/tasks/prepare_dialog.h"
#include "ui/tasks/task_source_dialogs.h"
#include "ui/welcome/local_model_dialog.h"
#include "upkeep/example.h"

using namespace dwb;
using namespace dwb::test;

namespace {

HttpReply mendsTheSplit(const SeenRequest &request, const QString &patch)
{
    if (!request.isFromAgent())
        return says("payer takes all of them if they're sharing. if not, one each, alphabetical");
    const bool isAnswered = request.bytes.contains("payer takes all") || request.bytes.contains("house rule");
    const QList<HttpReply> steps{
        calls("bash", {{"command", "cat tabsplit/split.py"}}),
        calls("message_user",
              {{"message", "`shares()` rounds every share down, so 20.00 among three people comes to 19.98. "
                           "Who should pay the leftover cents?"}}),
        calls("bash", {{"command", isAnswered ? "git apply <<'END'\n" + patch + "END" : "true"}}),
        calls("finish",
              {{"message",
                "Shares now add up to the amount:\n\n- A payer who shares takes **all** leftover cents.\n"
                "- Otherwise they go one each, in alphabetical order."}})};
    return steps.value(request.repliesSoFar(), steps.last());
}

HttpReply judgesTheSplit(const SeenRequest &request)
{
    const bool isAnswered = request.bytes.contains("payer takes all");
    const QJsonObject question{{"text", "Who should pay the leftover cents?"},
                               {"answered", isAnswered},
                               {"asked_again", false},
                               {"facts", isAnswered ? QJsonArray{2, 3} : QJsonArray()}};
    const QJsonObject turn{{"kind", "information"},
                           {"questions", QJsonArray{question}},
                           {"corrected", false},
                           {"volunteered", QJsonArray()}};
    if (rubricOf(request) == auditRubric)
        return judges(request);
    return says(jsonText({{"reasoning", rubricOf(request) == naturalnessRubric
                                            ? "It names the cause, and asks one plain question."
                                            : "It asks before it edits, and closes with what it did."},
                          {"score", 3},
                          {"local", true},
                          {"global", true},
                          {"turns", QJsonArray{turn}}}));
}

} // namespace

// Visits every page and dialog in every language. With DWB_SCREENSHOTS naming a folder, it leaves pictures
// there.
class TourTest : public QObject
{
    Q_OBJECT

    void dwb(const QStringList &arguments)
    {
        must(runChecked(m_bench.dwb(arguments), {}, Cancellation(), arguments[0]));
    }

    void inspect(QWidget *window, const QString &name)
    {
        const QString folder = qEnvironmentVariable("DWB_SCREENSHOTS");
        if (!folder.isEmpty())
            QTest::qWait(250); // Colouring and previews come from other processes.
        settle(*m_session);
        for (const QString &flaw : flawsOf(window))
            m_flaws[flaw] << name;
        if (!folder.isEmpty())
            window->grab().save(withArgs("%1/%2-%3.png", folder, QTest::currentDataTag(), name));
    }

    void inspectTabs(QWidget *window, const QString &name)
    {
        inspect(window, name);
        for (QTabBar *bar : window->findChildren<QTabBar *>()) {
            const int first = bar->currentIndex();
            for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
                if (tab == first || !bar->isTabVisible(tab))
                    continue;
                bar->setCurrentIndex(tab);
                inspect(window, withArgs("%1-%2-%3", name, bar->parentWidget()->objectName(), tab));
            }
            bar->setCurrentIndex(first);
        }
    }

    void visitDialog(const QString &name, const std::function<void()> &execute)
    {
        inNextDialog([&](QDialog *dialog) {
            inspectTabs(dialog, "dialog-" + name);
            dialog->reject();
        });
        execute();
    }

    void visitRareViews(MainWindow &window, const QString &prefix)
    {
        const auto *more = find<QPushButton>(&window, "moreViews");
        const QList<QAction *> entries = more->menu()->actions();
        for (QAction *entry : entries) {
            if (!entry->isVisible())
                continue;
            entry->trigger();
            inspect(&window, withArgs("%1overview-more-%2", prefix, entries.indexOf(entry)));
        }
        find<QTabBar>(more->parentWidget(), "views")->setCurrentIndex(0);
    }

    void visitPages(MainWindow &window, const QString &prefix, const QStringList &pages)
    {
        window.resize(1280, 800);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        m_session = window.findChild<Session *>();
        for (const QString &page : pages) {
            window.findChild<QAction *>("show" + page)->trigger();
            inspectTabs(&window, prefix + page.toLower());
            if (page == "Overview")
                visitRareViews(window, prefix);
        }
    }

    void visitGallery(MainWindow &window, const QString &prefix)
    {
        find<QAction>(&window, "showCompare")->trigger();
        for (const GalleryView &view : galleryViews()) {
            window.findChild<ComparePage *>()->showView(view);
            inspect(&window, prefix + "compare-" + view.kind + (view.isTable ? "-table" : ""));
        }
    }

    void visitHelp(MainWindow &window)
    {
        find<QAction>(&window, "showManual")->trigger();
        inspect(window.findChild<ManualWindow *>(), "dialog-manual");
        window.findChild<ManualWindow *>()->hide();
        find<QAction>(&window, "showShortcuts")->trigger();
        inspect(QApplication::activeModalWidget(), "dialog-shortcuts");
        QApplication::activeModalWidget()->close();
    }

    void visitExperiment(QWidget *window, const Experiment &experiment)
    {
        find<QAction>(window, "newExperiment")->trigger();
        auto *page = window->findChild<ExperimentPage *>();
        page->loadCopy(experiment);
        auto *steps = find<RowList>(page, "stepList");
        for (int step = 0; step < steps->count(); ++step) {
            steps->setCurrentRow(step);
            inspect(window, withArgs("experiment-%1", step + 1));
        }
        click(page, "editAsFile");
        inspect(window, "experiment-file");
        click(page, "cancelDraft");
    }

    void visitDialogs(QWidget *parent)
    {
        const auto &workspace = m_bench.workspace();
        Session &session = *m_session;
        Launcher launcher(workspace);
        const ExperimentOverview overview =
            must(loadOverview(*workspace, *must(workspace->reader()), "demo"));
        const EpisodeDetail episode =
            must(loadCurrentDetail(*workspace, *must(workspace->reader()), overview.episodes()[0].id));
        const QList<Run> runs = overview.plainRuns();
        visitDialog("local", [&] { LocalModelDialog(session, launcher, parent).exec(); });
        visitDialog("settings", [&] { SettingsDialog(workspace, parent).exec(); });
        visitDialog("endpoints", [&] { EndpointsDialog(parent).exec(); });
        visitDialog("provider", [&] { ProviderDialog({}, parent).exec(); });
        visitDialog("model", [&] { askForModel(parent, overview.definition.endpoints.first(), {}); });
        visitExperiment(parent, overview.definition);
        visitDialog("prompts", [&] { PromptsDialog(workspace->promptFolder(), parent).exec(); });
        visitDialog("export", [&] { ExportDialog(session, {}, parent).exec(); });
        visitDialog("score", [&] { ScoreDialog(session, launcher, overview, parent).exec(); });
        visitDialog("fork", [&] { ForkDialog(session, launcher, episode, 1, parent).exec(); });
        visitDialog("sample", [&] { SampleDialog(session, "sample", parent).exec(); });
        const Suite starter = must(findSuite(*must(workspace->reader()), "starter"));
        const TasksInView starterTasks{starter, must(loadTasks(*must(workspace->reader()), starter.id))};
        visitDialog("prepare", [&] { PrepareDialog(session, launcher, starterTasks, parent).exec(); });
        visitDialog("facts", [&] { FactsDialog(session, "starter", {}, parent).exec(); });
        visitDialog("messages", [&] { MessageReviewDialog(session, "own", parent).exec(); });
        visitDialog("download", [&] { DataSetDialog(parent).exec(); });
        visitDialog("mining", [&] { MiningDialog(session, parent).exec(); });
        visitDialog("own-task", [&] { OwnTaskDialog(workspace, parent).exec(); });
        visitDialog("cluster", [&] { askForCluster(parent, {"slurm"}); });
        visitDialog("own-agents", [&] { askForOwnAgents(parent, {}, {}); });
        visitDialog("command", [&] { askForCommand(parent, {}, {"gpt-small", "gpt-large"}); });
        visitDialog("run", [&] { askForRunEdit(parent, runs[0]); });
        visitDialog("grading", [&] { askHowToGrade(parent, runs[0], runs, {}, overview.definition); });
        visitDialog("baselines", [&] { askForBaselines(parent, {.runs = {runs[0].name}}, runs); });
        visitDialog("patterns", [&] {
            PatternsDialog(session, {}, overview.definition.endpoints.values(), {}, parent).exec();
        });
        visitDialog("note", [&] { askForNote(parent, {}); });
        visitDialog("episode-export", [&] { askHowToExport(parent, episode); });
    }

    Bench m_bench;
    Session *m_session = nullptr;
    QMap<QString, QStringList> m_flaws; // With the views that have each.

private slots:
    void initTestCase()
    {
        initializeApplication();
        const auto database = must(m_bench.workspace()->reader());
        const Task task =
            must(loadTask(*database, must(findSuite(*database, "starter")).id, "tabsplit-missing-cent"));
        const ScriptedEndpoint model([&](const SeenRequest &request) {
            return isFromJudge(request) ? judgesTheSplit(request) : mendsTheSplit(request, task.goldPatch);
        });
        Experiment demo{
            .name = "demo",
            .suite = "starter",
            .tasks = {task.id},
            .models = {"scripted"},
            .agents = {"interactive"},
            .conditions = {Condition::Dialogue, Condition::FirstMessageOnly, Condition::FullIssue},
            .userModel = "scripted",
            .selfRevision = false,
            .endpoints = {{"scripted", model.endpoint("scripted")}}};

        Experiment waiting = demo;
        waiting.name = "by-hand";
        waiting.person = "me";
        waiting.conditions = {Condition::Dialogue};
        Cancellation pause;
        must(prepareDriver(m_bench.workspace(), must(planExperiment(*m_bench.workspace(), waiting))))
            ->drive(pause, {.waiting = [&](const Run &, const QString &) { pause.early().cancel(); }});

        demo.judge.model = "scripted";
        QCOMPARE(m_bench.run(demo).reason.text(), QString());
        dwb({"figure", "difficulty", "demo", "--save", "rates"});
        dwb({"labels", "sample", "pilot", "demo"});
        dwb({"scan", "add", "asks-who", "--regex", "who should", "--in", "agent"});
        dwb({"scan", "run", "asks-who"});
    }

    void nothingIsClippedOrNameless_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString &code : languageCodes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void nothingIsClippedOrNameless()
    {
        QFETCH(const QString, language);
        QLocale::setDefault(QLocale(useLanguage({language})));
        m_flaws.clear();
        QTest::failOnWarning(QRegularExpression("QString::arg|Cannot open file"));
        const QStringList pages{"Overview", "Compare", "Episodes", "Label",    "Tasks",
                                "Paper",    "Answer",  "Scans",    "Questions"};

        MainWindow empty(must(Workspace::open(m_bench.path("empty.dwb"))));
        visitPages(empty, "empty-", pages);
        empty.hide();
        MainWindow example(must(openExample()));
        visitPages(example, "example-", {"Episodes", "Overview", "Tasks", "Questions"});
        visitGallery(example, "example-");
        example.hide();
        MainWindow window(m_bench.workspace());
        visitPages(window, {}, pages);
        visitDialogs(&window);
        visitHelp(window);

        for (const auto &[flaw, views] : m_flaws.asKeyValueRange())
            qWarning("%s (%s)", qPrintable(flaw), qPrintable(views.first()));
        QCOMPARE(m_flaws.size(), 0);
    }
};

DWB_TEST(TourTest)
#include "tst_tour.moc"
