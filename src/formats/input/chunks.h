#pragma once

#include "base/result.h"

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

// Text in any marked Unicode encoding, or in UTF-8, as UTF-8 without its mark.
Chunks decoded(Chunks bytes);

// Up to `size` bytes from the start, which the stream will still give.
Result<QByteArray> peek(Chunks &chunks, qsizetype size);

Result<QByteArray> readAll(const Chunks &chunks);

} // namespace dwb
