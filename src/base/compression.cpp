#include "base/compression.h"

#include <zstd.h>

namespace dwb {

Compressor::Compressor() : m_context(ZSTD_createCCtx(), ZSTD_freeCCtx)
{
    constexpr int level = 1;
    ZSTD_CCtx_setParameter(m_context.get(), ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(m_context.get(), ZSTD_c_checksumFlag, 1);
}

// Nearly every frame is made in one go, and so states its size.
void Compressor::add(QByteArrayView bytes)
{
    constexpr qsizetype mostPending = 4 << 20;
    if (m_pending.size() > mostPending)
        compressPending(false);
    m_pending.append(bytes);
}

Result<QByteArray> Compressor::finish()
{
    compressPending(true);
    if (m_failure != nullptr)
        return fail(ErrorKind::Storage, Tr::tr("Cannot compress: %1"), m_failure);
    return m_frame;
}

void Compressor::compressPending(bool isEnd)
{
    ZSTD_inBuffer input{m_pending.constData(), static_cast<size_t>(m_pending.size()), 0};
    const auto room = static_cast<qsizetype>(ZSTD_compressBound(input.size));
    size_t unwritten = 0;
    do {
        const qsizetype written = m_frame.size();
        m_frame.resize(written + room);
        ZSTD_outBuffer output{m_frame.data() + written, static_cast<size_t>(room), 0};
        unwritten = ZSTD_compressStream2(m_context.get(), &output, &input, isEnd ? ZSTD_e_end : ZSTD_e_flush);
        m_frame.resize(written + static_cast<qsizetype>(output.pos));
        if (ZSTD_isError(unwritten) != 0)
            m_failure = ZSTD_getErrorName(unwritten);
    } while (unwritten > 0 && m_failure == nullptr);
    m_pending.resize(0);
}

Result<QByteArray> compressed(const QByteArray &bytes)
{
    Compressor compressor;
    compressor.add(bytes);
    return compressor.finish();
}

Result<QByteArray> decompressed(const QByteArray &frame)
{
    constexpr quint64 largest = quint64(4) << 30;
    constexpr quint64 roomForUnstated = 16 << 20;
    // A scan reads thousands of small frames in a second, so each thread keeps its tables.
    thread_local const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx *)> context(ZSTD_createDCtx(),
                                                                                   ZSTD_freeDCtx);
    ZSTD_DCtx_reset(context.get(), ZSTD_reset_session_only);
    const quint64 stated = ZSTD_getFrameContentSize(frame.constData(), frame.size());
    // The code for a size that is unreadable is larger than the limit.
    const quint64 room = stated == ZSTD_CONTENTSIZE_UNKNOWN ? roomForUnstated : stated;
    ZSTD_inBuffer input{frame.constData(), static_cast<size_t>(frame.size()), 0};
    QByteArray bytes;
    while (room <= largest - bytes.size()) {
        const qsizetype written = bytes.size();
        bytes.resize(written + static_cast<qsizetype>(room));
        ZSTD_outBuffer output{bytes.data() + written, room, 0};
        const size_t wanted = ZSTD_decompressStream(context.get(), &output, &input);
        bytes.resize(written + static_cast<qsizetype>(output.pos));
        if (wanted == 0 && input.pos == input.size)
            return bytes;
        if (wanted == 0 || ZSTD_isError(wanted) != 0 || output.pos == 0)
            break;
    }
    return fail(ErrorKind::Storage, Tr::tr("Compressed data is damaged."));
}

} // namespace dwb
