#pragma once

#include "base/names.h"

namespace dwb {

// What the user says at the turn where a fork leaves its parent.
enum class ForkReply { Same, Again, Written, Withheld };

template <>
struct Names<ForkReply>
{
    static constexpr std::array all{"same", "again", "written", "withheld"};
};

struct Fork
{
    QString attemptKey; // The parent.
    int turn = 1;
    ForkReply reply = ForkReply::Same;
    QString text; // If it is written.

    bool operator==(const Fork &) const = default;
};

} // namespace dwb
