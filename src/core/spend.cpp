#include "core/spend.h"

#include "base/language.h"
#include "base/tr.h"

namespace dwb {

QString describe(const Spend &spend, int callsUnderWay)
{
    // A fraction of a cent must not read as free.
    const bool tiny = spend.knownUsd > 0 && spend.knownUsd < 0.01;
    const QString amount = '$'
                           + (tiny ? shownLocale().toString(std::max(spend.knownUsd, 0.0001), 'f', 4)
                                   : shownLocale().toString(spend.knownUsd, 'f', 2));
    if (spend.unknownCalls > 0 && spend.knownUsd == 0)
        return spend.unknownCalls > callsUnderWay ? Tr::tr("unknown") : QStringLiteral("–");
    return spend.unknownCalls > callsUnderWay ? QStringLiteral("≥ ") + amount : amount;
}

} // namespace dwb
