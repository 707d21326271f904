#include "analysis/worth.h"

#include "analysis/pairing.h"

namespace dwb {
namespace {

// Each try is an independent draw, and so counts as a task of its own.
ValuesByTask asValues(const Tries &tries)
{
    ValuesByTask values;
    for (int index = 0; index < tries.graded; ++index)
        values.add(QString::number(index), index < tries.resolved ? 1 : 0);
    return values;
}

} // namespace

std::optional<Estimate> estimateOf(const Worth &worth)
{
    return unpairedDifference(asValues(worth.with), asValues(worth.without), true);
}

} // namespace dwb
