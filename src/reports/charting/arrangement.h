#pragma once

#include "core/report.h"
#include "reports/comparing/levels.h"

namespace dwb {

// Which factor gives a chart's marks their position, colour, shape and panel.

enum class Role {
    X,
    Hue,
    Shape,
    Facet,
    Panel, // Only for a factor of the chart's own. The facets then become blocks of rows.
};

struct Level
{
    QString name;
    QString title;
    Style style;
};

// A factor that only one kind of chart has, such as the number of questions.
struct OwnFactor
{
    QString name;
    Role role = Role::X;
    QList<Level> levels;
};

// Unless the user has decided on the role, it goes to the first of these factors that still needs one.
struct Wish
{
    Role role = Role::X;
    QStringList factors;
    qsizetype leastLevels = 0;
    qsizetype mostLevels = std::numeric_limits<qsizetype>::max();
    qsizetype leastFactors = 0; // That still need a role.
};

// How a kind of chart likes its factors.
struct Scheme
{
    QList<OwnFactor> own;
    QList<Wish> wishes;
    // What is left goes to the first of these that the user has not ruled out.
    QList<Role> rest{Role::Facet, Role::Shape};
};

// The factors of runs and tasks, with these first.
QStringList factorsFrom(const QStringList &first);
// A few conditions or scaffolds make the best colours, since the models then stand side by side.
Wish hueWish();

// The factors of one role, and the mixes of their levels that occur.
struct Slot
{
    QStringList factors;
    QList<Level> levels; // In order. Without a factor, there is one that has no name.
    QList<qsizetype> placeOfItem;

    bool isUsed() const { return !factors.isEmpty(); }
    const Level &levelOf(qsizetype item) const { return levels[placeOfItem[item]]; }
};

struct Arrangement
{
    Slot x;
    Slot hue;
    Slot shape;
    Slot facet;
    Slot panel;

    Roles roles() const { return {x.factors, hue.factors, facet.factors}; }
};

// There is an item for each mark or row. Its levels are those of its system, and of the chart's own factors.
// No two systems ever get the same place, so none is pooled unasked.
Arrangement arrange(const Study &study, const QList<System> &items, const Scheme &scheme);

// They keep the order in which they were chosen, unless the user has ordered them or their levels.
QList<Level> systemsAsLevels(const Study &study, QList<System> items);

// Whether these can be shown by their factors. Otherwise each goes by its label.
bool goByFactors(const QList<System> &systems);

// Puts the levels in the order of their items' mean values, the highest first and the unknown last.
void sortByValue(Slot &slot, const QList<std::optional<double>> &values);

} // namespace dwb
