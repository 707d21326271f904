#include "analysis/distributions.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/hypergeometric.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace dwb {

double normalQuantile(double probability)
{
    return quantile(boost::math::normal(), probability);
}

double twoSidedStudentTail(double t, int degreesOfFreedom)
{
    return 2 * cdf(boost::math::students_t(degreesOfFreedom), -std::abs(t));
}

double studentQuantile(double probability, int degreesOfFreedom)
{
    return quantile(boost::math::students_t(degreesOfFreedom), probability);
}

double fairCoinTail(int heads, int tosses)
{
    return cdf(boost::math::binomial(tosses, 0.5), heads);
}

double drawChance(int markedDrawn, int drawn, int marked, int all)
{
    return boost::math::pdf(boost::math::hypergeometric(marked, drawn, all), markedDrawn);
}

} // namespace dwb
