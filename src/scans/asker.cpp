#include "scans/asker.h"

#include "llm/reading_answers.h"
#include "scans/patterns.h"
#include "scoring/fence.h"
#include "store/scan_results.h"
#include "store/side_calls.h"

namespace dwb {
namespace {

// No model takes more, so a longer request is not even sent.
constexpr qsizetype longestScanRequest = 8'000'000;

// Stores each request at once, and holds its outcome back until the next request or the answer.
class HeldCall
{
public:
    HeldCall(Workspace &workspace, CallSubject subject)
        : m_workspace(workspace), m_subject(std::move(subject))
    {
    }

    Result<void> record(const Event &event)
    {
        if (!std::holds_alternative<event::Request>(event)) {
            m_outcome = event;
            return {};
        }
        return commitWith(
            [&](Database &database) { return storeSideCall(database, m_subject, event, m_callId); });
    }

    Result<void> commitWith(const Writer::Job &job)
    {
        const std::optional<Event> outcome = std::exchange(m_outcome, std::nullopt);
        return m_workspace.write([&](Database &database) -> Result<void> {
            if (outcome)
                DWB_TRY(storeSideCall(database, m_subject, *outcome, m_callId));
            return job(database);
        });
    }

private:
    Workspace &m_workspace;
    CallSubject m_subject;
    qint64 m_callId = 0;
    std::optional<Event> m_outcome;
};

// An error that is this transcript's own becomes a missing answer.
Result<ScanAnswer> missingBecauseOf(const Error &error, bool hasWorked)
{
    const auto missing = [&](AnswerStatus status) {
        return ScanAnswer{.status = status, .reasoning = error.message};
    };
    if (error.kind == ErrorKind::ContextOverflow)
        return missing(AnswerStatus::TooLong);
    if (error.kind == ErrorKind::MalformedReply)
        return missing(AnswerStatus::Unreadable);
    // A model that has never answered is more likely set up wrongly.
    if (error.kind == ErrorKind::Refused || (error.kind == ErrorKind::Failed && hasWorked))
        return missing(AnswerStatus::Refused);
    return tl::unexpected(error);
}

} // namespace

QString recipeOf(const Scanner &scanner, const ScanQuestion &question)
{
    QJsonArray texts{QString::fromUtf8(question.request.schema)};
    for (const Message &message : question.request.messages)
        texts << message.text;
    return hashWithModel(scanner.endpoint, texts);
}

Result<ScanAnswer> ScanAsker::ask(const Episode &episode, const ScanQuestion &question) const
{
    if (question.characters() > longestScanRequest)
        return ScanAnswer{.status = AnswerStatus::TooLong,
                          .reasoning = withArgs("It has over %1 characters.", longestScanRequest)};
    const QString recipe = recipeOf(scanner, question);
    const std::optional<ScanAnswer> earlier = DWB_TRY(findScanReply(database, episode.id, recipe));
    if (earlier && (earlier->isAnswered() || !retriesMissing))
        return *earlier;

    const qint64 attemptId = episode.attemptId.value_or(0);
    HeldCall call(workspace, {.attemptId = attemptId, .scannerKey = scanner.key});
    const EventSink sink =
        stopRules.metered({access.endpoint}, [&](const Event &event) { return call.record(event); });
    ChatClient model(access, caller, network, sink, cancellation);
    const auto read = [&](const event::Response &response) {
        return finishedText(response).and_then(question.read);
    };
    Result<ScanAnswer> answer =
        askAndRead<ScanAnswer>(model, question.request, read, scanner.prompts.text("judge/again.md"));
    if (!answer)
        answer = missingBecauseOf(answer.error(), hasAnsweredAnything(database, scanner.id).value_or(false));
    DWB_TRY(call.commitWith([&](Database &writer) {
        return answer ? storeScanReply(writer, attemptId, recipe, *answer) : Result<void>();
    }));
    return answer;
}

Result<void> ScanAsker::scan(const Run &run, const Episode &episode) const
{
    const ScanRecord record = DWB_TRY(loadScanRecord(database, scanner.scan, run, episode));
    QList<ScanAnswer> answers;
    if (record.lacking) {
        answers << answerWithout(*record.lacking);
    } else if (record.passages.isEmpty() && scanner.scan.answers == AnswerKind::YesNo
               && scanner.scan.unit == ScanUnit::Episode) {
        // With nothing to quote, no yes could count.
        answers << ScanAnswer{.value = noAnswer, .reasoning = "There is nothing to read."};
    } else {
        for (const ScanItem &item : record.items) {
            // Every item comes with the same record, so one that is too long speaks for the rest.
            const bool isTooLong = !answers.isEmpty() && answers.last().status == AnswerStatus::TooLong;
            ScanAnswer answer =
                isTooLong ? answers.last() : DWB_TRY(ask(episode, questionAbout(scanner, record, item)));
            answer.item = item;
            answers << answer;
        }
    }
    // It can be made again from the stored replies at no cost, so it need not wait for the disk.
    DWB_TRY(
        workspace.write([&](Database &writer) { return storeScanResult(writer, scanner, episode, answers); },
                        Survives::Crash));
    const auto isOfNoUse = [](const ScanAnswer &answer) {
        return answer.status == AnswerStatus::Unreadable || answer.status == AnswerStatus::Refused;
    };
    if (!answers.isEmpty() && std::ranges::all_of(answers, isOfNoUse))
        return fail(ErrorKind::MalformedReply, "%1", answers.last().reasoning);
    return {};
}

} // namespace dwb
