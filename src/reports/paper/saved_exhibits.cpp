#include "reports/paper/saved_exhibits.h"

#include "reports/kinds.h"
#include "reports/paper/combining.h"
#include "store/exhibits.h"

#include <QRegularExpression>

namespace dwb {
namespace {

const Exhibit *named(const QList<Exhibit> &exhibits, const QString &name)
{
    const auto found = std::ranges::find_if(exhibits, [&](const Exhibit &exhibit) {
        return exhibit.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == exhibits.end() ? nullptr : &*found;
}

// It runs within a write, which an error undoes.
Result<void> storeChecked(Database &database, const Exhibit &exhibit, const QString &replaced)
{
    DWB_TRY(checkExhibitName(exhibit.name));
    DWB_TRY(checkLook(exhibit.look));
    const QList<Exhibit> before = DWB_TRY(listExhibits(database));
    const Exhibit *old = named(before, replaced);
    const Exhibit *other = named(before, exhibit.name);
    if (other != nullptr && other != old)
        return badInput(Tr::tr("Another figure or table is saved as \"%1\"."), other->name);
    // A table that has this name from an earlier version keeps it.
    if (other == nullptr && takesMethodsFile(exhibit))
        return badInput(Tr::tr("The paper's folder has a file \"%1\" of its own. Choose another name."),
                        exhibit.name);
    if (old != nullptr)
        DWB_TRY(renameExhibit(database, old->name, exhibit.name));
    DWB_TRY(storeExhibit(database, exhibit));

    const QList<Exhibit> after = DWB_TRY(listExhibits(database));
    for (const Exhibit &saved : after) {
        const bool isConcerned = saved.name == exhibit.name || saved.panels.contains(exhibit.name);
        if (isConcerned && saved.kind == combinedKind)
            DWB_TRY(panelsOf(saved, after));
    }
    return {};
}

} // namespace

bool takesMethodsFile(const Exhibit &exhibit)
{
    return exhibit.isTable && exhibit.name.compare("methods", Qt::CaseInsensitive) == 0;
}

Result<void> checkExhibitName(const QString &name)
{
    static const QRegularExpression allowed(R"(\A[A-Za-z0-9][A-Za-z0-9_-]{0,79}\z)");
    if (!name.contains(allowed))
        return badInput(Tr::tr("\"%1\" cannot name a file for LaTeX. Use up to 80 letters, digits, - and _."),
                        name);
    if (QStringList{"numbers", "exhibits"}.contains(name, Qt::CaseInsensitive))
        return badInput(Tr::tr("The paper's folder has a file \"%1\" of its own. Choose another name."),
                        name);
    return {};
}

QString freeExhibitName(const QString &stem, const QList<Exhibit> &taken)
{
    QString name = stem;
    for (int number = 2; named(taken, name) != nullptr; ++number)
        name = withArgs("%1-%2", stem, number);
    return name;
}

Result<Exhibit> findExhibit(const QList<Exhibit> &saved, const QString &name)
{
    if (const Exhibit *found = named(saved, name))
        return *found;
    return badInput(Tr::tr("No figure or table is saved as \"%1\"."), name);
}

Result<Exhibit> findExhibit(Database &database, const QString &name)
{
    const QList<Exhibit> saved = DWB_TRY(listExhibits(database));
    return findExhibit(saved, name);
}

Result<void> saveExhibit(Workspace &workspace, const Exhibit &exhibit, const QString &replaced)
{
    return workspace.write([&](Database &database) { return storeChecked(database, exhibit, replaced); });
}

Result<void> saveExhibits(Workspace &workspace, const QList<Exhibit> &exhibits, const QStringList &replaced)
{
    return workspace.write([&](Database &database) -> Result<void> {
        for (const Exhibit &exhibit : exhibits)
            DWB_TRY(
                storeChecked(database, exhibit, replaced.contains(exhibit.name) ? exhibit.name : QString()));
        return {};
    });
}

Result<void> changeSelection(Workspace &workspace, const QString &name, const Selection &selection)
{
    return workspace.write([&](Database &database) -> Result<void> {
        Exhibit exhibit = DWB_TRY(findExhibit(database, name));
        const Selection before = std::exchange(exhibit.selection, selection);
        exhibit.selection.order = before.order;
        exhibit.selection.labels = before.labels;
        exhibit.selection.colours = before.colours;
        return storeExhibit(database, exhibit);
    });
}

Result<void> removeExhibit(Workspace &workspace, const QString &name)
{
    return workspace.write([&](Database &database) -> Result<void> {
        const QList<Exhibit> all = DWB_TRY(listExhibits(database));
        const Exhibit exhibit = DWB_TRY(findExhibit(all, name));
        for (const Exhibit &other : all) {
            if (other.panels.contains(exhibit.name))
                return badInput(Tr::tr("\"%1\" is a panel of \"%2\". Change or remove that first."),
                                exhibit.name, other.name);
        }
        return deleteExhibit(database, exhibit.name);
    });
}

QStringList runsShownBy(Database &database, const Exhibit &exhibit, const FilterChoices &choices)
{
    const Selection &selection = exhibit.selection;
    QStringList names = selection.runs + selection.fullIssueOf.values() + selection.firstMessageOf.values();
    if ((findKind(exhibit.kind, exhibit.isTable).value_or(Kind()).uses & Kind::Reference) != 0)
        names << selection.referenceRuns;
    if (const Result<Kind> kind = findKind(exhibit.kind, exhibit.isTable);
        kind && (!kind->needs.baselines.isEmpty() || kind->needs.firstMessageOfEach)) {
        const Study study = loadStudy(database, selection, choices, kind->needs).value_or(Study());
        for (const StudiedRun &studiedRun : study.studiedRuns)
            names << studiedRun.run.name;
        for (const System &baseline : study.firstMessageOf)
            names << baseline.runNames();
    }
    return names;
}

} // namespace dwb
