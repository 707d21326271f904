#include "reports/comparing/captions.h"

#include "base/language.h"
#include "reading/factor_names.h"
#include "reading/score_wording.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/phrases.h"

namespace dwb {
namespace {

QString checksOf(const Study &study, const StudiedRun &studiedRun, const QString &subject)
{
    QStringList kappas;
    for (const QString &scale : builtInScales()) {
        const Agreement agreement = studiedRun.judgeAgainstPeople.value(scale);
        if (agreement.count > 0)
            kappas << withArgs(Tr::tr("%1 for %2 (n = %3)"),
                               valueText(study, agreement.kappa, Quantity::Number),
                               withinSentence(titleOfRubric(scale)), agreement.count);
    }
    QStringList sentences{
        kappas.isEmpty()
            ? Tr::tr("%1 was not checked against people.").arg(subject)
            : withArgs(Tr::tr("%1 was checked against people's labels, with a weighted kappa of %2."),
                       subject, kappas.join(", "))};
    if (const JudgeCalibration &calibration = studiedRun.judge.calibration; calibration.planted() > 0)
        sentences << withArgs(Tr::tr("It caught %1 of %2 planted faults."), calibration.caught(),
                              calibration.planted());
    return sentences.join(' ');
}

// One for each judge whose scores are there. Those of imported files have no name.
QList<StudiedRun> oneRunPerJudge(const Study &study)
{
    QList<StudiedRun> runs;
    for (const StudiedRun &studiedRun : study.studiedRuns) {
        const bool isScored = std::ranges::any_of(
            studiedRun.episodes, [](const Episode &episode) { return !episode.scales.isEmpty(); });
        if (isScored && std::ranges::find(runs, studiedRun.judgeName, &StudiedRun::judgeName) == runs.end())
            runs << studiedRun;
    }
    return runs;
}

} // namespace

QString intervalSentence(const Study &study)
{
    const bool hasRepeats = std::ranges::any_of(
        study.systems, [](const System &system) { return system.outcomes().hasRepeats(); });
    return hasRepeats ? Tr::tr("A task's episodes are averaged first, and rates have 95% intervals from a "
                               "bootstrap over "
                               "tasks, widened to at least Wilson's.")
                      : Tr::tr("Rates have 95% Wilson intervals.");
}

QString scalesPhrase(const Study &study)
{
    QStringList titles;
    for (const Measure &scale : scalesOf(study))
        titles << withinSentence(scale.title());
    return joinedWithAnd(titles);
}

QString publishedSentence(bool areAlone)
{
    if (areAlone)
        return Tr::tr("The results are King and Flanigan's (2026), on 495–500 tasks each.");
    return Tr::tr(
        "Published results are King and Flanigan's (2026), on 495–500 tasks each. Their harness, prompts and "
        "simulator differ, so they are a reference and enter no test.");
}

QString counterSentence(const Study &study, Counter counter)
{
    QStringList sentences{Tr::tr("Questions are counted by rule.")};
    if (counter == Counter::Judge) {
        sentences = {
            Tr::tr("Questions are counted by the judge, whose counts were not checked against people.")};
        sentences << countWarnings(study.episodes());
    }
    if (const Asking asking = askingOf(study.episodes(), usualDumpSize, counter);
        asking.repliedWithoutQuestion > 0)
        sentences << withArgs(Tr::tr("Turns that drew a reply but have no counted question: %1 of %2."),
                              asking.repliedWithoutQuestion, asking.repliedTurns);
    return sentences.join(' ');
}

QString scoreSentence(const Study &study, const QList<int> &counts, bool withIntervals)
{
    QStringList judges;
    for (const StudiedRun &studiedRun : oneRunPerJudge(study))
        judges << (studiedRun.judgeName.isEmpty() ? Tr::tr("imported files") : studiedRun.judgeName);
    QStringList sentences{withArgs(Tr::tr("Scores are from %1, for n = %2 dialogues per system."),
                                   listOf(judges), rangeText(counts))};
    if (withIntervals)
        sentences << Tr::tr("Their means have 95% bootstrap intervals over tasks.");
    sentences << judgeSentence(study);
    if (withIntervals && !study.labels.readings.isEmpty())
        sentences << Tr::tr("The scores are not corrected with people's labels.");
    for (const Measure &scale : scalesOf(study))
        sentences << boundSentence(study, scale);
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString judgeSentence(const Study &study)
{
    const QList<StudiedRun> runs = oneRunPerJudge(study);
    QStringList sentences;
    for (const StudiedRun &studiedRun : runs) {
        if (studiedRun.judgeName.isEmpty())
            sentences << Tr::tr("It is not known whether the imported scores were checked against people.");
        else
            sentences << checksOf(study, studiedRun,
                                  runs.size() > 1 ? studiedRun.judgeName : Tr::tr("The judge"));
    }
    return sentences.join(' ');
}

QString boundSentence(const Study &study, const Measure &measure, const QString &title)
{
    QStringList systems;
    for (const System &system : study.systems) {
        const Mean mean = meanOf(measure, system.episodes);
        const QString count = withArgs("%1/%2", mean.unknown + mean.partlyKnown, mean.episodes);
        if (mean.bounds)
            systems << withArgs(
                "%1 %2 (%3)", system.label,
                intervalText(study, mean.bounds->first, mean.bounds->second, measure.quantity()), count);
        else if (mean.isLowerBound || mean.unknown > 0)
            systems << withArgs("%1 (%2)", system.label, count);
    }
    if (systems.isEmpty())
        return {};
    QString sentence =
        Tr::tr("%1 is a lower bound (≥), since it is partly or wholly unknown in some episodes of: %2.");
    if (measure.kind == Measure::Kind::Scale || (measure.isShare() && !measure.scan.isEmpty()))
        sentence = Tr::tr(
            "%1 is unknown for some episodes. Whatever those would get, the mean over all lies in: %2.");
    else if (measure.kind == Measure::Kind::Ratio || measure.range())
        sentence = Tr::tr("%1 leaves out some episodes, which have none: %2.");
    return withArgs(sentence, title.isEmpty() ? measure.title() : title, systems.join(", "));
}

QString sharedLevelsSentence(const Study &study)
{
    QStringList shared;
    for (const QString &factor : QStringList{modelFactor, scaffoldFactor, conditionFactor}) {
        const QString level = study.systems.value(0).levels.value(factor);
        const auto hasIt = [&](const System &system) { return system.levels.value(factor) == level; };
        const bool hasBaselines = factor == conditionFactor && !study.conditionSets.isEmpty();
        if (!level.isEmpty() && !hasBaselines && std::ranges::all_of(study.systems, hasIt))
            shared << withArgs(Tr::tr("%1: %2."), factorTitle(factor), titleOfLevel(study, factor, level));
    }
    return shared.join(' ');
}

QString gradedSentence(const Study &study)
{
    QList<int> graded;
    QList<int> tasks;
    for (const StudiedRun &studiedRun : study.studiedRuns) {
        const ValuesByTask outcomes = valuesOf(studiedRun.episodes, &Episode::resolved);
        if (outcomes.count() > 0) {
            graded << outcomes.count();
            tasks << static_cast<int>(outcomes.values().size());
        }
    }
    if (graded.isEmpty())
        return {};
    const bool countsMissing = std::ranges::any_of(study.studiedRuns, &StudiedRun::countedMissing);
    if (countsMissing)
        return withArgs(Tr::tr("Rates are over n = %1 episodes per run, on %2 tasks. Any other figure covers "
                               "only the graded ones."),
                        rangeText(graded), rangeText(tasks));
    if (tasks == graded)
        return Tr::tr("n = %1 graded episodes per run.").arg(rangeText(graded));
    return withArgs(Tr::tr("n = %1 graded episodes per run, on %2 tasks."), rangeText(graded),
                    rangeText(tasks));
}

QStringList missingSentences(const Study &study)
{
    qsizetype planned = 0;
    qsizetype missing = 0;
    qsizetype counted = 0;
    qsizetype skipped = 0;
    for (const StudiedRun &studiedRun : study.studiedRuns) {
        // People's own conversations have no tests, so no verdict is missing from them.
        if (studiedRun.run.isPersonal())
            continue;
        skipped += std::ranges::count_if(studiedRun.episodes, &Episode::isSkipped);
        planned += studiedRun.episodes.size();
        missing += std::ranges::count_if(studiedRun.episodes, [](const Episode &episode) {
            return !episode.resolved && !episode.isSkipped();
        });
        counted += studiedRun.countedMissing;
    }
    QStringList sentences;
    if (counted > 0)
        sentences << withArgs(Tr::tr("Missing, and counted as unresolved: %1 of %2 episodes."), counted,
                              planned);
    if (missing > 0)
        sentences << withArgs(Tr::tr("Missing a verdict, and left out of the rates: %1 of %2 episodes."),
                              missing, planned);
    if (skipped > 0)
        sentences << withArgs(Tr::tr("Skipped, and left out of the rates: %1 of %2 episodes."), skipped,
                              planned);
    return sentences;
}

QStringList selectionSentences(const Study &study)
{
    const Selection &selection = study.selection;
    QStringList sentences;
    for (const auto &[sentence, value] :
         {std::pair(Tr::tr("Only tasks of the difficulty “%1”."), selection.difficulty),
          {Tr::tr("Only tasks of %1."), selection.repo},
          {Tr::tr("Only tasks tagged “%1”."), selection.tag},
          {Tr::tr("Left out, since they only calibrate the tasks: %1."),
           study.leftOutCalibration.join(", ")}}) {
        if (!value.isEmpty())
            sentences << sentence.arg(value);
    }
    if (!study.setAside.isEmpty())
        sentences
            << Tr::tr("Set aside, since the gold patch fails or the empty one passes here: %n task(s) (%1).",
                      nullptr, static_cast<int>(study.setAside.size()))
                   .arg(listOf(study.setAside));
    else if (selection.setsAsideBroken)
        sentences << Tr::tr("No task is set aside, since none is known to fail calibration here.");
    if (!study.unshared.isEmpty())
        sentences << Tr::tr("Left out, since not all runs have them: %n task(s).", nullptr,
                            static_cast<int>(study.unshared.size()));
    if (std::ranges::any_of(study.systems, [](const System &system) { return system.runs.size() > 1; }))
        sentences << Tr::tr("Runs are pooled by %1, and each weighs the same on a task.")
                         .arg(nameOf(selection.groupBy));
    if (study.unmatched > 0)
        sentences << Tr::tr(
            "Left out so that every group has the same mix on each task: %n graded episode(s).", nullptr,
            static_cast<int>(study.unmatched));
    return sentences;
}

} // namespace dwb
