#include "runner/live_replies.h"

#include "agents/scaffolds.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "llm/wire.h"

namespace dwb {

template <>
struct Names<LiveReply::Kind>
{
    static constexpr std::array all{"thought", "text", "command", "edit", "question"};
};

namespace {

QString liveRepliesPath(const Workspace &workspace, const ExperimentRecord &record)
{
    return workspace.lockPath(record.key) + ".replies";
}

QString watchersLockPath(const Workspace &workspace, const ExperimentRecord &record)
{
    return workspace.lockPath(record.key) + ".watchers";
}

LiveReply latestPartOf(const ReplyDraft &draft)
{
    using Part = LiveReply::Kind;
    if (const QString command = draft.argument("command"); !command.isEmpty())
        return {Part::Command, command};
    if (const QString path = draft.argument("path"); !path.isEmpty() && draft.tool == "edit")
        return {Part::Edit, path};
    if (const QString message = draft.argument("message"); !message.isEmpty())
        return {draft.tool == "message_user" ? Part::Question : Part::Text, message};
    if (const QString text = splitChecklist(draft.text).text; !text.isEmpty())
        return {Part::Text, text};
    return {Part::Thought, draft.thinking};
}

QString lastWordsOf(const QString &text)
{
    constexpr qsizetype mostCharacters = 300;
    const QString end = text.right(mostCharacters);
    return !end.isEmpty() && end.front().isLowSurrogate() ? end.mid(1) : end;
}

} // namespace

void LiveReplies::Slot::begin(qint64 attemptId, const QString &api)
{
    end();
    const Result<const Wire *> wire = findWire(api);
    if (!wire)
        return;
    const std::scoped_lock lock(m_board.m_mutex);
    m_attemptId = attemptId;
    m_reader = std::make_shared<DraftReader>(**wire);
    m_board.m_calls.push_back(this);
}

void LiveReplies::Slot::receive(QByteArrayView piece)
{
    // A long reply that nobody watches must not be held twice. A late watcher then misses its start.
    constexpr qsizetype mostUnread = 256 << 10;
    const std::scoped_lock lock(m_board.m_mutex);
    if (!m_reader)
        return;
    if (m_unread.size() > mostUnread)
        m_unread.clear();
    m_unread.append(piece);
}

void LiveReplies::Slot::end()
{
    const std::scoped_lock lock(m_board.m_mutex);
    m_board.m_calls.remove(this);
    m_reader.reset();
    m_unread.clear();
}

LiveReplies::LiveReplies(const Workspace &workspace, const ExperimentRecord &record)
    : m_path(liveRepliesPath(workspace, record)), m_watchersLock(watchersLockPath(workspace, record))
{
}

void LiveReplies::publish()
{
    if (!m_next.hasExpired())
        return;
    m_next.setRemainingTime(std::chrono::milliseconds(120));
    if (!FileLock::isHeld(m_watchersLock))
        return;

    struct News
    {
        qint64 attemptId = 0;
        std::shared_ptr<DraftReader> reader;
        QByteArray bytes;
    };
    QList<News> calls;
    {
        const std::scoped_lock lock(m_mutex);
        for (Slot *call : m_calls)
            calls.append({call->m_attemptId, call->m_reader, std::exchange(call->m_unread, {})});
    }

    // A window lists only the episodes that began first, so the cost does not grow with the workers.
    std::ranges::sort(calls, {}, &News::attemptId);
    calls.resize(std::min(calls.size(), mostShown));
    QJsonObject replies;
    for (const News &call : std::as_const(calls)) {
        call.reader->add(call.bytes);
        const LiveReply reply = latestPartOf(call.reader->draft());
        if (!reply.text.isEmpty())
            replies[QString::number(call.attemptId)] =
                QJsonObject{{"kind", nameOf(reply.kind)}, {"text", lastWordsOf(reply.text)}};
    }
    // It is only for show, so a failure must not stop the experiment.
    const QByteArray content = compactJson(replies);
    if (content != m_published && writeScratchFile(m_path, content))
        m_published = content;
}

void LiveReplies::withdraw()
{
    QFile::remove(m_path);
    m_published.clear();
}

Result<std::unique_ptr<FileLock>> watchLiveReplies(const Workspace &workspace, const ExperimentRecord &record)
{
    return FileLock::share(watchersLockPath(workspace, record));
}

LiveRepliesByAttempt readLiveReplies(const Workspace &workspace, const ExperimentRecord &record)
{
    const QByteArray content = readFile(liveRepliesPath(workspace, record)).value_or(QByteArray());
    const QJsonObject written = storedObject(content);
    LiveRepliesByAttempt replies;
    for (const QString &attempt : written.keys()) {
        const QJsonValue reply = written[attempt];
        if (const auto kind = fromName<LiveReply::Kind>(reply["kind"].toString()))
            replies[attempt.toLongLong()] = {*kind, reply["text"].toString()};
    }
    return replies;
}

} // namespace dwb
