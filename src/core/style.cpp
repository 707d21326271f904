#include "core/style.h"

#include <algorithm>
#include <array>
#include <cmath>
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

quint32 mixed(quint32 from, quint32 to, double share)
{
    quint32 colour = 0;
    for (const quint32 shift : {16U, 8U, 0U}) {
        const double channel = std::lerp((from >> shift) & 0xffU, (to >> shift) & 0xffU, share);
        colour |= static_cast<quint32>(std::lround(channel)) << shift;
    }
    return colour;
}

} // namespace

QList<Style> stylesFor(const QList<int> &places)
{
    using namespace colours;
    constexpr std::array<quint32, Style::colourCount> palette{blue, orange, green, purple, pink, sky, grey};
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

QList<Style> orderedStyles(qsizetype count)
{
    constexpr std::array<quint32, 3> ramp{0x9ad4b4, 0x2a8fa8, 0x232f6b};
    QList<Style> styles = firstStyles(count);
    for (qsizetype index = 0; index < count; ++index) {
        const double along =
            count == 1 ? 1 : 2.0 * static_cast<double>(index) / static_cast<double>(count - 1);
        const size_t from = along < 1 ? 0 : 1;
        styles[index].colour = mixed(ramp.at(from), ramp.at(from + 1), along - static_cast<double>(from));
    }
    return styles;
}

} // namespace dwb
