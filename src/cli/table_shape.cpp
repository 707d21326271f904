#include "cli/table_shape.h"

#include "reports/kinds.h"

namespace dwb::cli {

QList<Option> tableShapeOptions()
{
    using enum Option::Kind;
    const QString factors = (runFactors() + taskFactors() + QStringList{runFactor, noFactor}).join(", ");
    return {
        {"--kind", Tr::tr("%1; by default the first").arg(kindNames(true).join(", ")), Optional},
        {"--rows", Tr::tr("For a table of factors, that of its rows: %1, or a scan").arg(factors), Optional},
        {"--columns", Tr::tr("The factor of its columns"), Optional},
        {"--against", Tr::tr("The level that its cells are tested against, or none"), Optional},
        {"--show", Tr::tr("KEY,KEY: the measures or columns to show, such as resolved,ci,cost_usd"),
         Repeated}};
}

Result<QString> tableKindOf(const Invocation &call)
{
    constexpr QLatin1String ofFactors("factors");
    for (const char *option : {"--rows", "--columns", "--against"}) {
        if (!call.has(option))
            continue;
        if (call.has("--kind") && call.value("--kind") != ofFactors)
            return badInput(Tr::tr("%1 is only for the kind \"factors\"."), option);
        return QString(ofFactors);
    }
    return call.has("--kind") ? call.value("--kind") : kindNames(true).value(0);
}

TableShape tableShapeOf(const Invocation &call)
{
    const QString shown = call.given.value("--show").join(',').remove(' ');
    return {call.value("--rows"), call.value("--columns"), call.value("--against"),
            shown.split(',', Qt::SkipEmptyParts)};
}

} // namespace dwb::cli
