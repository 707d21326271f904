#include "analysis/measures.h"

#include "analysis/asking.h"
#include "base/result.h"

namespace dwb {
namespace {

using Kind = Measure::Kind;
using Number = std::optional<double>;

// The judge's count once it has read the turns, and until then the rule's.
std::optional<DialogueMeasures> bestCounts(const Episode &episode)
{
    return measuresBy(bestCounter({episode}), episode);
}

Measure judgedCount(const QString &key, const QString &rubric, int Scores::*count, const QString &column)
{
    const auto compute = [rubric, count](const Episode &episode) {
        return episode.scores && episode.scores->has(rubric) ? Number((*episode.scores).*count) : Number();
    };
    return {key, Kind::Count, compute,
            withArgs("iif(statuses ->> '%1' = 'scored', %2, NULL)", rubric, column)};
}

// A list sorts a cost that is partly unknown by its known part.
Measure cost(const QString &key, Spend Episode::*spend, const QString &payer)
{
    return {key, Kind::Money, [spend](const Episode &episode) { return (episode.*spend).total(); },
            withArgs("iif(%1_usd = 0 AND %1_unknown_calls > 0, NULL, %1_usd)", payer)};
}

Measure agentCost()
{
    Measure measure = cost("cost_usd", &Episode::agentSpend, "agent");
    measure.uses = Measure::InList | Measure::InLeaderboard;
    measure.sourceTitle = QT_TRANSLATE_NOOP("dwb::Tr", "Cost");
    return measure;
}

QList<Measure> builtInMeasures()
{
    const auto questions = [](const Episode &episode) {
        const std::optional<DialogueMeasures> counts = bestCounts(episode);
        return counts ? Number(counts->questions()) : Number();
    };
    const auto seekingTurns = [](const Episode &episode) {
        const std::optional<DialogueMeasures> counts = bestCounts(episode);
        return counts ? Number(counts->seekingTurns) : Number();
    };
    const auto questionsByRule = [](const Episode &episode) {
        return episode.measures ? Number(episode.measures->questions()) : Number();
    };
    const QString sumOver = "iif(measures IS NULL, NULL, (SELECT total(value) FROM %1))";
    return {
        {.key = "resolved",
         .kind = Kind::Share,
         .compute = &Episode::resolved,
         .sql = "resolved",
         .uses = Measure::InTests,
         .sourceTitle = QT_TRANSLATE_NOOP("dwb::Tr", "Resolve rate"),
         .summaryKey = "resolve_rate"},
        {"turns", Kind::Count, &Episode::turns, "turns", Measure::InList | Measure::InLeaderboard,
         QT_TRANSLATE_NOOP("dwb::Tr", "Turns")},
        {"steps", Kind::Count, &Episode::steps, "steps", Measure::InLeaderboard,
         QT_TRANSLATE_NOOP("dwb::Tr", "Steps")},
        {"questions", Kind::Count, questions, sumOver.arg(questionsByTurnSql()), Measure::InList,
         QT_TRANSLATE_NOOP("dwb::Tr", "Questions")},
        agentCost(),
        {"user_replies", Kind::Count, &Episode::userReplies, "user_replies"},
        {"seconds", Kind::Seconds, &Episode::seconds, "seconds"},
        {"questions_by_rule", Kind::Count, questionsByRule,
         sumOver.arg("json_each(measures, '$.questions')")},
        {"information_seeking_turns", Kind::Count, seekingTurns,
         "iif(statuses ->> 'turns' = 'scored', seeking_turns, measures ->> 'seeking_turns')"},
        judgedCount("dropped_questions", turnsRubric, &Scores::droppedQuestions, "dropped_questions"),
        judgedCount("corrections", turnsRubric, &Scores::correctedTurns, "corrected_turns"),
        judgedCount("defective_replies", auditRubric, &Scores::defectiveReplies, "defective_replies"),
        cost("user_cost_usd", &Episode::userSpend, "user"),
        cost("judge_cost_usd", &Episode::judgeSpend, "judge"),
    };
}

} // namespace

QString Measure::title() const
{
    if (kind == Kind::Scale)
        return titleOfRubric(key);
    return sourceTitle.isEmpty() ? key : Tr::tr(sourceTitle.constData());
}

QString Measure::heading() const
{
    return sourceHeading.isEmpty() ? title() : Tr::tr(sourceHeading.constData());
}

std::optional<double> Measure::of(const Episode &episode) const
{
    return episode.attemptId ? compute(episode) : std::nullopt;
}

Measure::Value Measure::counted() const
{
    if (kind == Kind::Scale)
        return compute;
    return [value = compute](const Episode &episode) {
        return episode.resolved ? value(episode) : std::nullopt;
    };
}

QList<Measure> &measures()
{
    static QList<Measure> table = builtInMeasures();
    return table;
}

Measure scaleMeasure(const QString &scale)
{
    const QHash<QString, QByteArray> headings{{naturalnessRubric, QT_TRANSLATE_NOOP("dwb::Tr", "Nat.")},
                                              {coherenceRubric, QT_TRANSLATE_NOOP("dwb::Tr", "Coh.")}};
    // The name may come from someone else's workspace, and only a plain one is safe to put into SQL.
    const QString sql = withArgs(R"(
        iif(judge_id IS NULL,
            imported_ratings ->> '$."%1"',
            ratings ->> ('$."%1' || coalesce('@' || (scale_versions ->> '$."%1"'), '') || '"')))",
                                 isScale(scale) ? scale : QString("none"));
    return {.key = scale,
            .kind = Kind::Scale,
            .compute = [scale](const Episode &episode) { return episode.score(scale); },
            .sql = sql,
            .uses = Measure::InList | Measure::InLeaderboard | Measure::InTests,
            .sourceHeading = headings.value(scale)};
}

QList<Measure> measuresFor(Measure::Use use, const QStringList &scales)
{
    QList<Measure> chosen = measures();
    for (const QString &scale : scales)
        chosen << scaleMeasure(scale);
    chosen.removeIf([use](const Measure &measure) { return !measure.uses.testFlag(use); });
    return chosen;
}

std::optional<Measure> findMeasure(const QString &key)
{
    for (const Measure &measure : std::as_const(measures())) {
        if (measure.key == key)
            return measure;
    }
    return isScale(key) ? std::optional(scaleMeasure(key)) : std::nullopt;
}

Measure measureNamed(const QString &key)
{
    return findMeasure(key).value_or(Measure());
}

QStringList scalesIn(const QList<Episode> &episodes)
{
    QSet<QString> names;
    for (const Episode &episode : episodes) {
        for (const auto &[scale, score] : episode.scales.asKeyValueRange())
            names << scale;
        for (const QString &id : episode.awaitedRubrics)
            names << nameInRubricId(id);
        for (const QString &rubric : episode.scores.value_or(Scores()).statuses.keys())
            names << rubric;
    }
    return scalesAmong(names.values());
}

QString questionsByTurnSql()
{
    return R"(
        json_each(iif(statuses ->> 'turns' = 'scored',
                      '[' || replace(questions_by_turn, ' ', ',') || ']',
                      measures -> 'questions')))";
}

} // namespace dwb
