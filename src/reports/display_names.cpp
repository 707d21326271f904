#include "reports/display_names.h"

#include "reading/factor_names.h"
#include "reports/comparing/levels.h"
#include "store/exhibits.h"

namespace dwb {
namespace {

NameGroup nameGroupOf(const Study &study, const QString &factor, const QString &title,
                      const QStringList &found)
{
    NameGroup group{factor, title};
    const QStringList levels = orderedLevels(study, factor, found);
    const QList<Style> styles = stylesOfLevels(study, factor, levels);
    for (qsizetype index = 0; index < levels.size(); ++index)
        group.parts.append({keyOfLevel(factor, levels[index]), titleOfLevel(study, factor, levels[index]),
                            styles[index], true});
    return group;
}

} // namespace

QList<NameGroup> nameGroupsOf(const FilterChoices &choices)
{
    const Study study{.displayNames = choices.displayNames,
                      .levelsInWorkspace = levelsInWorkspaceOf(choices)};
    QList<NameGroup> groups;
    for (const QString &factor : runFactors()) {
        const QStringList levels = study.levelsInWorkspace[factor];
        const bool isAxis = runFactors().indexOf(factor) > runFactors().indexOf(conditionFactor);
        if (!isAxis || levels.size() > 1)
            groups << nameGroupOf(study, factor, factorTitle(factor), levels);
    }
    QStringList difficulties;
    for (const QString &difficulty : choices.difficulties)
        difficulties << difficultyGroup(difficulty, Grouping::MergeHardest);
    groups << nameGroupOf(study, difficultyFactor, factorTitle(difficultyFactor), difficulties)
           << nameGroupOf(study, repoFactor, factorTitle(repoFactor), study.levelsInWorkspace[repoFactor]);

    QStringList imported;
    for (const Run &run : choices.runs) {
        if (run.isImported && !run.isArchived)
            imported << run.name;
    }
    groups << nameGroupOf(study, runFactor, Tr::tr("Imported runs, where they go by their names"), imported);

    QStringList models;
    QStringList scaffolds;
    for (const PublishedSystem &system : publishedSystems()) {
        models << system.model;
        scaffolds << system.agent;
    }
    const Study published{.displayNames = choices.displayNames};
    groups << nameGroupOf(published, modelFactor, Tr::tr("Published models"), models)
           << nameGroupOf(published, scaffoldFactor, Tr::tr("Published scaffolds"), scaffolds);

    // A name has one label, also where it is both a run's and its model's.
    QSet<QString> seen;
    for (NameGroup &group : groups) {
        group.parts.removeIf([&](const Part &part) { return seen.contains(part.name); });
        for (const Part &part : std::as_const(group.parts))
            seen << part.name;
    }
    groups.removeIf([](const NameGroup &group) { return group.parts.isEmpty(); });
    return groups;
}

QStringList displayKeysOf(const FilterChoices &choices)
{
    QStringList keys = difficultyFilters(choices);
    for (const NameGroup &group : nameGroupsOf(choices)) {
        for (const Part &part : group.parts)
            keys << part.name;
    }
    return keys;
}

Result<void> saveDisplayNames(Workspace &workspace, const DisplayNames &names)
{
    return workspace.write([&](Database &database) -> Result<void> {
        FilterChoices choices = DWB_TRY(loadFilterChoices(database));
        choices.displayNames = names;
        for (const NameGroup &group : nameGroupsOf(choices)) {
            QHash<QString, QString> nameOfLabel;
            for (const Part &part : group.parts) {
                if (nameOfLabel.contains(part.label))
                    return badInput(Tr::tr("\"%1\" and \"%2\" would both be shown as \"%3\"."),
                                    nameOfLabel[part.label], part.name, part.label);
                nameOfLabel[part.label] = part.name;
            }
        }
        return storeDisplayNames(database, names);
    });
}

} // namespace dwb
