#include "base/files.h"
#include "endpoints/saved_endpoints.h"
#include "executors/staging.h"
#include "formats/experiment/experiment_file.h"
#include "sandbox/toolchains.h"
#include "store/suites.h"
#include "support/bench.h"
#include "ui/counting_user.h"
#include "ui/endpoints/model_table.h"
#include "ui/endpoints/provider_dialog.h"
#include "ui/experiment/experiment_page.h"
#include "ui/experiment_page_rig.h"
#include "ui/kit/number_field.h"
#include "ui/kit/row_list.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace dwb;
using namespace dwb::test;

namespace {

QAbstractButton *buttonForNewExperiment(const QWidget *window)
{
    for (QAbstractButton *button : window->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove('&').contains("New experiment", Qt::CaseInsensitive))
            return button;
    }
    return nullptr;
}

} // namespace

class NewExperimentTest : public QObject, private ExperimentPageRig
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { openWindow(); }
    void cleanup() { m_window.reset(); }

    // The click into the address stands where a real provider's host is confirmed, which loopback is not.
    void aWholeStudyStartsInFifteenClicksAndFourFields()
    {
        CountingUser user;
        EVENTUALLY(buttonForNewExperiment(m_window.get()) != nullptr);
        user.click(buttonForNewExperiment(m_window.get()));
        EVENTUALLY(episodes() == 14);
        user.choose(find<QPushButton>(page(), "startFrom"), find<QAction>(page(), "dialogueGap"));
        user.click(find<QWidget>(page(), "next"));

        auto *agents = find<QWidget>(page(), "agentModels");
        EVENTUALLY(!find<QWidget>(agents, "OpenRouter")->visibleRegion().isEmpty());
        user.click(find<QWidget>(agents, "OpenRouter"));
        auto *provider = page()->findChild<ProviderDialog *>();
        QVERIFY(QTest::qWaitForWindowActive(provider));
        user.type(find<QLineEdit>(provider, "key"), "sk-journey");
        user.type(find<QLineEdit>(provider, "baseUrl"), m_server.url());
        QCOMPARE(find<QLineEdit>(provider, "baseUrl")->text(), m_server.url());
        user.click(find<QDialogButtonBox>(provider, "buttons")->button(QDialogButtonBox::Ok));
        EVENTUALLY(page()->findChild<ProviderDialog *>() == nullptr);
        for (const char *model : {"small", "large", "coder"}) {
            user.search(agents, model);
            user.click(agentTable(), 0);
        }
        user.click(find<QWidget>(page(), "next"));

        auto *others = find<QWidget>(page(), "otherModels");
        EVENTUALLY(episodes() == 378);
        user.search(others, "talker");
        user.click(find<ModelTable>(others, "modelTable"), 0, ModelRoster::User);
        user.search(others, "critic");
        user.click(find<ModelTable>(others, "modelTable"), 0, ModelRoster::Judge);
        user.click(find<RowList>(page(), "stepList"), StartRow);
        EVENTUALLY(canStart());
        QCOMPARE(factors(), "3×3×3×14");
        user.click(find<QWidget>(page(), "start"));
        EVENTUALLY(!page()->isVisible());
        qInfo() << user.clicks() << "clicks," << user.fields() << "fields";
        QVERIFY(user.clicks() <= 15);
        QVERIFY(user.fields() <= 4);

        const auto database = must(m_bench->workspace()->reader());
        const qint64 id = must(loadExperiment(*database, "experiment-1")).id;
        const Experiment stored = must(loadDefinition(*database, id));
        QCOMPARE(must(listRuns(*database, id)).size(), 27);
        QCOMPARE(stored.models, (QStringList{"small", "large", "coder"}));
        QCOMPARE(stored.agents, (QStringList{"stock", "interactive", "schema"}));
        QCOMPARE(stored.endpoints[stored.userModel].model, "bolt/talker:free");
        QCOMPARE(stored.endpoints[stored.judge.model].model, "crane/critic");
        QCOMPARE(stored.endpoints.size(), 5);
        QCOMPARE(stored.endpoints["small"], (Endpoint{.name = "small",
                                                      .baseUrl = QUrl(m_server.url()),
                                                      .model = "acme/small",
                                                      .apiKeyEnv = "OPENROUTER_API_KEY",
                                                      .prices = Prices{0.25, 0.025, 2}}));
        // The user and the judge call this server too, so an agent's request need not be the latest.
        EVENTUALLY(std::ranges::any_of(m_server.requests(), &SeenRequest::isFromAgent));
        const QList<SeenRequest> requests = m_server.requests();
        VERIFY_CONTAINS(std::ranges::find_if(requests, &SeenRequest::isFromAgent)->head, "Bearer sk-journey");
    }

    void aFreshDraftShowsNoErrorAndCannotStart()
    {
        propose();
        QCOMPARE(summary("problem"), "Next, tick a model under Agents.");
        QCOMPARE(find<QWidget>(page(), "summary")->findChild<QLabel *>("problem")->property("tone"), "quiet");
        QVERIFY(!canStart());
    }

    void noStepHasAFlaw()
    {
        connectServer();
        open(trial());
        for (const char *more : {"moreScaffolds", "moreUser", "moreLimits"})
            find<QAbstractButton>(page(), more)->setChecked(true);
        for (const StepRow row : {TasksRow, AgentsRow, UserRow, LimitsRow, StartRow}) {
            goTo(row);
            QTRY_COMPARE(flawsWhenScrolledDown(), QString());
        }
    }

    void whatTheStepsDoNotShowSurvivesAnEdit()
    {
        Experiment experiment = trial();
        experiment.tasks = {"greeting"};
        experiment.agents = {"gold", "schema"};
        experiment.models = {"talker", "coder"};
        experiment.limits = {.testSeconds = 7, .outputCharacters = 900, .totalUsd = 0.125};
        experiment.judge = {"talker", true, false, true, 1};
        experiment.filter = {{"own/project"}, {"<15 min fix"}, {"gr*"}};
        experiment.containers = {100, 20, true, false};
        experiment.cluster = {"slurm",
                              {{"host", "login"}, {"time", "90"}, {"width", 3}, {"poll_seconds", 5}}};
        experiment.contrasts = {{"model", "talker", "coder"}};
        experiment.gate = Gate{.baseline = "earlier"};
        experiment.endpoints["talker"].prices = Prices{1, 2, 3, 4};
        experiment.endpoints["coder"].extraBody = {{"top_p", 0.5}};
        experiment.endpoints["spare"] = m_server.endpoint("spare");
        open(experiment);
        type(page(), "name", "other");
        experiment.name = "other";
        QCOMPARE(experimentToToml(saved()), experimentToToml(experiment));
    }

    void aClustersSettingsAreChecked()
    {
        Experiment experiment = trial();
        experiment.cluster = {"slurm", {{"time", "90"}}};
        open(experiment);
        inNextDialog([](const QDialog *cluster) {
            type(cluster, "time", "soon");
            press(cluster, "OK");
            VERIFY_CONTAINS(textOf(cluster, "problem"), "slurm.time");
            type(cluster, "time", "2:00:00");
            type(cluster, "gres", "gpu:1");
            type(cluster, "prepared", "/shared/prepared");
            press(cluster, "OK");
        });
        find<QAbstractButton>(page(), "cluster")->click();
        QCOMPARE(must(saved().cluster).text("time"), "2:00:00");
        QCOMPARE(must(saved().cluster).text("gres"), "gpu:1");
        QCOMPARE(must(saved().cluster).text("prepared"), "/shared/prepared");
    }

    void aNamedArchiveRunsOnlyOnceTheUserAgrees()
    {
        Experiment experiment = trial();
        const QString archive = m_bench->write("theirs.tar.gz", "Not an archive.");
        experiment.cluster = {"slurm", {{"time", "90"}, {"archive", archive}}};
        open(experiment);
        goTo(StartRow);
        VERIFY_CONTAINS(textOf(page(), "chosenLimits"), "in jobs of Slurm");
        const auto startAndAnswer = [&](const char *answer) {
            bool wasAsked = false;
            inNextDialog([&](const QDialog *question) {
                press(question, answer);
                wasAsked = true;
            });
            click(page(), "start");
            await([&] { return wasAsked; });
        };
        startAndAnswer("Cancel");
        EVENTUALLY(canStart());
        QCOMPARE(unconfirmedArchive(experiment.cluster), archive);
        startAndAnswer("Run them");
        EVENTUALLY(unconfirmedArchive(experiment.cluster).isEmpty());
    }

    void editsGoBetweenTheStepsAndTheFile()
    {
        open(trial());
        type(page(), "budget", "12");
        click(page(), "editAsFile");
        VERIFY_CONTAINS(textOf(page(), "toml"), "total_usd = 12");
        find<QPlainTextEdit>(page(), "toml")
            ->setPlainText(textOf(page(), "toml").replace("repeats = 1", "repeats = 3"));
        EVENTUALLY(episodes() == 3);
        click(page(), "editAsFile");
        QCOMPARE(find<QSpinBox>(page(), "repeats")->value(), 3);
        QCOMPARE(typed("budget"), "12");
    }

    void anUnchangedFileKeepsItsComments()
    {
        const QString text = "# Mine.\nname = \"check\"\nsuite = \"own\"\nagents = [\"gold\"]\n";
        openText(text);
        EVENTUALLY(canStart());
        QCOMPARE(summary("cost"), "Free");
        saved();
        QCOMPARE(must(readFile(m_bench->path("saved.toml"))), text.toUtf8());
    }

    void anAgentsRelativeFolderSurvivesSavingElsewhere()
    {
        const QString toml =
            experimentToToml(trial()) + "[command.mine]\ncommand = ['x']\nfolders = ['agent']\n";
        openText(toml);
        EVENTUALLY(canStart());
        page()->saveFile(m_bench->path("beside.toml"));
        QCOMPARE(must(readFile(m_bench->path("beside.toml"))), toml.toUtf8());
        page()->saveFile(m_bench->path("other/trial.toml"));
        const Experiment moved = must(readExperimentFile(m_bench->path("other/trial.toml")));
        QCOMPARE(moved.agentPrograms["mine"].folders, QStringList{m_bench->path("agent")});
    }

    void aFaultyFileStaysTextUntilItIsMended()
    {
        openText("name = \"check\"\nsuite = \"own\"\nagnets = [\"gold\"]\n");
        EVENTUALLY(summary("problem").contains("Did you mean \"agents\"?"));
        click(page(), "editAsFile");
        auto *toml = find<QPlainTextEdit>(page(), "toml");
        QVERIFY(toml->isVisible());
        QCOMPARE(toml->extraSelections().value(0).cursor.blockNumber(), 2);
        toml->setPlainText(toml->toPlainText().replace("agnets", "agents"));
        click(page(), "editAsFile");
        QCOMPARE(start().name, "check");
    }

    void aDraftSurvivesALookAtAnotherPage()
    {
        propose();
        type(page(), "name", "half-done");
        trigger("showTasks");
        QVERIFY(!page()->isVisible());
        m_bench->import(copiesOf(m_bench->task(), 2));
        trigger("newExperiment");
        const QVariant newest = must(findSuite(*must(m_bench->workspace()->reader()), "own")).id;
        EVENTUALLY(find<QComboBox>(page(), "suite")->findData(newest) >= 0);
        QCOMPARE(typed("name"), "half-done");
    }

    void cancellingAnEditedDraftAsksFirst()
    {
        propose();
        type(page(), "name", "half-done");
        answerNextDialog("Cancel");
        click(page(), "cancelDraft");
        QVERIFY(page()->isVisible());
        answerNextDialog("Discard");
        click(page(), "cancelDraft");
        QVERIFY(!page()->isVisible());
        propose();
        QCOMPARE(typed("name"), "experiment-1");
    }

    void closingTheWindowOnAnEditedDraftAsksFirst()
    {
        propose();
        type(page(), "name", "half-done");
        trigger("showTasks");
        answerNextDialog("Cancel");
        QVERIFY(!page()->window()->close());
        QVERIFY(page()->isVisible());
        answerNextDialog("Discard");
        QVERIFY(page()->window()->close());
    }

    void aProposalKeepsTheLatestUsersRevising()
    {
        QVERIFY(!trial().selfRevision);
        m_bench->run(trial());
        propose();
        QVERIFY(!saved().selfRevision);
    }

    void extendingIsForecastFromEarlierEpisodes()
    {
        m_bench->run(trial());
        trigger("newExperiment");
        page()->load(trial());
        EVENTUALLY(canStart());
        find<QSpinBox>(page(), "repeats")->setValue(11);
        type(page(), "budget", "0.01");
        EVENTUALLY(canStart());
        VERIFY_CONTAINS(summary("growth"), "This adds 10 episode");
        QCOMPARE(summary("cost"), "≈ $0.02");
        QCOMPARE(summary("budgetNote"), "The $0.01 budget would pause it at about 49%.");
        QCOMPARE(start().repeats, 11);
    }

    void aCopyGetsAFreeName()
    {
        m_bench->run(trial());
        trigger("newExperiment");
        page()->loadCopy(trial());
        QCOMPARE(start().name, "trial-2");
    }

    void theCheckTriesTheModelsAndHoldsOnlyForThatDraft()
    {
        open(trial());
        click(page(), "check");
        EVENTUALLY(textOf(page(), "verdict") == "Ready to start.");
        QString findings;
        for (const QLabel *label : find<QWidget>(page(), "findings")->findChildren<QLabel *>())
            findings += label->text();
        VERIFY_CONTAINS(findings, "coder-id answers and calls tools");
        find<QSpinBox>(page(), "repeats")->setValue(2);
        QVERIFY(!find<QWidget>(page(), "verdict")->isVisible());
    }

    void eachValueOfAUserAxisMakesARun()
    {
        open(trial());
        type(page(), "max_turns", "0, few");
        EVENTUALLY(summary("problem").contains("max_turns"));
        type(page(), "max_turns", "0, 2, none");
        EVENTUALLY(factors() == "3×1");
    }

    void aPersonCanAnswer()
    {
        open(trial());
        type(page(), "person", "me");
        QCOMPARE(start().person, "me");
    }

    void anOwnAgentIsTickedAsItIsAdded()
    {
        open(trial());
        inNextDialog([](const QDialog *agents) {
            for (const char *text : {"[acp.mine]\ncommand = 'one word'", "[acp.mine]\ncommand = ['agent']"}) {
                find<QPlainTextEdit>(agents, "programs")->setPlainText(text);
                press(agents, "OK");
            }
        });
        find<QAbstractButton>(page(), "ownAgents")->click();
        QCOMPARE(saved().agents, (QStringList{"interactive", "mine"}));
    }

    void aCommandIsSetUpInAFormWithAFurtherModel()
    {
        must(saveEndpoints({{"cheap", m_server.endpoint("cheap")}}));
        open(trial());
        goTo(AgentsRow);
        inNextDialog([](const QDialog *agents) {
            inNextDialog([](QDialog *form) {
                type(form, "name", "mine");
                type(form, "command", R"(agent --note "two words" {{prompt}})");
                type(form, "version", "2");
                find<QListWidget>(form, "furtherModels")
                    ->findItems("cheap", {})
                    .first()
                    ->setCheckState(Qt::Checked);
                press(form, "OK");
            });
            find<QAbstractButton>(agents, "addCommand")->click();
            press(agents, "OK");
        });
        find<QAbstractButton>(page(), "ownAgents")->click();
        const Experiment experiment = saved();
        const AgentProgram program = experiment.agentPrograms["mine"];
        QCOMPARE(program.command, (QStringList{"agent", "--note", "two words", "{{prompt}}"}));
        QCOMPARE(program.version, "2");
        QCOMPARE(experiment.furtherModels(), QStringList{"cheap"});
        QCOMPARE(experiment.endpoints["cheap"].baseUrl, m_server.endpoint("cheap").baseUrl);
    }

    void aNewToolchainIsAllowedOnceTheUserAgrees()
    {
        host(m_bench->path({}), "mkdir tools");
        Task task = m_bench->task();
        task.otherColumns["toolchains"] = QJsonArray{m_bench->path("tools")};
        inNextDialog([](const QDialog *question) { press(question, "Let them use it"); });
        QCOMPARE(errorOf(confirmToolchains(page(), {task})), "(no error)");
        QCOMPARE(allowedToolchains(), QStringList{m_bench->path("tools")});
    }

    void stoppingWaitsForTheTypedContrasts()
    {
        open(trial());
        find<QAbstractButton>(page(), "stopsWhenDecided")->click();
        type(page(), "contrasts", "scaffold=schema,stock; model=a,b");
        QCOMPARE(saved().stop, Stop::WhenDecided);
        QCOMPARE(saved().contrasts, (QList<Contrast>{{"scaffold", "schema", "stock"}, {"model", "a", "b"}}));
    }

    void proposedTasksAreTicked()
    {
        m_bench->import(copiesOf(m_bench->task(), 3));
        must(saveEndpoints({{"mine", m_server.endpoint("mine")}}));
        trigger("newExperiment");
        page()->propose("own", {"task-0", "task-2"});
        EVENTUALLY(canStart());
        toggle(find<QListWidget>(page(), "tasks"), 0);
        QCOMPARE(saved().tasks, (QStringList{"greeting", "task-0", "task-2"}));
    }

    void aNewExperimentTakesNothingFromImportedRuns()
    {
        const QString rows =
            m_bench->write("theirs.jsonl", R"({"instance_id": "greeting", "resolved": true})");
        must(runChecked(m_bench->dwb({"import", rows}), {}, Cancellation(), {}));
        propose();
        QCOMPARE(typed("name"), "experiment-1");
        QCOMPARE(find<QComboBox>(page(), "suite")->currentText(), "starter");
    }

    void fieldsTakeTheLocalesDecimalMark()
    {
        QLocale::setDefault(QLocale("de"));
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        QCOMPARE(numberText(1250.5), "1250,5");
        QCOMPARE(must(optionalNumber("1250,5", {})), 1250.5);
        QCOMPARE(must(optionalNumber("2.500", {})), 2.5);
        QVERIFY(!optionalNumber("1.250,5", {}));
    }
};

DWB_TEST(NewExperimentTest)
#include "tst_new_experiment.moc"
