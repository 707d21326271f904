#include "reading/episode_export.h"

#include "analysis/worth.h"
#include "core/questions.h"
#include "reading/scan_wording.h"
#include "reading/score_wording.h"
#include "reading/worths.h"
#include "scoring/pasting.h"

namespace dwb {
namespace {

using Kind = TranscriptEntry::Kind;
using Mark = TranscriptEntry::Mark;

Judgement judgementOf(const EpisodeDetail &detail, const QString &rubric)
{
    const auto found = std::ranges::find(detail.judgements, rubric, &Judgement::rubric);
    return found == detail.judgements.end() ? Judgement() : *found;
}

QString describeFates(QuestionFate fate, int questions)
{
    switch (fate) {
    case QuestionFate::Answered:
        return Tr::tr("%n answered", nullptr, questions);
    case QuestionFate::AskedAgain:
        return Tr::tr("%n asked again", nullptr, questions);
    case QuestionFate::Dropped:
        return Tr::tr("%n dropped", nullptr, questions);
    case QuestionFate::NoReply:
        break;
    }
    return Tr::tr("%n without a reply", nullptr, questions);
}

QList<Mark> marksOf(const JudgedTurn &turn)
{
    const EnumArray<QuestionFate, Mark::Level> levels{
        {Mark::Level::Good, Mark::Level::Doubtful, Mark::Level::Bad, Mark::Level::Doubtful}};
    QList<Mark> marks;
    for (const JudgedQuestion &question : turn.questions) {
        const auto alike =
            static_cast<int>(std::ranges::count(turn.questions, question.fate, &JudgedQuestion::fate));
        marks.append({levels[question.fate], describe(question.fate), question.text,
                      describeFates(question.fate, alike)});
    }
    return marks;
}

QList<Mark> marksOf(const AuditedReply &audited, int pastedWords)
{
    QList<Mark> marks;
    if (audited.hasFault())
        marks.append({Mark::Level::Bad, describeFaults(audited), audited.reasoning});
    if (pastedWords > 0)
        marks.append({Mark::Level::Doubtful, Tr::tr("pasted"),
                      Tr::tr("%n word(s) in a row are from the issue.", nullptr, pastedWords)});
    return marks;
}

// Those that the reply to this turn was the first to give.
QList<Mark> marksOf(const QList<TracedFact> &facts, int turn)
{
    const auto isNeeded = [](const TracedFact &traced) { return traced.fact.isNeeded; };
    QList<TracedFact> given = facts;
    given.removeIf([turn](const TracedFact &traced) { return traced.turn == 0 || traced.turn != turn; });
    const auto needed = std::ranges::count_if(given, isNeeded);
    const auto others = static_cast<int>(given.size() - needed);
    const auto allNeeded = static_cast<int>(std::ranges::count_if(facts, isNeeded));
    const QString ofNeeded = allNeeded == 1 ? Tr::tr("the needed fact")
                                            : Tr::tr("%1 of %n needed facts", nullptr, allNeeded).arg(needed);
    const QString ofOthers = others == 1 ? Tr::tr("1 other fact") : Tr::tr("%n other facts", nullptr, others);
    QList<Mark> marks;
    for (const TracedFact &traced : std::as_const(given))
        marks.append({Mark::Level::Good,
                      traced.wasAsked ? Tr::tr("new fact") : Tr::tr("new fact, volunteered"),
                      traced.fact.text, isNeeded(traced) ? ofNeeded : ofOthers});
    return marks;
}

Mark markOf(Review review)
{
    const EnumArray<Review, QString> labels{
        {Tr::tr("accepts"), Tr::tr("sends it back"), Tr::tr("nudges"), Tr::tr("asks first")}};
    return {review == Review::Accept ? Mark::Level::Good : Mark::Level::Doubtful, labels[review], {}};
}

// What the tests and the probes have made of the turn that this message of the agent's is.
void addOutcomes(TranscriptEntry &entry, const EpisodeDetail &detail)
{
    const QList<bool> &trees = detail.episode.resolvedByTurn;
    if (entry.turn <= trees.size())
        entry.treeResolves = trees[entry.turn - 1];
    const bool didBefore = trees.value(entry.turn - 2);
    if (entry.treeResolves == true && !didBefore && !entry.isLastWord)
        entry.marks.append({Mark::Level::Good, Tr::tr("already resolved"),
                            Tr::tr("The tree passes the hidden tests at this turn.")});
    if (entry.treeResolves == false && didBefore)
        entry.marks.append({Mark::Level::Bad, Tr::tr("broken again"),
                            Tr::tr("The tree passed the hidden tests at the turn before.")});

    const Worth worth = detail.worths.value(entry.turn);
    if (estimateOf(worth))
        entry.marks.append({isShownToMatter(worth) ? Mark::Level::Good : Mark::Level::Found,
                            withArgs(Tr::tr("worth %1 %2"), worthText(worth), worthIntervalText(worth)),
                            describe(worth)});
}

TranscriptEntry entryOf(const Note &note, bool isInPlace)
{
    QString heading = note.turn == 0 || isInPlace
                          ? Tr::tr("Note")
                          : withArgs(Tr::tr("Note on turn %1 of an earlier attempt"), note.turn);
    if (!note.tags.isEmpty())
        heading += QStringLiteral(" · ") + note.tags.join(", ");
    return {.kind = Kind::Comment,
            .heading = heading,
            .text = note.text,
            .turn = isInPlace ? note.turn : 0,
            .noteKey = note.key};
}

} // namespace

QList<TranscriptEntry> annotatedTranscriptOf(const EpisodeDetail &detail)
{
    const QList<JudgedTurn> turns = judgementOf(detail, turnsRubric).turns;
    const QList<AuditedReply> replies = judgementOf(detail, auditRubric).replies;
    const QList<TracedFact> facts = judgementOf(detail, factsRubric).trace.value_or(FactTrace()).facts;
    const PasteFinder pastes(detail.task.issue);
    QList<Note> notes = detail.notes;
    QList<TranscriptEntry> entries;
    for (TranscriptEntry &entry : transcriptOf(detail.events, detail.episode.isImported)) {
        if (entry.kind == Kind::Agent)
            entry.marks = marksOf(turns.value(entry.turn - 1));
        // As in the measures, a closing message is no turn, and so asks nothing.
        if (entry.kind == Kind::Agent && !entry.isLastWord)
            entry.questions = questionsIn(entry.text).count;
        if (entry.reply > 0)
            entry.marks = marksOf(replies.value(entry.reply - 1), pastes.wordsIn(entry.text));
        if (entry.reply > 0 && !entry.review && turns.value(entry.turn - 1).wasCorrected == true)
            entry.marks.append({Mark::Level::Doubtful, Tr::tr("corrects the agent"), {}});
        if (entry.reply > 0) {
            const QList<Mark> newFacts = marksOf(facts, entry.turn);
            entry.newFacts = static_cast<int>(newFacts.size());
            entry.marks << newFacts;
        }
        if (entry.kind == Kind::Agent)
            addOutcomes(entry, detail);
        if (entry.kind == Kind::Note && entry.isLastWord && !detail.episode.resolvedByTurn.isEmpty())
            entry.treeResolves = detail.episode.resolvedByTurn.last();
        if (entry.review)
            entry.marks.prepend(markOf(*entry.review));
        entries << entry;
        notes.removeIf([&](const Note &note) {
            const bool belongsHere = entry.kind == Kind::Agent && note.turn == entry.turn
                                     && note.attemptId == detail.episode.attemptId;
            if (belongsHere)
                entries << entryOf(note, true);
            return belongsHere;
        });
    }
    addScanMarks(entries, detail.scanResults);
    for (qsizetype index = 0; const Note &note : std::as_const(notes))
        entries.insert(index++, entryOf(note, false));
    return entries;
}

} // namespace dwb
