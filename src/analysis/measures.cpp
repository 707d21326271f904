#include "analysis/measures.h"

#include "analysis/asking.h"
#include "base/result.h"

namespace dwb {
namespace {

using Kind = Measure::Kind;
using Number = std::optional<double>;

// Without a counter, it is the judge once that has read the episode's turns, and until then the rule.
Measure::Value askingValue(const QString &key, std::optional<Counter> counter = {})
{
    return [ofQuestions = key == "questions", counter](const Episode &episode) {
        const std::optional<DialogueMeasures> counts =
            measuresBy(counter ? *counter : bestCounter({episode}), episode);
        if (!counts)
            return Number();
        return Number(ofQuestions ? counts->questions() : counts->seekingTurns);
    };
}

// Only an audit that was asked about these faults has counted them.
Measure tellingCount(const QString &key, int Scores::*count)
{
    const auto compute = [count](const Episode &episode) {
        return episode.scores && episode.scores->tellingReplies > 0 ? Number((*episode.scores).*count)
                                                                    : Number();
    };
    return {key, Kind::Count, compute, withArgs("iif(telling_replies > 0, %1, NULL)", key)};
}

QList<Measure> factMeasures()
{
    const auto valueOf = [](Number (FactTally::*figure)() const) {
        return [figure](const Episode &episode) {
            const std::optional<FactTally> facts = episode.scores ? episode.scores->facts : std::nullopt;
            return facts ? ((*facts).*figure)() : Number();
        };
    };
    const QString recall = "(SELECT avg(value > 0) FROM json_each(fact_tally, '$.needed_turns'))";
    const QString yield =
        "coalesce(1.0 * (fact_tally ->> 'fruitful_questions') / (fact_tally ->> 'questions'), 0)";
    return {{"fact_recall",
             Kind::Fraction,
             valueOf(&FactTally::recall),
             recall,
             {},
             QT_TRANSLATE_NOOP("dwb::Tr", "Share of facts recovered")},
            {"fact_f1",
             Kind::Fraction,
             valueOf(&FactTally::f1),
             withArgs("iif(%1 = 0, 0, 2 * %1 * %2 / (%1 + %2))", recall, yield),
             {},
             QT_TRANSLATE_NOOP("dwb::Tr", "Fact F1")}};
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
    const auto knownPart = [spend](const Episode &episode) {
        const Spend &spent = episode.*spend;
        return spent.knownUsd > 0 ? spent.knownUsd : spent.total();
    };
    return {.key = key,
            .kind = Kind::Money,
            .compute = [spend](const Episode &episode) { return (episode.*spend).total(); },
            .sql = withArgs("iif(%1_usd = 0 AND %1_unknown_calls > 0, NULL, %1_usd)", payer),
            .knownPart = knownPart};
}

Measure agentCost()
{
    Measure measure = cost("cost_usd", &Episode::agentSpend, "agent");
    measure.uses = Measure::InList | Measure::InLeaderboard;
    measure.sourceTitle = QT_TRANSLATE_NOOP("dwb::Tr", "Cost");
    return measure;
}

// An import does not say which of its replies were reviews.
Measure reviewMeasure(const QString &key, double (*valueOf)(const DialogueMeasures &), const QString &sql,
                      const QByteArray &title)
{
    const auto compute = [valueOf](const Episode &episode) {
        return episode.measures && !episode.isImported ? Number(valueOf(*episode.measures)) : Number();
    };
    return {key,     Kind::Count,
            compute, withArgs("iif(imported OR measures IS NULL, NULL, coalesce(%1, 0))", sql),
            {},      title};
}

QList<Measure> reviewMeasures()
{
    return {{"resolved_before_review",
             Kind::Share,
             &Episode::resolvedBeforeReview,
             "resolved_before_review",
             {},
             QT_TRANSLATE_NOOP("dwb::Tr", "Resolved before review")},
            reviewMeasure(
                "reviews", [](const DialogueMeasures &counts) -> double { return counts.reviews; },
                "measures ->> 'reviews'", QT_TRANSLATE_NOOP("dwb::Tr", "Reviews")),
            reviewMeasure(
                "review_effort", [](const DialogueMeasures &counts) { return counts.reviewEffort(); },
                "(measures ->> 'correcting') + 0.2 * (measures ->> 'nudging')",
                QT_TRANSLATE_NOOP("dwb::Tr", "Effort of reviewing"))};
}

QList<Measure> turnTreeMeasures()
{
    const auto first = [](const Episode &episode) {
        const qsizetype place = episode.resolvedByTurn.indexOf(true);
        return place < 0 ? Number() : Number(place + 1);
    };
    const auto turnsAfter = [](const Episode &episode) {
        const qsizetype place = episode.resolvedByTurn.indexOf(true);
        return place < 0 ? Number() : Number(episode.resolvedByTurn.size() - place - 1);
    };
    const auto wasBroken = [](const Episode &episode) {
        const QList<bool> &trees = episode.resolvedByTurn;
        return trees.isEmpty() ? Number() : Number(trees.contains(true) && !trees.last());
    };
    const QString firstSql = "nullif(instr(resolved_by_turn, '1'), 0)";
    return {{"first_resolving_turn",
             Kind::Ratio,
             first,
             firstSql,
             {},
             QT_TRANSLATE_NOOP("dwb::Tr", "First resolving turn")},
            {"turns_after_resolving",
             Kind::Ratio,
             turnsAfter,
             "length(resolved_by_turn) - " + firstSql,
             {},
             QT_TRANSLATE_NOOP("dwb::Tr", "Turns after resolving")},
            {"resolved_then_broken",
             Kind::Share,
             wasBroken,
             "(resolved_by_turn GLOB '*1*0')",
             {},
             QT_TRANSLATE_NOOP("dwb::Tr", "Resolved, then broken")}};
}

QList<Measure> builtInMeasures()
{
    const auto questionsByRule = [](const Episode &episode) {
        return episode.measures ? Number(episode.measures->questions()) : Number();
    };
    const QString sumOver = "iif(measures IS NULL, NULL, (SELECT total(value) FROM %1))";
    const QList<Measure> table{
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
        {"questions", Kind::Count, askingValue("questions"), sumOver.arg(questionsByTurnSql()),
         Measure::InList, QT_TRANSLATE_NOOP("dwb::Tr", "Questions")},
        agentCost(),
        {"user_replies", Kind::Count, &Episode::userReplies, "user_replies"},
        {"seconds", Kind::Seconds, &Episode::seconds, "seconds"},
        {"questions_by_rule", Kind::Count, questionsByRule,
         sumOver.arg("json_each(measures, '$.questions')")},
        {"information_seeking_turns", Kind::Count, askingValue("information_seeking_turns"),
         "iif(statuses ->> 'turns' = 'scored', seeking_turns, measures ->> 'seeking_turns')"},
        judgedCount("dropped_questions", turnsRubric, &Scores::droppedQuestions, "dropped_questions"),
        judgedCount("corrections", turnsRubric, &Scores::correctedTurns, "corrected_turns"),
        judgedCount("defective_replies", auditRubric, &Scores::defectiveReplies, "defective_replies"),
        cost("user_cost_usd", &Episode::userSpend, "user"),
        cost("judge_cost_usd", &Episode::judgeSpend, "judge"),
        tellingCount("overtelling_replies", &Scores::overtellingReplies),
        tellingCount("withholding_replies", &Scores::withholdingReplies),
    };
    return table + factMeasures() + reviewMeasures() + turnTreeMeasures();
}

} // namespace

QString Measure::title() const
{
    if (kind == Kind::Scale)
        return titleOfRubric(key);
    if (!scan.isEmpty())
        return key == scan ? titleOfScan(scan)
                           : withArgs("%1: %2", titleOfScan(scan), titleOfScan(key.section('.', 1)));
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

Quantity Measure::quantity() const
{
    if (kind == Kind::Share || kind == Kind::Fraction)
        return Quantity::Share;
    return kind == Kind::Money ? Quantity::Money : Quantity::Number;
}

std::optional<double> Measure::range() const
{
    if (kind == Kind::Scale)
        return highestScore - lowestScore;
    return quantity() == Quantity::Share ? Number(1) : Number();
}

Measure::Value Measure::counted() const
{
    // The rate is the only measure that a missing episode can be counted into.
    if (kind == Kind::Scale || kind == Kind::Fraction || key == "resolved" || !scan.isEmpty())
        return compute;
    return [value = knownPart ? knownPart : compute](const Episode &episode) {
        return episode.hasVerdict() ? value(episode) : std::nullopt;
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

Measure countedAlike(Measure measure, const QList<Episode> &episodes)
{
    if (measure.hasCounter())
        measure.compute = askingValue(measure.key, bestCounter(episodes));
    return measure;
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
