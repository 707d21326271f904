#include "runner/slow_calls.h"

#include "base/language.h"
#include "base/result.h"

namespace dwb {

void SlowCalls::Slot::begin(const QString &title)
{
    end();
    const std::scoped_lock lock(m_board.m_mutex);
    m_title = title;
    m_tokens = 0;
    m_sinceSent.start();
    m_board.m_calls.push_back(this);
}

// In every protocol, a stream has about one line that ends a JSON object for each token.
void SlowCalls::Slot::receive(QByteArrayView piece)
{
    qint64 tokens = 0;
    for (const char byte : piece) {
        tokens += byte == '\n' && m_isAfterBrace ? 1 : 0;
        if (byte != '\r')
            m_isAfterBrace = byte == '}';
    }
    const std::scoped_lock lock(m_board.m_mutex);
    if (m_tokens == 0 && m_sinceSent.isValid())
        m_firstTokenAt = m_sinceSent.elapsed();
    m_tokens += tokens;
}

void SlowCalls::Slot::end()
{
    const std::scoped_lock lock(m_board.m_mutex);
    if (m_board.m_calls.remove(this) > 0 && isSlow())
        m_board.m_lastSlowCall = describeEnded();
}

bool SlowCalls::Slot::isSlow() const
{
    constexpr int slowMilliseconds = 3000;
    return m_sinceSent.elapsed() >= slowMilliseconds;
}

QString SlowCalls::Slot::speed() const
{
    const double seconds = static_cast<double>(m_sinceSent.elapsed() - m_firstTokenAt) / 1000;
    // A stream opens with an event or two before the model has written anything.
    if (m_tokens < 3 || seconds < 1)
        return {};
    const double perSecond = static_cast<double>(m_tokens) / seconds;
    return shownLocale().toString(perSecond, 'f', perSecond < 10 ? 1 : 0);
}

QString SlowCalls::Slot::describe() const
{
    if (speed().isEmpty())
        return withArgs(Tr::tr("%1, no reply yet after %2 s"), m_title, m_sinceSent.elapsed() / 1000);
    return withArgs(Tr::tr("%1, about %2 tokens so far at %3 tokens a second"), m_title, m_tokens, speed());
}

QString SlowCalls::Slot::describeEnded() const
{
    const qint64 seconds = m_sinceSent.elapsed() / 1000;
    if (speed().isEmpty())
        return withArgs(Tr::tr("%1 took %2 s"), m_title, seconds);
    return withArgs(Tr::tr("%1 took %2 s, at about %3 tokens a second"), m_title, seconds, speed());
}

QStringList SlowCalls::describeSlowCalls() const
{
    constexpr int mostLines = 2;
    const std::scoped_lock lock(m_mutex);
    QStringList lines;
    for (const Slot *call : m_calls) {
        if (lines.size() < mostLines && call->isSlow())
            lines << call->describe();
    }
    return lines.isEmpty() ? QStringList{m_lastSlowCall} : lines;
}

} // namespace dwb
