#include "cli/mapping_options.h"

#include "cli/selecting.h"

namespace dwb::cli {
namespace {

// Either end may be left out.
Result<AxisChoice> axisChoiceOf(const Invocation &call, const QString &limits, const QString &scale)
{
    AxisChoice choice;
    if (call.has(scale) && !QStringList{"linear", "log"}.contains(call.value(scale)))
        return badInput(Tr::tr("%1 must be one of: %2."), scale, "linear, log");
    if (call.has(scale))
        choice.isLogarithmic = call.value(scale) == "log";
    if (!call.has(limits))
        return choice;

    const QStringList ends = call.value(limits).split(',');
    bool isValid = ends.size() == 2;
    for (const auto &[text, end] : {std::pair(ends.value(0), &choice.low), {ends.value(1), &choice.high}}) {
        if (text.trimmed().isEmpty())
            continue;
        bool isNumber = false;
        *end = text.toDouble(&isNumber);
        isValid = isValid && isNumber && std::isfinite(text.toDouble());
    }
    if (!isValid)
        return badInput(Tr::tr("%1 takes LOW,HIGH as the axis shows them, such as 0,60, and got \"%2\"."),
                        limits, call.value(limits));
    return choice;
}

} // namespace

QList<Option> mappingOptions()
{
    using enum Option::Kind;
    return {
        {"--x",
         Tr::tr("The factor along the axis: model, scaffold, condition, difficulty, repo, run, a scan, or "
                "an axis of the user"),
         Optional},
        {"--hue", Tr::tr("The factor for colour, or none"), Optional},
        {"--facet", Tr::tr("The factor for panels, or none"), Optional},
        {"--y", Tr::tr("For custom: the measure, such as resolved, turns or cost_usd"), Optional},
        {"--marks", allNames<Marks>().join(", "), Optional},
        {"--sort", Tr::tr("Put the highest value first"), Switch},
        {"--hatch", Tr::tr("Hatch the bars"), Switch},
        {"--ylim", Tr::tr("LOW,HIGH: the ends of the measure's axis, with shares in percent"), Optional},
        {"--yscale", "linear, log", Optional},
        {"--xlim", Tr::tr("LOW,HIGH: the ends of a scatter's other axis"), Optional},
        {"--xscale", "linear, log", Optional}};
}

Result<Mapping> mappingOf(const Invocation &call)
{
    Mapping mapping{.x = call.value("--x"),
                    .hue = call.value("--hue"),
                    .facet = call.value("--facet"),
                    .sortsByValue = call.has("--sort"),
                    .hatches = call.has("--hatch")};
    DWB_TRY(readChoice(call, "--marks", mapping.marks));
    mapping.xAxis = DWB_TRY(axisChoiceOf(call, "--xlim", "--xscale"));
    mapping.yAxis = DWB_TRY(axisChoiceOf(call, "--ylim", "--yscale"));
    return mapping;
}

QStringList unfollowedOptions(const Mapping &mapping, const Kind &kind)
{
    const Mapping offered = offeredPartOf(mapping, kind);
    const QList<std::pair<QString, bool>> options{
        {"--x " + mapping.x, offered.x == mapping.x},
        {"--hue " + mapping.hue, offered.hue == mapping.hue},
        {"--facet " + mapping.facet, offered.facet == mapping.facet},
        {"--marks", offered.marks == mapping.marks},
        {"--sort", offered.sortsByValue == mapping.sortsByValue},
        {"--hatch", offered.hatches == mapping.hatches},
        {"--xlim, --xscale", offered.xAxis == mapping.xAxis},
        {"--ylim, --yscale", offered.yAxis == mapping.yAxis}};
    QStringList warnings;
    for (const auto &[option, isFollowed] : options) {
        if (!isFollowed)
            warnings << withArgs(
                Tr::tr("The kind \"%1\" has no use for %2. The kind \"custom\" puts any factor anywhere."),
                kind.name, option);
    }
    return warnings;
}

} // namespace dwb::cli
