#include "analysis/correction.h"

#include "analysis/distributions.h"
#include "analysis/resampling.h"

#include <algorithm>
#include <cmath>

namespace dwb {
namespace {

double covarianceOf(const QList<double> &a, const QList<double> &b)
{
    const double meanOfA = meanOf(a);
    const double meanOfB = meanOf(b);
    double products = 0;
    for (qsizetype index = 0; index < a.size(); ++index)
        products += (a[index] - meanOfA) * (b[index] - meanOfB);
    return products / static_cast<double>(a.size() - 1);
}

// Half of the interval's width.
struct CorrectionMargin
{
    double variance = 0; // Of what the judge's value leaves unexplained in a label.
    double step = 0;
    int episodes = 0;

    double with(int labels) const
    {
        const double unlabelled = 1 - static_cast<double>(labels) / episodes;
        const double usual = studentQuantile(0.975, labels - 2) * std::sqrt(unlabelled * variance / labels);
        // A sample without one error still allows for errors in 3 of n, by the rule of three.
        const double least = 3 * step * std::sqrt(unlabelled) / labels;
        return std::max(usual, least);
    }
};

int labelsForHalf(const CorrectionMargin &margin, int labels)
{
    const double wanted = margin.with(labels) / 2;
    int enough = labels;
    while (enough < margin.episodes && margin.with(enough) > wanted)
        ++enough;
    return enough;
}

} // namespace

std::optional<CorrectedMean> correctedMean(const QList<double> &judged, const QList<LabelledValue> &sample,
                                           double step)
{
    const auto count = static_cast<int>(sample.size());
    if (count < fewestLabels || count > judged.size())
        return std::nullopt;
    QList<double> labels;
    QList<double> values;
    for (const LabelledValue &pair : sample) {
        labels << pair.label;
        values << pair.judged;
    }
    const double spread = covarianceOf(values, values);
    const double weight = spread > 1e-12 ? std::clamp(covarianceOf(labels, values) / spread, 0.0, 1.0) : 0;
    QList<double> unexplained;
    for (const LabelledValue &pair : sample)
        unexplained << pair.label - weight * pair.judged;

    const double value = meanOf(labels) + weight * (meanOf(judged) - meanOf(values));
    const CorrectionMargin margin{covarianceOf(unexplained, unexplained), step,
                                  static_cast<int>(judged.size())};
    return CorrectedMean{.estimate = {value, value - margin.with(count), value + margin.with(count)},
                         .weight = weight,
                         .labels = count,
                         .labelsToHalve = labelsForHalf(margin, count) - count};
}

} // namespace dwb
