#include "formats/runs/transcript_builder.h"

#include "core/tally.h"

namespace dwb {

void TranscriptBuilder::instruct(const QString &systemPrompt)
{
    // A prompt in mid-dialogue says nothing about the agent's words before it, so those stay undecided.
    m_events << event::Instructions{systemPrompt};
}

void TranscriptBuilder::hear(const QString &text, std::optional<UserSource> source)
{
    const QString words = m_words.value_or(QString());
    const bool followsWrittenCall =
        !stepOf(words).calls.isEmpty() || (m_runsFences && !fencedCommandIn(words).isEmpty());
    if (!source && m_hasTask && (isFeedback(text) || (followsWrittenCall && !isNudge(text)))) {
        hearOutput(text);
        return;
    }
    sayWords(false);
    m_heldAnswer.reset();
    UserSource apparent = isNudge(text) ? UserSource::Nudge : UserSource::Reply;
    if (!m_hasTask)
        apparent = UserSource::Task;
    m_events << event::UserMessage{.text = text, .source = source.value_or(apparent)};
    m_hasTask = true;
    m_isInStep = false;
}

void TranscriptBuilder::beginStep()
{
    addHeldAnswer();
    sayWords(false);
    m_words = QString();
    m_isInStep = true;
}

void TranscriptBuilder::write(const QString &text)
{
    if (text.isEmpty())
        return;
    if (!m_words)
        beginStep();
    if (m_words && !m_words->isEmpty())
        m_words->append('\n' + text);
    else
        m_words = text;
}

void TranscriptBuilder::think(const QString &thought)
{
    beginStep();
    m_words.reset();
    m_events << event::Response{.message = {.role = Message::Role::Assistant, .text = thought}};
}

void TranscriptBuilder::say(const QString &text, bool closing)
{
    keepWordsAsThought();
    m_events << event::AgentMessage{text, closing};
    m_hasTask = true;
}

void TranscriptBuilder::call(const QString &id, const QString &tool, const Json &arguments)
{
    keepWordsAsThought();
    const bool finishes = tool == "finish";
    if (!finishes && !asksUser(tool)) {
        start(id, tool, arguments);
        return;
    }
    if (const QString message = questionIn(arguments); !message.isEmpty())
        say(message, finishes);
    // OpenHands' message_user only acknowledges, and its reply comes as a message. In others it is the
    // result.
    const Awaited ofQuestion = tool == "message_user" ? Awaited::AnswerOrReceipt : Awaited::Answer;
    m_awaited[id] = finishes ? Awaited::Receipt : ofQuestion;
}

void TranscriptBuilder::start(const QString &id, const QString &tool, const Json &arguments)
{
    const QString text = arguments.isString() ? arguments.toString() : jsonText(arguments.toQt().toObject());
    m_events << event::ToolStarted{{id, tool, text}};
    m_awaited.remove(id);
}

void TranscriptBuilder::run(const QString &command, const QString &id)
{
    call(id, "bash", JsonMap{{"command", command}});
}

void TranscriptBuilder::observe(const QString &id, const QString &output, bool failed)
{
    keepWordsAsThought();
    m_isInStep = false;
    // Some logs leave the call's id out of its result.
    const bool isOfLastMessage =
        id.isEmpty() && m_awaited.size() == 1
        && std::holds_alternative<event::AgentMessage>(m_events.value(m_events.size() - 1));
    const Awaited awaited = m_awaited.take(isOfLastMessage ? m_awaited.begin().key() : id);
    if (awaited == Awaited::Output || failed) {
        m_events << event::ToolFinished{.callId = id, .output = output, .failed = failed};
    } else if (awaited != Awaited::Receipt) {
        addHeldAnswer();
        m_heldAnswer = answerIn(output);
        if (awaited == Awaited::Answer)
            addHeldAnswer();
    }
}

void TranscriptBuilder::finish(ImportedEpisode &episode, LastWords lastWords)
{
    const QString words = m_words.value_or(QString());
    const bool asks = words.contains('?') || words.contains(QChar(0xFF1F));
    sayWords(lastWords == LastWords::Close || !asks);
    if (m_events.isEmpty())
        return;
    Tally tally;
    for (const Event &event : std::as_const(m_events))
        tally.add(event);
    episode.events = m_events;
    episode.turns = tally.turns;
    episode.userReplies = tally.userReplies;
    episode.steps = episode.steps.value_or(tally.steps);
}

WrittenStep TranscriptBuilder::stepOf(const QString &words) const
{
    return m_calls == Calls::MayBeText ? callsWrittenIn(words) : WrittenStep{words};
}

// Makes the step's event, and after it those of the calls that are written in its text.
void TranscriptBuilder::keepWordsAsThought()
{
    if (!m_words)
        return;
    const WrittenStep step = stepOf(*m_words);
    m_words.reset();
    m_events << event::Response{.message = {.role = Message::Role::Assistant, .text = step.words}};
    for (const WrittenCall &written : step.calls)
        call({}, written.tool, written.arguments);
}

void TranscriptBuilder::sayWords(bool closing)
{
    const QString words = m_words.value_or(QString());
    if (QStringView(words).trimmed().isEmpty() || !stepOf(words).calls.isEmpty())
        keepWordsAsThought();
    else
        sayAsWritten(closing);
}

void TranscriptBuilder::sayAsWritten(bool closing)
{
    const QString words = m_words.value_or(QString());
    m_words = QString();
    say(words, closing);
}

// Only the output shows that a fenced block was a command, and not an example for the user.
void TranscriptBuilder::hearOutput(const QString &output)
{
    const QString words = m_words.value_or(QString());
    if (const QString command = fencedCommandIn(words); !command.isEmpty()) {
        run(command);
        m_runsFences = true;
    }
    observe({}, output);
}

void TranscriptBuilder::addHeldAnswer()
{
    if (!m_heldAnswer)
        return;
    const UserSource source = isNudge(*m_heldAnswer) ? UserSource::Nudge : UserSource::Reply;
    m_events << event::UserMessage{.text = *m_heldAnswer, .source = source};
    m_heldAnswer.reset();
}

} // namespace dwb
