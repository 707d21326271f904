#include "endpoints/saved_endpoints.h"
#include "support/bench.h"
#include "ui/counting_user.h"
#include "ui/endpoints/model_table.h"
#include "ui/endpoints/provider_dialog.h"
#include "ui/experiment/experiment_page.h"
#include "ui/experiment_page_rig.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemModelTester>
#include <QPushButton>
#include <QScrollBar>

using namespace dwb;
using namespace dwb::test;

// How a new experiment gets its models, with their providers, prices and keys.
class ExperimentModelsTest : public QObject, private ExperimentPageRig
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { openWindow(); }
    void cleanup() { m_window.reset(); }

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
};

DWB_TEST(ExperimentModelsTest)
#include "tst_experiment_models.moc"
