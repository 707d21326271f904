#include "formats/input/chunks.h"

#include "base/files.h"

#include <QStringDecoder>

#include <memory>
#include <utility>

namespace dwb {
namespace {

// How many bytes at the end belong to a character that may go on in the next chunk.
qsizetype unfinishedTail(const QByteArray &bytes)
{
    for (qsizetype length = 1; length <= std::min<qsizetype>(3, bytes.size()); ++length) {
        const int leadingOnes = std::countl_one(static_cast<uchar>(bytes[bytes.size() - length]));
        if (leadingOnes != 1)
            return leadingOnes > length && leadingOnes <= 4 ? length : 0;
    }
    return 0;
}

class Decoder
{
public:
    explicit Decoder(Chunks bytes) : m_bytes(std::move(bytes)) {}

    Result<QByteArray> next()
    {
        if (!std::exchange(m_hasStarted, true)) {
            if (const auto marked = QStringDecoder::encodingForData(DWB_TRY(peek(m_bytes, 4))))
                m_wide = *marked == QStringDecoder::Utf8 ? QStringDecoder() : QStringDecoder(*marked);
        }
        for (;;) {
            const QByteArray bytes = DWB_TRY(m_bytes());
            if (bytes.isEmpty())
                return QByteArray();
            QByteArray text = m_wide.isValid() ? narrowed(bytes) : DWB_TRY(checked(bytes));
            if (!text.isEmpty() && !std::exchange(m_hasText, true) && text.startsWith("\xEF\xBB\xBF"))
                text.remove(0, 3);
            if (!text.isEmpty())
                return text;
        }
    }

private:
    QByteArray narrowed(const QByteArray &bytes)
    {
        QString text = m_halfPair + QString(m_wide(bytes));
        m_halfPair = !text.isEmpty() && text.back().isHighSurrogate() ? text.right(1) : QString();
        return text.chopped(m_halfPair.size()).toUtf8();
    }

    Result<QByteArray> checked(const QByteArray &bytes)
    {
        QByteArray text = m_tail + bytes;
        m_tail = text.right(unfinishedTail(text));
        text.chop(m_tail.size());
        if (!isUtf8(text)) {
            const QByteArrayList lines = text.split('\n');
            return badInput(Tr::tr("line %1: this is not UTF-8 text. Save the file as UTF-8."),
                            m_line + (std::ranges::find_if_not(lines, isUtf8) - lines.begin()));
        }
        m_line += countLineEnds(text);
        return text;
    }

    Chunks m_bytes;
    QStringDecoder m_wide;
    QString m_halfPair;
    QByteArray m_tail;
    qint64 m_line = 1;
    bool m_hasStarted = false;
    bool m_hasText = false;
};

} // namespace

Result<void> checkExpansion(qint64 packed, qint64 unpacked)
{
    constexpr qint64 allowance = qint64(128) << 20;
    constexpr qint64 mostGrowth = 300;
    if (unpacked > allowance + mostGrowth * packed)
        return badInput(Tr::tr("It unpacks to more than %1 times its size, which is the limit."), mostGrowth);
    return {};
}

Chunks decoded(Chunks bytes)
{
    return [decoder = std::make_shared<Decoder>(std::move(bytes))] { return decoder->next(); };
}

Result<QByteArray> peek(Chunks &chunks, qsizetype size)
{
    QByteArray head;
    while (head.size() < size) {
        const QByteArray chunk = DWB_TRY(chunks());
        if (chunk.isEmpty())
            break;
        head += chunk;
    }
    chunks = [rest = std::move(chunks), first = head]() mutable {
        return first.isEmpty() ? rest() : std::exchange(first, {});
    };
    return head.left(size);
}

Result<QByteArray> readAll(const Chunks &chunks)
{
    QByteArray all;
    for (QByteArray chunk = DWB_TRY(chunks()); !chunk.isEmpty(); chunk = DWB_TRY(chunks())) {
        if (all.size() + chunk.size() > largestRecord)
            return badInput(Tr::tr("It is larger than %1 MiB, which is the limit."), largestRecord >> 20);
        all += chunk;
    }
    return all;
}

} // namespace dwb
