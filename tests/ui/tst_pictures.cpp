#include "base/application.h"
#include "support/bench.h"
#include "ui/experiment/experiment_page.h"
#include "ui/inspection.h"
#include "ui/kit/row_list.h"
#include "ui/robot.h"
#include "ui/settling.h"
#include "ui/shell/main_window.h"
#include "ui/tasks/mining_dialog.h"
#include "upkeep/example.h"
#include "upkeep/workspaces.h"

#include <QCursor>
#include <QDir>
#include <QPushButton>

using namespace dwb;
using namespace dwb::test;

// Takes the manual's pictures, into the folder that DWB_PICTURES names. None shows a scripted result, so some
// need public data: DWB_REFERENCE_DATA, or clones of Togetherbench/SWE-Together and tkem/cachetools in the
// folder that DWB_CLONES names. Without their data they are skipped, and the manual keeps the old ones.
class PicturesTest : public QObject
{
    Q_OBJECT

    static QString clone(const QString &name) { return qEnvironmentVariable("DWB_CLONES") + '/' + name; }

    // The sidebar shows the workspace's name.
    void fill(const QString &workspace, const QStringList &arguments) const
    {
        Command command = m_bench.dwb(arguments);
        command.arguments[1] = m_bench.path(workspace);
        must(runChecked(command, {}, Cancellation(), arguments[0]));
    }

    void open(const std::shared_ptr<Workspace> &workspace)
    {
        m_window = std::make_unique<MainWindow>(workspace);
        m_window->resize(1280, 800);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    }

    void open(const QString &workspace) { open(must(openWorkspace(m_bench.path(workspace)))); }
    Session &session() const { return *m_window->findChild<Session *>(); }

    void trigger(const char *action) const
    {
        find<QAction>(m_window.get(), action)->trigger();
        settle(session());
    }

    void pick(const char *page, const char *list, const QString &title) const
    {
        clickRow(find<QWidget>(m_window.get(), page), list, title);
        settle(session());
    }

    void take(const QString &name, QWidget *shown = nullptr) const
    {
        if (shown == nullptr)
            shown = m_window.get();
        settle(session());
        QTest::qWait(1500); // Colouring and previews come from other processes, which signal only their page.
        QCOMPARE(flawsOf(shown), QStringList());
        QVERIFY(shown->grab().save(withArgs("%1/%2.png", qEnvironmentVariable("DWB_PICTURES"), name)));
    }

    Bench m_bench;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("DWB_PICTURES"))
            QSKIP("Only ./dev screenshots takes the manual's pictures.");
        initializeApplication();
        QCursor::setPos(0, 0); // Whatever lies under the pointer would be highlighted.
    }

    void cleanup() { m_window.reset(); }

    void theFirstPage()
    {
        open("default.dwb");
        take("welcome");
    }

    void theExample()
    {
        open(must(openExample()));
        trigger("showEpisodes");
        take("episodes");
    }

    void aDraftOfTheStudy()
    {
        Experiment study{.name = "study",
                         .suite = "starter",
                         .models = {"devstral-small-2", "qwen3-coder-30b"},
                         .agents = {"stock", "interactive", "schema"},
                         .conditions = {Condition::Dialogue, Condition::FirstMessageOnly},
                         .userModel = "llama-3.3-70b"};
        study.judge.model = "gemma-4-31b";
        study.limits.totalUsd = 20;
        const QString server = closedUrl();
        for (const QString &model : study.models + QStringList{study.userModel, study.judge.model})
            study.endpoints[model] = {.name = model, .baseUrl = server, .model = model, .prices = Prices()};
        open("default.dwb");
        trigger("newExperiment");
        m_window->findChild<ExperimentPage *>()->loadCopy(study);
        settle(session());
        find<RowList>(m_window.get(), "stepList")->setCurrentRow(1);
        take("new-experiment");
    }

    void publicRuns()
    {
        const QString data = qEnvironmentVariable("DWB_REFERENCE_DATA");
        if (!QFile::exists(data + "/dialogues"))
            QSKIP("There is no reference data.");
        fill("study.dwb", {"tasks", "import", data + "/tasks/verified.jsonl", "--suite", "verified"});
        fill("study.dwb", {"import", data + "/dialogues", "--name", "ambig-swe"});
        fill("study.dwb", {"paper", "study", "imported/ambig-swe"});
        open("study.dwb");
        take("overview");
        trigger("showPaper");
        pick("paperPage", "exhibits", "gain");
        take("paper");
        trigger("showCompare");
        pick("comparePage", "gallery", "By difficulty");
        take("compare");
        QStringList dialogueRuns;
        for (const char *model : {"claude-3.5-haiku", "claude-3.5-sonnet", "deepseek-v2", "llama-3.1-70b"})
            dialogueRuns << withArgs("ambig-swe/%1/OH Interactive/dialogue", model);
        session().select({dialogueRuns});
        pick("comparePage", "gallery", "No worse than before");
        take("gate");
    }

    void publicConversations()
    {
        const QDir tasks(clone("SWE-Together/tasks"));
        if (!tasks.exists())
            QSKIP("There is no clone of SWE-Together.");
        QStringList import{"import", "--name", "swe-together"};
        for (const QString &task : tasks.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (const QString log = tasks.filePath(task + "/original_session.json"); QFile::exists(log))
                import << log;
        }
        fill("logs.dwb", import);
        fill("logs.dwb", {"scan", "add", "offers", "--regex", "want me to|shall I", "--in", "agent"});
        fill("logs.dwb", {"scan", "run", "offers"});
        open("logs.dwb");
        take("own-logs");
        trigger("showScans");
        pick("scansPage", "scans", "Offers");
        take("scans");
    }

    void aPublicRepository()
    {
        if (!QFile::exists(clone("cachetools")))
            QSKIP("There is no clone of cachetools.");
        open("default.dwb");
        trigger("mineTasks");
        auto *dialog = m_window->findChild<MiningDialog *>();
        type(dialog, "repo", clone("cachetools"));
        type(dialog, "range", "8dff911..28d4506");
        type(dialog, "testCommand", "PYTHONPATH=src python3 -m unittest -v {{tests}}");
        auto *next = find<QPushButton>(dialog, "next");
        for (const char *step : {"Find commits", "Run the tests"}) {
            EVENTUALLY(next->isEnabled() && next->text().remove('&') == step);
            next->click();
        }
        QTRY_VERIFY_WITH_TIMEOUT(textOf(dialog, "notice").contains(" added"), 280000);
        take("mining", dialog);
    }
};

DWB_TEST(PicturesTest)
#include "tst_pictures.moc"
