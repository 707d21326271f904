#pragma once

#include "base/result.h"
#include "base/text.h"

#include <functional>

namespace dwb {

// Gives the next piece of a stream, and an empty one at its end.
using Chunks = std::function<Result<QByteArray>()>;

// Told how many bytes of a file have been read from disk. An error stops the reading.
using Pulse = std::function<Result<void>(qint64)>;

// The most that one line, row, JSON document or test log may hold.
inline constexpr qsizetype largestRecord = qsizetype(256) << 20;

// An error once packed bytes have grown beyond all that real files do.
Result<void> checkExpansion(qint64 packed, qint64 unpacked);

// A stream of bytes, read through TextDecoder.
class TextStream
{
public:
    explicit TextStream(Chunks bytes) : m_bytes(std::move(bytes)) {}

    // The next piece as UTF-8, and an empty one at the end.
    Result<QByteArray> read();
    // An error if the stream has ended in the middle of a character. It is apart from read() because a file
    // that was cut off may end so, and still be worth reading.
    Result<void> checkEnd() const;

private:
    tl::unexpected<Error> undecodable() const;

    Chunks m_bytes;
    std::optional<TextDecoder> m_decoder;
    bool m_hasEnded = false;
    bool m_endsInsideCharacter = false;
};

// The pieces of a TextStream that must not be cut off.
Chunks decoded(Chunks bytes);

// Up to `size` bytes from the start, which the stream will still give.
Result<QByteArray> peek(Chunks &chunks, qsizetype size);

Result<QByteArray> readAll(const Chunks &chunks);

} // namespace dwb
