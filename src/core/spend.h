#pragma once

#include <QString>
#include <optional>

namespace dwb {

struct Spend
{
    double knownUsd = 0;
    int unknownCalls = 0; // Unanswered, cut off, without usage, or without prices.

    std::optional<double> total() const { return unknownCalls > 0 ? std::nullopt : std::optional(knownUsd); }

    Spend &operator+=(const Spend &other)
    {
        knownUsd += other.knownUsd;
        unknownCalls += other.unknownCalls;
        return *this;
    }
    bool operator==(const Spend &) const = default;
};

// "$1.20", "≥ $1.20" if some calls are unknown, "unknown" if all are. Up to `callsUnderWay`
// unanswered calls are expected, and do not count as unknown.
QString describe(const Spend &spend, int callsUnderWay = 0);

} // namespace dwb
