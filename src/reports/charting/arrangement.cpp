#include "reports/charting/arrangement.h"

#include <set>

namespace dwb {
namespace {

QStringList levelsOfItems(const QList<System> &items, const QString &factor)
{
    QStringList levels;
    for (const System &item : items)
        levels << levelOfSystem(item, factor);
    levels.removeDuplicates();
    return levels;
}

bool tellSystemsApart(const QStringList &factors, const QList<System> &items)
{
    QHash<QStringList, QString> systemOfMix;
    for (const System &item : items) {
        const QStringList mix = levelsOfSystem(item, factors);
        if (systemOfMix.value(mix, item.name) != item.name)
            return false;
        systemOfMix[mix] = item.name;
    }
    return true;
}

// Those that the chart must show besides the ones that the user has placed.
QStringList openFactors(const QList<System> &items, const QStringList &placed)
{
    const auto isStopped = [](const System &item) { return item.isStopped; };
    const auto isOfRuns = [](const QString &factor) { return runFactors().contains(factor); };
    const bool areEnough = std::ranges::any_of(placed, isOfRuns) && tellSystemsApart(placed, items)
                           && std::ranges::none_of(items, isStopped);
    QStringList open;
    if (!areEnough && !placed.contains(runFactor))
        open = goByFactors(items) ? factorsVaryingIn(items) : QStringList{runFactor};
    for (const QString &factor : taskFactors()) {
        if (!items.isEmpty() && items.first().levels.contains(factor))
            open << factor;
    }
    open.removeIf([&](const QString &factor) { return placed.contains(factor); });
    return open;
}

QMap<Role, QStringList> factorsByRole(const Mapping &mapping, const QList<System> &items,
                                      const Scheme &scheme)
{
    const QMap<Role, QString> asked{
        {Role::X, mapping.x}, {Role::Hue, mapping.hue}, {Role::Facet, mapping.facet}};
    QMap<Role, QStringList> factors;
    for (const OwnFactor &own : scheme.own)
        factors[own.role] << own.name;
    for (const auto &[role, factor] : asked.asKeyValueRange()) {
        if (!factor.isEmpty() && factor != noFactor)
            factors[role] << factor;
    }

    QStringList open = openFactors(items, asked.values());
    for (const Wish &wish : scheme.wishes) {
        const auto suits = [&](const QString &factor) {
            const qsizetype count = open.contains(factor) ? levelsOfItems(items, factor).size() : -1;
            return count >= wish.leastLevels && count <= wish.mostLevels;
        };
        const bool isFree = !factors.contains(wish.role) && asked.value(wish.role).isEmpty();
        const auto found = std::ranges::find_if(wish.factors, suits);
        if (isFree && found != wish.factors.end() && open.size() >= wish.leastFactors) {
            factors[wish.role] << *found;
            open.removeAll(*found);
        }
    }
    const auto allowed =
        std::ranges::find_if(scheme.rest, [&](Role role) { return asked.value(role) != noFactor; });
    Role rest = allowed == scheme.rest.end() ? scheme.rest.last() : *allowed;
    // Bars have no shapes.
    if (rest == Role::Shape && mapping.marks == Marks::Bars)
        rest = Role::Hue;
    factors[rest] << open;
    return factors;
}

QList<Level> levelsOfFactor(const Study &study, const QList<System> &items, const Scheme &scheme,
                            const QString &factor)
{
    if (const auto own = std::ranges::find(scheme.own, factor, &OwnFactor::name); own != scheme.own.end())
        return own->levels;
    if (factor == runFactor)
        return systemsAsLevels(study, items);
    const QStringList found = levelsOfItems(items, factor);
    const QStringList names = orderedLevels(study, factor, found);
    const QList<Style> styles = stylesOfLevels(study, factor, names);
    QList<Level> levels;
    for (qsizetype index = 0; index < names.size(); ++index)
        levels.append({names[index], titleOfLevel(study, factor, names[index]), styles[index]});
    if (found.contains(QString()))
        levels.append({{}, Tr::tr("Unknown"), {colours::grey, Style::shapeCount - 1}});
    return levels;
}

Level mixOf(const QList<Level> &parts)
{
    QStringList names;
    QStringList titles;
    for (const Level &part : parts) {
        names << part.name;
        titles << part.title;
    }
    titles.removeAll(QString());
    return {names.join(", "), titles.join(QStringLiteral(" · ")), parts.value(0).style};
}

Slot slotOf(const Study &study, const QList<System> &items, const Scheme &scheme, const QStringList &factors)
{
    QList<QList<Level>> levels;
    QList<QList<qsizetype>> ranksOfItem(items.size());
    for (const QString &factor : factors) {
        const QList<Level> &own = levels.emplaceBack(levelsOfFactor(study, items, scheme, factor));
        for (qsizetype item = 0; item < items.size(); ++item)
            ranksOfItem[item] << std::ranges::find(own, levelOfSystem(items[item], factor), &Level::name)
                                     - own.begin();
    }
    std::set<QList<qsizetype>> mixes(ranksOfItem.begin(), ranksOfItem.end());
    // An axis of the chart's own keeps its gaps.
    const auto isOwnAxis = [&](const OwnFactor &own) {
        return own.role == Role::X && factors == QStringList{own.name};
    };
    if (std::ranges::any_of(scheme.own, isOwnAxis)) {
        for (qsizetype rank = 0; rank < levels.first().size(); ++rank)
            mixes.insert(QList<qsizetype>{rank});
    }

    Slot slot{factors};
    for (const QList<qsizetype> &ranks : mixes) {
        QList<Level> parts;
        for (qsizetype index = 0; index < ranks.size(); ++index)
            parts << levels[index][ranks[index]];
        slot.levels << mixOf(parts);
    }
    if (factors.size() > 1) {
        for (qsizetype index = 0; const Style &style : firstStyles(slot.levels.size()))
            slot.levels[index++].style = style;
    }
    for (const QList<qsizetype> &ranks : std::as_const(ranksOfItem))
        slot.placeOfItem << std::distance(mixes.begin(), mixes.find(ranks));
    return slot;
}

} // namespace

QStringList factorsFrom(const QStringList &first)
{
    QStringList factors = first + runFactors() + QStringList{runFactor} + taskFactors();
    factors.removeDuplicates();
    return factors;
}

Wish hueWish()
{
    QStringList factors = factorsFrom({conditionFactor, scaffoldFactor});
    factors.move(factors.indexOf(modelFactor), factors.indexOf(runFactor) - 1);
    return {.role = Role::Hue, .factors = factors, .mostLevels = Style::colourCount};
}

Arrangement arrange(const Study &study, const QList<System> &items, const Scheme &scheme)
{
    const QMap<Role, QStringList> factors = factorsByRole(study.selection.mapping, items, scheme);
    const auto slot = [&](Role role) { return slotOf(study, items, scheme, factors.value(role)); };
    return {slot(Role::X), slot(Role::Hue), slot(Role::Shape), slot(Role::Facet), slot(Role::Panel)};
}

QList<Level> systemsAsLevels(const Study &study, QList<System> items)
{
    const QStringList order = study.selection.order + study.displayNames.order;
    const QStringList factors = QStringList{runFactor} + runFactors();
    std::ranges::stable_sort(items, {}, [&](const System &item) {
        QList<size_t> ranks;
        for (const QString &factor : factors)
            ranks << static_cast<size_t>(order.indexOf(keyOfLevel(factor, levelOfSystem(item, factor))));
        return ranks;
    });
    QList<Level> levels;
    for (const System &item : std::as_const(items)) {
        if (std::ranges::find(levels, item.name, &Level::name) == levels.end())
            levels.append({item.name, item.label, item.style});
    }
    return levels;
}

bool goByFactors(const QList<System> &systems)
{
    const QStringList varying = factorsVaryingIn(systems);
    qsizetype mixes = 1;
    for (const QString &factor : varying) {
        const QStringList levels = levelsOfItems(systems, factor);
        if (levels.contains(QString()))
            return false;
        mixes *= levels.size();
    }
    // Where each model has a scaffold of its own, most places would stay empty.
    QSet<QStringList> found;
    for (const System &system : systems)
        found << levelsOfSystem(system, varying);
    const bool areCrossed = mixes < 2 * found.size();
    const auto needsLabel = [&](const System &system) {
        return system.isStopped || system.isSingledOut || (system.hasOwnName && varying.size() < 2);
    };
    return !varying.isEmpty() && areCrossed && tellSystemsApart(varying, systems)
           && std::ranges::none_of(systems, needsLabel);
}

void sortByValue(Slot &slot, const QList<std::optional<double>> &values)
{
    QList<ValuesByTask> ofLevel(slot.levels.size());
    for (qsizetype item = 0; item < values.size(); ++item) {
        if (const std::optional<double> value = values[item])
            ofLevel[slot.placeOfItem[item]].add({}, *value);
    }
    QList<qsizetype> order(slot.levels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](qsizetype place) { return ofLevel[place].average(); });

    const QList<Level> before = slot.levels;
    for (qsizetype place = 0; place < order.size(); ++place)
        slot.levels[place] = before[order[place]];
    for (qsizetype &place : slot.placeOfItem)
        place = order.indexOf(place);
}

} // namespace dwb
