#include "reports/charting/arms.h"

#include "reports/charting/parts.h"

namespace dwb {
namespace {

// Whether a reader can tell which run it is without its name.
bool isPlainBaseline(const Study &study, const Run &run, const Run &baseline)
{
    const auto isLike = [&](const Run &other) {
        return other.model == run.model && (other.agent == run.agent || other.agent.isEmpty())
               && other.condition == baseline.condition;
    };
    if (!isLike(baseline))
        return false;
    if (baseline.experimentId == run.experimentId && (!run.isImported || study.isForWindow))
        return true;
    return study.chosenRuns.contains(baseline) && std::ranges::count_if(study.chosenRuns, isLike) == 1;
}

} // namespace

Arm armOf(const Study &study, Condition condition)
{
    const QString title = titleOfLevel(study, conditionFactor, nameOf(condition));
    if (condition == Condition::Dialogue)
        return {condition, title, &ConditionSet::dialogue};
    return {condition, title,
            condition == Condition::FullIssue ? &ConditionSet::fullIssue : &ConditionSet::firstMessage};
}

QList<Arm> armsOf(const Study &study)
{
    return {armOf(study, Condition::FirstMessageOnly), armOf(study, Condition::Dialogue),
            armOf(study, Condition::FullIssue)};
}

const ConditionSet &conditionSetOf(const Study &study, const System &dialogue)
{
    return *std::ranges::find(study.conditionSets, dialogue.name,
                              [](const ConditionSet &one) { return one.dialogue.name; });
}

bool hasBaseline(const ConditionSet &conditionSet)
{
    return !conditionSet.fullIssue.runs.isEmpty() || !conditionSet.firstMessage.runs.isEmpty();
}

void noteBaseline(Report &report, const Study &study, Condition condition)
{
    const Arm arm = armOf(study, condition);
    noteLack(
        report, study.systems,
        [&](const System &system) {
            return (conditionSetOf(study, system).*arm.system).outcomes().count() > 0;
        },
        withArgs(Tr::tr("No %1 run of the same model and scaffold has graded the same tasks: %2."),
                 nameOf(arm.condition), "%1"),
        Remedy::RunBaselines);
}

QStringList baselineSentences(const Study &study)
{
    QStringList named;
    QList<int> sizes;
    QList<Run> plain;
    for (const ConditionSet &conditionSet : study.conditionSets) {
        const QList<Run> baselines = conditionSet.fullIssue.runs + conditionSet.firstMessage.runs;
        const auto isPlain = [&](const Run &baseline) {
            return isPlainBaseline(study, conditionSet.dialogue.runs.first(), baseline);
        };
        sizes << static_cast<int>(conditionSet.tasks.size());
        if (!std::ranges::all_of(baselines, isPlain))
            named << withArgs(Tr::tr("%1 is set against %2."), conditionSet.dialogue.label,
                              System{.runs = baselines}.runNames().join(", "));
        else
            plain << baselines;
    }
    sizes.removeAll(0);
    QStringList sentences{
        Tr::tr("All figures of a system are on the n = %1 tasks that its runs share.").arg(rangeText(sizes))};
    sentences << named;
    if (plain.isEmpty())
        return sentences;
    const QString same = std::ranges::count(plain, QString(), &Run::agent) > 0
                             ? Tr::tr("the same model, whose scaffold is not recorded")
                             : Tr::tr("the same model and scaffold");
    sentences << (named.isEmpty() ? Tr::tr("The baselines are runs of %1.")
                                  : Tr::tr("The other baselines are runs of %1."))
                     .arg(same);
    return sentences;
}

QString pairedIntervalSentence(const Study &study)
{
    const bool isFinal = std::ranges::all_of(study.studiedRuns, [](const StudiedRun &studiedRun) {
        return progressOf(studiedRun.episodes) == RunProgress::Complete;
    });
    if (isFinal)
        return Tr::tr("Differences have Agresti and Min's 95% intervals, widened to the paired bootstrap's, "
                      "and are not corrected.");
    return Tr::tr("Where a run is unfinished or was stopped, differences are on the first tasks of its "
                  "order, with intervals that hold however often one looks.");
}

Difference rateDifference(const System &a, const System &b)
{
    const Measure rate = measureNamed("resolved");
    return comparePair(a.side(rate), b.side(rate), rate);
}

std::optional<ChartCell> rateCell(Report &report, const Study &study, const ConditionSet &conditionSet,
                                  const Arm &arm)
{
    const System &dialogue = conditionSet.dialogue;
    const System &system = conditionSet.*arm.system;
    const Rate rate = resolveRate(system.episodes);
    const QString condition = nameOf(arm.condition);
    report.data << datumOf(withLevel(dialogue, conditionFactor, condition), condition, rate.estimate,
                           rate.graded);
    if (!rate.estimate)
        return std::nullopt;
    return ChartCell{
        withLevel(dialogue, armFactor, condition),
        *rate.estimate,
        rate.graded,
        {.description = dialogue.label + QStringLiteral(" · ") + arm.title + '\n' + rateText(study, rate),
         .episodeIds = idsWhere(system.episodes, verdictOf),
         .datum = report.data.size() - 1}};
}

} // namespace dwb
