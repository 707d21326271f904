#pragma once

#include "base/result.h"

#include <memory>

struct ZSTD_CCtx_s;

namespace dwb {

// Makes one zstd frame, with a checksum, of bytes that come in pieces. It never holds many of them.
class Compressor
{
public:
    Compressor();

    void add(QByteArrayView bytes);
    // It may be called once.
    Result<QByteArray> finish();

private:
    void compressPending(bool isEnd);

    std::unique_ptr<ZSTD_CCtx_s, size_t (*)(ZSTD_CCtx_s *)> m_context;
    QByteArray m_pending;
    QByteArray m_frame;
    const char *m_failure = nullptr;
};

Result<QByteArray> compressed(const QByteArray &bytes);
Result<QByteArray> decompressed(const QByteArray &frame);

} // namespace dwb
