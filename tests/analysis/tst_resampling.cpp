#include "analysis/resampling.h"
#include "support/checks.h"

#include <random>

using namespace dwb;

// Published intervals must keep their digits, however the draws are kept and added up.
class ResamplingTest : public QObject
{
    Q_OBJECT

    static Interval plainBootstrapOfMean(const QList<double> &values)
    {
        const auto count = static_cast<quint64>(values.size());
        std::mt19937_64 random(1);
        QList<double> means;
        while (means.size() < 4000) {
            double sum = 0;
            quint64 bits = 0;
            for (quint64 draw = 0; draw < count; ++draw) {
                bits = draw % 2 == 0 ? random() : bits << 32;
                sum += values[static_cast<qsizetype>((bits >> 32) * count >> 32)];
            }
            means << sum / static_cast<double>(count);
        }
        std::ranges::sort(means);
        return {means[100], means[3899]};
    }

private slots:
    void anIntervalIsThatOfAPlainBootstrap()
    {
        // A size comes again, so that draws are used both new and kept. The largest is too large to keep.
        for (const int tasks : {1, 7, 7, 50, 2501, 50, 7}) {
            QList<double> values;
            while (values.size() < tasks)
                values << std::sin(static_cast<double>(values.size() + 1));
            const Interval expected = plainBootstrapOfMean(values);
            const Interval interval = bootstrapMean(values);
            QVERIFY(interval.first == expected.first);
            QVERIFY(interval.second == expected.second);
        }
    }
};

DWB_TEST(ResamplingTest)
#include "tst_resampling.moc"
