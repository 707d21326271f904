#include "base/files.h"
#include "base/json.h"
#include "endpoints/api_keys.h"
#include "endpoints/model_choices.h"
#include "endpoints/providers.h"
#include "endpoints/saved_endpoints.h"
#include "support/bench.h"
#include "support/model_lists.h"

#include <QDirIterator>

using namespace dwb;
using namespace dwb::test;

class ProvidersTest : public QObject
{
    Q_OBJECT

    static QList<ListedModel> modelsIn(const QByteArray &list)
    {
        return readModelList(must(parseJson(list)));
    }

    static Endpoint providerAt(const QString &url, const QString &keyName = {})
    {
        return {.name = "Lab", .baseUrl = QUrl(url), .model = anyModel, .apiKeyEnv = keyName};
    }

    static QStringList namesOf(const QList<ModelChoice> &choices)
    {
        QStringList names;
        for (const ModelChoice &choice : choices)
            names << choice.endpoint.name;
        return names;
    }

private slots:
    void pricesAreReadInEachProvidersUnit_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<int>("row");
        QTest::addColumn<Prices>("prices");
        QTest::newRow("OpenRouter") << openRouterList() << 0 << Prices{0.25, 0.025, 2};
        QTest::newRow("cache writes") << openRouterList() << 1 << Prices{3, 0.3, 15, 3.75};
        QTest::newRow("no cache") << openRouterList() << 2 << Prices{0.1, 0.1, 0.3};
        QTest::newRow("free") << openRouterList() << 3 << Prices();
        QTest::newRow("Together") << togetherList() << 0 << Prices{0.88, 0.2, 1.2};
        QTest::newRow("Vercel") << vercelList() << 0 << Prices{1, 0.1, 4};
    }

    void pricesAreReadInEachProvidersUnit()
    {
        QFETCH(QByteArray, list);
        QFETCH(int, row);
        QFETCH(Prices, prices);
        QCOMPARE(must(modelsIn(list).at(row).prices), prices);
    }

    void doubtfulPricesAreUnknown_data()
    {
        QTest::addColumn<QByteArray>("pricing");
        QTest::newRow("none") << QByteArray("null");
        QTest::newRow("a router") << QByteArray(R"({"prompt": "-1", "completion": "-1"})");
        QTest::newRow("half") << QByteArray(R"({"prompt": "0.000001"})");
        QTest::newRow("not a number") << QByteArray(R"({"prompt": "nan", "completion": "inf"})");
        QTest::newRow("per million") << QByteArray(R"({"prompt": "0.25", "completion": "2"})");
        QTest::newRow("no known unit") << QByteArray(R"({"input": 0.25, "output": 2})");
        QTest::newRow("rented") << QByteArray(R"({"hourly": 2.5, "input": 0, "output": 0})");
    }

    void doubtfulPricesAreUnknown()
    {
        QFETCH(QByteArray, pricing);
        QVERIFY(!modelsIn(R"([{"id": "m", "pricing": )" + pricing + "}]").at(0).prices);
    }

    void dearerLongPromptsAreMarked()
    {
        QVERIFY(!modelsIn(openRouterList()).at(0).hasOtherCharges);
        QVERIFY(modelsIn(openRouterList()).at(1).hasOtherCharges);
    }

    void aModelLacksToolsOnlyIfTheListSaysSo()
    {
        QVERIFY(modelsIn(openRouterList()).at(3).lacksTools);
        QVERIFY(!modelsIn(openRouterList()).at(0).lacksTools);
        QVERIFY(!modelsIn(togetherList()).at(0).lacksTools);
    }

    void connectingKeepsTheProviderAndGivesItsChatModels()
    {
        const Bench bench;
        const ScriptedEndpoint server({HttpReply{.body = togetherList()}});
        QCOMPARE(must(connectProvider(providerAt(server.url()), {}, Cancellation())).models.size(), 2);
        QCOMPARE(must(loadProviders()), (Endpoints{{"Lab", providerAt(server.url())}}));
        must(disconnectProvider("Lab"));
        QCOMPARE(must(loadProviders()), Endpoints());
    }

    void aRefusedKeyLeavesNothingBehind()
    {
        const Bench bench;
        const ScriptedEndpoint server({refuses(401, "Wrong key sk-refused")});
        const Endpoint provider = providerAt(server.url(), "DWB_REFUSED_KEY");
        VERIFY_CONTAINS(errorOf(connectProvider(provider, "sk-refused", Cancellation())), "Wrong key [key]");
        QCOMPARE(must(loadProviders()), Endpoints());
        QVERIFY(!unlock(provider, Cancellation()));
    }

    void withoutAKeychainTheKeyIsOnlyInMemory()
    {
        const Bench bench;
        const ScriptedEndpoint server({HttpReply{.body = openRouterList()}});
        const Endpoint provider = providerAt(server.url(), "DWB_HELD_KEY");
        VERIFY_CONTAINS(must(connectProvider(provider, "sk-held", Cancellation())).warning,
                        "only until you quit");
        QCOMPARE(must(unlock(provider, Cancellation())).key, "sk-held");
        for (QDirIterator file(bench.path("config"), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            VERIFY_LACKS(must(readFile(file.next())), "sk-held");
    }

    void aTypedKeyNeedsAConfirmedHost()
    {
        const Bench bench;
        VERIFY_CONTAINS(errorOf(unlockWith(providerAt("https://models.invalid/v1", "DWB_NEW_KEY"), "sk-new")),
                        "has not been confirmed");
    }

    void eachChoiceHasANameOfItsOwn()
    {
        const Endpoint own{.name = "small", .baseUrl = QUrl("http://127.0.0.1:1"), .model = "other"};
        const ModelSources sources{
            {own}, {{"Lab", providerAt("http://127.0.0.1:2")}}, {{"Lab", modelsIn(vercelList())}}};
        QCOMPARE(namesOf(modelChoices({{"small", own}}, sources)), (QStringList{"small", "small-2"}));
    }

    void modelsOfOneNameKeepTheirMakers()
    {
        const ModelSources sources{{},
                                   {{"Lab", providerAt("http://127.0.0.1:2")}},
                                   {{"Lab", {{.id = "lab/alpha"}, {.id = "other/alpha"}}}}};
        QCOMPARE(namesOf(modelChoices({}, sources)), (QStringList{"lab-alpha", "other-alpha"}));
    }

    void aSavedEndpointStandsForItsListedModel()
    {
        const Endpoint saved{.name = "mine", .baseUrl = QUrl("http://127.0.0.1:2"), .model = "acme/small"};
        const ModelSources sources{
            {saved}, {{"Lab", providerAt("http://127.0.0.1:2")}}, {{"Lab", modelsIn(vercelList())}}};
        QCOMPARE(namesOf(modelChoices({}, sources)), QStringList{"mine"});
    }

    void smallPricesDoNotReadAsFree()
    {
        QCOMPARE(describePrices(Prices{0.004, 0, 2}), "$0.004 in · $2.00 out");
        QCOMPARE(describePrices(Prices{0.075, 0, 12.5}), "$0.075 in · $12.50 out");
    }
};

DWB_TEST(ProvidersTest)
#include "tst_providers.moc"
