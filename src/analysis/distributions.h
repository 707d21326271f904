#pragma once

namespace dwb {

double normalQuantile(double probability);
double studentQuantile(double probability, int degreesOfFreedom);
// The chance that a value of Student's distribution lies further from zero than t.
double twoSidedStudentTail(double t, int degreesOfFreedom);
// The chance of at most this many heads from a fair coin.
double fairCoinTail(int heads, int tosses);

// The chance of this many marked balls among those drawn from an urn.
double drawChance(int markedDrawn, int drawn, int marked, int all);

} // namespace dwb
