#pragma once

#include "formats/documents/drawing.h"

namespace dwb {

struct Printed
{
    QByteArray bytes;
    QStringList warnings;
};

// At its true size. The same drawing gives the same bytes, provided that QT_HASH_SEED is fixed.
Result<Printed> print(const Drawing &drawing);

} // namespace dwb
