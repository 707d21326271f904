#include "analysis/forecast.h"
#include "support/checks.h"

using namespace dwb;
using namespace dwb::test;

class ForecastTest : public QObject
{
    Q_OBJECT

private slots:
    void weighsEachRunByWhatItHasLeft()
    {
        const Episode cheap{.agentSpend = {1}, .userSpend = {0.5}, .seconds = 10};
        const Episode dear{.agentSpend = {9, 1}, .seconds = 100};
        const Forecast both = forecast({{10, {cheap}}, {2, {cheap, dear}}, {0, {}}});
        QCOMPARE(must(both.usd), 10 * 1.5 + 2 * 5.25);
        QCOMPARE(must(both.seconds(4)), 210.0 / 4);
        QCOMPARE(must(both.seconds(100)), 210.0 / 12);
    }

    void unknownIsNotZero()
    {
        const Episode unpriced{.agentSpend = {0, 3}, .seconds = 10};
        QVERIFY(!forecast({{5, {unpriced}}}).usd);
        QVERIFY(!forecast({{5, {unpriced}}, {1, {}}}).workerSeconds);
        QCOMPARE(forecast({{.remaining = 5, .isFree = true}}).usd, 0.0);
    }
};

DWB_TEST(ForecastTest)
#include "tst_forecast.moc"
