#include "agents/command/command_agent.h"

#include "agents/command/mcp_server.h"
#include "base/json.h"
#include "base/text.h"

#include <QFileInfo>

namespace dwb {
namespace {

Placeholders placeholdersFor(const ProgramSetup &setup)
{
    Placeholders values = relayPlaceholders(setup.modelId());
    values["first_message"] = setup.firstMessage;
    values["prompt"] =
        fillTemplate(setup.prompts.text("command/first-prompt.md"), {{"first_message", setup.firstMessage}});
    values["mcp_url"] = relayOrigin() + "/mcp";
    return values;
}

HttpResponse plainText(int status, const QString &text)
{
    return {status, {{"content-type", "text/plain; charset=utf-8"}}, text.toUtf8()};
}

QString programNameOf(const AgentProgram &program)
{
    return QString(QFileInfo(program.command.first()).fileName() + ' ' + program.version).trimmed();
}

} // namespace

QStringList commandPlaceholders()
{
    return placeholdersFor({}).keys();
}

CommandAgent::CommandAgent(ProgramSetup setup, const Sandbox &sandbox, HttpClient &network, EventSink sink,
                           const Cancellation &cancellation)
    : m_setup(std::move(setup)), m_sandbox(sandbox), m_sink(std::move(sink)), m_cancellation(cancellation),
      m_tools(m_sink, m_setup.limits.outputCharacters),
      m_supervisor(
          m_setup, network,
          [this](const Event &event) -> Result<void> {
              DWB_TRY(m_sink(event));
              const auto *response = std::get_if<event::Response>(&event);
              return response != nullptr ? m_tools.noteCallsIn(*response) : Result<void>();
          },
          cancellation),
      m_output(m_setup.limits.outputCharacters)
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    QObject::connect(&m_process, &QProcess::readyReadStandardOutput, &m_process,
                     [this] { m_output.append(m_process.readAllStandardOutput()); });
    QObject::connect(&m_process, &QProcess::finished, &m_process, [this] { m_supervisor.wake(); });
}

Result<event::Ended> CommandAgent::run()
{
    Result<event::Ended> ended = m_supervisor.conclude(play());
    m_process.killGroup();
    const Result<void> recorded = recordOutput();
    if (!ended)
        return ended;
    DWB_TRY(recorded);
    if (m_missedReplies > 0) {
        const QString note = Tr::tr("It stopped waiting before the user's reply came, %n time(s). Give its "
                                    "commands and tools more time.",
                                    nullptr, m_missedReplies);
        ended->detail = QString(ended->detail + '\n' + note).trimmed();
    }
    return ended;
}

Result<event::Ended> CommandAgent::play()
{
    DWB_TRY(start());
    DWB_TRY(serveUntilExit());
    return endingAfterExit();
}

Result<void> CommandAgent::start()
{
    const AgentProgram &program = m_setup.program;
    const QString form =
        program.uses("prompt") ? m_setup.prompts.text("command/first-prompt.md") : "{{first_message}}";
    DWB_TRY(m_supervisor.relay().listen(relaySocketIn(m_setup.socketFolder)));
    DWB_TRY(
        m_supervisor.record(event::Instructions{.systemPrompt = form, .program = programNameOf(program)}));
    DWB_TRY(m_supervisor.begin());
    const Command command = programCommand(program, placeholdersFor(m_setup), m_sandbox);
    m_marksItsEnd = command.marksItsEnd;
    DWB_TRY(m_process.launch(command));
    // Some agents add their standard input to the prompt, and would then have the message twice.
    if (!program.uses("first_message") && !program.uses("prompt"))
        m_process.write(m_setup.firstMessage.toUtf8() + '\n');
    m_process.closeWriteChannel();
    return {};
}

Result<void> CommandAgent::serveUntilExit()
{
    const std::chrono::seconds patience(m_setup.program.idleSeconds);
    Relay &relay = m_supervisor.relay();
    for (QDeadlineTimer idle(patience); m_process.state() != QProcess::NotRunning;) {
        DWB_TRY(m_supervisor.checkGoesOn());
        if (idle.hasExpired()) {
            const QString hung =
                Tr::tr("The agent hung: for %1 seconds it neither called a model, asked the "
                       "user nor exited. If its work can take that long, raise idle_seconds.");
            return fail(ErrorKind::Failed, withLastWords(hung.arg(patience.count())));
        }
        if (!relay.hasRequest())
            m_supervisor.wait(idle);
        else if (DWB_TRY(serve(relay.takeRequest())))
            idle.setRemainingTime(patience);
    }
    return m_process.wasEndedWithUs(m_cancellation) ? cancelled() : Result<void>();
}

Result<bool> CommandAgent::serve(const RelayServer::Call &call)
{
    if (!call.isAwaited())
        return false;
    const QString &path = call.request.path;
    if (path != "/ask" && path != "/mcp" && path != "/mcp-stdio") {
        DWB_TRY(m_tools.noteResultsIn(call.request.body));
        DWB_TRY(m_supervisor.checkMayStep());
        return m_supervisor.relay().serve(call);
    }
    const int turnsBefore = m_supervisor.tally().turns;
    const McpServer mcp{m_setup.prompts.text("command/ask-tool.md"),
                        [&](const QString &message) { return ask(message, call); }};
    const auto transport = path == "/mcp" ? McpServer::Transport::Http : McpServer::Transport::Stdio;
    call.answer(DWB_TRY(path == "/ask" ? answerAskUser(call) : mcp.answer(call.request, transport)));
    return m_supervisor.tally().turns > turnsBefore;
}

Result<HttpResponse> CommandAgent::answerAskUser(const RelayServer::Call &call)
{
    const QString message = QString::fromUtf8(call.request.body).trimmed();
    if (message.isEmpty())
        return plainText(400, "Nothing was sent. Usage: ask-user 'your message'");
    const QString reply = DWB_TRY(ask(message, call));
    return plainText(200, reply);
}

Result<QString> CommandAgent::ask(const QString &message, const RelayServer::Call &call)
{
    // A file that was piped in by mistake must not fill the user's context.
    const QString said = cutMiddle(message, m_setup.limits.outputCharacters);
    const event::Patch patch = DWB_TRY(takePatch(m_sandbox, m_cancellation));
    DWB_TRY(m_supervisor.record(event::AgentMessage{said}));
    QString reply = DWB_TRY(m_supervisor.askUser({said}, patch)).text;
    m_missedReplies += call.isAwaited() ? 0 : 1;
    return reply;
}

Result<event::Ended> CommandAgent::endingAfterExit()
{
    QByteArray output = m_output.bytes();
    const std::optional<int> marked = m_marksItsEnd ? takeEndMark(output) : std::nullopt;
    if (m_process.exitStatus() == QProcess::CrashExit || (m_marksItsEnd && !marked))
        return fail(ErrorKind::Failed, withLastWords(Tr::tr("The agent's sandbox did not run to its end.")));
    const int status = marked.value_or(m_process.exitCode());
    const QString exited = Tr::tr("The agent's program ended with status %1.").arg(status);

    // The provider's refusal, or a wrong setting, must not be graded as the agent's work.
    const Relay &relay = m_supervisor.relay();
    const Tally &tally = m_supervisor.tally();
    if (relay.lastRefusal() || (tally.steps == 0 && !relay.strayRequest().isEmpty()))
        return fail(ErrorKind::Failed,
                    withLastWords(exited + ' ' + Tr::tr("Its last call to a model had been refused.")));
    const bool shouldHaveActed = status != 0 || m_setup.program.needsModel();
    if (shouldHaveActed && tally.steps == 0 && tally.turns == 0) {
        const event::Patch patch = DWB_TRY(takePatch(m_sandbox, m_cancellation));
        const QString idle = Tr::tr("It had not called a model, asked the user or changed a file.");
        if (patch.diff.isEmpty() && !patch.oversized)
            return fail(ErrorKind::Failed, withLastWords(exited + ' ' + idle));
    }
    return event::Ended{Ending::Finished, status == 0 ? QString() : exited};
}

// Its output is mostly a log, so it is shown as a step, and neither the user nor the judge gets it.
Result<void> CommandAgent::recordOutput()
{
    const QString text = printed();
    if (text.isEmpty())
        return {};
    const QString title = Tr::tr("What %1 printed").arg(programNameOf(m_setup.program));
    DWB_TRY(m_sink(event::ToolStarted{{"output", "output", jsonText({{"title", title}})}}));
    return m_sink(event::ToolFinished{"output", text});
}

QString CommandAgent::printed() const
{
    QByteArray output = m_output.bytes();
    if (m_marksItsEnd)
        takeEndMark(output);
    return QString::fromUtf8(output).trimmed();
}

QString CommandAgent::withLastWords(const QString &text) const
{
    constexpr qsizetype lastWords = 1500;
    return QString(text + '\n' + printed().right(lastWords)).trimmed();
}

} // namespace dwb
