#include "analysis/agreement.h"
#include "base/files.h"
#include "base/json.h"
#include "support/checks.h"

#include <rapidcheck.h>

using namespace dwb;
using namespace dwb::test;

class AgreementTest : public QObject
{
    Q_OBJECT

    static QList<RatedPair> pairsOf(const Confusion &confusion)
    {
        QList<RatedPair> pairs;
        for (int row = 0; row < confusion.size(); ++row) {
            for (int column = 0; column < confusion.size(); ++column) {
                for (int left = confusion[row][column]; left > 0; --left)
                    pairs.append({QString::number(pairs.size()), "system", row, column});
            }
        }
        return pairs;
    }

private slots:
    void matchesScikitLearn()
    {
        const Result<QByteArray> file =
            readFile(qEnvironmentVariable("DWB_REFERENCE_DATA") + "/results/statistics.json");
        if (!file)
            QSKIP("DWB_REFERENCE_DATA does not hold the statistics.");
        const QJsonValue example = storedObject(*file).value("agreement_example");
        Confusion confusion;
        for (const QJsonValue row : example["confusion_rows_person_columns_judge"].toArray())
            confusion.append({row[0].toInt(), row[1].toInt(), row[2].toInt()});
        const Agreement agreement = agreementOf(pairsOf(confusion), 3);
        QCOMPARE(agreement.confusion, confusion);
        QVERIFY(std::abs(must(agreement.kappa) - example["quadratic_weighted_kappa"].toDouble()) < 1e-6);
    }

    void twoCategoriesGiveCohensKappaWithAboutItsUsualInterval()
    {
        // 70% agree and 50% would by chance. The large-sample standard error is 0.04.
        const Agreement agreement = agreementOf(pairsOf({{200, 50}, {100, 150}}), 2);
        QCOMPARE(must(agreement.kappa), 0.4);
        QCOMPARE(must(agreement.exactShare), 0.7);
        const auto [low, high] = must(agreement.interval);
        QVERIFY(std::abs(low - 0.321) < 0.01 && std::abs(high - 0.479) < 0.01);
    }

    void moreRatersOfTheSameTasksDoNotNarrowTheInterval()
    {
        const QList<RatedPair> pairs = pairsOf({{8, 2, 0}, {2, 8, 2}, {1, 2, 9}});
        QCOMPARE(agreementOf(pairs + pairs + pairs, 3).interval, agreementOf(pairs, 3).interval);
    }

    void withoutVariationThereIsNoKappa()
    {
        QVERIFY(!agreementOf({}, 3).kappa && !agreementOf({}, 3).exactShare);
        const Agreement alike = agreementOf(pairsOf({{0, 0}, {0, 30}}), 2);
        QVERIFY(!alike.kappa && !alike.interval && alike.exactShare == 1.0);
        const Agreement oneSided = agreementOf(pairsOf({{0, 10}, {0, 20}}), 2);
        QVERIFY(oneSided.kappa == 0.0 && !oneSided.interval);
        const Agreement oneFault = agreementOf(pairsOf({{1, 0}, {0, 29}}), 2);
        QVERIFY(oneFault.kappa == 1.0 && !oneFault.interval);
    }

    void ranksSystemsByTheirMeans()
    {
        const Agreement agreement = agreementOf(
            {{"t", "a", 2, 2}, {"t", "b", 1, 0}, {"u", "b", 1, 2}, {"t", "c", 1, 1}, {"t", "d", 0, 1}}, 3);
        QCOMPARE(agreement.systemPairs, 6);
        QCOMPARE(agreement.rankedAlike, 4); // The second party ties d with b and c.
    }

    void kappaIsSymmetricAndBounded()
    {
        QVERIFY(rc::check([] {
            QList<RatedPair> pairs;
            QList<RatedPair> swapped;
            for (int cell = 0; cell < 9; ++cell) {
                const int count = *rc::gen::inRange(0, 20);
                pairs << QList<RatedPair>(count, {"t", "a", cell / 3, cell % 3});
                swapped << QList<RatedPair>(count, {"t", "a", cell % 3, cell / 3});
            }
            const double kappa = agreementOf(pairs, 3).kappa.value_or(0);
            RC_ASSERT(std::abs(kappa) <= 1 + 1e-12);
            RC_ASSERT(std::abs(kappa - agreementOf(swapped, 3).kappa.value_or(0)) < 1e-12);
        }));
    }
};

DWB_TEST(AgreementTest)
#include "tst_agreement.moc"
