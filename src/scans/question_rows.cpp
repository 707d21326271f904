#include "scans/question_rows.h"

#include "analysis/worth.h"
#include "formats/experiment/scan_file.h"
#include "reading/worths.h"
#include "scans/record.h"
#include "store/judgements.h"
#include "store/scan_results.h"

namespace dwb {
namespace {

QString replyToTurn(const ScanRecord &record, int turn)
{
    QStringList replies;
    for (const RecordPassage &passage : record.passages) {
        if (passage.place.kind == RecordPlace::Kind::Reply && passage.turn == turn)
            replies << passage.text;
    }
    return replies.join("\n\n");
}

void addAnswersTo(QuestionRow &row, const ScanResult &result)
{
    // Later rules may count other questions than were scanned, so the text must be the same too.
    const auto answer = std::ranges::find(result.answers, row.question, &ScanAnswer::item);
    if (answer == result.answers.end() || !answer->isAnswered())
        return;
    if (result.scan.name == questionKindScan) {
        row.kind = answer->value;
    } else if (result.scan.name == repoCouldAnswerScan) {
        row.repoCouldAnswer = answer->value == yesAnswer;
    } else if (result.scan.name == questionAnsweredScan && !row.reply.isEmpty()) {
        row.wasAnswered = answer->value == yesAnswer;
        if (answer->place && answer->place->kind == RecordPlace::Kind::Reply)
            row.yield = answer->quote;
    }
}

Result<std::optional<FactTrace>> factTraceOf(Database &database, const Run &run, const Episode &episode)
{
    if (!episode.scores || !episode.scores->facts)
        return std::nullopt;
    for (const Judgement &judgement :
         DWB_TRY(loadJudgements(database, episode.attemptId.value_or(0), run.judgeId))) {
        if (judgement.trace)
            return judgement.trace;
    }
    return std::nullopt;
}

Result<QList<QuestionRow>> questionRowsOf(Database &database, const Run &run, const Episode &episode)
{
    const ScanRecord record = DWB_TRY(loadScanRecord(database, {.unit = ScanUnit::Question}, run, episode));
    const QList<ScanResult> results = DWB_TRY(loadScanResults(database, episode.id));
    const std::optional<FactTrace> trace = DWB_TRY(factTraceOf(database, run, episode));
    QList<QuestionRow> rows;
    for (const ScanItem &item : record.items) {
        QuestionRow row{episode.id,
                        run.id,
                        episode.taskId,
                        episode.repeat,
                        episode.resolved,
                        item,
                        replyToTurn(record, item.turn)};
        const QList<ScanItem> alike = record.itemsLike(item);
        row.thing = alike.size() > 1 ? static_cast<int>(alike.indexOf(item)) + 1 : 0;
        if (row.reply.isEmpty())
            row.wasAnswered = false;
        if (trace)
            row.newFacts = static_cast<int>(std::ranges::count(trace->facts, item.turn, &TracedFact::turn));
        for (const ScanResult &result : results)
            addAnswersTo(row, result);
        rows << row;
    }
    return rows;
}

} // namespace

Result<QList<QuestionRow>> loadQuestionRows(Database &database, const ChosenEpisodes &chosen, qsizetype most)
{
    QList<QuestionRow> rows;
    for (const Episode &episode : chosen.episodes) {
        if (rows.size() >= most)
            break;
        if (episode.measures && episode.measures->questions() > 0)
            rows << DWB_TRY(questionRowsOf(database, chosen.runs[episode.runId], episode));
    }
    QMap<std::pair<qint64, int>, Worth> worths; // By episode and turn.
    for (const Run &run : chosen.runs) {
        for (const TurnWorth &ofTurn : DWB_TRY(loadTurnWorths(database, run)))
            worths[{ofTurn.episodeId, ofTurn.turn}] = ofTurn.worth;
    }
    for (QuestionRow &row : rows) {
        if (const Worth worth = worths.value({row.episodeId, row.question.turn}); estimateOf(worth))
            row.worth = worth;
    }
    return rows;
}

QJsonObject toJson(const QuestionRow &row, const QString &runName)
{
    return {{"run", runName},
            {"instance_id", row.taskId},
            {"repeat", row.repeat},
            {"resolved", orNull(row.resolved)},
            {"turn", row.question.turn},
            {"question", row.question.question},
            {"text", row.question.text},
            {"reply", orNull(row.reply)},
            {"kind", orNull(row.kind)},
            {"repo_could_answer", orNull(row.repoCouldAnswer)},
            {"answered", orNull(row.wasAnswered)},
            {"yield", orNull(row.yield)},
            {"new_facts", orNull(row.newFacts)},
            {"worth", row.worth ? estimateOf(*row.worth).value_or(Estimate()).value : QJsonValue()}};
}

} // namespace dwb
