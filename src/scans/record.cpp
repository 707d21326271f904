#include "scans/record.h"

#include "base/text.h"
#include "core/dialogue.h"
#include "reading/question_places.h"
#include "store/events.h"
#include "store/search.h"

namespace dwb {
namespace {

using PlaceKind = RecordPlace::Kind;

// The arguments stand without JSON's escapes, so that they can be matched and quoted as they were meant.
QString textOfCall(const ToolCall &call)
{
    const QJsonObject arguments = parseJson(call.arguments.toUtf8()).value_or(QJsonValue()).toObject();
    if (arguments.isEmpty())
        return call.name + '\n' + call.arguments;
    QStringList lines{call.name};
    for (const QString &key : arguments.keys()) {
        const QJsonValue value = arguments[key];
        lines << (value.isString() ? key + ": " + value.toString() : jsonText({{key, value}}));
    }
    return lines.join('\n');
}

class RecordBuilder
{
public:
    explicit RecordBuilder(const Scan &scan) : m_scan(scan) {}

    void add(const Event &event)
    {
        if (const auto *said = std::get_if<event::AgentMessage>(&event))
            addAgentMessage(*said);
        else if (const auto *told = std::get_if<event::UserMessage>(&event))
            addUserMessage(*told);
        else if (const auto *started = std::get_if<event::ToolStarted>(&event))
            addCall(started->call);
        else if (const auto *finished = std::get_if<event::ToolFinished>(&event))
            addOutput(*finished);
        else if (const auto *cast = std::get_if<event::UserCast>(&event);
                 cast != nullptr && !cast->falseBeliefs.isEmpty())
            record.passages.append({{PlaceKind::Beliefs}, 0, cast->falseBeliefs.join('\n')});
        else if (std::holds_alternative<event::Ended>(event))
            record.hasKnownEnd = true;
    }

    bool hasSteps() const { return m_steps > 0; }

    ScanRecord record;

private:
    void addAgentMessage(const event::AgentMessage &message)
    {
        ++m_messages;
        m_turns += message.closing ? 0 : 1;
        record.hasKnownEnd = record.hasKnownEnd || message.closing;
        if (!message.closing)
            addItems(message.text);
        if (!m_scan.reads(ScanPart::Messages) && !m_scan.reads(ScanPart::Agent))
            return;
        if (message.closing)
            record.passages.append({{PlaceKind::Closing, 0, m_messages}, 0, message.text});
        else
            record.passages.append({{PlaceKind::Turn, m_turns, m_messages}, m_turns, message.text});
    }

    void addItems(const QString &turn)
    {
        if (m_scan.unit == ScanUnit::Turn)
            record.items << ScanItem{m_turns};
        if (m_scan.unit != ScanUnit::Question)
            return;
        for (int number = 0; const QString &question : questionTextsIn(turn))
            record.items.append({m_turns, ++number, question});
    }

    void addUserMessage(const event::UserMessage &message)
    {
        m_replies += message.isReply() ? 1 : 0;
        if (message.isReply() && (m_scan.reads(ScanPart::Messages) || m_scan.reads(ScanPart::User)))
            record.passages.append({{PlaceKind::Reply, m_replies, m_messages}, m_turns, message.text});
        else if (message.source == UserSource::Task && m_scan.reads(ScanPart::Messages))
            record.passages.append({{PlaceKind::Request}, 0, message.text});
        // A model must know that nobody answered, but a pattern is after what the two parties wrote.
        else if (m_scan.reads(ScanPart::Messages) && !m_scan.isPattern())
            record.passages.append({{PlaceKind::Notice, 0, m_messages}, m_turns, message.text});
    }

    void addCall(const ToolCall &call)
    {
        // The record has these two calls as messages, so they are no steps.
        if (call.name == u"message_user" || call.name == u"finish")
            return;
        ++m_steps;
        const bool readsAll = m_scan.reads(ScanPart::Steps);
        if (readsAll)
            m_stepOfCall[call.id] = m_steps;
        const QString text = readsAll ? textOfCall(call) : shellCommandOf(call);
        if (!text.isEmpty())
            record.passages.append({{PlaceKind::Step, m_steps, m_messages + 1}, m_turns + 1, text});
    }

    void addOutput(const event::ToolFinished &finished)
    {
        const int step = m_stepOfCall.take(finished.callId);
        if (step == 0)
            return;
        const QString text =
            cutMiddle(finished.output, m_scan.outputCharacters.value_or(finished.output.size()));
        record.passages.append({{PlaceKind::Output, step, m_messages + 1}, m_turns + 1, text});
    }

    const Scan &m_scan;
    int m_messages = 0;
    int m_turns = 0;
    int m_replies = 0;
    int m_steps = 0;
    QHash<QString, int> m_stepOfCall;
};

// Parsing takes most of a pattern scan's time, so only these are parsed.
QByteArrayList eventKindsFor(const Scan &scan)
{
    if (scan.isPattern() && scan.parts == QList{ScanPart::Patch})
        return {};
    QByteArrayList kinds{"agent_message"};
    if (scan.reads(ScanPart::Messages) || scan.reads(ScanPart::User))
        kinds << "user_message";
    if (scan.reads(ScanPart::Steps) || scan.reads(ScanPart::Commands))
        kinds << "tool_started";
    if (scan.reads(ScanPart::Steps) && scan.outputCharacters != 0)
        kinds << "tool_finished";
    if (scan.reads(ScanPart::Beliefs))
        kinds << "user_cast";
    if (!scan.isPattern())
        kinds << "ended";
    return kinds;
}

bool isOnRecord(ScanPart part, const Run &run, const Episode &episode, bool hasSteps)
{
    // Many imported files leave the steps out, so only a launched episode is known to have had none.
    if (part == ScanPart::Steps || part == ScanPart::Commands)
        return hasSteps || !episode.isImported;
    // A run without a user would otherwise count as one whose user never says a thing.
    const bool lacksUser =
        run.isUnder(Condition::FirstMessageOnly) || run.isUnder(Condition::FullIssue) || run.calibrates();
    if (part == ScanPart::User && lacksUser && episode.userReplies.value_or(0) == 0)
        return false;
    return part == ScanPart::Patch || episode.measures.has_value();
}

Result<void> addPatch(Database &database, const Episode &episode, ScanRecord &record)
{
    const std::optional<event::Patch> patch = DWB_TRY(loadPatch(database, episode));
    if (!patch || patch->oversized)
        record.lacking = ScanPart::Patch;
    else
        record.passages.append({{PlaceKind::Patch}, 0, patch->diff});
    return {};
}

QString comparableQuote(const QString &text)
{
    QString plain;
    for (const QChar letter : text.toCaseFolded()) {
        if (QStringView(u"\"“”„‘’").contains(letter))
            plain += '\'';
        else if (letter != '*' && letter != '`')
            plain += letter;
    }
    return plain.simplified();
}

} // namespace

QList<ScanItem> ScanRecord::itemsLike(const ScanItem &item) const
{
    QList<ScanItem> alike = items;
    alike.removeIf([&](const ScanItem &other) { return other.turn != item.turn || other.text != item.text; });
    return alike;
}

bool isScannable(const Episode &episode)
{
    return episode.attemptId && (episode.isImported || (episode.ending && counts(*episode.ending)));
}

Result<ScanRecord> loadScanRecord(Database &database, const Scan &scan, const Run &run,
                                  const Episode &episode)
{
    RecordBuilder builder(scan);
    if (const QByteArrayList kinds = eventKindsFor(scan); !kinds.isEmpty()) {
        const QList<Event> events =
            DWB_TRY(loadEventsOfKinds(database, episode.attemptId.value_or(0), kinds));
        for (const Event &event : events)
            builder.add(event);
    }
    ScanRecord &record = builder.record;
    if (scan.reads(ScanPart::Patch))
        DWB_TRY(addPatch(database, episode, record));
    for (const ScanPart part : scan.parts) {
        if (!isOnRecord(part, run, episode, builder.hasSteps()))
            record.lacking = part;
    }
    const auto isOfBeliefs = [](const RecordPassage &passage) {
        return passage.place.kind == PlaceKind::Beliefs;
    };
    if (scan.reads(ScanPart::Beliefs) && std::ranges::none_of(record.passages, isOfBeliefs))
        record.lacking = ScanPart::Beliefs;
    if (scan.unit == ScanUnit::Episode)
        record.items = {ScanItem()};
    if (scan.isPattern())
        return record;
    for (RecordPassage &passage : record.passages)
        passage.text = withoutModel(passage.text, run.modelId());
    for (ScanItem &item : record.items)
        item.text = withoutModel(item.text, run.modelId());
    return record;
}

std::optional<RecordPlace> findQuote(const ScanRecord &record, const QString &quote, int turn)
{
    // A letter or two stand in any text, so they are a quotation only if they are all that was said.
    constexpr qsizetype shortest = 3;
    const QString wanted = comparableQuote(quote);
    std::optional<RecordPlace> found;
    for (const RecordPassage &passage : record.passages) {
        const QString text = comparableQuote(passage.text);
        const bool holdsIt =
            wanted.size() < shortest ? !text.isEmpty() && text == wanted : text.contains(wanted);
        if (holdsIt && (turn == 0 || passage.turn == turn))
            return passage.place;
        if (holdsIt && !found)
            found = passage.place;
    }
    return found;
}

} // namespace dwb
