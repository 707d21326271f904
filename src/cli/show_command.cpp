#include "base/json.h"
#include "cli/command.h"
#include "cli/episode_choice.h"
#include "cli/output.h"
#include "experiments/forks.h"
#include "formats/experiment/intervention_tables.h"
#include "formats/stored/event_json.h"
#include "formats/stored/judgement_json.h"
#include "formats/stored/verdict_json.h"
#include "reading/episode_export.h"
#include "reading/fact_wording.h"
#include "reading/score_wording.h"
#include "reading/sent_request.h"
#include "reading/wording.h"
#include "store/notes.h"

namespace dwb::cli {
namespace {

QJsonArray notesToJson(const QList<Note> &notes)
{
    QJsonArray items;
    for (const Note &note : notes)
        items << QJsonObject{{"key", note.key},
                             {"turn", note.turn > 0 ? note.turn : QJsonValue()},
                             {"text", note.text},
                             {"tags", QJsonArray::fromStringList(note.tags)}};
    return items;
}

void printJsonOf(const EpisodeDetail &detail)
{
    QJsonArray items;
    for (const Event &event : detail.events)
        items << dwb::toJson(event);
    QJsonArray judgements;
    for (const Judgement &judgement : detail.judgements)
        judgements << dwb::toJson(judgement);
    const std::optional<Verdict> &verdict = detail.verdict;
    QJsonObject report;
    if (verdict) {
        report = toJson(*verdict);
        report["grader"] = verdict->grader;
        report["used_network"] = verdict->usedNetwork;
        report["log"] = verdict->log;
    }
    QJsonArray relatives;
    for (const Relative &relative : detail.relatives)
        relatives << QJsonObject{{"run", relative.runName},
                                 {"repeat", relative.repeat},
                                 {"is_parent", relative.isParent},
                                 {"fork", dwb::toJson(relative.fork)},
                                 {"resolved", orNull(relative.resolved)}};
    printJson(QJsonObject{{"events", items},
                          {"relatives", relatives},
                          {"verdict", verdict ? report : QJsonValue()},
                          {"judge", orNull(detail.judgeName)},
                          {"judgements", judgements},
                          {"notes", notesToJson(detail.notes)}});
}

void printFailing(const QString &heading, const TestResults &results)
{
    constexpr qsizetype mostShown = 20;
    if (results.failure.isEmpty())
        return;
    printLine(withArgs(heading, results.failure.size(), results.failure.size() + results.success.size()));
    for (const QString &test : results.failure.mid(0, mostShown))
        printLine("  " + test);
    if (results.failure.size() > mostShown)
        printLine("  "
                  + Tr::tr("… and %1 more, which --json lists.").arg(results.failure.size() - mostShown));
}

void printText(const EpisodeDetail &detail)
{
    for (const TranscriptEntry &entry :
         annotatedTranscriptOf(detail) + scoreReportOf(detail) + factReportOf(detail)) {
        QStringList lines{"== " + entry.heading, entry.text,
                          entry.heading.endsWith(entry.command) ? QString() : entry.command, entry.detail};
        for (const TranscriptEntry::Mark &mark :
             entry.kind == TranscriptEntry::Kind::Checklist ? QList<TranscriptEntry::Mark>() : entry.marks)
            lines << withArgs("[%1] %2", mark.label, mark.text);
        lines.removeAll(QString());
        printLine(lines.join('\n').trimmed() + '\n');
    }
    if (detail.patch)
        printLine(detail.patch->diff);
    for (const Relative &relative : detail.relatives)
        printLine(describe(relative));
    if (detail.verdict) {
        printFailing(Tr::tr("Tests that the fix should make pass, and that fail (%1 of %2):"),
                     detail.verdict->failToPass);
        printFailing(Tr::tr("Tests that passed before, and now fail (%1 of %2):"),
                     detail.verdict->passToPass);
    }
    const QString state = describeState(detail.episode);
    printLine(detail.verdict ? state + ": " + describe(detail.verdict->outcome) : state);
    if (detail.episode.state == EpisodeState::Error)
        printLine(detail.episode.problem);
}

Result<Exit> show(const Invocation &call)
{
    if (call.has("--turns") && !call.has("--out"))
        return badInput(Tr::tr("--turns is only for --out."));
    const EpisodeDetail detail = DWB_TRY(namedEpisode(call));
    if (const std::optional<int> step = DWB_TRY(call.count("--request"))) {
        const auto eventIndex = DWB_TRY(requestOfStep(detail.events, *step));
        const SentRequest sent = DWB_TRY(sentRequest(call.database, detail, eventIndex));
        printLine(QString::fromUtf8(sent.body));
        if (!sent.isExact)
            printWarnings({describe(sent)});
    } else if (call.has("--out")) {
        printWarnings(DWB_TRY(
            exportEpisode(detail, {call.value("--out"), call.value("--turns"), call.has("--notes")})));
        call.json ? printJson(QJsonObject{{"path", call.value("--out")}})
                  : printNote(Tr::tr("Saved %1.").arg(call.value("--out")));
    } else {
        if (call.json)
            printJsonOf(detail);
        else
            printText(detail);
    }
    return Exit::Done;
}

Result<Exit> note(const Invocation &call)
{
    const EpisodeDetail detail = DWB_TRY(namedEpisode(call));
    const int turn = DWB_TRY(call.count("--turn")).value_or(0);
    const Note written{call.value("--replace"), detail.episode.attemptId.value_or(0), turn,
                       call.value("--text"), call.given.value("--tag")};
    const auto turns = static_cast<int>(std::ranges::count_if(detail.events, [](const Event &event) {
        return std::holds_alternative<event::AgentMessage>(event);
    }));
    if (!detail.episode.attemptId)
        return badInput(Tr::tr("This episode has not started."));
    if (written.turn > turns)
        return badInput(Tr::tr("The agent wrote %n message(s), so none is number %1.", nullptr, turns),
                        written.turn);
    if (call.has("--replace") ? std::ranges::find(detail.notes, written.key, &Note::key) == detail.notes.end()
                              : written.text.trimmed().isEmpty() && written.tags.isEmpty())
        return badInput(
            Tr::tr("Give --text or --tag, or --replace with the key of one of the episode's notes."));
    DWB_TRY(call.workspace->write([&](Database &database) { return storeNote(database, written); }));
    if (call.json)
        printJson(notesToJson(DWB_TRY(listNotes(call.database, detail.episode.id))));
    return Exit::Done;
}

} // namespace

Subcommand showCommand()
{
    return {
        "show", Tr::tr("Print or export an episode's dialogue, scores, patch and verdict"),
        episodeOptions()
            + QList<Option>{{"--out", Tr::tr("Write it to a .md, .html or .tex file"),
                             Option::Kind::Optional},
                            {"--turns", Tr::tr("Only these messages, such as 0,2-3"), Option::Kind::Optional},
                            {"--notes", Tr::tr("Put your notes into that file too"), Option::Kind::Switch},
                            {"--request", Tr::tr("Print only what the agent's model was sent at this step"),
                             Option::Kind::Optional}},
        show};
}

Subcommand noteCommand()
{
    return {
        "note", Tr::tr("Put a note or tags on an episode"),
        episodeOptions()
            + QList<Option>{{"--text", Tr::tr("The note"), Option::Kind::Optional},
                            {"--tag", Tr::tr("A tag"), Option::Kind::Repeated},
                            {"--turn", Tr::tr("On this turn, from 1"), Option::Kind::Optional},
                            {"--replace",
                             Tr::tr("The key of the note to replace. With no text or tag, it is deleted."),
                             Option::Kind::Optional}},
        note};
}

} // namespace dwb::cli
