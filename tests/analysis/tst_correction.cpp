#include "analysis/correction.h"
#include "analysis/permutation.h"
#include "analysis/resampling.h"
#include "base/files.h"
#include "support/checks.h"

#include <random>

using namespace dwb;
using namespace dwb::test;

class CorrectionTest : public QObject
{
    Q_OBJECT

    static QList<double> judgedOf(const QList<LabelledValue> &episodes)
    {
        QList<double> judged;
        for (const LabelledValue &episode : episodes)
            judged << episode.judged;
        return judged;
    }

    static double peoplesMeanOf(const QList<LabelledValue> &episodes)
    {
        QList<double> labels;
        for (const LabelledValue &episode : episodes)
            labels << episode.label;
        return meanOf(labels);
    }

    // The share of random samples whose interval holds the mean of all labels.
    static double coverageOf(QList<LabelledValue> episodes, int labels, int draws)
    {
        const QList<double> judged = judgedOf(episodes);
        const double truth = peoplesMeanOf(episodes);
        std::mt19937_64 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
        int covered = 0;
        for (int draw = 0; draw < draws; ++draw) {
            shuffleAlike(episodes, random);
            const Estimate estimate = must(correctedMean(judged, episodes.first(labels), 1)).estimate;
            covered += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
        }
        return static_cast<double>(covered) / draws;
    }

    static QList<QHash<QString, QString>> rowsIn(const QString &path)
    {
        QStringList lines = QString::fromUtf8(must(readTextFile(path))).trimmed().split('\n');
        const QStringList columns = lines.takeFirst().split('\t');
        QList<QHash<QString, QString>> rows;
        for (const QString &line : std::as_const(lines)) {
            QHash<QString, QString> &row = rows.emplaceBack();
            for (qsizetype index = 0; const QString &cell : line.split('\t'))
                row[columns.value(index++)] = cell;
        }
        return rows;
    }

private slots:
    // Worked by hand: the weight is 2/3, and the variance of what it leaves is 4/27.
    void followsTheFormula()
    {
        const QList<LabelledValue> sample = QList<LabelledValue>(4, {1, 1}) + QList<LabelledValue>(2, {0, 1})
                                            + QList<LabelledValue>(4, {0, 0});
        const QList<double> judged = QList<double>(30, 1) + QList<double>(70, 0);
        const CorrectedMean corrected = must(correctedMean(judged, sample, 0));
        QCOMPARE(corrected.weight, 2.0 / 3);
        QCOMPARE(corrected.estimate.value, 0.2);
        QVERIFY(std::abs(corrected.estimate.high - 0.2 - 2.306004 * std::sqrt(0.9 * 4 / 27 / 10)) < 1e-6);
    }

    void aJudgeThatTellsNothingGetsNoWeight()
    {
        const QList<LabelledValue> sample = QList<LabelledValue>(4, {1, 3}) + QList<LabelledValue>(6, {2, 3});
        const CorrectedMean corrected = must(correctedMean(QList<double>(50, 3), sample, 1));
        QCOMPARE(corrected.weight, 0);
        QCOMPARE(corrected.estimate.value, 1.6);
    }

    void aSampleWithoutAnErrorClaimsNoCertainty()
    {
        const QList<LabelledValue> sample =
            QList<LabelledValue>(15, {1, 1}) + QList<LabelledValue>(15, {0, 0});
        const Estimate estimate = must(correctedMean(QList<double>(3000, 0.5), sample, 1)).estimate;
        QCOMPARE(qRound(100 * (estimate.high - estimate.value)), 10);
    }

    void tooFewLabelsGiveNothing()
    {
        QVERIFY(!correctedMean(QList<double>(100, 1), QList<LabelledValue>(fewestLabels - 1, {1, 1}), 1));
    }

    void thatManyMoreLabelsHalveTheInterval()
    {
        const QList<LabelledValue> block{{1, 1}, {0, 1}, {0, 0}, {1, 1}, {0, 0}};
        const auto corrected = [&](int labels) {
            QList<LabelledValue> sample;
            while (sample.size() < labels)
                sample << block;
            return must(correctedMean(QList<double>(500, 0.6), sample, 1));
        };
        const CorrectedMean first = corrected(50);
        const CorrectedMean later = corrected(50 + first.labelsToHalve);
        const double ratio =
            (later.estimate.high - later.estimate.low) / (first.estimate.high - first.estimate.low);
        QVERIFY2(ratio > 0.47 && ratio <= 0.5, qPrintable(QString::number(ratio)));
    }

    void coversWithABiasedJudge_data()
    {
        QTest::addColumn<double>("rate");
        QTest::addColumn<double>("hits");
        QTest::addColumn<double>("falseHits");
        QTest::addColumn<int>("labels");
        QTest::newRow("sees too much, 30 labels") << 0.3 << 0.9 << 0.25 << 30;
        QTest::newRow("sees too much, 100 labels") << 0.3 << 0.9 << 0.25 << 100;
        QTest::newRow("sees too little") << 0.5 << 0.7 << 0.05 << 50;
        QTest::newRow("a rare behaviour") << 0.1 << 0.8 << 0.15 << 100;
    }

    void coversWithABiasedJudge()
    {
        QFETCH(const double, rate);
        QFETCH(const double, hits);
        QFETCH(const double, falseHits);
        QFETCH(const int, labels);
        QRandomGenerator random(1);
        QList<LabelledValue> episodes;
        while (episodes.size() < 500) {
            const bool isSo = random.generateDouble() < rate;
            const bool isSeen = random.generateDouble() < (isSo ? hits : falseHits);
            episodes.append({isSo ? 1.0 : 0.0, isSeen ? 1.0 : 0.0});
        }
        QVERIFY(std::abs(meanOf(judgedOf(episodes)) - peoplesMeanOf(episodes)) > 0.05);
        const double coverage = coverageOf(episodes, labels, 2000);
        qInfo("Covers %.3f", coverage);
        QVERIFY(coverage >= 0.92);
        QVERIFY(coverage <= 0.98);
    }

    // The folder is data/real_data of Hashemi et al.'s LLM-Rubric.
    void reproducesTheFiguresOfLlmRubric()
    {
        const QString folder = qEnvironmentVariable("DWB_LLM_RUBRIC");
        if (folder.isEmpty())
            QSKIP("DWB_LLM_RUBRIC names no folder.");
        QHash<QString, double> expectedScore;
        for (const auto &row : rowsIn(folder + "/gpt-3.5-turbo-16k_real_evaluations_FIXED.tsv")) {
            for (int score = 1; score <= 4 && row["criterion"] == "Q0"; ++score)
                expectedScore[row["text_id"]] += score * row[withArgs("answer%1_prob", score)].toDouble();
        }
        QList<LabelledValue> dialogues;
        for (const auto &row : rowsIn(folder + "/human_judges_real_convs_FIXED_ANON.tsv"))
            dialogues.append({row["Q0"].toDouble(), expectedScore.value(row["text_id"])});
        QCOMPARE(dialogues.size(), 223);
        QCOMPARE(qRound(100 * meanOf(judgedOf(dialogues))), 328);
        QCOMPARE(qRound(100 * 1.96 * standardErrorOf(judgedOf(dialogues))), 4);
        QCOMPARE(qRound(100 * peoplesMeanOf(dialogues)), 283);
        const double coverage = coverageOf(dialogues, 30, 20000);
        qInfo("Covers %.4f", coverage);
        QVERIFY(std::abs(coverage - 0.944) < 0.01);
    }
};

DWB_TEST(CorrectionTest)
#include "tst_correction.moc"
