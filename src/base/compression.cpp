#include "base/compression.h"

#include <memory>

#include <zstd.h>

namespace dwb {

Result<QByteArray> compressed(const QByteArray &bytes)
{
    constexpr int level = 1;
    const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx *)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    QByteArray frame(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const size_t size =
        ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.constData(), bytes.size());
    if (ZSTD_isError(size) != 0)
        return fail(ErrorKind::Storage, Tr::tr("Cannot compress: %1"), ZSTD_getErrorName(size));
    return frame.left(static_cast<qsizetype>(size));
}

Result<QByteArray> decompressed(const QByteArray &frame)
{
    constexpr quint64 largest = quint64(4) << 30;
    // A scan reads thousands of small frames in a second, so each thread keeps its tables.
    thread_local const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx *)> context(ZSTD_createDCtx(),
                                                                                   ZSTD_freeDCtx);
    // The codes for a size that is unknown or unreadable are larger still.
    if (const quint64 size = ZSTD_getFrameContentSize(frame.constData(), frame.size()); size <= largest) {
        QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
        if (ZSTD_decompressDCtx(context.get(), bytes.data(), size, frame.constData(), frame.size()) == size)
            return bytes;
    }
    return fail(ErrorKind::Storage, Tr::tr("Compressed data is damaged."));
}

} // namespace dwb
