#include "reports/comparing/findings.h"

#include "base/language.h"
#include "core/chart.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/phrases.h"
#include "reports/comparing/scan_captions.h"
#include <set>

namespace dwb {
namespace {

QStringList intervalAndP(const Study &study, Quantity quantity, const Estimate &estimate,
                         std::optional<double> p)
{
    QStringList parts;
    if (estimate.hasInterval())
        parts << Tr::tr("95% interval %1").arg(intervalText(study, estimate.low, estimate.high, quantity));
    if (p)
        parts << Tr::tr("corrected %1").arg(pStatement(study, *p));
    return parts;
}

QString evidenceOf(const Study &study, const Measure &measure, const Difference &difference)
{
    QStringList parts =
        intervalAndP(study, measure.quantity(), difference.estimate.value_or(Estimate()), difference.holmP);
    if (difference.replays)
        parts << withArgs(difference.test == PairTest::Unpaired
                              ? Tr::tr("n = %1 and %2 episodes")
                              : Tr::tr("n = %1 and %2 episodes of one task"),
                          difference.replays->first, difference.replays->second);
    else
        parts << Tr::tr("n = %n task(s)", nullptr, static_cast<int>(difference.tasks.size()));
    // The runs' own figures are over other tasks, and would not give this difference.
    if (difference.leavesTasksOut && difference.means)
        parts << withArgs(Tr::tr("on which they have %1 and %2"),
                          estimateText(study, exactly(difference.means->first), measure.quantity()),
                          estimateText(study, exactly(difference.means->second), measure.quantity()));
    return parts.join(", ");
}

// What the sample could have shown.
QString reachOf(const Study &study, const Measure &measure, const Difference &difference)
{
    if (difference.detectable)
        return Tr::tr("this sample could detect about %1")
            .arg(amountText(study, *difference.detectable, measure.quantity()));
    if (difference.test == PairTest::Unpaired)
        return Tr::tr("more tasks could detect less");
    if (difference.replays)
        return Tr::tr("more episodes of each fork could detect less");
    if (difference.test == PairTest::Anytime || !measure.range())
        return Tr::tr("more tasks could detect less");
    return Tr::tr("this sample is too small to detect any difference");
}

QString plainFindingOf(const Study &study, const Measure &measure, Difference difference)
{
    // The sentence names the higher one first.
    if (difference.isSignificant() && difference.estimate.value_or(Estimate()).value < 0)
        difference = difference.reversed();
    const QString a = study.systems[difference.a].label;
    const QString b = study.systems[difference.b].label;
    const bool isRateOfScan = measure.isShare() && !measure.scan.isEmpty();
    const QString what =
        isRateOfScan ? Tr::tr("rate of “%1”").arg(measure.title()) : withinSentence(measure.title());
    if (!difference.estimate && difference.test == PairTest::Unpaired)
        return withArgs(Tr::tr("%1 and %2 do not both have episodes to compare."), a, b);
    if (!difference.estimate && difference.isInterim())
        return withArgs(Tr::tr("%1 and %2 have not both finished the first task of the order."), a, b);
    if (!difference.estimate)
        return withArgs(Tr::tr("%1 and %2 share no task with a %3, so they cannot be compared."), a, b,
                        measure.key == "resolved" ? Tr::tr("verdict") : Tr::tr("value for %1").arg(what));

    const QString amount = amountText(study, difference.estimate->value, measure.quantity());
    const QString evidence = evidenceOf(study, measure, difference);
    if (!difference.isSignificant())
        return withArgs(Tr::tr("%1 and %2 cannot be told apart in %3 (a difference of %4, %5); %6."), a, b,
                        what, amount, evidence, reachOf(study, measure, difference));
    const QString sentence = measure.range() ? Tr::tr("%1 has a higher %2 than %3, by %4 (%5).")
                                             : Tr::tr("%1 is above %3 in %2, by %4 per episode (%5).");
    QString finding = withArgs(sentence, a, what, b, amount, evidence);
    if (difference.isOfOpenSize())
        finding +=
            ' ' + Tr::tr("The test settles the direction, but the tasks are too few to settle the size.");
    return finding;
}

QString marked(RunProgress progress, const QString &sentence)
{
    if (progress == RunProgress::Unfinished)
        return Tr::tr("Interim: %1").arg(sentence);
    return progress == RunProgress::Stopped ? Tr::tr("Stopped early: %1").arg(sentence) : sentence;
}

QString nameOfPair(const Study &study, const Difference &difference)
{
    return withArgs(QStringLiteral("%1 − %2"), study.systems[difference.a].label,
                    study.systems[difference.b].label);
}

QString nameOfLevel(const Difference &difference)
{
    return difference.level.isEmpty() ? Tr::tr("all other tasks") : Tr::tr("“%1”").arg(difference.level);
}

QString sentenceOn(PairTest test)
{
    switch (test) {
    case PairTest::McNemar:
        return Tr::tr("p is from McNemar's exact test.");
    case PairTest::SignFlip:
        return Tr::tr("p is from an exact sign-flip test on each task's mean.");
    case PairTest::Redeal:
        return Tr::tr(
            "Where two systems have had unequal tries, p is from a permutation test within each task.");
    case PairTest::Fisher:
        return Tr::tr(
            "Two forks are compared episode by episode, with Newcombe's interval and Fisher's exact test.");
    case PairTest::ForkPermutation:
        return Tr::tr(
            "Two forks are compared episode by episode, with bootstrap intervals and a permutation test.");
    case PairTest::Unpaired:
        return Tr::tr("The two groups are not paired. They have Newcombe's interval, and Fisher's exact test "
                      "or a permutation test.");
    case PairTest::Anytime:
        return Tr::tr("A run that is unfinished or was stopped is compared on the first tasks of its order, "
                      "with a betting test and an interval that hold however often one looks. Both are "
                      "corrected for the number of pairs.");
    case PairTest::AnytimeThenExact:
        break;
    }
    return Tr::tr("Where a run could have stopped early, p is from the betting test or the exact test, which "
                  "have half of the level each.");
}

QStringList gapsOf(const Study &study, const SystemComparison &comparison)
{
    const Measure &measure = comparison.measure;
    QList<int> unknown;
    for (const Difference &difference : comparison.differences) {
        if (difference.estimate && difference.unknownTasks > 0)
            unknown << difference.unknownTasks;
    }
    QStringList sentences;
    if (!unknown.isEmpty())
        sentences << withArgs(Tr::tr("%1 is unknown on %2 of a pair's graded tasks, which are left out."),
                              measure.title(), rangeText(unknown));
    const auto lacksInterval = [](const Difference &difference) {
        return difference.test == PairTest::Anytime && difference.estimate
               && !difference.estimate->hasInterval();
    };
    if (std::ranges::any_of(comparison.differences, lacksInterval))
        sentences << Tr::tr("A pair has no interval while its tasks are too few to bound the difference.");
    if (measure.knownPart && meanOf(measure, study.episodes()).partlyKnown > 0)
        sentences << Tr::tr("Episodes with calls of unknown cost enter with their known part.");
    return sentences;
}

} // namespace

QString findingOf(const Study &study, const Measure &measure, const Difference &difference)
{
    QString sentence = plainFindingOf(study, measure, difference);
    if (splitsTasks(study))
        sentence = withArgs(Tr::tr("On “%1”, %2"), difference.level, sentence);
    return marked(difference.progress, sentence);
}

QString findingOf(const Study &study, const Measure &measure, const GainDifference &gain)
{
    const bool swaps = gain.isSignificant() && gain.estimate.value < 0;
    const Estimate estimate = swaps ? gain.estimate.negated() : gain.estimate;
    const QStringList evidence = intervalAndP(study, measure.quantity(), estimate, gain.holmP)
                                 << Tr::tr("n = %n task(s)", nullptr, gain.tasks);
    const Difference &first = swaps ? gain.second : gain.first;
    const Difference &second = swaps ? gain.first : gain.second;
    const QString what = withinSentence(measure.title());
    const QString amount = amountText(study, estimate.value, measure.quantity());

    QString sentence;
    if (splitsTasks(study)) {
        const QString form =
            gain.isSignificant()
                ? Tr::tr("In %1, %2 is larger on %3 than on %4, by %5 (%6).")
                : Tr::tr("In %1, %2 cannot be told apart between %3 and %4 (a difference of %5, %6).");
        sentence = withArgs(form, what, nameOfPair(study, first), nameOfLevel(first), nameOfLevel(second),
                            amount, evidence.join(", "));
    } else {
        const QString form =
            gain.isSignificant()
                ? Tr::tr("In %1, (%2) exceeds (%3), by %4 (%5).")
                : Tr::tr("In %1, (%2) and (%3) cannot be told apart (a difference of %4, %5).");
        sentence = withArgs(form, what, nameOfPair(study, first), nameOfPair(study, second), amount,
                            evidence.join(", "));
    }
    return marked(std::max(first.progress, second.progress), sentence);
}

QStringList findingsOf(const Study &study, const SystemComparison &comparison)
{
    constexpr qsizetype mostGainsInFull = 6;
    const Measure &measure = comparison.measure;
    const bool wasAskedFor = measure.key == "resolved" || measure.key == study.selection.measure;
    QStringList findings;
    for (const Difference &difference : comparison.differences) {
        if (difference.estimate || wasAskedFor)
            findings << findingOf(study, measure, difference);
    }
    int untold = 0;
    for (const GainDifference &gain : comparison.gains) {
        if (gain.isSignificant() || comparison.gains.size() <= mostGainsInFull)
            findings << findingOf(study, measure, gain);
        else
            ++untold;
    }
    if (untold > 0)
        findings << withArgs(
            Tr::tr("In %1 of %2 tests between these differences, the two cannot be told apart."), untold,
            comparison.gains.size());
    return findings;
}

QStringList methodSentences(const Study &study, const SystemComparison &comparison)
{
    const Measure &measure = comparison.measure;
    std::set<PairTest> tests;
    int tested = 0;
    for (const Difference &difference : comparison.differences) {
        if (difference.p)
            tests.insert(difference.test);
        tested += difference.p || difference.isInterim() ? 1 : 0;
    }
    if (tests.empty())
        return {};
    const auto usesAny = [&](const std::set<PairTest> &some) {
        return std::ranges::any_of(tests, [&](PairTest test) { return some.contains(test); });
    };

    QStringList sentences;
    if (const std::optional<Contrast> &contrast = study.selection.contrast;
        contrast && !tests.contains(PairTest::Unpaired))
        sentences << withArgs(Tr::tr("The pairs are those that differ in %1 alone: %2 against %3."),
                              contrast->factor, contrast->a, contrast->b);
    if (usesAny({PairTest::McNemar, PairTest::SignFlip, PairTest::Redeal, PairTest::AnytimeThenExact})) {
        sentences << Tr::tr("Differences are on the tasks that both have graded.")
                  << (measure.range() ? Tr::tr("Their 95% intervals are Agresti and Min's, widened to the "
                                               "paired bootstrap's, and are not corrected.")
                                      : Tr::tr("The 95% intervals of sums are Student's, widened to the "
                                               "paired bootstrap's, and are not corrected."));
    }
    for (const PairTest test : tests)
        sentences << sentenceOn(test);
    if (usesAny({PairTest::McNemar, PairTest::SignFlip, PairTest::Redeal, PairTest::Fisher,
                 PairTest::ForkPermutation, PairTest::Unpaired}))
        sentences << Tr::tr("Holm's correction is over %n pair(s), for each measure apart.", nullptr, tested);
    else
        sentences << Tr::tr("Bonferroni's correction is over %n pair(s), for each measure apart.", nullptr,
                            tested);
    if (std::ranges::any_of(comparison.gains, [](const GainDifference &gain) { return gain.p.has_value(); }))
        sentences
            << Tr::tr("Two differences are compared by an exact sign-flip test on their shared tasks, or "
                      "else by a t-test, with Holm's correction over %n test(s).",
                      nullptr, static_cast<int>(comparison.gains.size()))
            << Tr::tr("A difference on fewer than %1 tasks enters none of them.").arg(fewestTasksOfGain);
    if (measure.kind == Measure::Kind::Scale)
        sentences << judgeSentence(study);
    if (measure.hasCounter())
        sentences << counterSentence(study, bestCounter(study.episodes()));
    sentences << scanMeasureSentences(study, measure)
              << scanFactorSentences(
                     study, {study.selection.by, study.selection.contrast.value_or(Contrast()).factor});
    return sentences + gapsOf(study, comparison);
}

QStringList methodSentences(const Study &study, const QList<SystemComparison> &comparisons)
{
    QStringList sentences;
    for (const SystemComparison &comparison : comparisons)
        sentences << methodSentences(study, comparison);
    sentences.removeDuplicates();
    // Side by side, these two would not say which measure has which test.
    const qsizetype place = sentences.indexOf(sentenceOn(PairTest::McNemar));
    if (place >= 0 && sentences.contains(sentenceOn(PairTest::SignFlip))) {
        sentences[place] = Tr::tr("p is from McNemar's exact test where each task has one yes or no, and "
                                  "otherwise from an exact sign-flip test on each task's mean.");
        sentences.removeOne(sentenceOn(PairTest::SignFlip));
    }
    return sentences;
}

} // namespace dwb
