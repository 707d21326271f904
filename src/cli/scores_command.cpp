#include "base/json.h"
#include "cli/command.h"
#include "cli/output.h"
#include "reading/score_wording.h"

namespace dwb::cli {
namespace {

QJsonObject scaleToJson(const ScaleSummary &scale)
{
    QJsonObject json = estimateToJson("mean", scale.mean);
    json["n"] = scale.count;
    json["distribution"] = toJsonArray(scale.distribution);
    return json;
}

QJsonObject standingsToJson(const ScoreSummary &summary, const QString &rubric)
{
    QJsonObject counts;
    for (const JudgementStatus status : allOf<JudgementStatus>())
        counts[nameOf(status)] = summary.statuses[rubric][status];
    return counts;
}

QJsonObject scoresToJson(const RunOverview &overview, const ScoreSummary &summary, const QStringList &scales)
{
    QJsonObject statuses;
    for (const QString &rubric : rubricsAmong(scales))
        statuses[rubric] = standingsToJson(summary, rubric);
    QJsonObject json{{"name", overview.run.name},
                     {"judge", orNull(overview.judgeName)},
                     {"dialogues", summary.dialogues},
                     {"status", statuses},
                     {"quality", estimateToJson("mean", summary.quality)},
                     {"local_share", orNull(summary.localShare)},
                     {"global_share", orNull(summary.globalShare)},
                     {"answered_rate", orNull(summary.answeredRate)},
                     {"dropped_rate", orNull(summary.droppedRate)},
                     {"correction_rate", orNull(summary.correctionRate)},
                     {"judge_cost_usd", orNull(overview.summary.judgeSpend.total())}};
    for (const QString &scale : scales) {
        QJsonObject figures = scaleToJson(summary.scales[scale]);
        if (isAddedScale(scale))
            figures["version"] = orNull(overview.run.scaleVersions[scale]);
        json[scale] = figures;
    }
    return json;
}

QJsonObject auditToJson(const RunOverview &overview, const ScoreSummary &summary,
                        const SimulatorReview &review)
{
    QJsonObject json = estimateToJson("defect_free_share", summary.defectFree.estimate);
    json["name"] = overview.run.name;
    json["judge"] = orNull(overview.judgeName);
    json["status"] = standingsToJson(summary, auditRubric);
    json["audited_dialogues"] = summary.defectFree.graded;
    json["defect_free_dialogues"] = summary.defectFree.resolved;
    json["audited_replies"] = summary.auditedReplies;
    for (const Check check : allOf<Check>())
        json[nameOf(check) + "_rate"] = orNull(summary.passRates[check]);
    json["tells_too_much_rate"] = orNull(summary.overtellingRate);
    json["false_dont_know_rate"] = orNull(summary.withholdingRate);
    json["replies"] = review.replies;
    json["drafts"] = review.drafts;
    json["revised_rate"] = orNull(ratio(review.changedDrafts, review.drafts));
    json["pasted_rate"] = orNull(ratio(review.pasted.size(), review.comparedReplies));
    QJsonArray pasted;
    for (const auto &[episode, reply, words] : review.pasted)
        pasted << QJsonObject{
            {"instance_id", episode.taskId}, {"repeat", episode.repeat}, {"reply", reply}, {"words", words}};
    json["pasted"] = pasted;
    return json;
}

Result<Exit> scores(const Invocation &call)
{
    printScores(DWB_TRY(findRuns(*call.workspace, call.database, call.given.value("RUN"))), call.json);
    return Exit::Done;
}

Result<Exit> audit(const Invocation &call)
{
    const QList<RunOverview> runs =
        DWB_TRY(findRuns(*call.workspace, call.database, call.given.value("RUN")));
    QJsonArray items;
    QList<QStringList> rows{headerOf(simulatorFigures({}, {}))};
    bool lacksJudge = false;
    for (const RunOverview &overview : runs) {
        const ScoreSummary summary = summarizeScores(overview.episodes);
        const SimulatorReview review = DWB_TRY(reviewSimulator(call.database, overview));
        items << auditToJson(overview, summary, review);
        rows << rowOf(overview.run.name, simulatorFigures(summary, review));
        lacksJudge = lacksJudge
                     || (overview.judgeName.isEmpty() && overview.run.isUnder(Condition::Dialogue)
                         && !overview.run.calibrates());
    }
    printJsonOrTable(call.json, items, rows);
    if (lacksJudge)
        printNote(Tr::tr("Defects are counted by a judge. For a run that has none, use dwb score."));
    return Exit::Done;
}

} // namespace

void printScores(const QList<RunOverview> &runs, bool json)
{
    const QStringList scales = scalesOfRuns(runs);
    QJsonArray items;
    QList<QStringList> rows{headerOf(scoreFigures({}, {}, scales)) << Tr::tr("JUDGE")};
    QStringList warnings;
    for (const RunOverview &overview : runs) {
        const ScoreSummary summary = summarizeScores(overview.episodes);
        items << scoresToJson(overview, summary, scales);
        rows << (rowOf(overview.run.name, scoreFigures(summary, overview.summary.judgeSpend, scales))
                 << overview.judgeName);
        QStringList rubrics = rubricsAmong(scales);
        // A person's own conversations have no simulated user to audit, and no suite to import.
        if (overview.run.isPersonal())
            rubrics.removeAll(auditRubric);
        for (const QString &gap : gapsIn(summary, rubrics) + countWarnings(overview.episodes))
            warnings << withArgs("%1: %2", overview.run.name, gap);
    }
    printJsonOrTable(json, items, rows);
    printWarnings(warnings + judgeMismatchIn(runs));
}

QList<Subcommand> scoreReportCommands()
{
    const Option runs = runsOption(Option::Kind::Repeated);
    return {{"scores", Tr::tr("Show runs' naturalness, coherence and dropped questions"), {runs}, scores},
            {"audit", Tr::tr("Show how well runs' simulated users kept to their part"), {runs}, audit}};
}

} // namespace dwb::cli
