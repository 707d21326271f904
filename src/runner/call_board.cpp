#include "runner/call_board.h"

#include "core/language.h"
#include "core/result.h"

namespace dwb {

void CallBoard::Slot::begin(const QString &title)
{
    end();
    const std::scoped_lock lock(m_board.m_mutex);
    m_title = title;
    m_tokens = 0;
    m_sinceSent.start();
    m_board.m_calls.push_back(this);
}

// In every protocol, a stream has about one line that ends a JSON object for each token.
void CallBoard::Slot::receive(QByteArrayView piece)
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

void CallBoard::Slot::end()
{
    const std::scoped_lock lock(m_board.m_mutex);
    m_board.m_calls.remove(this);
}

QString CallBoard::Slot::describe() const
{
    const qint64 elapsed = m_sinceSent.elapsed();
    const double writingSeconds = static_cast<double>(elapsed - m_firstTokenAt) / 1000;
    // A stream opens with an event or two before the model has written anything.
    if (m_tokens < 3 || writingSeconds < 1)
        return withArgs(Tr::tr("%1, no reply yet after %2 s"), m_title, elapsed / 1000);
    const double speed = static_cast<double>(m_tokens) / writingSeconds;
    return withArgs(Tr::tr("%1, about %2 tokens so far at %3 tokens a second"), m_title, m_tokens,
                    shownLocale().toString(speed, 'f', speed < 10 ? 1 : 0));
}

QStringList CallBoard::describeSlowCalls() const
{
    constexpr int slowMilliseconds = 3000;
    constexpr int mostLines = 2;
    const std::scoped_lock lock(m_mutex);
    QStringList lines;
    for (const Slot *call : m_calls) {
        if (lines.size() < mostLines && call->m_sinceSent.elapsed() >= slowMilliseconds)
            lines << call->describe();
    }
    return lines;
}

} // namespace dwb
