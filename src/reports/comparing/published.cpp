#include "reports/comparing/published.h"

#include "base/files.h"
#include "base/json.h"

namespace dwb {

QList<PublishedSystem> publishedSystems()
{
    const QJsonArray rows =
        storedObject(resourceText("reference/published.json").toUtf8()).value("systems").toArray();
    QList<PublishedSystem> systems;
    for (const QJsonValue row : rows) {
        const int graded = row["graded"].toInt();
        const int resolved = row["resolved"].toInt();
        systems.append({row["model"].toString(),
                        row["agent"].toString(),
                        {graded, resolved, wilson(resolved, graded)},
                        row["avg_turns"].toDouble(),
                        row["avg_steps"].toDouble(),
                        row["avg_cost_usd"].toDouble()});
    }
    return systems;
}

QString publishedCredit()
{
    return Tr::tr("Published (King and Flanigan, 2026)");
}

} // namespace dwb
