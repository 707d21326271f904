#include "reports/gating/gate_result.h"

#include "core/chart.h"
#include "reports/comparing/measures.h"
#include "reports/comparing/phrases.h"

namespace dwb {
namespace {

QString changeSentence(const Study &study, const CheckResult &result)
{
    const Measure &measure = result.check.margin.measure;
    const Difference &change = result.change;
    if (!change.estimate || !change.means)
        return Tr::tr("%1: the two runs share no task with a value.").arg(measure.title());

    const Quantity quantity = measure.quantity();
    const auto level = [&](double mean) {
        return quantity == Quantity::Share ? estimateText(study, exactly(mean))
                                           : amountText(study, mean, quantity);
    };
    QString amount = amountText(study, change.estimate->value, quantity);
    if (result.check.margin.kind != Margin::Kind::Drop && result.relativeChange())
        amount = withArgs(Tr::tr("%1 or %2%"), amount, percentText(study, result.relativeChange()));
    QStringList evidence{Tr::tr("n = %n task(s)", nullptr, static_cast<int>(change.tasks.size()))};
    if (change.estimate->hasInterval())
        evidence.prepend(
            Tr::tr("95% interval %1")
                .arg(intervalText(study, change.estimate->low, change.estimate->high, quantity)));
    return withArgs(Tr::tr("%1: %2 against the baseline's %3, a change of %4 (%5)."), measure.title(),
                    level(change.means->first), level(change.means->second), amount, evidence.join(", "));
}

// Whether the printed interval lies on one side of the rate's margin.
bool seemsDecided(const CheckResult &result)
{
    const Margin &margin = result.check.margin;
    const std::optional<Estimate> &change = result.change.estimate;
    const double least = -margin.amount / 100;
    return margin.kind == Margin::Kind::Drop && change && (change->low > least || change->high < least);
}

QString sentenceOf(const Study &study, const CheckResult &result)
{
    const GateCheck &check = result.check;
    const EnumArray<GateVerdict, QString> verdicts{
        {Tr::tr("It keeps within the margin, %1."),
         Tr::tr("These tasks cannot tell whether it keeps within the margin, %1."),
         Tr::tr("It goes beyond the margin, %1.")}};
    QStringList sentences{changeSentence(study, result),
                          verdicts[check.verdict].arg(marginText(study, check.margin))};
    if (check.lackingTasks > 0)
        sentences << Tr::tr("Left out for lack of a verdict or a value: %n task(s).", nullptr,
                            static_cast<int>(check.lackingTasks));
    if (check.lacksTooMany())
        sentences << Tr::tr("That is over 5%, so it cannot pass.");
    else if (check.verdict == GateVerdict::Undecided && seemsDecided(result))
        sentences << Tr::tr(
            "The interval is only approximate, and the gate's stricter test needs more tasks.");
    if (check.isPartlyUnknown)
        sentences << Tr::tr("Episodes with calls of unknown cost enter with their known part.");
    return sentences.join(' ');
}

QString methodOf(const QList<CheckResult> &checks)
{
    const auto wasWatched = [](const CheckResult &result) {
        return result.check.baseline.mayHaveBeenWatched() || result.check.candidate.mayHaveBeenWatched();
    };
    if (std::ranges::any_of(checks, wasWatched))
        return Tr::tr(
            "Each margin is tested on the first tasks of the order, with a betting test that holds however "
            "often one looks. If the tasks run out, the other half of the 5% level goes to a last test.");
    return Tr::tr("A margin of the rate is decided by its 95% interval and Tango's score test, and any other "
                  "by a sign-flip test on how far each task lies from it.");
}

// An agent that gives up at once keeps within any margin of cost.
QStringList uncheckedRateOf(const Study &study, const QList<Margin> &margins, const System &baseline,
                            const System &candidate)
{
    if (std::ranges::count(margins, Margin::Kind::Drop, &Margin::kind) > 0)
        return {};
    const Measure rate = measureNamed("resolved");
    const CheckResult result{.check = {.margin = {rate}},
                             .change = comparePair(candidate.side(rate), baseline.side(rate), rate)};
    return {Tr::tr("The resolve rate has no margin, and was not checked."), changeSentence(study, result)};
}

GateResult resultOf(const Study &study, const QList<Margin> &margins, const System &baseline,
                    const System &candidate)
{
    const QList<GateCheck> checks = checkGate(margins, {baseline.runs.first(), baseline.episodes},
                                              {candidate.runs.first(), candidate.episodes});
    GateResult result{.baseline = baseline, .candidate = candidate, .verdict = gateVerdictOf(checks)};
    for (const GateCheck &check : checks) {
        CheckResult &made = result.checks.emplaceBack(CheckResult{check});
        made.change = comparePair(check.candidate, check.baseline, check.margin.measure);
        made.sentence = sentenceOf(study, made);
    }
    const EnumArray<GateVerdict, QString> sentences{
        {Tr::tr("Pass: %1 keeps within every margin of %2."),
         Tr::tr("Undecided: these tasks cannot tell whether %1 keeps within every margin of %2."),
         Tr::tr("Fail: %1 is worse than %2 by more than a margin.")}};
    const QString outcome = withArgs(sentences[result.verdict], candidate.label, baseline.label);
    result.sentence = (QStringList{outcome} + uncheckedRateOf(study, margins, baseline, candidate)).join(' ');
    result.method = methodOf(result.checks);
    return result;
}

} // namespace

QStringList CheckResult::worseTasks() const
{
    return check.margin.kind == Margin::Kind::Rise ? change.onlyA : change.onlyB;
}

QStringList CheckResult::betterTasks() const
{
    return check.margin.kind == Margin::Kind::Rise ? change.onlyB : change.onlyA;
}

std::optional<double> CheckResult::relativeChange() const
{
    if (!change.means || change.means->second == 0)
        return std::nullopt;
    return change.means->first / change.means->second - 1;
}

bool GateResult::isInterim() const
{
    return std::ranges::any_of(checks, [](const CheckResult &result) { return result.change.isInterim(); });
}

Result<QList<GateResult>> gateResultsOf(const Study &study)
{
    const Gate &gate = study.selection.gate;
    if (study.systems.size() < 2)
        return badInput(Tr::tr("A gate needs a baseline and another run as its candidate."));
    const auto named = std::ranges::find(study.systems, gate.baseline, &System::name);
    const System &baseline = named == study.systems.end() ? study.systems.first() : *named;
    const QList<Margin> margins = DWB_TRY(marginsOf(gate, scalesIn(study.episodes())));
    QList<GateResult> results;
    for (const System &candidate : study.systems) {
        if (&candidate != &baseline)
            results << resultOf(study, margins, baseline, candidate);
    }
    return results;
}

QString marginText(const Study &study, const Margin &margin)
{
    const QString amount = study.locale.toString(margin.amount);
    if (margin.kind == Margin::Kind::Drop)
        return Tr::tr("a drop of %1 points").arg(amount);
    return (margin.kind == Margin::Kind::Rise ? Tr::tr("a rise of %1%") : Tr::tr("a fall of %1%"))
        .arg(amount);
}

QString titleOf(GateVerdict verdict)
{
    const EnumArray<GateVerdict, QString> titles{{Tr::tr("pass"), Tr::tr("undecided"), Tr::tr("fail")}};
    return titles[verdict];
}

} // namespace dwb
