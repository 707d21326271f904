#include "reports/tables/enumeration.h"

#include "base/result.h"

namespace dwb {

QString joinedWithAnd(QStringList items)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return withArgs(Tr::tr("%1 and %2"), items.join(", "), last);
}

} // namespace dwb
