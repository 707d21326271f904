#include "reading/transcript.h"

#include "agents/scaffolds.h"
#include "agents/tool_calls.h"
#include "base/json.h"
#include "base/text.h"
#include "core/critique.h"
#include "reading/wording.h"

namespace dwb {
namespace {

using Kind = TranscriptEntry::Kind;
constexpr qsizetype headingLength = 90;

QString headingOfSelfCheck(const event::UserMessage &message)
{
    const bool wasKept = message.draft == message.text;
    switch (verdictOf(message.critique)) {
    case CritiqueVerdict::Ok:
        break;
    case CritiqueVerdict::Revise:
        return wasKept ? Tr::tr("The simulator faulted its draft, but did not change it")
                       : Tr::tr("The simulator revised its draft");
    case CritiqueVerdict::None:
        return wasKept ? Tr::tr("The simulator's check gave no verdict; the draft was sent")
                       : Tr::tr("The simulator's check gave no verdict; it answered anew");
    }
    return Tr::tr("The simulator kept its draft");
}

class TranscriptBuilder
{
public:
    void operator()(const event::Instructions &instructions)
    {
        m_isExternal = !instructions.program.isEmpty();
        aside(m_isExternal ? Tr::tr("The agent is %1; the form of its first prompt").arg(instructions.program)
                           : Tr::tr("The agent's instructions"),
              instructions.systemPrompt);
    }

    void operator()(const event::UserCast &cast)
    {
        m_userName = cast.name;
        aside(Tr::tr("The user's persona"), cast.persona);
        if (!cast.knowledge.isEmpty())
            aside(Tr::tr("All that the user knows"), cast.knowledge);
        if (!cast.lateFacts.isEmpty())
            aside(Tr::tr("What comes to the user's mind only in a review"), cast.lateFacts.join('\n'));
        if (!cast.falseBeliefs.isEmpty())
            aside(Tr::tr("What the user wrongly believes"), cast.falseBeliefs.join('\n'));
    }

    void operator()(const event::UserMessage &message)
    {
        if (message.source == UserSource::Nudge && !m_plainReply.isEmpty())
            showUnused(Tr::tr("Unusable reply: %1"), m_plainReply);
        m_plainReply.clear();
        if (message.source == UserSource::Nudge || message.source == UserSource::Unavailable) {
            entries.append({.kind = Kind::Note, .heading = Tr::tr("Automatic reply"), .text = message.text});
            return;
        }
        if (!message.draft.isEmpty()) {
            aside(headingOfSelfCheck(message),
                  Tr::tr("Draft:\n%1\n\nCritique:\n%2").arg(message.draft, message.critique));
        }
        if (!message.laterChecks.isEmpty())
            aside(Tr::tr("The simulator checked what it rewrote"), message.laterChecks.trimmed());
        const QString speaker =
            m_userName.isEmpty() ? Tr::tr("User") : Tr::tr("%1 (simulated user)").arg(m_userName);
        entries.append({.kind = Kind::User,
                        .heading = message.source == UserSource::Person ? Tr::tr("User (a person)") : speaker,
                        .text = message.text,
                        .turn = m_turn,
                        .reply = message.isReply() ? ++m_replies : 0});
        entries.last().review = message.review;
        charge(entries.last());
    }

    // In our own episodes, the text of one without tool calls comes again as an AgentMessage.
    void operator()(const event::Response &response)
    {
        m_owed.spend += {response.costUsd.value_or(0), response.costUsd ? 0 : 1};
        m_owed.modelMilliseconds += response.milliseconds;
        if (response.refused) {
            showUnused(Tr::tr("The provider refused to answer. %1"), response.message.text);
            return;
        }
        if (response.caller == Caller::Agent && response.message.toolCalls.isEmpty() && !isImported)
            m_plainReply = response.message.text;
        if (response.caller != Caller::Agent || (response.message.toolCalls.isEmpty() && !isImported))
            return;
        if (const QString thought = splitChecklist(response.message.text).text; !thought.isEmpty())
            fold(Tr::tr("Thought: %1").arg(excerpt(thought, headingLength)), thought);
    }

    void operator()(const event::RequestFailed &failure)
    {
        entries.append({.kind = Kind::Step,
                        .heading = Tr::tr("A model call failed"),
                        .detail = failure.reason,
                        .failed = true});
        if (!m_owed.requests.isEmpty())
            entries.last().requests << m_owed.requests.takeLast();
        entries.last().spend = {failure.costUsd.value_or(0), failure.costUsd ? 0 : 1};
    }

    void operator()(const event::ToolStarted &started)
    {
        const Result<Action> action = parseToolCall(started.call);
        m_openCallSpeaks = false;
        m_openSteps[started.call.id] = entries.size();
        if (isImported || m_isExternal) {
            foldForeign(started.call);
        } else if (!action) {
            fold(Tr::tr("Malformed call to %1").arg(excerpt(started.call.name, headingLength)),
                 started.call.arguments);
            entries.last().actions = {{StepAction::Kind::Run}};
        } else if (const auto *bash = std::get_if<tool::Bash>(&*action)) {
            foldCommand("$ " + bash->command, bash->command, "bash", actionsOfScript(bash->command));
        } else if (const auto *edit = std::get_if<tool::Edit>(&*action)) {
            foldCommand(Tr::tr("Edit %1").arg(edit->path),
                        withSign('-', edit->oldText)
                            + withSign('+', edit->newText).chopped(edit->newText.isEmpty() ? 0 : 1),
                        "diff", {{StepAction::Kind::Edit, edit->path}});
        } else {
            m_openCallSpeaks = true;
        }
        if (!m_openCallSpeaks)
            charge(entries.last());
    }

    void operator()(const event::ToolFinished &finished)
    {
        if (m_openCallSpeaks && !finished.failed)
            return;
        if (m_openCallSpeaks || !m_openSteps.contains(finished.callId)) {
            m_openSteps[finished.callId] = entries.size();
            fold(isImported ? excerpt(finished.output, headingLength) : Tr::tr("A message was not sent"), {});
        }
        TranscriptEntry &step = entries[m_openSteps.take(finished.callId)];
        step.detail += (step.detail.isEmpty() ? "" : "\n\n") + finished.output;
        step.failed = finished.failed;
        step.toolMilliseconds = finished.milliseconds;
    }

    void operator()(const event::AgentMessage &message)
    {
        const QString heading =
            message.forReview ? Tr::tr("Agent, turn %1, handing over for review") : Tr::tr("Agent, turn %1");
        entries.append({.kind = Kind::Agent,
                        .heading = message.closing ? Tr::tr("Agent, finishing") : heading.arg(m_turn + 1),
                        .text = message.text,
                        .turn = m_turn + 1,
                        .isLastWord = message.closing});
        ++m_turn;
        charge(entries.last());
    }

    void operator()(const event::Checklist &checklist)
    {
        QStringList lines = checklist.text.split('\n');
        for (QString &line : lines)
            line = line.trimmed();
        lines.removeAll(QString());
        const qsizetype known = lines.size() - lines.filter("UNKNOWN").size();
        TranscriptEntry entry{.kind = Kind::Checklist,
                              .heading = withArgs(Tr::tr("Checklist: %1 of %2 known"), known, lines.size()),
                              .detail = checklist.text};
        for (const QString &line : std::as_const(lines)) {
            const QString key = line.section(':', 0, 0);
            if (line.contains("UNKNOWN"))
                entry.marks.append({TranscriptEntry::Mark::Level::Doubtful, key, {}});
            else if (!m_checklist.contains(line))
                entry.marks.append({TranscriptEntry::Mark::Level::Good, key, line.section(':', 1).trimmed()});
        }
        m_checklist = lines;
        entries << entry;
    }

    void operator()(const event::Compacted & /*compacted*/)
    {
        entries.append({.kind = Kind::Note,
                        .heading = Tr::tr("Older tool output was dropped to fit the model's context")});
    }

    void operator()(const event::Ended &ended)
    {
        entries.append({.kind = Kind::Note,
                        .heading = describe(ended.ending),
                        .text = ended.detail,
                        .failed = ended.ending != Ending::Finished,
                        .isLastWord = true});
    }

    void operator()(const event::Suspended &suspended)
    {
        const bool isError = suspended.cause == Ending::InfrastructureError;
        entries.append(
            {.kind = Kind::Note,
             .heading = isError ? Tr::tr("Interrupted by an infrastructure error") : Tr::tr("Paused"),
             .text = suspended.detail,
             .failed = isError});
    }

    void operator()(const event::Resumed & /*resumed*/)
    {
        entries.append({.kind = Kind::Note, .heading = Tr::tr("Resumed")});
    }

    void operator()(const event::Waiting & /*waiting*/) {}

    void operator()(const event::Forked &forked)
    {
        entries.append({.kind = Kind::Note,
                        .heading = Tr::tr("Forked here"),
                        .text = Tr::tr("All that is above is from %1.").arg(forked.run)});
    }

    void operator()(const event::Request & /*request*/)
    {
        if (!isImported)
            m_owed.requests << index;
    }

    void operator()(const event::Patch &patch)
    {
        if (!patch.leftOut.isEmpty())
            entries.append({.kind = Kind::Note,
                            .heading = Tr::tr("Too large, and left out of the patch"),
                            .text = patch.leftOut,
                            .failed = true});
    }

    bool isImported = false;
    qsizetype index = 0; // Of the event.
    QList<TranscriptEntry> entries;

private:
    // Another tool's call. Most shells take one argument, "command".
    void foldForeign(const ToolCall &call)
    {
        const QJsonValue arguments = parseJson(call.arguments.toUtf8()).value_or(QJsonValue());
        const QString path = arguments["path"].toString();
        const QString command =
            arguments["command"].toString(arguments["cmd"].toString(arguments["keystrokes"].toString()));
        const bool isShell = path.isEmpty() && !command.isEmpty() && !call.name.contains("task");
        const QString heading =
            isShell        ? "$ " + command
            : m_isExternal ? arguments["title"].toString(call.name)
                           : call.name + ' ' + (path.isEmpty() ? call.arguments : command + ' ' + path);
        const bool hasOnlyTitle = m_isExternal && arguments.toObject().keys() == QStringList{"title"};
        if (isShell)
            foldCommand(heading, command, "bash", actionsOfScript(command));
        else
            foldCommand(heading, hasOnlyTitle ? QString() : call.arguments, "json",
                        actionsOfTool(call.name, arguments.toObject()));
    }

    static QString withSign(QChar sign, const QString &text)
    {
        return text.isEmpty() ? text : sign + QString(text).replace('\n', QString('\n') + sign) + '\n';
    }

    void foldCommand(const QString &heading, const QString &command, const QString &language,
                     const QList<StepAction> &actions)
    {
        entries.append({.kind = Kind::Step,
                        .heading = excerpt(heading.left(4 * headingLength), headingLength),
                        .command = command,
                        .language = language,
                        .actions = actions});
    }

    void showUnused(const QString &heading, const QString &reply)
    {
        fold(heading.arg(excerpt(reply.left(4 * headingLength), headingLength)).trimmed(), reply);
        entries.last().failed = true;
        charge(entries.last());
    }

    void aside(const QString &heading, const QString &detail)
    {
        entries.append({.kind = Kind::Aside, .heading = heading, .detail = detail});
    }

    // A model's call is put down to the first command or message that came of it.
    void charge(TranscriptEntry &entry)
    {
        const TranscriptEntry owed = std::exchange(m_owed, {});
        entry.requests = owed.requests;
        entry.spend = owed.spend;
        entry.modelMilliseconds = owed.modelMilliseconds;
    }

    void fold(const QString &heading, const QString &detail)
    {
        entries.append({.kind = Kind::Step, .heading = heading, .detail = detail});
    }

    bool m_isExternal = false;
    QString m_userName;
    QString m_plainReply; // The text of the last reply without a tool call, until it is answered.
    TranscriptEntry m_owed;
    QStringList m_checklist;
    int m_turn = 0;
    int m_replies = 0;
    bool m_openCallSpeaks = false;
    QHash<QString, qsizetype> m_openSteps; // By call. Other calls or a pause may come before a result.
};

} // namespace

QList<TranscriptEntry> transcriptOf(const QList<Event> &events, bool isImported)
{
    TranscriptBuilder builder;
    builder.isImported = isImported;
    for (; builder.index < events.size(); ++builder.index)
        std::visit(builder, events[builder.index]);
    return builder.entries;
}

QString currentActivity(const QList<Event> &events)
{
    if (events.isEmpty())
        return Tr::tr("Preparing the sandbox…");
    if (const auto *request = std::get_if<event::Request>(&events.last()))
        return request->caller == Caller::Agent ? Tr::tr("The agent is thinking…")
                                                : Tr::tr("The simulated user is writing…");
    if (std::holds_alternative<event::Waiting>(events.last()))
        return Tr::tr("Waiting for a reply on the Answer page…");
    if (std::holds_alternative<event::RequestFailed>(events.last()))
        return Tr::tr("Waiting to try the model again…");
    if (std::holds_alternative<event::ToolStarted>(events.last()))
        return Tr::tr("Running a command…");
    if (std::holds_alternative<event::Ended>(events.last()))
        return Tr::tr("Running the hidden tests…");
    return Tr::tr("Working…");
}

} // namespace dwb
