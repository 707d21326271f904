#include "store/exhibits.h"

#include "base/json.h"
#include "formats/documents/latex_text.h"
#include "formats/stored/exhibit_json.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// A key in a caption starts with its run, after the letter of the panel if the figure is a combined one.
void renameRunInCaption(Exhibit &exhibit, const QString &name, const QString &newName)
{
    const QString letter = exhibit.panels.isEmpty() ? "" : "[a-z]/";
    const QString slug = QRegularExpression::escape(slugOf(name));
    const QRegularExpression run(R"((?<=\{)" + letter + ')' + slug + "(?=[/}])");
    if (!slug.isEmpty() && exhibit.selection.groupBy == GroupBy::Run)
        exhibit.caption.replace(run, slugOf(newName));
}

} // namespace

Result<QList<Exhibit>> listExhibits(Database &database)
{
    return database.rows("SELECT definition, name FROM exhibits ORDER BY id", {}, [](Row &row) {
        Exhibit exhibit = exhibitFromJson(storedObject(row.next<QByteArray>()));
        exhibit.name = row.next<QString>();
        return exhibit;
    });
}

Result<void> storeExhibit(Database &database, const Exhibit &exhibit)
{
    QJsonObject definition = toJson(exhibit);
    definition.remove("name");
    const char *sql = R"(
        INSERT INTO exhibits (name, definition)
        VALUES (?, ?)
        ON CONFLICT (name) DO UPDATE SET definition = excluded.definition)";
    return database.execute(sql, {exhibit.name, jsonText(definition)});
}

Result<void> renameExhibit(Database &database, const QString &name, const QString &newName)
{
    for (Exhibit exhibit : DWB_TRY(listExhibits(database))) {
        if (!exhibit.panels.contains(name))
            continue;
        std::ranges::replace(exhibit.panels, name, newName);
        DWB_TRY(storeExhibit(database, exhibit));
    }
    return database.execute("UPDATE exhibits SET name = ? WHERE name = ?", {newName, name});
}

Result<void> renameRunInExhibits(Database &database, const QString &name, const QString &newName)
{
    for (Exhibit exhibit : DWB_TRY(listExhibits(database))) {
        if (exhibit.selection.runs.contains(name) || !exhibit.panels.isEmpty())
            renameRunInCaption(exhibit, name, newName);
        exhibit.selection.renameRun(name, newName);
        DWB_TRY(storeExhibit(database, exhibit));
    }
    const DisplayNames before = DWB_TRY(loadDisplayNames(database));
    Selection renamed{.order = before.order, .labels = before.labels, .colours = before.colours};
    renamed.renameRun(name, newName);
    const DisplayNames after{renamed.order, renamed.labels, renamed.colours};
    return after == before ? Result<void>() : storeDisplayNames(database, after);
}

Result<void> deleteExhibit(Database &database, const QString &name)
{
    return database.execute("DELETE FROM exhibits WHERE name = ?", {name});
}

Result<DisplayNames> loadDisplayNames(Database &database)
{
    const auto text =
        DWB_TRY(database.value<QByteArray>("SELECT value FROM settings WHERE name = 'display_names'"));
    return displayNamesFromJson(storedObject(text));
}

Result<void> storeDisplayNames(Database &database, const DisplayNames &names)
{
    return database.execute("INSERT OR REPLACE INTO settings VALUES ('display_names', ?)",
                            {jsonText(toJson(names))});
}

Result<QString> loadPaperFolder(Database &database)
{
    return database.value<QString>("SELECT value FROM settings WHERE name = 'paper_folder'");
}

Result<void> storePaperFolder(Database &database, const QString &folder)
{
    return database.execute("INSERT OR REPLACE INTO settings VALUES ('paper_folder', ?)", {folder});
}

} // namespace dwb
