#include "scans/catalogue.h"
#include "scans/discovery.h"
#include "support/scanning.h"

using namespace dwb;
using namespace dwb::test;

// A model reads some episodes, and proposes a scan.
class ScanDiscoveryTest : public QObject
{
    Q_OBJECT

private slots:
    void aSearchForPatternsGivesAScanAndIsPaidForOnce()
    {
        Bench bench;
        importRows(bench, askingRows("a", 8));
        const ScriptedEndpoint model(readsRightly);
        const ScanRequest request{{.name = "why"}, model.endpoint("m"), {.query = "verdict:unresolved"}};
        must(findPatterns(*bench.workspace(), request, unwatched, Cancellation()));
        const Discovery discovery =
            must(findPatterns(*bench.workspace(), request, unwatched, Cancellation()));
        QCOMPARE(discovery.episodes.size(), 4);
        QCOMPARE(discovery.scan.choices(), QStringList({"asks-where", "asks-what", "other"}));
        must(checkScan(discovery.scan));
        QCOMPARE(model.requests().size(), 5);
    }

    void aSearchThatHasFailedAsksAgain()
    {
        Bench bench;
        importRows(bench, askingRows("a", 2));
        std::atomic_bool isMended = false;
        const ScriptedEndpoint model(
            [&](const SeenRequest &request) { return isMended ? readsRightly(request) : says("Hm."); });
        const ScanRequest request{{.name = "why"}, model.endpoint("m")};
        QVERIFY(!findPatterns(*bench.workspace(), request, unwatched, Cancellation()));
        isMended = true;
        QCOMPARE(
            must(findPatterns(*bench.workspace(), request, unwatched, Cancellation())).scan.choices().size(),
            3);
    }

    void aProposedCategoryWithAReservedNameIsKept()
    {
        Bench bench;
        importRows(bench, askingRows("a", 2));
        const QJsonArray categories{QJsonObject{{"name", "Mixed"}, {"meaning", "a bit of each"}},
                                    QJsonObject{{"name", "curt"}, {"meaning", "short"}}};
        const ScriptedEndpoint model(
            QList{answersWith({{"answer", "It asks."}, {"categories", categories}})});
        const Discovery discovery = must(findPatterns(
            *bench.workspace(), {{.name = "why"}, model.endpoint("m")}, unwatched, Cancellation()));
        QCOMPARE(discovery.scan.choices(), QStringList({"mixed-case", "curt", "other"}));
    }
};

DWB_TEST(ScanDiscoveryTest)
#include "tst_discovery.moc"
