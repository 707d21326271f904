#include "reading/fact_wording.h"

#include "reading/wording.h"

namespace dwb {
namespace {

using Mark = TranscriptEntry::Mark;

TranscriptEntry summaryOf(const FactTally &tally, const Episode &episode)
{
    QStringList lines{withArgs(Tr::tr("Questions that yielded a new fact: %1 of %2."),
                               tally.fruitfulQuestions, tally.questions),
                      Tr::tr("Turns after the last new fact: %1.").arg(tally.idleTurns)};
    if (const std::optional<double> f1 = tally.f1())
        lines.insert(1, Tr::tr("F1 of the two shares: %1.").arg(describeShare(f1)));
    if (tally.editedEarly == true)
        lines << Tr::tr("It began editing before it had the needed facts.");
    if (const std::optional<QString> failure = failureOf(episode))
        lines << (tally.hasAll() ? Tr::tr("It knew, and still failed.")
                                 : Tr::tr("It failed, and never learned a needed fact."));
    const auto needed = tally.neededTurns.size();
    return {.heading = needed == 0 ? Tr::tr("The tests need none of these facts")
                                   : withArgs(Tr::tr("Needed facts recovered: %1 of %2"),
                                              needed - tally.neededTurns.count(0), needed),
            .text = lines.join('\n')};
}

Mark markOf(const TracedFact &traced)
{
    if (traced.turn == 0 && !traced.partTurns.isEmpty())
        return {Mark::Level::Doubtful,
                Tr::tr("only a part came out, in turn %1").arg(traced.partTurns.first()), traced.fact.text};
    if (traced.turn == 0)
        return {traced.fact.isNeeded ? Mark::Level::Bad : Mark::Level::Doubtful, Tr::tr("never came out"),
                traced.fact.text};
    return {Mark::Level::Good,
            (traced.wasAsked ? Tr::tr("asked for in turn %1") : Tr::tr("volunteered in turn %1"))
                .arg(traced.turn),
            traced.fact.text};
}

} // namespace

QList<TranscriptEntry> factReportOf(const EpisodeDetail &detail)
{
    const auto judged = std::ranges::find(detail.judgements, factsRubric, &Judgement::rubric);
    const std::optional<FactTrace> trace = judged == detail.judgements.end() ? std::nullopt : judged->trace;
    QList<TranscriptEntry> entries{{.heading = Tr::tr("The tests depend on")},
                                   {.heading = Tr::tr("Other facts")}};
    for (const TracedFact &traced : trace.value_or(FactTrace()).facts)
        entries[traced.fact.isNeeded ? 0 : 1].marks << markOf(traced);
    if (!trace && detail.factList) {
        for (const Fact &fact : detail.factList->facts)
            entries[fact.isNeeded ? 0 : 1].marks.append(
                {Mark::Level::Doubtful, Tr::tr("not traced"), fact.text});
    }
    entries.removeIf([](const TranscriptEntry &entry) { return entry.marks.isEmpty(); });
    if (!trace)
        return entries;
    const FactTally tally = tallyOf(*trace);
    entries.prepend(summaryOf(tally, detail.episode));
    if (detail.factList && digestOf(detail.factList->facts) != tally.factList)
        entries.append({.heading = Tr::tr("The ledger has been edited since"),
                        .text = Tr::tr("Score the run again to trace the new one."),
                        .failed = true});
    return entries;
}

std::optional<QString> failureOf(const Episode &episode)
{
    const FactTally tally = episode.scores.value_or(Scores()).facts.value_or(FactTally());
    if (episode.resolved != false || !tally.recall())
        return std::nullopt;
    return tally.hasAll() ? "knew" : "never-learned";
}

} // namespace dwb
