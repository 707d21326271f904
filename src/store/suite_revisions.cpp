#include "store/suite_revisions.h"

namespace dwb {

Result<QSet<QString>> listTaskIdsEverIn(Database &database, const QString &suiteName)
{
    const char *sql =
        "SELECT DISTINCT instance_id FROM tasks JOIN suites ON suites.id = suite_id WHERE suites.name = ?";
    const QStringList ids =
        DWB_TRY(database.rows(sql, {suiteName}, [](Row &row) { return row.get<QString>("instance_id"); }));
    return QSet<QString>(ids.begin(), ids.end());
}

} // namespace dwb
