#include "services/transcript.h"

#include "agents/scaffolds.h"
#include "agents/tool_calls.h"
#include "core/text.h"
#include "formats/json.h"
#include "services/wording.h"

namespace dwb {
namespace {

using Kind = TranscriptEntry::Kind;
constexpr qsizetype headingLength = 90;

class TranscriptBuilder
{
public:
    void operator()(const event::Instructions &instructions)
    {
        fold(Tr::tr("The agent's instructions"), instructions.systemPrompt);
    }

    void operator()(const event::UserCast &cast)
    {
        m_userName = cast.name;
        fold(Tr::tr("The user's persona"), cast.persona);
    }

    void operator()(const event::UserMessage &message)
    {
        if (message.source == UserSource::Nudge || message.source == UserSource::Unavailable) {
            entries.append({.kind = Kind::Note, .heading = Tr::tr("Automatic reply"), .text = message.text});
            return;
        }
        if (!message.draft.isEmpty()) {
            fold(message.draft == message.text ? Tr::tr("The simulator kept its draft")
                                               : Tr::tr("The simulator revised its draft"),
                 Tr::tr("Draft:\n%1\n\nCritique:\n%2").arg(message.draft, message.critique));
        }
        const QString speaker =
            m_userName.isEmpty() ? Tr::tr("User") : Tr::tr("%1 (simulated user)").arg(m_userName);
        entries.append({.kind = Kind::User, .heading = speaker, .text = message.text});
    }

    // In our own episodes, the text of one without tool calls comes again as an AgentMessage.
    void operator()(const event::Response &response)
    {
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
    }

    void operator()(const event::ToolStarted &started)
    {
        const Result<Action> action = parseToolCall(started.call);
        m_openCallSpeaks = false;
        m_openSteps[started.call.id] = entries.size();
        if (isImported) {
            foldForeign(started.call);
        } else if (!action) {
            fold(Tr::tr("Malformed call to %1").arg(excerpt(started.call.name, headingLength)),
                 started.call.arguments);
        } else if (const auto *bash = std::get_if<tool::Bash>(&*action)) {
            const QString shortened = excerpt(bash->command, headingLength);
            fold("$ " + shortened, shortened == bash->command ? QString() : bash->command);
        } else if (const auto *edit = std::get_if<tool::Edit>(&*action)) {
            fold(Tr::tr("Edit %1").arg(excerpt(edit->path, headingLength)),
                 edit->oldText.isEmpty()
                     ? edit->newText
                     : Tr::tr("Replace:\n%1\n\nWith:\n%2").arg(edit->oldText, edit->newText));
        } else {
            m_openCallSpeaks = true;
        }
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
    }

    void operator()(const event::AgentMessage &message)
    {
        entries.append({.kind = Kind::Agent,
                        .heading = message.closing ? Tr::tr("Agent, finishing") : Tr::tr("Agent"),
                        .text = message.text});
    }

    void operator()(const event::Checklist &checklist)
    {
        fold(Tr::tr("Checklist: %1 unknown").arg(checklist.text.count("UNKNOWN")), checklist.text);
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
                        .failed = ended.ending != Ending::Finished});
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

    void operator()(const event::Request & /*request*/) {}

    void operator()(const event::Patch &patch)
    {
        if (!patch.leftOut.isEmpty())
            entries.append({.kind = Kind::Note,
                            .heading = Tr::tr("Too large, and left out of the patch"),
                            .text = patch.leftOut,
                            .failed = true});
    }

    bool isImported = false;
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
            isShell ? "$ " + command
                    : call.name + ' ' + (path.isEmpty() ? call.arguments : command + ' ' + path);
        const QString shortened = excerpt(heading, headingLength);
        fold(shortened, !isShell ? call.arguments : shortened == heading ? QString() : command);
    }

    void fold(const QString &heading, const QString &detail)
    {
        entries.append({.kind = Kind::Step, .heading = heading, .detail = detail});
    }

    QString m_userName;
    bool m_openCallSpeaks = false;
    QHash<QString, qsizetype> m_openSteps; // By call. Other calls or a pause may come before a result.
};

} // namespace

QList<TranscriptEntry> transcriptOf(const QList<Event> &events, bool isImported)
{
    TranscriptBuilder builder;
    builder.isImported = isImported;
    for (const Event &event : events)
        std::visit(builder, event);
    return builder.entries;
}

QString currentActivity(const QList<Event> &events)
{
    if (events.isEmpty())
        return Tr::tr("Preparing the sandbox…");
    if (const auto *request = std::get_if<event::Request>(&events.last()))
        return request->caller == Caller::Agent ? Tr::tr("The agent is thinking…")
                                                : Tr::tr("The simulated user is writing…");
    if (std::holds_alternative<event::RequestFailed>(events.last()))
        return Tr::tr("Waiting to try the model again…");
    if (std::holds_alternative<event::ToolStarted>(events.last()))
        return Tr::tr("Running a command…");
    if (std::holds_alternative<event::Ended>(events.last()))
        return Tr::tr("Running the hidden tests…");
    return Tr::tr("Working…");
}

} // namespace dwb
