#pragma once

#include "formats/diff.h"
#include "reading/queries.h"

namespace dwb {

// One episode's result in words.

// Its task, and its repeat after the first.
QString titleOf(const Episode &episode);
// "2 of 2 tests pass". Empty if it names no tests.
QString describeTestCount(const Verdict &verdict);
// "Resolved: 2 of 2 tests pass"
QString describeVerdict(const EpisodeDetail &detail);
// "12 steps · 1 turn · agent $0.04"
QString describeEffort(const Episode &episode);
// How many files and changed lines two patches have in common.
QString describeOverlap(const Diff &ours, const Diff &theirs);

} // namespace dwb
