#pragma once

#include "base/file_lock.h"
#include "core/event.h"
#include "llm/reply_draft.h"
#include "store/experiments.h"
#include "store/workspace.h"

#include <QDeadlineTimer>

#include <list>
#include <mutex>

namespace dwb {

// The end of what a model is writing at this moment.
struct LiveReply
{
    enum class Kind { Thought, Text, Command, Edit, Question };

    Kind kind = Kind::Text;
    QString text;

    bool operator==(const LiveReply &) const = default;
};

using LiveRepliesByAttempt = QHash<qint64, LiveReply>;

// Passes the replies that are streaming to any window that watches the experiment, in this program or
// another. They go through a small file in the cache, and never into the workspace. While nobody watches,
// nothing is parsed or written. Safe to share between threads.
class LiveReplies
{
public:
    static constexpr qsizetype mostShown = 16;

    // One worker's call. It is listed from begin() to end().
    class Slot
    {
    public:
        explicit Slot(LiveReplies &board) : m_board(board) {}
        ~Slot() { end(); }
        Q_DISABLE_COPY_MOVE(Slot)

        void begin(qint64 attemptId, const QString &api);
        void receive(QByteArrayView piece);
        void end();

    private:
        friend class LiveReplies;

        LiveReplies &m_board;
        qint64 m_attemptId = 0;
        QByteArray m_unread;
        std::shared_ptr<DraftReader> m_reader; // Only publish() feeds it, and may do so after end().
    };

    LiveReplies(const Workspace &workspace, const ExperimentRecord &record);

    // For one thread to call as often as it likes. It writes a few times a second at most.
    void publish();
    // Removes the file. Call it while the experiment's lock is held.
    void withdraw();

private:
    QString m_path;
    QString m_watchersLock;
    QDeadlineTimer m_next;
    QByteArray m_published;
    std::mutex m_mutex;
    std::list<Slot *> m_calls; // The oldest first.
};

// Replies are published for as long as somebody holds this.
Result<std::unique_ptr<FileLock>> watchLiveReplies(const Workspace &workspace,
                                                   const ExperimentRecord &record);
// Empty if there are none, or the file is being written just now.
LiveRepliesByAttempt readLiveReplies(const Workspace &workspace, const ExperimentRecord &record);

} // namespace dwb
