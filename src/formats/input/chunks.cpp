#include "formats/input/chunks.h"

#include <memory>
#include <utility>

namespace dwb {

Result<QByteArray> TextStream::read()
{
    if (!m_decoder) {
        const QByteArray start = DWB_TRY(peek(m_bytes, TextDecoder::longestMark));
        m_decoder.emplace(start);
    }
    while (!m_hasEnded) {
        const QByteArray bytes = DWB_TRY(m_bytes());
        if (bytes.isEmpty()) {
            m_hasEnded = true;
            m_endsInsideCharacter = !m_decoder->finish();
            break;
        }
        const std::optional<QByteArray> text = m_decoder->decode(bytes);
        if (!text)
            return undecodable();
        // A piece with only part of a character gives no text, which must not look like the end.
        if (!text->isEmpty())
            return *text;
    }
    return QByteArray();
}

Result<void> TextStream::checkEnd() const
{
    if (m_endsInsideCharacter)
        return undecodable();
    return {};
}

tl::unexpected<Error> TextStream::undecodable() const
{
    return badInput(Tr::tr("line %1: this is not UTF-8 text. Save the file as UTF-8."),
                    m_decoder ? m_decoder->line() : 1);
}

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
    return [stream = std::make_shared<TextStream>(std::move(bytes))]() -> Result<QByteArray> {
        QByteArray text = DWB_TRY(stream->read());
        DWB_TRY(stream->checkEnd());
        return text;
    };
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
    for (;;) {
        const QByteArray chunk = DWB_TRY(chunks());
        if (chunk.isEmpty())
            return all;
        if (all.size() + chunk.size() > largestRecord)
            return badInput(Tr::tr("It is larger than %1 MiB, which is the limit."), largestRecord >> 20);
        all += chunk;
    }
}

} // namespace dwb
