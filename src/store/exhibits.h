#pragma once

#include "core/exhibit.h"
#include "store/database.h"

namespace dwb {

// In the order in which they were first saved.
Result<QList<Exhibit>> listExhibits(Database &database);
// Adds it, or replaces the one with its name, in any letter case.
Result<void> storeExhibit(Database &database, const Exhibit &exhibit);
// The combined figures that show it follow.
Result<void> renameExhibit(Database &database, const QString &name, const QString &newName);
Result<void> renameRunInExhibits(Database &database, const QString &name, const QString &newName);
Result<void> deleteExhibit(Database &database, const QString &name);

Result<DisplayNames> loadDisplayNames(Database &database);
Result<void> storeDisplayNames(Database &database, const DisplayNames &names);

// Where they were last written. Empty if never.
Result<QString> loadPaperFolder(Database &database);
Result<void> storePaperFolder(Database &database, const QString &folder);

} // namespace dwb
