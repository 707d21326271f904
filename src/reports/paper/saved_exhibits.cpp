#include "reports/paper/saved_exhibits.h"

#include "reports/kinds.h"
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

} // namespace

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

Result<Exhibit> findExhibit(Database &database, const QString &name)
{
    const QList<Exhibit> all = DWB_TRY(listExhibits(database));
    if (const Exhibit *found = named(all, name))
        return *found;
    return badInput(Tr::tr("No figure or table is saved as \"%1\"."), name);
}

Result<void> saveExhibit(Workspace &workspace, const Exhibit &exhibit, const QString &replaced)
{
    DWB_TRY(checkExhibitName(exhibit.name));
    DWB_TRY(checkLook(exhibit.look));
    return workspace.write([&](Database &database) -> Result<void> {
        const QList<Exhibit> all = DWB_TRY(listExhibits(database));
        if (const Exhibit *other = named(all, exhibit.name);
            other != nullptr && other != named(all, replaced))
            return badInput(Tr::tr("Another figure or table is saved as \"%1\"."), other->name);
        DWB_TRY(renameExhibit(database, replaced, exhibit.name));
        return storeExhibit(database, exhibit);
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
        return deleteExhibit(database, DWB_TRY(findExhibit(database, name)).name);
    });
}

QStringList runsShownBy(Database &database, const Exhibit &exhibit, const FilterChoices &choices)
{
    const Selection &selection = exhibit.selection;
    QStringList names = selection.runs + selection.fullIssueOf.values() + selection.firstMessageOf.values();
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
