#pragma once

#include "core/event.h"

namespace dwb {

// What events add up to: the one definition of a step, a turn, a reply and a cost.
struct Tally
{
    int steps = 0;
    int turns = 0;
    int userReplies = 0;
    Spend agentSpend;
    Spend userSpend;
    CallCounts calls;

    void add(const Event &event);
    bool operator==(const Tally &) const = default;
};

} // namespace dwb
