#include "base/application.h"
#include "base/files.h"
#include "endpoints/saved_endpoints.h"
#include "formats/experiment/experiment_file.h"
#include "sandbox/toolchains.h"
#include "store/suites.h"
#include "support/bench.h"
#include "support/model_lists.h"
#include "ui/counting_user.h"
#include "ui/endpoints/model_table.h"
#include "ui/endpoints/provider_dialog.h"
#include "ui/experiment/experiment_page.h"
#include "ui/inspection.h"
#include "ui/kit/number_field.h"
#include "ui/kit/row_list.h"
#include "ui/robot.h"
#include "ui/session/launcher.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QDialogButtonBox>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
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

HttpReply listsModelsOrFinishes(const SeenRequest &request)
{
    return request.path().endsWith("/models") ? HttpReply{.body = openRouterList()} : finishes();
}

} // namespace

class NewExperimentTest : public QObject
{
    Q_OBJECT

    enum StepRow { TasksRow, AgentsRow, UserRow, LimitsRow, StartRow };

    ExperimentPage *page() const { return m_window->findChild<ExperimentPage *>(); }
    void trigger(const char *action) const { find<QAction>(m_window.get(), action)->trigger(); }
    bool canStart() const { return find<QPushButton>(page(), "start")->isEnabled(); }
    QString summary(const char *part) const { return textOf(find<QWidget>(page(), "summary"), part); }
    int episodes() const { return summary("episodes").section(' ', 0, 0).toInt(); }
    // Their numbers only.
    QString factors() const { return summary("factors").remove(QRegularExpression("[^0-9×]")); }
    QString typed(const char *field) const { return find<QLineEdit>(page(), field)->text(); }
    void goTo(StepRow row) const { find<RowList>(page(), "stepList")->setCurrentRow(row); }
    ModelTable *agentTable() const
    {
        return find<ModelTable>(find<QWidget>(page(), "agentModels"), "modelTable");
    }
    Experiment trial() const { return Bench::experiment(m_server, m_server); }

    QStringList listedModels() const
    {
        QStringList names;
        for (int row = 0; row < agentTable()->model()->rowCount(); ++row)
            names << agentTable()->model()->index(row, 0).data().toString();
        return names;
    }

    // What is scrolled out of view would seem to lie below the buttons that come after it.
    QString flawsWhenScrolledDown() const
    {
        for (const QScrollArea *area : page()->findChildren<QScrollArea *>())
            area->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        return flawsOf(m_window.get()).join("; ");
    }

    static void await(const std::function<bool()> &condition)
    {
        if (!QTest::qWaitFor(condition, 60000))
            throw TestFailure("The page did not get there");
    }

    void propose() const
    {
        trigger("newExperiment");
        await([this] { return find<QWidget>(page(), "episodes")->isVisible(); });
    }

    void openText(const QString &toml) const
    {
        trigger("newExperiment");
        page()->openFile(m_bench->write("trial.toml", toml.toUtf8()));
    }

    void open(const Experiment &experiment) const
    {
        openText(experimentToToml(experiment));
        await([this] { return canStart(); });
    }

    // The experiment that is then stored.
    Experiment start() const
    {
        QSignalSpy started(page(), &ExperimentPage::started);
        await([this] { return canStart(); });
        goTo(StartRow);
        click(page(), "start");
        await([&] { return !started.isEmpty(); });
        return must(loadDefinition(*must(m_bench->workspace()->reader()), started[0][0].toLongLong()));
    }

    Experiment saved() const
    {
        page()->saveFile(m_bench->path("saved.toml"));
        return must(readExperimentFile(m_bench->path("saved.toml")));
    }

    void setInFirstModel(const char *field, const QString &text) const
    {
        goTo(AgentsRow);
        inNextDialog([&](const QDialog *settings) {
            find<QLineEdit>(settings, field)->setText(text);
            press(settings, "OK");
        });
        CountingUser().click(agentTable(), 0, ModelRoster::Settings);
    }

    void connectServer() const
    {
        must(saveProviders({{"Lab", {.name = "Lab", .baseUrl = QUrl(m_server.url()), .model = anyModel}}}));
    }

    const ScriptedEndpoint m_server{listsModelsOrFinishes};
    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase()
    {
        initializeApplication();
        qunsetenv("OPENROUTER_API_KEY");
        qunsetenv("OPENAI_API_KEY");
    }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->resize(1280, 800);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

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

    void aSavedEndpointIsReadyToStart()
    {
        must(saveEndpoints({{"mine", m_server.endpoint("mine")}}));
        propose();
        QVERIFY(canStart());
        QCOMPARE(episodes(), 14);
        QVERIFY(!find<QWidget>(page(), "cost")->isVisible());
        VERIFY_CONTAINS(summary("costBasis"), "The cost is unknown until");
    }

    void aShortListOfModelsEndsWithItsRowsAndHasNoSearch()
    {
        must(saveEndpoints({{"mine", m_server.endpoint("mine")}, {"other", m_server.endpoint("other")}}));
        propose();
        goTo(AgentsRow);
        const auto *card = find<QWidget>(page(), "agentModels");
        const auto *table = agentTable();
        const auto roomBelowRows = [&] {
            const QPoint end = table->visualRect(table->model()->index(1, 0)).bottomLeft();
            return card->height() - table->viewport()->mapTo(card, end).y();
        };
        EVENTUALLY(roomBelowRows() >= 0 && roomBelowRows() < 8);
        QVERIFY(!find<QWidget>(card, "modelSearch")->isVisible());
    }

    void aLongListOfModelsFillsTheStepAndScrolls()
    {
        Endpoints endpoints;
        for (int number = 0; number < 40; ++number) {
            const QString name = "model-" + QString::number(number);
            endpoints[name] = m_server.endpoint(name);
        }
        must(saveEndpoints(endpoints));
        propose();
        goTo(AgentsRow);
        const auto *step = find<QWidget>(page(), "agentsStep");
        EVENTUALLY(step->height() - find<QWidget>(step, "conditionPart")->geometry().bottom() < 24);
        QVERIFY(agentTable()->verticalScrollBar()->isVisible());
        QVERIFY(find<QWidget>(step, "modelSearch")->isVisible());
    }

    void aProviderIsConnectedOnceAndListedBesideSavedEndpoints()
    {
        must(saveEndpoints({{"mine", m_server.endpoint("mine")}, {"other", m_server.endpoint("other")}}));
        connectServer();
        propose();
        const QAbstractItemModelTester tester(agentTable()->model());
        goTo(AgentsRow);
        QTRY_COMPARE(listedModels(), (QStringList{"mine", "other", "large", "small", "coder",
                                                  "talker:free (no tools)", "critic", "auto"}));
    }

    void aProviderThatFailsIsNamed()
    {
        const ScriptedEndpoint locked({refuses(401, "<b>No.</b>")});
        must(saveProviders({{"Lab", {.name = "Lab", .baseUrl = QUrl(locked.url()), .model = anyModel}}}));
        propose();
        goTo(AgentsRow);
        EVENTUALLY(textOf(page(), "modelNotice").contains("<b>No.</b>"));
        VERIFY_CONTAINS(textOf(page(), "modelNotice"), "Lab");
    }

    void anUnknownPriceCanBeTyped()
    {
        connectServer();
        propose();
        goTo(AgentsRow);
        EVENTUALLY(listedModels().contains("auto"));
        // The card grows with the listing.
        const QWidget *rows = agentTable()->viewport();
        QTRY_VERIFY(rows->visibleRegion().contains(rows->rect().center()));
        CountingUser user;
        user.search(find<QWidget>(page(), "agentModels"), "auto");
        user.click(agentTable(), 0);
        QVERIFY(!saved().endpoints["auto"].prices);
        inNextDialog([](const QDialog *settings) {
            type(settings, "inputPrice", "1.5");
            type(settings, "outputPrice", "6");
            press(settings, "OK");
        });
        user.click(agentTable(), 0, ModelRoster::Price);
        QCOMPARE(must(saved().endpoints["auto"].prices), (Prices{1.5, 1.5, 6}));
    }

    void aRenamedModelKeepsItsParts()
    {
        Experiment experiment = trial();
        experiment.judge.model = "coder";
        open(experiment);
        setInFirstModel("label", "renamed");
        QCOMPARE(saved().models, QStringList{"renamed"});
        QCOMPARE(saved().judge.model, "renamed");
        QCOMPARE(saved().endpoints.keys(), (QStringList{"renamed", "talker"}));
    }

    void aMissingKeyIsExplainedAndCanBeMended()
    {
        Experiment experiment = trial();
        experiment.endpoints["coder"].apiKeyEnv = "DWB_UNSET_KEY";
        open(experiment);
        click(page(), "start");
        EVENTUALLY(summary("problem").contains("DWB_UNSET_KEY, which is not set"));
        QVERIFY(m_bench->runs().isEmpty());
        setInFirstModel("keyVariable", {});
        QCOMPARE(start(), trial());
    }

    void aRefusedExperimentResumesAtAMendedAddress()
    {
        const ScriptedEndpoint locked({refuses(401, "Invalid API Key")});
        const Experiment refused = Bench::experiment(locked, locked);
        VERIFY_CONTAINS(m_bench->run(refused).reason.text(), "Invalid API Key");
        trigger("newExperiment");
        page()->load(refused);
        EVENTUALLY(canStart());
        QCOMPARE(find<QPushButton>(page(), "start")->text(), "Re&sume");
        setInFirstModel("baseUrl", m_server.url());
        start();
        EVENTUALLY(m_bench->runs()[0].summary.rate.graded == 1);
    }

    void startingAsksBeforeAKeyGoesToANewHost()
    {
        Experiment experiment = trial();
        experiment.endpoints["coder"].baseUrl = QUrl("https://models.invalid/v1");
        experiment.endpoints["coder"].apiKeyEnv = "DWB_UNSET_KEY";
        open(experiment);
        QString question;
        inNextDialog([&](QDialog *box) {
            question = box->property("text").toString();
            press(box, "Cancel");
        });
        click(page(), "start");
        VERIFY_CONTAINS(question, "DWB_UNSET_KEY to https://models.invalid");
        VERIFY_CONTAINS(summary("problem"), "the key was not sent");
        QVERIFY(canStart());
    }

    void connectingAsksBeforeAKeyGoesToANewHost()
    {
        propose();
        goTo(AgentsRow);
        click(find<QWidget>(page(), "agentModels"), "connectProvider");
        const auto *provider = page()->findChild<ProviderDialog *>();
        type(provider, "baseUrl", "https://models.invalid/v1");
        type(provider, "key", "sk-secret");
        answerNextDialog("Cancel");
        press(provider, "Connect");
        VERIFY_CONTAINS(textOf(provider, "problem"), "the key was not sent");
        QCOMPARE(must(loadProviders()), Endpoints());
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
