#pragma once

namespace dwb {

double normalQuantile(double probability);
// The chance that a standard normal value lies further from zero than z.
double twoSidedNormalTail(double z);
double studentQuantile(double probability, int degreesOfFreedom);
// The chance of at most this many heads from a fair coin.
double fairCoinTail(int heads, int tosses);

// The chance of this many marked balls among those drawn from an urn.
double drawChance(int markedDrawn, int drawn, int marked, int all);

} // namespace dwb
