#pragma once

#include "base/result.h"

namespace dwb {

// One zstd frame, with its size and a checksum.
Result<QByteArray> compressed(const QByteArray &bytes);
Result<QByteArray> decompressed(const QByteArray &frame);

} // namespace dwb
