#include "reports/comparing/comparison.h"

#include "base/json.h"
#include "base/language.h"
#include "reports/comparing/phrases.h"

namespace dwb {

QList<Difference> compareSystems(const Study &study, const Measure &measure)
{
    QList<ValuesByTask> values;
    for (const System &system : study.systems)
        values << valuesOf(system.episodes, measure.counted());
    return compareAll(values, measure.isShare() ? 1 : highestScore - lowestScore);
}

QString findingOf(const Study &study, const Measure &measure, const Difference &difference)
{
    QString a = study.systems[difference.a].label;
    QString b = study.systems[difference.b].label;
    const QString what = withinSentence(measure.title());
    if (!difference.estimate)
        return withArgs(Tr::tr("%1 and %2 share no task with a %3, so they cannot be compared."), a, b,
                        measure.isShare() ? Tr::tr("verdict") : Tr::tr("score for %1").arg(what));
    Estimate estimate = *difference.estimate;
    if (difference.isSignificant() && estimate.value < 0) {
        std::swap(a, b);
        estimate = {-estimate.value, -estimate.high, -estimate.low};
    }
    const auto amount = [&](double value) {
        return measure.isShare() ? Tr::tr("%1 points").arg(percentText(study, value))
                                 : numberText(study, value, 2);
    };
    const QString evidence = withArgs(
        Tr::tr("95% interval %1, corrected %2, n = %3"),
        intervalText(study, estimate.low, estimate.high, measure.isShare()),
        pStatement(study, difference.holmP.value_or(1)),
        difference.replays ? withArgs(Tr::tr("%1 and %2 episodes of one task"), difference.replays->first,
                                      difference.replays->second)
                           : Tr::tr("%n task(s)", nullptr, static_cast<int>(difference.tasks.size())));
    if (difference.isSignificant())
        return withArgs(Tr::tr("%1 has a higher %2 than %3, by %4 (%5)."), a, what, b, amount(estimate.value),
                        evidence);
    const QString reach =
        difference.detectable
            ? Tr::tr("this sample could detect about %1").arg(amount(*difference.detectable))

        : difference.replays ? Tr::tr("more episodes of each fork could detect less")
                             : Tr::tr("this sample is too small to detect any difference");
    return withArgs(Tr::tr("%1 and %2 cannot be told apart in %3 (a difference of %4, %5); %6."), a, b, what,
                    amount(estimate.value), evidence, reach);
}

QJsonObject toJson(const Study &study, const Difference &difference)
{
    const auto part = [&](double Estimate::*member) {
        return difference.estimate ? QJsonValue((*difference.estimate).*member) : QJsonValue();
    };
    return {{"a", study.systems[difference.a].name},
            {"b", study.systems[difference.b].name},
            {"tasks", difference.tasks.size()},
            {"only_a", difference.onlyA},
            {"only_b", difference.onlyB},
            {"difference", part(&Estimate::value)},
            {"ci_low", part(&Estimate::low)},
            {"ci_high", part(&Estimate::high)},
            {"p", orNull(difference.p)},
            {"p_holm", orNull(difference.holmP)},
            {"detectable", orNull(difference.detectable)}};
}

QList<qint64> episodesBehind(const Study &study, const Measure &measure, const Difference &difference)
{
    const System &a = study.systems[difference.a];
    const System &b = study.systems[difference.b];
    const QMap<QString, double> ofA = valuesOf(a.episodes, measure.counted()).means();
    const QMap<QString, double> ofB = valuesOf(b.episodes, measure.counted()).means();
    return idsWhere(a.episodes + b.episodes, [&](const Episode &episode) {
        const QString &task = episode.taskId;
        return ofA.contains(task) && ofB.contains(task)
               && (ofA[task] != ofB[task] || difference.onlyA + difference.onlyB == 0);
    });
}

QString testSentence(const QList<Difference> &differences)
{
    const auto tested = std::ranges::count_if(
        differences, [](const Difference &difference) { return difference.p.has_value(); });
    const QString test = std::ranges::any_of(differences, &Difference::hasRepeats)
                             ? Tr::tr("an exact sign-flip test on each task's mean")
                             : Tr::tr("McNemar's exact test");
    const QString forks =
        std::ranges::any_of(differences, [](const Difference &one) { return one.replays.has_value(); })
            ? ' '
                  + Tr::tr("Two forks are compared episode by episode instead, with Newcombe's interval and "
                           "Fisher's exact test.")
            : QString();
    return withArgs(Tr::tr("Differences are on the tasks that both have graded, with 95% paired bootstrap "
                           "intervals, which "
                           "are not corrected. p is from %1, with Holm's correction over %2."),
                    test, Tr::tr("%n pair(s)", nullptr, static_cast<int>(tested)))
           + forks;
}

} // namespace dwb
