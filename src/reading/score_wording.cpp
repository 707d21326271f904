#include "reading/score_wording.h"

#include "base/language.h"

namespace dwb {
namespace {

using Kind = TranscriptEntry::Kind;

QString describe(Aspect aspect)
{
    const EnumArray<Aspect, QString> titles{
        {Tr::tr("Naturalness"), Tr::tr("Coherence"), Tr::tr("Turns"), Tr::tr("Audit"), Tr::tr("Facts")}};
    return titles[aspect];
}

QString describe(TurnKind kind)
{
    const EnumArray<TurnKind, QString> titles{
        {Tr::tr("asks for information"), Tr::tr("asks for approval"), Tr::tr("reports"), Tr::tr("other")}};
    return titles[kind];
}

QString whyUnscored(const Judgement &judgement)
{
    const EnumArray<JudgementStatus, QString> reasons{
        {Tr::tr("It is to be judged again."), QString(),
         judgement.aspect == Aspect::Audit ? Tr::tr("The user never replied.")
                                           : Tr::tr("The agent never spoke."),
         Tr::tr("None of the judge's three answers could be read."),
         Tr::tr("The dialogue is too long for this judge, and was not cut."),
         Tr::tr("No suite here has the task's issue."), Tr::tr("The judge's server refused it.")}};
    return (reasons[judgement.status] + ' ' + judgement.problem).trimmed();
}

TranscriptEntry entryOf(Aspect aspect, const Rating &rating)
{
    QString heading = withArgs(Tr::tr("%1: %2 of 3"), describe(aspect), rating.score);
    if (rating.isLocal && rating.isLocal != rating.isGlobal)
        heading = (*rating.isLocal ? Tr::tr("%1 (local, not global)") : Tr::tr("%1 (global, not local)"))
                      .arg(heading);
    return {.kind = Kind::Note, .heading = heading, .text = rating.reasoning};
}

TranscriptEntry entryOf(qsizetype number, const JudgedTurn &turn)
{
    QStringList lines;
    for (const JudgedQuestion &question : turn.questions)
        lines << withArgs(QStringLiteral("• %1 (%2)"), question.text, dwb::describe(question.fate));
    if (turn.wasCorrected == true)
        lines << Tr::tr("The reply corrects the agent.");
    return {.kind = Kind::Note,
            .heading = withArgs(Tr::tr("Turn %1: %2"), number, describe(turn.kind)),
            .text = lines.join('\n'),
            .failed = std::ranges::count(turn.questions, QuestionFate::Dropped, &JudgedQuestion::fate) > 0};
}

TranscriptEntry entryOf(qsizetype number, const AuditedReply &reply)
{
    return {.kind = Kind::Note,
            .heading = withArgs(Tr::tr("Reply %1: %2"), number,
                                reply.failed.isEmpty() ? Tr::tr("passes the audit") : describeFaults(reply)),
            .text = reply.reasoning,
            .failed = !reply.failed.isEmpty()};
}

QString shareOf(qsizetype part, qsizetype whole)
{
    return whole > 0 ? withArgs("%1 (%2/%3)", describeShare(ratio(part, whole)), part, whole)
                     : describeShare({});
}

} // namespace

QString describe(Criterion criterion)
{
    const EnumArray<Criterion, QString> titles{{Tr::tr("Naturalness"), Tr::tr("Coherence"),
                                                Tr::tr("Faithful"), Tr::tr("On goal"), Tr::tr("Possible")}};
    return titles[criterion];
}

QString describe(QuestionFate fate)
{
    const EnumArray<QuestionFate, QString> titles{
        {Tr::tr("answered"), Tr::tr("unanswered, asked again"), Tr::tr("dropped"), Tr::tr("no reply")}};
    return titles[fate];
}

QString describeFaults(const AuditedReply &reply)
{
    const EnumArray<Check, QString> faults{
        {Tr::tr("not faithful"), Tr::tr("off its goal"), Tr::tr("not possible")}};
    QStringList found;
    for (const Check check : reply.failed)
        found << faults[check];
    return found.join(", ");
}

QList<Measure> scoreMeasures(const ScoreSummary &summary, const Spend &judgeSpend)
{
    const auto scored = [&](const ScaleSummary &scale) {
        return withArgs("%1/%2", scale.count, std::max(scale.count, summary.dialogues));
    };
    return {
        {Tr::tr("Naturalness"), Tr::tr("Naturalness, 1 to 3 (95% CI)"),
         describeMean(summary.naturalness.mean)},
        {Tr::tr("Coherence"), Tr::tr("Coherence, 1 to 3 (95% CI)"), describeMean(summary.coherence.mean)},
        {Tr::tr("Quality"), Tr::tr("Dialogue quality, their sum"), describeMean(summary.quality)},
        {Tr::tr("Scored"), Tr::tr("Dialogues scored on each scale"),
         summary.naturalness.count == summary.coherence.count
             ? scored(summary.naturalness)
             : scored(summary.naturalness) + ", " + scored(summary.coherence)},
        {Tr::tr("Local"), Tr::tr("Locally coherent"), describeShare(summary.localShare)},
        {Tr::tr("Global"), Tr::tr("Globally coherent"), describeShare(summary.globalShare)},
        {Tr::tr("Answered"), Tr::tr("Questions that the reply answered"),
         describeShare(summary.answeredRate)},
        {Tr::tr("Dropped"), Tr::tr("Questions left unanswered for good"), describeShare(summary.droppedRate)},
        {Tr::tr("Corrected"), Tr::tr("Replies that correct the agent"),
         describeShare(summary.correctionRate)},
        {Tr::tr("Cost"), Tr::tr("Cost of judging"), describe(judgeSpend)}};
}

QList<Measure> simulatorMeasures(const ScoreSummary &summary, const SimulatorReview &review)
{
    return {{Tr::tr("Defect-free"), Tr::tr("Defect-free dialogues (95% CI)"), describe(summary.defectFree)},
            {Tr::tr("Audited"), Tr::tr("Dialogues audited"),
             withArgs("%1/%2", summary.defectFree.graded, summary.withReplies)},
            {describe(Criterion::Faithful), Tr::tr("Replies faithful to the issue"),
             describeShare(summary.passRates[Check::Faithful])},
            {describe(Criterion::OnGoal), Tr::tr("Replies true to the user's goal"),
             describeShare(summary.passRates[Check::OnGoal])},
            {describe(Criterion::Possible), Tr::tr("Replies within what a user can do"),
             describeShare(summary.passRates[Check::Possible])},
            {Tr::tr("Revised"), Tr::tr("Drafts that self-revision changed"),
             shareOf(review.changedDrafts, review.drafts)},
            {Tr::tr("Pasted"), Tr::tr("Replies that paste the issue"),
             shareOf(review.pasted.size(), review.comparedReplies)}};
}

QStringList gapsIn(const ScoreSummary &summary, const QList<Aspect> &aspects)
{
    const auto byAspect = [&](JudgementStatus status) {
        QStringList counts;
        for (const Aspect aspect : aspects) {
            if (const int n = summary.statuses[aspect][status])
                counts << withArgs("%1 %2", withinSentence(describe(aspect)), n);
        }
        return counts.join(", ");
    };
    QStringList gaps;
    if (const QString counts = byAspect(JudgementStatus::Unreadable); !counts.isEmpty())
        gaps << Tr::tr("Missing, since the judge's answers could not be read: %1.").arg(counts);
    if (const QString counts = byAspect(JudgementStatus::TooLong); !counts.isEmpty())
        gaps << Tr::tr("Missing, since the dialogue is too long for the judge: %1.").arg(counts);
    if (const QString counts = byAspect(JudgementStatus::Refused); !counts.isEmpty())
        gaps << Tr::tr("Missing, since the judge's server refused the dialogue: %1.").arg(counts);
    if (const int n = summary.statuses[Aspect::Audit][JudgementStatus::NoIssue];
        n > 0 && aspects.contains(Aspect::Audit))
        gaps << Tr::tr(
            "%n dialogue(s) cannot be audited without the issue. Import the suite, and score again.", nullptr,
            n);
    if (const int n = summary.statuses[Aspect::Naturalness][JudgementStatus::NothingToJudge];
        n > 0 && aspects.contains(Aspect::Naturalness))
        gaps << Tr::tr("In %n episode(s) the agent never spoke, so there is no score.", nullptr, n);
    return gaps;
}

QStringList judgeMismatchIn(const QList<RunOverview> &runs)
{
    QSet<qint64> judges;
    for (const RunOverview &run : runs) {
        if (run.summary.naturalness || run.summary.coherence)
            judges << run.run.judgeId;
    }
    if (judges.size() < 2)
        return {};
    return {Tr::tr("These runs were scored by different judges, so their scores are not comparable.")};
}

QString describeScales(const Episode &episode)
{
    const auto number = [](std::optional<double> score) {
        return score ? shownLocale().toString(*score) : describeNumber({}, 0);
    };
    return episode.naturalness || episode.coherence
               ? Tr::tr("Naturalness %1 · Coherence %2")
                     .arg(number(episode.naturalness), number(episode.coherence))
               : QString();
}

QList<TranscriptEntry> scoreReportOf(const EpisodeDetail &detail)
{
    QList<TranscriptEntry> entries;
    for (const Judgement &judgement : detail.judgements) {
        if (judgement.aspect == Aspect::Facts && !isMissing(judgement.status))
            continue;
        if (judgement.status != JudgementStatus::Scored)
            entries.append({.heading = Tr::tr("%1: no value").arg(describe(judgement.aspect)),
                            .text = whyUnscored(judgement),
                            .failed = isMissing(judgement.status)});
        if (judgement.rating)
            entries << entryOf(judgement.aspect, *judgement.rating);
        for (qsizetype number = 0; const JudgedTurn &turn : judgement.turns)
            entries << entryOf(++number, turn);
        for (qsizetype number = 0; const AuditedReply &reply : judgement.replies)
            entries << entryOf(++number, reply);
    }
    if (!detail.judgements.isEmpty())
        entries.append({.heading = Tr::tr("Judged by %1").arg(detail.judgeName)});
    return entries;
}

} // namespace dwb
