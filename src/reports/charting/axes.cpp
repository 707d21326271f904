#include "reports/charting/axes.h"

#include "base/tr.h"

namespace dwb {
namespace {

Estimate Mark::*sideOn(Axis Panel::*axis)
{
    return axis == &Panel::x ? &Mark::x : &Mark::y;
}

double valueOn(Axis Panel::*axis, QPointF point)
{
    return axis == &Panel::x ? point.x() : point.y();
}

QList<double> valuesAlong(const Chart &chart, Axis Panel::*axis)
{
    QList<double> values;
    for (const Panel &panel : chart.panels) {
        for (const Mark &mark : panel.marks) {
            const Estimate &estimate = mark.*sideOn(axis);
            values << estimate.low << estimate.value << estimate.high;
        }
        for (const Line &line : panel.lines) {
            for (const QPointF &point : line.points)
                values << valueOn(axis, point);
        }
    }
    return values;
}

// The stretch of a line between two of its points that lies within the limits, if any.
std::optional<QLineF> stretchWithin(QLineF stretch, Axis Panel::*axis, const Axis &limits)
{
    const double from = valueOn(axis, stretch.p1());
    const double to = valueOn(axis, stretch.p2());
    if (std::max(from, to) < limits.low || std::min(from, to) > limits.high)
        return std::nullopt;
    const auto cut = [&](double value, QPointF point) {
        const double inside = std::clamp(value, limits.low, limits.high);
        return inside == value ? point : stretch.pointAt((inside - from) / (to - from));
    };
    return QLineF(cut(from, stretch.p1()), cut(to, stretch.p2()));
}

QList<Line> linesWithin(const Panel &panel, Axis Panel::*axis)
{
    QList<Line> kept;
    for (const Line &line : panel.lines) {
        kept << Line{line.series};
        for (qsizetype index = 1; index < line.points.size(); ++index) {
            const auto stretch =
                stretchWithin({line.points[index - 1], line.points[index]}, axis, panel.*axis);
            if (!stretch)
                continue;
            if (kept.last().points.isEmpty() || kept.last().points.last() != stretch->p1())
                kept << Line{line.series, {stretch->p1()}};
            kept.last().points << stretch->p2();
        }
    }
    kept.removeIf([](const Line &line) { return line.points.isEmpty(); });
    return kept;
}

// It is done here since SVG, as Qt writes it, has no clipping.
void cutToLimits(Report &report, Axis Panel::*axis)
{
    qsizetype outside = 0;
    bool cutsBars = false;
    bool cutsIntervals = false;
    for (Panel &panel : report.chart.panels) {
        const Axis &limits = panel.*axis;
        const auto within = [&](double value) { return std::clamp(value, limits.low, limits.high); };
        // A bar that was left out would read as zero, so it stays as far as it reaches into the axis.
        outside += panel.marks.removeIf([&](const Mark &mark) {
            const double value = (mark.*sideOn(axis)).value;
            const bool isBar = report.chart.series[mark.series].form == Form::Bar;
            const bool reachesIn = isBar && within(value) != within(0);
            return within(value) != value && !reachesIn;
        });
        for (Mark &mark : panel.marks) {
            Estimate &estimate = mark.*sideOn(axis);
            const Estimate cut{within(estimate.value), within(estimate.low), within(estimate.high)};
            cutsBars = cutsBars || cut.value != estimate.value;
            cutsIntervals = cutsIntervals || cut != estimate;
            if (cut != estimate)
                mark.label.clear();
            estimate = cut;
        }
        panel.lines = linesWithin(panel, axis);
    }
    for (Panel &panel : report.chart.panels)
        (panel.*axis).isCut = cutsIntervals;
    if (cutsBars)
        report.warnings << Tr::tr("Bars that reach the end of the axis go on beyond it.");
    if (outside > 0)
        report.warnings << Tr::tr("Not drawn, since the axis does not reach them: %n mark(s).", nullptr,
                                  static_cast<int>(outside));
    if (cutsIntervals)
        report.warnings << Tr::tr("Some intervals are cut off at the end of the axis.");
    report.warnings.removeDuplicates();
}

Result<void> applyAxisChoice(Report &report, Axis Panel::*axis, const AxisChoice &choice)
{
    Chart &chart = report.chart;
    const bool wasLogarithmic = (chart.panels.first().*axis).isLogarithmic;
    const bool isLogarithmic = choice.isLogarithmic.value_or(wasLogarithmic);
    if (isLogarithmic != wasLogarithmic)
        fitAxisClosely(chart, axis, isLogarithmic);
    for (Panel &panel : chart.panels) {
        Axis &changed = panel.*axis;
        const double unit = changed.scale == Scale::Share ? 100 : 1;
        changed.low = choice.low ? *choice.low / unit : changed.low;
        changed.high = choice.high ? *choice.high / unit : changed.high;
        changed.isFixed = changed.isFixed || choice.low || choice.high;
        if (changed.high - changed.low < 1e-9 * std::max(1.0, std::abs(changed.high)))
            return badInput(Tr::tr("The axis would go from %1 to %2, but its end must be above its start."),
                            changed.low * unit, changed.high * unit);
        if (isLogarithmic && changed.low <= 0)
            return badInput(Tr::tr("A logarithmic axis must start above zero."));
        if (isLogarithmic)
            changed.title = Tr::tr("%1, log scale").arg(changed.title);
    }
    if (choice != AxisChoice() || isLogarithmic)
        cutToLimits(report, axis);
    if (std::ranges::all_of(chart.panels, [](const Panel &panel) { return panel.marks.isEmpty(); }))
        return badInput(Tr::tr("No mark lies within the limits of the axis."));
    return {};
}

} // namespace

void fitAxis(Chart &chart, Axis Panel::*axis, bool withZero)
{
    QList<double> values = valuesAlong(chart, axis);
    if (withZero)
        values << 0;
    if (values.isEmpty())
        return;
    const auto [low, high] = std::ranges::minmax(values);
    for (Panel &panel : chart.panels) {
        (panel.*axis).low = high > low ? low : std::min(0.0, low);
        (panel.*axis).high = high > low ? high : std::max(1.0, high);
    }
}

void fitAxisClosely(Chart &chart, Axis Panel::*axis, bool isLogarithmic)
{
    constexpr double room = 0.1;
    QList<double> values = valuesAlong(chart, axis);
    // The lower end of an interval may be zero but for rounding.
    if (isLogarithmic)
        values.removeIf([](double value) { return value < 1e-12; });
    if (values.isEmpty())
        values << 1;
    const auto [low, high] = std::ranges::minmax(values);
    const double factor = high > low ? std::pow(high / low, room) : 2;
    const double margin = high > low ? room * (high - low) : std::max(0.05, room * std::abs(high));
    for (Panel &panel : chart.panels) {
        Axis &fitted = panel.*axis;
        fitted.isFixed = true;
        fitted.isLogarithmic = isLogarithmic;
        fitted.low = isLogarithmic ? low / factor : low - margin;
        fitted.high = isLogarithmic ? high * factor : high + margin;
        // The room must not suggest values that there cannot be.
        if (low >= 0)
            fitted.low = std::max(0.0, fitted.low);
        if (fitted.scale == Scale::Share)
            fitted.high = std::min(1.0, fitted.high);
    }
}

Result<void> applyAxisChoices(Report &report, const Mapping &mapping)
{
    if (report.chart.panels.isEmpty())
        return {};
    const Panel first = report.chart.panels.first();
    DWB_TRY(applyAxisChoice(report, first.hasRows() ? &Panel::x : &Panel::y, mapping.yAxis));
    return first.isScatter() ? applyAxisChoice(report, &Panel::x, mapping.xAxis) : Result<void>();
}

} // namespace dwb
