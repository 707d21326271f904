#include "reports/comparing/phrases.h"

#include "analysis/pairing.h"
#include "base/language.h"
#include "reports/comparing/measures.h"

namespace dwb {

QString numberText(const Study &study, std::optional<double> number, int decimals)
{
    if (!number)
        return QStringLiteral("–");
    const QString digits = study.locale.toString(std::abs(*number), 'f', decimals);
    return *number < 0 && digits != study.locale.toString(0.0, 'f', decimals) ? u'−' + digits : digits;
}

QString percentText(const Study &study, std::optional<double> share, int decimals)
{
    return numberText(study, share ? std::optional(100 * *share) : std::nullopt, decimals);
}

QString intervalText(const Study &study, double low, double high, bool isShare)
{
    const auto text = [&](double end) {
        return isShare ? percentText(study, end) : numberText(study, end, 2);
    };
    return '[' + text(low) + (study.locale.decimalPoint() == "," ? ";" : ",") + QChar(QChar::Nbsp)
           + text(high) + ']';
}

QString estimateText(const Study &study, const Estimate &estimate, bool isShare)
{
    if (!isShare && estimate.low == estimate.high)
        return numberText(study, estimate.value, 2);
    return (isShare ? percentText(study, estimate.value) + '%' : numberText(study, estimate.value, 2)) + ' '
           + intervalText(study, estimate.low, estimate.high, isShare);
}

QString rateText(const Study &study, const Rate &rate)
{
    return withArgs(Tr::tr("%1 of %2 resolved: %3"), rate.resolved, rate.graded,
                    rate.estimate ? estimateText(study, *rate.estimate) : numberText(study, {}, 0));
}

QString pText(const Study &study, double p)
{
    constexpr double finest = 0.001;
    return p < finest
               ? '<' + numberText(study, finest, 3)
               : numberText(study, p < significanceLevel ? std::min(p, significanceLevel - finest) : p, 3);
}

QString pStatement(const Study &study, double p)
{
    const QString text = pText(study, p);
    return QString(text.startsWith('<') ? "p < " + text.mid(1) : "p = " + text).replace(' ', QChar::Nbsp);
}

QString rangeText(const QList<int> &counts)
{
    if (counts.isEmpty())
        return QString::number(0);
    const auto [least, most] = std::ranges::minmax(counts);
    return least == most ? QString::number(least) : withArgs(QStringLiteral("%1–%2"), least, most);
}

QString listOf(const QStringList &items)
{
    constexpr qsizetype mostNamed = 4;
    if (items.size() <= mostNamed)
        return items.join(", ");
    return withArgs(Tr::tr("%1 and %2 more"), items.first(mostNamed - 1).join(", "),
                    items.size() - mostNamed + 1);
}

QString intervalSentence(const Study &study)
{
    const bool hasRepeats = std::ranges::any_of(
        study.systems, [](const System &system) { return system.outcomes().hasRepeats(); });
    return hasRepeats ? Tr::tr("A task's episodes are averaged first, and rates have 95% intervals from a "
                               "bootstrap over "
                               "tasks, widened to at least Wilson's.")
                      : Tr::tr("Rates have 95% Wilson intervals.");
}

QString counterSentence(Counter counter)
{
    return counter == Counter::Judge ? Tr::tr("Questions are counted by the judge.")
                                     : Tr::tr("Questions are counted by rule.");
}

QString scoreSentence(const Study &study, const QList<int> &counts, bool withIntervals)
{
    QStringList judges;
    for (const StudiedRun &studiedRun : study.studiedRuns) {
        if (std::ranges::any_of(studiedRun.episodes,
                                [](const Episode &episode) { return !episode.scales.isEmpty(); }))
            judges << (studiedRun.judgeName.isEmpty() ? Tr::tr("imported files") : studiedRun.judgeName);
    }
    judges.removeDuplicates();
    return withArgs(Tr::tr("Scores are from %1, for n = %2 dialogues per system."), listOf(judges),
                    rangeText(counts))
           + (withIntervals ? ' ' + Tr::tr("Their means have 95% bootstrap intervals over tasks.")
                            : QString());
}

QString scalesPhrase(const Study &study)
{
    QStringList titles;
    for (const Measure &scale : scalesOf(study))
        titles << withinSentence(scale.title());
    const QString last = titles.takeLast();
    return withArgs(Tr::tr("%1 and %2"), titles.join(", "), last);
}

QString partialSentence(const Study &study, const QString &measure, const Measure::Value &valueOf)
{
    QStringList partly;
    for (const System &system : study.systems) {
        const int known = valuesOf(system.episodes, valueOf).count();
        if (const int graded = system.outcomes().count(); known > 0 && known < graded)
            partly << withArgs("%1 (%2/%3)", system.label, known, graded);
    }
    return partly.isEmpty()
               ? QString()
               : withArgs(Tr::tr("%1: known for only some episodes of %2."), measure, listOf(partly));
}

QString publishedSentence()
{
    return Tr::tr(
        "Published results are King and Flanigan's (2026), on 495–500 tasks each. Their harness, prompts and "
        "simulator differ, so they are a reference and enter no test.");
}

QStringList sampleSentences(const Study &study)
{
    const Selection &selection = study.selection;
    QList<int> graded;
    QList<int> tasks;
    int planned = 0;
    int missing = 0;
    int counted = 0;
    for (const StudiedRun &studiedRun : study.studiedRuns) {
        const ValuesByTask outcomes = valuesOf(studiedRun.episodes, &Episode::resolved);
        const int verdicts = outcomes.count();
        if (verdicts > 0) {
            graded << verdicts - studiedRun.countedMissing;
            tasks << static_cast<int>(outcomes.values().size());
        }
        planned += static_cast<int>(studiedRun.episodes.size());
        missing += static_cast<int>(studiedRun.episodes.size()) - verdicts;
        counted += studiedRun.countedMissing;
    }
    if (planned == 0)
        return {};
    QStringList sentences{tasks == graded || counted > 0
                              ? Tr::tr("n = %1 graded episodes per run.").arg(rangeText(graded))
                              : withArgs(Tr::tr("n = %1 graded episodes per run, on %2 tasks."),
                                         rangeText(graded), rangeText(tasks))};
    if (counted > 0)
        sentences << withArgs(Tr::tr("Missing, and counted as unresolved: %1 of %2 episodes."), counted,
                              planned);
    if (missing > 0)
        sentences << withArgs(Tr::tr("Missing a verdict, and left out of the rates: %1 of %2 episodes."),
                              missing, planned);
    if (missing + counted == 0)
        sentences << Tr::tr("No episode is missing its verdict.");
    for (const auto &[sentence, value] :
         {std::pair(Tr::tr("Only tasks of the difficulty “%1”."), selection.difficulty),
          {Tr::tr("Only tasks of %1."), selection.repo},
          {Tr::tr("Only tasks tagged “%1”."), selection.tag}}) {
        if (!value.isEmpty())
            sentences << sentence.arg(value);
    }
    if (std::ranges::any_of(study.systems, [](const System &system) { return system.runs.size() > 1; }))
        sentences << Tr::tr("Runs are pooled by %1.").arg(nameOf(selection.groupBy));
    for (const ConditionSet &conditionSet : study.conditionSets) {
        if (conditionSet.sharedTasks > 0)
            sentences << withArgs(Tr::tr("All rates of %1 are on the %2 tasks that its runs share."),
                                  conditionSet.dialogue.label, conditionSet.sharedTasks);
    }
    if (study.unmatched > 0)
        sentences << Tr::tr(
            "Left out so that every group has the same mix on each task: %n graded episode(s).", nullptr,
            static_cast<int>(study.unmatched));
    return sentences;
}

void noteLack(Report &report, const QList<System> &systems, const std::function<bool(const System &)> &has,
              const QString &sentence, Remedy remedy)
{
    MissingData missingData{.remedy = remedy};
    QStringList labels;
    for (const System &system : systems) {
        if (!has(system)) {
            labels << system.label;
            missingData.runs << system.runNames();
            // An imported run cannot be run again.
            if (labels.size() == 1 && system.runs.first().isImported
                && (remedy == Remedy::RunBaselines || remedy == Remedy::SetPrices))
                missingData.remedy = Remedy::Import;
        }
    }
    missingData.text = sentence.arg(listOf(labels));
    if (!labels.isEmpty())
        report.missing << missingData;
}

void noteUngraded(Report &report, const Study &study)
{
    const auto isList = [](const System &system) {
        return std::ranges::any_of(system.runs, &Run::awaitsSuite);
    };
    noteLack(report, study.systems, std::not_fn(isList),
             Tr::tr("No rate until their suite is added, since only successes are listed: %1."),
             Remedy::AddTasks);
    noteLack(
        report, study.systems,
        [&](const System &system) { return isList(system) || system.outcomes().count() > 0; },
        Tr::tr("No verdicts: %1."), Remedy::ShowRuns);
}

void noteUnscored(Report &report, const QList<System> &systems)
{
    const auto isScored = [](const System &system) {
        return std::ranges::any_of(system.episodes,
                                   [](const Episode &episode) { return !episode.scales.isEmpty(); });
    };
    const auto talks = [](const System &system) {
        return std::ranges::any_of(system.episodes, &Episode::hasWholeDialogue);
    };
    noteLack(
        report, systems, [&](const System &system) { return isScored(system) || !talks(system); },
        Tr::tr("Not scored by a judge: %1."), Remedy::Score);
    noteLack(
        report, systems, [&](const System &system) { return isScored(system) || talks(system); },
        Tr::tr("No dialogues to score: %1."), Remedy::Import);
}

} // namespace dwb
