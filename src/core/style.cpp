#include "core/style.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace dwb {
namespace {

QList<int> distinct(const QList<int> &places, int choices)
{
    QList<int> chosen;
    QList<int> uses(choices);
    for (const int place : places)
        ++uses[chosen.emplaceBack(place % choices)];
    for (qsizetype index = chosen.size() - 1; index >= 0; --index) {
        const auto rarest = std::ranges::min_element(uses);
        if (uses[chosen[index]] > *rarest + 1) {
            --uses[chosen[index]];
            ++*rarest;
            chosen[index] = static_cast<int>(rarest - uses.begin());
        }
    }
    return chosen;
}

} // namespace

QList<Style> stylesFor(const QList<int> &places)
{
    using namespace colours;
    constexpr std::array<quint32, Style::colourCount> palette{blue, orange,    green, purple,
                                                              sky,  vermilion, grey};
    const QList<int> hues = distinct(places, palette.size());
    const QList<int> shapes = distinct(places, Style::shapeCount);
    const QList<int> hatches = places.size() == 1 ? QList{0} : distinct(places, Style::hatchCount);
    QList<Style> styles;
    for (qsizetype index = 0; index < places.size(); ++index)
        styles.append({palette.at(static_cast<size_t>(hues[index])), shapes[index], hatches[index]});
    return styles;
}

QList<Style> firstStyles(qsizetype count)
{
    QList<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    return stylesFor(places);
}

} // namespace dwb
