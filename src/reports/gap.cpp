#include "analysis/dialogue_gap.h"
#include "analysis/pairing.h"
#include "analysis/score_summary.h"
#include "reports/comparing/factor_styles.h"
#include "reports/parts.h"

namespace dwb {
namespace {

struct Arm
{
    Condition condition;
    QString title;
    System ConditionSet::*system;
};

QList<Arm> arms()
{
    return {{Condition::FirstMessageOnly, Tr::tr("First message"), &ConditionSet::firstMessage},
            {Condition::Dialogue, Tr::tr("Dialogue"), &ConditionSet::dialogue},
            {Condition::FullIssue, Tr::tr("Full issue"), &ConditionSet::fullIssue}};
}

void noteBaseline(Report &report, const Study &study, const Arm &arm)
{
    noteLack(
        report, study.systems,
        [&](const System &system) {
            const auto conditionSet = std::ranges::find(
                study.conditionSets, system.name, [](const ConditionSet &one) { return one.dialogue.name; });
            return ((*conditionSet).*arm.system).outcomes().count() > 0;
        },
        withArgs(Tr::tr("No %1 run of the same model and scaffold has graded the same tasks: %2."),
                 nameOf(arm.condition), "%1"),
        Remedy::RunBaselines);
}

bool hasGap(const ConditionSet &conditionSet)
{
    return !conditionSet.fullIssue.runs.isEmpty() || !conditionSet.firstMessage.runs.isEmpty();
}

// Which baselines were used, and on how many tasks.
QStringList baselineSentences(const Study &study)
{
    QStringList sentences;
    QList<int> sizes;
    for (const ConditionSet &conditionSet : study.conditionSets) {
        const Run &run = conditionSet.dialogue.runs.first();
        const QList<Run> baselines = conditionSet.fullIssue.runs + conditionSet.firstMessage.runs;
        const auto isOwn = [&](const Run &other) {
            const bool mayGoUnnamed = !run.isImported || study.isForWindow;
            return mayGoUnnamed && other.experimentId == run.experimentId && other.model == run.model
                   && other.agent == run.agent;
        };
        sizes << static_cast<int>(conditionSet.tasks.size());
        if (baselines.isEmpty())
            continue;
        if (std::ranges::all_of(baselines, isOwn))
            sentences << Tr::tr("Unless others are named, the baselines are the same model and scaffold in "
                                "the same experiment.");
        else
            sentences << withArgs(Tr::tr("%1 is set against %2."), conditionSet.dialogue.label,
                                  System{.runs = baselines}.runNames().join(", "));
    }
    sentences.removeDuplicates();
    sizes.removeAll(0);
    sentences.prepend(
        Tr::tr("All figures of a system are on the n = %1 tasks that its runs share.").arg(rangeText(sizes)));
    return sentences;
}

Report gapReport(Study study)
{
    Report report{
        .caption = {Tr::tr("Resolve rate with the first message only, in dialogue, and with the full issue."),
                    Tr::tr("The recovered share is (dialogue − first message) ÷ (full issue − first "
                           "message), where all three are finished and the full issue clearly does better; "
                           "its 95% interval is from a paired bootstrap."),
                    intervalSentence(study)}};
    if (study.isForWindow)
        report.caption.insert(2,
                              Tr::tr("A share is left out if too few tasks differ to give it an interval."));
    noteUngraded(report, study);
    noteBaseline(report, study, arms().last());
    noteBaseline(report, study, arms().first());
    study.conditionSets.removeIf(std::not_fn(hasGap));
    report.caption << baselineSentences(study);
    return report;
}

// As `dwb compare` gives it for these two on these tasks.
Datum differenceOf(const ConditionSet &conditionSet, const char *group, const System &a, const System &b)
{
    const Measure rate = measureNamed("resolved");
    const Difference difference = comparePair(a.side(rate), b.side(rate), rate);
    return datumOf(conditionSet.dialogue.name, group, difference.estimate,
                   static_cast<int>(difference.tasks.size()));
}

// The gap, the recovered share and the gain.
std::array<Datum, 3> figuresOf(const ConditionSet &conditionSet)
{
    const auto &[dialogue, fullIssue, firstMessage, tasks] = conditionSet;
    // Its interval does not allow for looking early.
    const bool isFinal = conditionSet.progress() == RunProgress::Complete;
    std::optional<Estimate> recovered;
    if (isFinal && !fullIssue.runs.isEmpty() && !firstMessage.runs.isEmpty())
        recovered = recoveredShare(tasks, fullIssue.outcomes(), dialogue.outcomes(), firstMessage.outcomes());
    return {differenceOf(conditionSet, "gap", fullIssue, dialogue),
            datumOf(dialogue.name, "recovered", recovered, recovered ? static_cast<int>(tasks.size()) : 0),
            differenceOf(conditionSet, "gain", dialogue, firstMessage)};
}

// Its datum goes to the report even if there is no mark.
std::optional<Mark> rateMark(Report &report, const Study &study, const ConditionSet &conditionSet,
                             const Arm &arm)
{
    const System &system = conditionSet.*arm.system;
    const Rate rate = resolveRate(system.episodes);
    report.data << datumOf(conditionSet.dialogue.name, nameOf(arm.condition), rate.estimate, rate.graded);
    if (!rate.estimate)
        return std::nullopt;
    const QString name =
        study.isForWindow ? conditionSet.dialogue.label + QStringLiteral(" · ") + arm.title : system.name;
    return Mark{0,
                *rate.estimate,
                *rate.estimate,
                {},
                name + '\n' + rateText(study, rate),
                idsWhere(system.episodes, verdictOf)};
}

QString recoveredNote(const Study &study, const Datum &recovered)
{
    QString note = percentText(study, recovered.value) + (recovered.value ? "%" : "");
    if (recovered.interval)
        note += '\n' + intervalText(study, recovered.interval->first, recovered.interval->second);
    return note;
}

QString gainNote(const Study &study, const Datum &gain)
{
    QString note = signedText(study, gain.value, Quantity::Share);
    if (gain.interval)
        note += ' ' + intervalText(study, gain.interval->first, gain.interval->second);
    return note;
}

} // namespace

Report gapChart(const Study &study)
{
    Report report = gapReport(study);
    // The window's table has the recovered share, so its chart can answer the question that it stands under.
    Panel panel{.x = rateAxis(),
                .y = rowAxis(study.isForWindow ? Tr::tr("Gain (points)") : Tr::tr("Recovered"))};
    for (const Arm &arm : arms())
        report.chart.series.append({arm.title, styleOfCondition(arm.condition)});
    for (const ConditionSet &conditionSet : study.conditionSets) {
        if (!hasGap(conditionSet))
            continue;
        const auto [gap, recovered, gain] = figuresOf(conditionSet);
        const QString note = study.isForWindow ? gainNote(study, gain) : recoveredNote(study, recovered);
        const qsizetype row = addRow(panel, {conditionSet.dialogue.label, note});
        for (qsizetype index = 0; const Arm &arm : arms()) {
            if (std::optional<Mark> mark = rateMark(report, study, conditionSet, arm)) {
                mark->series = index;
                mark->y = slotIn(row, index, 3);
                panel.marks << *mark;
            }
            ++index;
        }
        report.data << gap << recovered << gain;
    }
    const auto isUnknown = [&](const Category &row) { return row.note == percentText(study, {}); };
    if (study.isForWindow && std::ranges::all_of(panel.y.categories, isUnknown)) {
        panel.y.title.clear();
        for (Category &row : panel.y.categories)
            row.note.clear();
    }
    report.chart.panels << panel;
    fitAxis(report.chart, &Panel::x);
    return report;
}

Report gapTable(const Study &study)
{
    Report report = gapReport(study);
    report.caption.insert(1, Tr::tr("All are in percent. The gap is full issue − dialogue, and the gain is "
                                    "dialogue − first message."));
    const bool isFinal = std::ranges::all_of(study.studiedRuns, [](const StudiedRun &studiedRun) {
        return progressOf(studiedRun.episodes) == RunProgress::Complete;
    });
    report.caption.insert(
        2, isFinal ? Tr::tr("Their 95% intervals are Agresti and Min's, widened to the paired bootstrap's, "
                            "and are not corrected.")
                   : Tr::tr("Where a run is unfinished or was stopped, they are on the first tasks of its "
                            "order, with intervals that hold however often one looks."));
    Table &table = report.table;
    table.columns.append({"system", Tr::tr("System"), true});
    // The three runs may share fewer tasks than the pair in the window's other table.
    if (study.isForWindow)
        table.columns.append({"tasks", Tr::tr("Tasks")});
    table.valueKeys << "run";
    for (const Arm &arm : arms()) {
        const QString key = nameOf(arm.condition).replace('-', '_');
        table.columns.append({key, arm.title});
        table.valueKeys << key << key + "_graded" << key + "_run";
    }
    table.columns << QList<Table::Column>{
        {"gap", study.isForWindow ? Tr::tr("Behind full issue") : Tr::tr("Gap")},
        {"gap_ci", Tr::tr("95% CI")},
        {"recovered", Tr::tr("Recovered")},
        {"recovered_ci", Tr::tr("95% CI")},
        {"gain", Tr::tr("Gain")},
        {"gain_ci", Tr::tr("95% CI")}};
    table.valueKeys << "gap" << "gap_ci_low" << "gap_ci_high" << "recovered" << "recovered_ci_low"
                    << "recovered_ci_high" << "gain" << "gain_ci_low" << "gain_ci_high" << "tasks";
    for (const ConditionSet &conditionSet : study.conditionSets) {
        if (!hasGap(conditionSet))
            continue;
        Table::Row row{conditionSet.dialogue.name,
                       {conditionSet.dialogue.label},
                       {{"run", conditionSet.dialogue.name}, {"tasks", conditionSet.tasks.size()}}};
        if (study.isForWindow)
            row.cells << QString::number(conditionSet.tasks.size());
        for (const Arm &arm : arms()) {
            const System &system = conditionSet.*arm.system;
            const ValuesByTask outcomes = system.outcomes();
            const QString key = table.columns[row.cells.size()].key;
            addCell(row, key, outcomes.average(), percentText(study, outcomes.average()));
            row.values[key + "_graded"] = outcomes.count();
            row.values[key + "_run"] = system.name;
            row.episodeIds << idsWhere(system.episodes, verdictOf);
        }
        for (const Datum &figure : figuresOf(conditionSet)) {
            addCell(row, figure.group, figure.value, percentText(study, figure.value));
            addIntervalCell(row, study, figure.group + '_', figure.interval);
        }
        table.rows << row;
    }
    report.caption.removeAll(intervalSentence(study));
    dropEmptyColumns(table);
    return report;
}

Report parallelChart(const Study &study)
{
    constexpr double lowest = 2 * lowestScore;
    constexpr double highest = 2 * highestScore;
    Report report{.chart = {seriesOf(study, Form::Point)}};
    Panel &panel = report.chart.panels.emplaceBack(
        Panel{.x = {.scale = Scale::Categories, .categories = {{arms()[2].title}, {arms()[1].title}}},
              .y = rateAxis()});
    // Points of one axis stand a little apart, so that their intervals can be seen.
    const auto add = [&](qsizetype index, qsizetype axis, Mark mark) {
        mark.series = index;
        mark.x = exactly(static_cast<double>(axis)
                         + slotIn(0, index, std::max<qsizetype>(1, study.conditionSets.size())).value
                               * (study.conditionSets.size() > 5 ? 0.5 : 0.25));
        panel.lines[index].points.emplaceBack(mark.x.value, mark.y.value);
        panel.marks << mark;
    };
    for (qsizetype index = 0; index < study.conditionSets.size(); ++index) {
        panel.lines.append(Line{index});
        for (const qsizetype axis : {0, 1}) {
            if (const std::optional<Mark> mark =
                    rateMark(report, study, study.conditionSets[index], arms()[2 - axis]))
                add(index, axis, *mark);
        }
    }
    fitAxis(report.chart, &Panel::y);
    QList<int> scored;
    for (qsizetype index = 0; index < study.conditionSets.size(); ++index) {
        const System &system = study.conditionSets[index].dialogue;
        const ValuesByTask values = valuesOf(coveredByRate(system.episodes), qualityOf);
        const std::optional<Estimate> quality = values.mean();
        report.data << datumOf(system.name, "quality", quality, values.count(), Quantity::Number);
        if (!quality)
            continue;
        const auto height = [&](double value) {
            return (value - lowest) / (highest - lowest) * panel.y.high;
        };
        scored << values.count();
        add(index, 2,
            {.y = {height(quality->value), height(quality->low), height(quality->high)},
             .description = withArgs(Tr::tr("%1\nDialogue quality: %2, n = %3"), system.label,
                                     estimateText(study, *quality, Quantity::Number), values.count()),
             .episodeIds = idsWhere(system.episodes, qualityOf)});
    }
    report.caption << Tr::tr("Each line is a system: its resolve rate with the full issue, and in dialogue.")
                   << baselineSentences(study) << intervalSentence(study);
    if (!scored.isEmpty()) {
        panel.x.categories.append({Tr::tr("Quality")});
        panel.right = Axis{Tr::tr("Dialogue quality"), Scale::Number, lowest, highest};
        report.caption << Tr::tr("Dialogue quality, on the right-hand scale, is naturalness plus coherence.")
                       << scoreSentence(study, scored);
    }
    for (int axis = 0; axis < panel.x.categories.size(); ++axis)
        panel.lines.append({report.chart.series.size(), {QPointF(axis, -1), QPointF(axis, 2)}});
    report.chart.series.append({{}, {0xb4b4b4}, Form::Line});
    noteUngraded(report, study);
    noteBaseline(report, study, arms().last());
    noteUnscored(report, study.systems);
    return report;
}

} // namespace dwb
