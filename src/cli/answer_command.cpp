#include "base/json.h"
#include "cli/command.h"
#include "cli/episode_choice.h"
#include "cli/output.h"
#include "cli/selecting.h"
#include "experiments/answering.h"

namespace dwb::cli {
namespace {

Result<Exit> showWaiting(const Invocation &call)
{
    QJsonArray items;
    for (const WaitingEpisode &waiting : DWB_TRY(loadWaiting(*call.workspace, call.database))) {
        const Episode &episode = waiting.episode;
        QJsonArray messages;
        QStringList lines{
            withArgs(Tr::tr("=== %1, task %2, repeat %3"), waiting.run.name, episode.taskId, episode.repeat),
            Tr::tr("== The issue"), waiting.issue};
        for (const TranscriptEntry &entry : waiting.messages) {
            messages << QJsonObject{
                {"role", entry.kind == TranscriptEntry::Kind::User ? "user" : "assistant"},
                {"content", entry.text}};
            lines << "== " + entry.heading << entry.text;
        }
        items << QJsonObject{
            {"run", waiting.run.name},     {"instance_id", episode.taskId}, {"repeat", episode.repeat},
            {"turn", episode.awaitedTurn}, {"running", waiting.isRunning},  {"issue", waiting.issue},
            {"messages", messages},        {"review", waiting.isReview},    {"diff", orNull(waiting.diff)}};
        if (const std::optional<QString> &diff = waiting.diff)
            lines << Tr::tr("== The changes") << *diff;
        if (waiting.isReview)
            lines << Tr::tr("== The agent has finished. To end the episode, send --review accept.");
        if (!call.json)
            printLine(lines.join('\n') + '\n');
    }
    if (call.json)
        printJson(items);
    else
        printNote(Tr::tr("Waiting: %n episode(s).", nullptr, static_cast<int>(items.size())));
    return Exit::Done;
}

Result<Exit> send(const Invocation &call)
{
    Episode episode = DWB_TRY(namedEpisode(call)).episode;
    episode.awaitedTurn = DWB_TRY(call.count("--turn")).value_or(episode.awaitedTurn);
    Review review = Review::Accept;
    DWB_TRY(readChoice(call, "--review", review));
    DWB_TRY(sendReply(*call.workspace, episode, call.value("--text"),
                      call.has("--review") ? std::optional(review) : std::nullopt));
    const QString note = episode.isActive()
                             ? Tr::tr("Sent.")
                             : Tr::tr("Kept. The agent gets it once its experiment is resumed.");
    call.json ? printJson(QJsonObject{{"turn", episode.awaitedTurn}, {"running", episode.isActive()}})
              : printNote(note);
    return Exit::Done;
}

} // namespace

QList<Subcommand> answerCommands()
{
    return {{"answer list",
             Tr::tr("Show the episodes that wait for a person, with their issues"),
             {},
             showWaiting},
            {"answer send", Tr::tr("Reply to one"),
             episodeOptions()
                 + QList<Option>{{"--text", Tr::tr("The reply"), Option::Kind::Optional},
                                 {"--review",
                                  Tr::tr("What it does with finished work: %1")
                                      .arg(allNames<Review>().join(", ")),
                                  Option::Kind::Optional},
                                 {"--turn", Tr::tr("Refuse unless it waits at this turn"),
                                  Option::Kind::Optional}},
             send}};
}

} // namespace dwb::cli
