#include "core/exhibit.h"

#include <algorithm>

namespace dwb {

void Selection::renameRun(const QString &name, const QString &newName)
{
    const auto renameKey = [&](auto &map) {
        if (map.contains(name))
            map.insert(newName, map.take(name));
    };
    for (QStringList *names : {&runs, &order, &referenceRuns})
        std::ranges::replace(*names, name, newName);
    for (QMap<QString, QString> *baselines : {&fullIssueOf, &firstMessageOf}) {
        std::replace(baselines->begin(), baselines->end(), name, newName);
        renameKey(*baselines);
    }
    if (gate.baseline == name)
        gate.baseline = newName;
    renameKey(labels);
    renameKey(colours);
}

QList<PrintSize> printSizes()
{
    constexpr double inch = 72;
    constexpr double texPoint = inch / 72.27;
    return {{"acl-column", 7.7 * pointsPerCm},    {"acl-full", 16 * pointsPerCm, true},
            {"neurips-full", 5.5 * inch},         {"icml-column", 3.25 * inch},
            {"icml-full", 6.75 * inch, true},     {"ieee-column", 3.5 * inch},
            {"ieee-full", 7.16 * inch, true},     {"acm-column", 241.15 * texPoint},
            {"acm-full", 506.30 * texPoint, true}};
}

std::optional<PrintSize> findPrintSize(const QString &name)
{
    // A venue's name alone stands for its first size.
    for (const PrintSize &size : printSizes()) {
        if (size.name == name || size.name.section('-', 0, 0) == name)
            return size;
    }
    return std::nullopt;
}

Result<PrintSize> checkLook(const Look &look)
{
    if (look.fontPoints < 5 || look.fontPoints > 12)
        return badInput(Tr::tr("The font's size must be from 5 to 12 points."));
    if (look.heightCm < 0 || look.heightCm > 30)
        return badInput(Tr::tr("The height must be at most 30 cm."));
    if (look.dpi < 50 || look.dpi > 1200)
        return badInput(Tr::tr("The resolution must be from 50 to 1200 dots per inch."));
    if (const std::optional<PrintSize> size = findPrintSize(look.size))
        return *size;
    QStringList names;
    for (const PrintSize &size : printSizes())
        names << size.name;
    return badInput(Tr::tr("There is no size \"%1\". The sizes are: %2."), look.size, names.join(", "));
}

} // namespace dwb
