#include "agents/acp/acp_agent.h"

#include "base/application.h"
#include "base/json.h"
#include "base/text.h"
#include "core/questions.h"
#include "core/review.h"

#include <QRegularExpression>

namespace dwb {
namespace {

constexpr int protocolVersion = 1;
constexpr int authenticationRequired = -32000;
constexpr int methodNotFound = -32601;
constexpr int mostNotices = 5;
constexpr QLatin1String finishedMark("[finished]");

// Models dress it in Markdown, or end it like a sentence.
bool takeMark(QString &message)
{
    static const QRegularExpression mark(R"(\s*[*_`]*\[finished\][*_`.!\s]*\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const qsizetype size = message.size();
    return message.remove(mark).size() < size;
}

// The sandbox is what confines it, so all is allowed.
QJsonObject permissionFor(const QJsonArray &options)
{
    for (const char *kind : {"allow_once", "allow_always"}) {
        for (const QJsonValue option : options) {
            if (option["kind"] == kind)
                return {{"outcome", QJsonObject{{"outcome", "selected"}, {"optionId", option["optionId"]}}}};
        }
    }
    return {{"outcome", QJsonObject{{"outcome", "cancelled"}}}};
}

} // namespace

AcpAgent::AcpAgent(ProgramSetup setup, const Sandbox &sandbox, HttpClient &network, const EventSink &sink,
                   const Cancellation &cancellation)
    : m_setup(std::move(setup)), m_sandbox(sandbox), m_cancellation(cancellation),
      m_updates(sink, m_setup.limits.outputCharacters), m_supervisor(m_setup, network, sink, cancellation),
      m_program([this] { m_supervisor.wake(); })
{
}

Result<event::Ended> AcpAgent::run()
{
    Result<event::Ended> ended = converse();
    if (QStringList notices = m_updates.notices(); !notices.isEmpty()) {
        notices.removeDuplicates();
        QString &detail = ended ? ended->detail : ended.error().message;
        detail = QString(detail + '\n' + notices.mid(0, mostNotices).join('\n')).trimmed();
    }
    // Taking the message also records the tool calls that the limit has cut short.
    if (m_supervisor.hasReachedLimit())
        DWB_TRY(m_updates.takeMessage());
    return m_supervisor.conclude(ended);
}

Result<QString> AcpAgent::openSession()
{
    DWB_TRY(m_supervisor.relay().listen(relaySocketIn(m_setup.socketFolder)));
    DWB_TRY(
        m_program.start(programCommand(m_setup.program, relayPlaceholders(m_setup.modelId()), m_sandbox)));
    const QJsonValue greeting = DWB_TRY(resultOf(
        "initialize",
        {{"protocolVersion", protocolVersion},
         {"clientCapabilities", QJsonObject()},
         {"clientInfo", QJsonObject{{"name", "dialogue-workbench"}, {"version", programVersion()}}}}));
    if (greeting["protocolVersion"] != protocolVersion)
        return fail(ErrorKind::Failed,
                    Tr::tr("The agent speaks version %1 of the protocol, and the workbench version 1."),
                    greeting["protocolVersion"].toVariant().toString());
    const QJsonValue info = greeting["agentInfo"];
    DWB_TRY(m_supervisor.record(event::Instructions{
        .systemPrompt = m_setup.prompts.text("acp/first-prompt.md"),
        .program =
            QString(info["name"].toString(m_setup.program.command.first()) + ' ' + info["version"].toString())
                .trimmed()}));
    if (!m_setup.program.authMethod.isEmpty())
        DWB_TRY(resultOf("authenticate", {{"methodId", m_setup.program.authMethod}}));
    QString session =
        DWB_TRY(resultOf("session/new", {{"cwd", "/testbed"}, {"mcpServers", QJsonArray()}}))["sessionId"]
            .toString();
    if (session.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("The agent broke the protocol: its new session has no id."));
    return session;
}

Result<event::Ended> AcpAgent::converse()
{
    const QString session = DWB_TRY(openSession());
    DWB_TRY(m_supervisor.begin());
    QString prompt = fillTemplate(m_setup.prompts.text("acp/first-prompt.md"),
                                  {{"first_message", m_setup.firstMessage}, {"mark", finishedMark}});
    for (std::optional<QString> lastPatch;;) {
        const int stepsBefore = m_supervisor.tally().steps;
        const QString stop = DWB_TRY(resultOf(
            "session/prompt",
            {{"sessionId", session},
             {"prompt", QJsonArray{QJsonObject{{"type", "text"}, {"text", prompt}}}}}))["stopReason"]
                                 .toString();
        if (!QStringList{"end_turn", "max_tokens", "max_turn_requests", "refusal"}.contains(stop))
            return fail(ErrorKind::Failed,
                        Tr::tr("The agent broke the protocol: its turn ended for the reason \"%1\"."),
                        excerpt(stop, 80));
        QString message = DWB_TRY(m_updates.takeMessage());
        // Agents report their own failures as messages, which must not be graded as their work.
        if (m_supervisor.tally().steps == stepsBefore || m_supervisor.relay().lastRefusal())
            return fail(ErrorKind::Failed,
                        m_program.withLastWords(
                            Tr::tr("The agent ended its turn without an answer from its model. %1")
                                .arg(excerpt(message, 400))));
        const event::Patch patch = DWB_TRY(takePatch(m_sandbox, m_cancellation));
        const bool hasMark = takeMark(message);
        const bool isIdle =
            std::exchange(lastPatch, patch.diff) == patch.diff && questionsIn(message).count == 0;
        const bool hasFinished = hasMark || isIdle || message.isEmpty() || stop == "refusal";
        const bool isReviewed = hasFinished && stop != "refusal" && m_supervisor.isReviewDue();
        const event::AgentMessage said{
            .text = message, .closing = hasFinished && !isReviewed, .forReview = isReviewed};
        DWB_TRY(m_supervisor.record(said));
        if (said.closing)
            return event::Ended{
                Ending::Finished,
                hasMark ? QString() : Tr::tr("It did not say so, but had nothing more to ask or to change.")};
        const event::UserMessage answer = DWB_TRY(m_supervisor.askUser(said, patch));
        if (isReviewed && endsReviewing(answer))
            return event::Ended{Ending::Finished};
        prompt = answer.text;
    }
}

Result<void> AcpAgent::handle(const QJsonObject &message)
{
    const QString method = message["method"].toString();
    if (method == "session/update")
        return m_updates.apply(message["params"]["update"].toObject());
    if (method == "session/request_permission")
        m_program.send(
            {{"id", message["id"]}, {"result", permissionFor(message["params"]["options"].toArray())}});
    else if (!method.isEmpty() && message.contains("id"))
        m_program.send({{"id", message["id"]},
                        {"error", QJsonObject{{"code", methodNotFound}, {"message", "Method not found"}}}});
    else if (method.isEmpty())
        return fail(ErrorKind::Failed,
                    Tr::tr("The agent broke the protocol: it answered what it was not asked. %1"),
                    excerpt(jsonText(message), 200));
    return {};
}

Result<QJsonObject> AcpAgent::call(const QString &method, const QJsonObject &parameters)
{
    const std::chrono::seconds patience(m_setup.program.idleSeconds);
    m_program.send({{"id", ++m_lastId}, {"method", method}, {"params", parameters}});
    for (QDeadlineTimer idle(patience);;) {
        DWB_TRY(m_supervisor.checkGoesOn());
        if (idle.hasExpired())
            return fail(ErrorKind::Failed,
                        m_program.withLastWords(withArgs(
                            Tr::tr("The agent hung: for %1 seconds it neither called its model nor answered "
                                   "%2. If its commands can take that long, raise idle_seconds."),
                            patience.count(), method)));
        if (const std::optional<QJsonObject> message = DWB_TRY(m_program.take())) {
            if (!message->contains("method") && message->value("id") == m_lastId)
                return *message;
            DWB_TRY(handle(*message));
        } else if (m_supervisor.relay().hasRequest()) {
            DWB_TRY(m_supervisor.checkMayStep());
            if (DWB_TRY(m_supervisor.relay().serveNext()))
                idle.setRemainingTime(patience);
        } else {
            m_supervisor.wait(idle);
        }
    }
}

Result<QJsonValue> AcpAgent::resultOf(const QString &method, const QJsonObject &parameters)
{
    const QJsonObject response = DWB_TRY(call(method, parameters));
    const QJsonValue error = response["error"];
    if (!error.isObject())
        return response["result"];
    const QString advice =
        error["code"] == authenticationRequired
            ? Tr::tr("Give it its settings in files or environment, or name an auth_method.")
            : QString();
    return fail(ErrorKind::Failed,
                m_program.withLastWords(withArgs(Tr::tr("The agent refused %1: %2 %3"), method,
                                                 excerpt(jsonText(error.toObject()), 600), advice)));
}

} // namespace dwb
