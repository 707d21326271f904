#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include <list>
#include <mutex>

namespace dwb {

// The model calls that an experiment is waiting for, so that a slow model can be told from a hung one. Safe
// to share between threads.
class SlowCalls
{
public:
    // One worker's call. It is on the board from begin() to end().
    class Slot
    {
    public:
        explicit Slot(SlowCalls &board) : m_board(board) {}
        ~Slot() { end(); }
        Q_DISABLE_COPY_MOVE(Slot)

        void begin(const QString &title);
        void receive(QByteArrayView piece);
        void end();

    private:
        friend class SlowCalls;
        bool isSlow() const;
        // Empty until it has been writing for a moment.
        QString speed() const;
        QString describe() const;
        QString describeEnded() const;

        SlowCalls &m_board;
        QString m_title;
        QElapsedTimer m_sinceSent;
        qint64 m_firstTokenAt = 0;
        qint64 m_tokens = 0;
        bool m_isAfterBrace = false;
    };

    // A line for each of the few calls that have taken longest, if they are slow. Between slow calls it tells
    // of the last, so that the line does not come and go with each step.
    QStringList describeSlowCalls() const;

private:
    mutable std::mutex m_mutex;
    std::list<const Slot *> m_calls; // The oldest first.
    QString m_lastSlowCall;
};

} // namespace dwb
