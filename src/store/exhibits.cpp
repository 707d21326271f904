#include "store/exhibits.h"

#include "base/json.h"
#include "formats/stored/exhibit_json.h"

namespace dwb {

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
    return database.execute("UPDATE exhibits SET name = ? WHERE name = ?", {newName, name});
}

Result<void> renameRunInExhibits(Database &database, const QString &name, const QString &newName)
{
    for (Exhibit exhibit : DWB_TRY(listExhibits(database))) {
        exhibit.selection.renameRun(name, newName);
        DWB_TRY(storeExhibit(database, exhibit));
    }
    return {};
}

Result<void> deleteExhibit(Database &database, const QString &name)
{
    return database.execute("DELETE FROM exhibits WHERE name = ?", {name});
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
