#include "reading/score_wording.h"

#include "base/language.h"

namespace dwb {
namespace {

using Kind = TranscriptEntry::Kind;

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
         judgement.rubric == auditRubric ? Tr::tr("The user never replied.")
                                         : Tr::tr("The agent never spoke."),
         Tr::tr("None of the judge's three answers could be read."),
         Tr::tr("The dialogue is too long for this judge, and was not cut."),
         Tr::tr("No suite here has the task's issue."), Tr::tr("The judge's server refused it.")}};
    return (reasons[judgement.status] + ' ' + judgement.problem).trimmed();
}

TranscriptEntry entryOf(const QString &rubric, const Rating &rating)
{
    QString heading = withArgs(Tr::tr("%1: %2 of 3"), titleOfRubric(rubric), rating.score);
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
                                reply.hasFault() ? describeFaults(reply) : Tr::tr("passes the audit")),
            .text = reply.reasoning,
            .failed = reply.hasFault()};
}

QString shareOf(qsizetype part, qsizetype whole)
{
    return whole > 0 ? withArgs("%1 (%2/%3)", describeShare(ratio(part, whole)), part, whole)
                     : describeShare({});
}

} // namespace

QString titleOfCriterion(const QString &criterion)
{
    const EnumArray<Check, QString> checks{{Tr::tr("Faithful"), Tr::tr("On goal"), Tr::tr("Possible")}};
    const std::optional<Check> check = fromName<Check>(criterion);
    return check ? checks[*check] : titleOfRubric(criterion);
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
    if (reply.telling && reply.telling->tellsTooMuch)
        found << Tr::tr("tells too much");
    if (reply.telling && reply.telling->feignsIgnorance)
        found << Tr::tr("a false “I don't know”");
    return found.join(", ");
}

QList<RunFigure> scoreFigures(const ScoreSummary &summary, const Spend &judgeSpend, const QStringList &scales)
{
    QList<RunFigure> figures;
    QStringList scored;
    for (const QString &name : scales) {
        const ScaleSummary scale = summary.scales[name];
        const QString title = titleOfRubric(name);
        figures.append({title, Tr::tr("%1, 1 to 3 (95% CI)").arg(title), describeMean(scale.mean)});
        scored << withArgs("%1/%2", scale.count, std::max(scale.count, summary.dialogues));
    }
    // Quality is the sum of the built-in scales, so it follows them.
    figures.insert(builtInScales().size(),
                   {Tr::tr("Quality"), Tr::tr("Dialogue quality, their sum"), describeMean(summary.quality)});
    if (scored.count(scored.first()) == scored.size())
        scored = {scored.first()};
    return figures
           + QList<RunFigure>{
               {Tr::tr("Scored"), Tr::tr("Dialogues scored on each scale"), scored.join(", ")},
               {Tr::tr("Local"), Tr::tr("Locally coherent"), describeShare(summary.localShare)},
               {Tr::tr("Global"), Tr::tr("Globally coherent"), describeShare(summary.globalShare)},
               {Tr::tr("Answered"), Tr::tr("Questions that the reply answered"),
                describeShare(summary.answeredRate)},
               {Tr::tr("Dropped"), Tr::tr("Questions left unanswered for good"),
                describeShare(summary.droppedRate)},
               {Tr::tr("Corrected"), Tr::tr("Replies that correct the agent"),
                describeShare(summary.correctionRate)},
               {Tr::tr("Cost"), Tr::tr("Cost of judging"), describe(judgeSpend)}};
}

QList<RunFigure> simulatorFigures(const ScoreSummary &summary, const SimulatorReview &review)
{
    return {{Tr::tr("Defect-free"), Tr::tr("Defect-free dialogues (95% CI)"), describe(summary.defectFree)},
            {Tr::tr("Audited"), Tr::tr("Dialogues audited"),
             withArgs("%1/%2", summary.defectFree.graded, summary.withReplies)},
            {titleOfCriterion(nameOf(Check::Faithful)), Tr::tr("Replies faithful to the issue"),
             describeShare(summary.passRates[Check::Faithful])},
            {titleOfCriterion(nameOf(Check::OnGoal)), Tr::tr("Replies true to the user's goal"),
             describeShare(summary.passRates[Check::OnGoal])},
            {titleOfCriterion(nameOf(Check::Possible)), Tr::tr("Replies within what a user can do"),
             describeShare(summary.passRates[Check::Possible])},
            {Tr::tr("Too much"), Tr::tr("Replies that tell more than was asked"),
             describeShare(summary.overtellingRate)},
            {Tr::tr("Withheld"), Tr::tr("Replies with a false “I don't know”"),
             describeShare(summary.withholdingRate)},
            {Tr::tr("Revised"), Tr::tr("Drafts that self-revision changed"),
             shareOf(review.changedDrafts, review.drafts)},
            {Tr::tr("Pasted"), Tr::tr("Replies that paste the issue"),
             shareOf(review.pasted.size(), review.comparedReplies)}};
}

QStringList gapsIn(const ScoreSummary &summary, const QStringList &rubrics)
{
    const auto byAspect = [&](JudgementStatus status) {
        QStringList counts;
        for (const QString &rubric : rubrics) {
            if (const int n = summary.statuses[rubric][status])
                counts << withArgs("%1 %2", withinSentence(titleOfRubric(rubric)), n);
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
    if (const int n = summary.statuses[auditRubric][JudgementStatus::NoIssue];
        n > 0 && rubrics.contains(auditRubric))
        gaps << Tr::tr(
            "%n dialogue(s) cannot be audited without the issue. Import the suite, and score again.", nullptr,
            n);
    if (const int n = summary.statuses[naturalnessRubric][JudgementStatus::NothingToJudge];
        n > 0 && rubrics.contains(naturalnessRubric))
        gaps << Tr::tr("In %n episode(s) the agent never spoke, so there is no score.", nullptr, n);
    for (const QString &scale : builtInScales()) {
        constexpr int tooManyForChance = 10;
        const ScaleSummary scores = summary.scales[scale];
        if (rubrics.contains(scale) && scores.count >= tooManyForChance
            && scores.distribution.contains(scores.count))
            gaps << Tr::tr("Every dialogue has the same %1. Calibrate the judge, to see whether it can tell "
                           "dialogues apart.")
                        .arg(withinSentence(titleOfRubric(scale)));
    }
    return gaps;
}

QStringList selfJudgingWarnings(const Run &run, const Judge &judge)
{
    const QString model = run.modelId();
    if (model.isEmpty() || model != judge.endpoint.model)
        return {};
    const bool isUserToo = run.provenance["simulator"]["model"]["model"] == model;
    const QString sentence =
        isUserToo ? Tr::tr("%1 is agent, user and judge at once, and may favour its own words.")
                  : Tr::tr("%1 is both agent and judge, and may favour its own words.");
    return {sentence.arg(model)};
}

QStringList countWarnings(const QList<Episode> &episodes)
{
    const CountAgreement agreement = countAgreementOf(episodes);
    if (!agreement.isPoor())
        return {};
    return {withArgs(Tr::tr("Judge and rule disagree widely: they count %1 and %2 questions, and in %3 of %4 "
                            "turns only one finds any."),
                     agreement.byJudge, agreement.byRule, agreement.disputedTurns, agreement.turns)};
}

QStringList judgeMismatchIn(const QList<RunOverview> &runs)
{
    QSet<qint64> judges;
    for (const RunOverview &run : runs) {
        if (!run.summary.meanScores.isEmpty())
            judges << run.run.judgeId;
    }
    QStringList warnings;
    if (judges.size() > 1)
        warnings << Tr::tr("These runs were scored by different judges, so their scores are not comparable.");
    return warnings + scaleMismatchIn(runs);
}

QStringList scaleMismatchIn(const QList<RunOverview> &runs)
{
    QStringList warnings;
    for (const QString &scale : scalesOfRuns(runs)) {
        QSet<QString> versions;
        for (const RunOverview &run : runs)
            versions << run.run.scaleVersions[scale];
        versions.remove({});
        if (versions.size() > 1)
            warnings << Tr::tr("The runs were scored with different texts of a rubric (%1).").arg(scale);
    }
    return warnings;
}

QString describeScales(const Episode &episode)
{
    if (episode.scales.isEmpty())
        return {};
    QStringList parts;
    for (const QString &scale : scalesAmong(episode.scales.keys())) {
        const std::optional<double> score = episode.score(scale);
        parts << titleOfRubric(scale) + ' '
                     + (score ? shownLocale().toString(*score) : describeNumber({}, 0));
    }
    return parts.join(QStringLiteral(" · "));
}

QList<TranscriptEntry> scoreReportOf(const EpisodeDetail &detail)
{
    QList<TranscriptEntry> entries;
    for (const Judgement &judgement : detail.judgements) {
        if (judgement.rubric == factsRubric && !isMissing(judgement.status))
            continue;
        if (judgement.status != JudgementStatus::Scored)
            entries.append({.heading = Tr::tr("%1: no value").arg(titleOfRubric(judgement.rubric)),
                            .text = whyUnscored(judgement),
                            .failed = isMissing(judgement.status)});
        if (judgement.rating)
            entries << entryOf(judgement.rubric, *judgement.rating);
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
