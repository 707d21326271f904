#include "core/user_axes.h"
#include "reading/factor_names.h"
#include "reports/charting/cell_chart.h"
#include "reports/charting/parts.h"
#include "reports/comparing/findings.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

// Empty unless the run's experiment varies along the axis.
QString valueOn(const UserAxis &axis, const System &system)
{
    return system.runs.first().axisValues[axis.key];
}

QStringList valuesOn(const UserAxis &axis, const Study &study)
{
    QStringList values;
    for (const System &system : study.systems)
        values << valueOn(axis, system);
    values.removeAll(QString());
    values.removeDuplicates();
    std::ranges::stable_sort(
        values, {}, [](const QString &value) { return value == noSetting ? qInf() : value.toDouble(); });
    return values;
}

// The places of the systems that differ only along the axis, in its order.
QList<QList<qsizetype>> curvesOf(const UserAxis &axis, const Study &study, const QStringList &values)
{
    QStringList names;
    QList<QList<qsizetype>> curves;
    for (const QString &value : values) {
        for (qsizetype index = 0; index < study.systems.size(); ++index) {
            if (valueOn(axis, study.systems[index]) != value)
                continue;
            QStringList parts = study.systems[index].name.split('/');
            parts.removeOne(axis.key + '=' + value);
            if (!names.contains(parts.join('/')))
                names << parts.join('/');
            curves.resize(names.size());
            curves[names.indexOf(parts.join('/'))] << index;
        }
    }
    return curves;
}

// It stands for all of the curve's systems, so it has no level on the axis.
System systemOfCurve(const Study &study, const UserAxis &axis, const QList<qsizetype> &curve)
{
    System line = study.systems[curve.first()];
    QString &label = line.label;
    const QString step = titleOfLevel(study, axis.key, valueOn(axis, line));
    const QString between = QStringLiteral(" · ");
    label.remove(between + step).remove(step + between);
    if (label.startsWith(step))
        label.replace(0, step.size(),
                      titlesByLevels({modelFactor, scaffoldFactor}, line.runs,
                                     [&](const QString &factor, const QString &level) {
                                         return titleOfLevel(study, factor, level);
                                     })
                          .first());
    line.levels.remove(axis.key);
    const auto isStopped = [&](qsizetype index) { return study.systems[index].isStopped; };
    if (!line.isStopped && std::ranges::any_of(curve, isStopped)) {
        line.isStopped = true;
        label = Tr::tr("%1 (stopped early)").arg(label);
    }
    return line;
}

QStringList stepsAlong(const Study &study, const QList<qsizetype> &curve)
{
    Study along;
    along.locale = study.locale;
    for (const qsizetype index : curve)
        along.systems << study.systems[index];
    QStringList findings;
    const SystemComparison comparison =
        compareSystems(along, allPairs(curve.size()), measureNamed("resolved"));
    for (const Difference &difference : comparison.differences) {
        if (difference.b == difference.a + 1)
            findings << findingOf(along, comparison.measure, difference);
    }
    return findings;
}

QString roundingSentence(const Study &study)
{
    QStringList shares;
    for (const StudiedRun &studiedRun : study.studiedRuns) {
        if (studiedRun.knownFactShare)
            shares << withArgs(Tr::tr("%1% at %2"), percentText(study, studiedRun.knownFactShare),
                               studiedRun.run.userSetting(factShareAxis));
    }
    shares.removeDuplicates();
    if (shares.isEmpty())
        return {};
    return Tr::tr("A user knows whole facts, so a share is rounded on each task. On average they knew %1.")
        .arg(shares.join(", "));
}

std::optional<UserAxis> sweptAxis(const Study &study)
{
    for (const UserAxis &axis : std::as_const(userAxes())) {
        const bool isWanted = study.selection.axis.isEmpty() || study.selection.axis == axis.key;
        if (isWanted && valuesOn(axis, study).size() > 1)
            return axis;
    }
    return std::nullopt;
}

} // namespace

Report sweepChart(const Study &study)
{
    const std::optional<UserAxis> axis = sweptAxis(study);
    if (!axis)
        return {.missing = {{Tr::tr("These runs do not vary the user in that way. An experiment does, if it "
                                    "lists several values for one of the user's settings."),
                             Remedy::NewExperiment}}};
    Report report{.caption = {Tr::tr("Resolve rate as the user is varied."),
                              Tr::tr("This is an intervention, not a correlation: along each line, the "
                                     "experiment changed only this setting."),
                              roundingSentence(study), intervalSentence(study)}};
    const QStringList values = valuesOn(*axis, study);
    const QList<QList<qsizetype>> curves = curvesOf(*axis, study, values);
    OwnFactor steps{"step"};
    for (const QString &value : values)
        steps.levels.append({value, study.displayNames.labels.value(keyOfLevel(axis->key, value), value)});
    QList<ChartCell> cells;
    for (const QList<qsizetype> &curve : curves) {
        System line = systemOfCurve(study, *axis, curve);
        // A system may have the colour of its place on the axis, which says nothing of its line.
        if (!line.isSingledOut && curves.size() == 1)
            line.style = stylesOfLevels(study, modelFactor, {line.levels[modelFactor]}).first();
        else if (!line.isSingledOut)
            line.style = firstStyles(curves.size())[curves.indexOf(curve)];
        for (const qsizetype index : curve) {
            const System &system = study.systems[index];
            const Rate rate = resolveRate(system.episodes);
            report.data << datumOf(system, valueOn(*axis, system), rate.estimate, rate.graded);
            if (rate.estimate)
                cells.append({withLevel(line, steps.name, valueOn(*axis, system)),
                              *rate.estimate,
                              rate.graded,
                              {.description = system.label + '\n' + rateText(study, rate),
                               .episodeIds = idsWhere(system.episodes, verdictOf),
                               .datum = report.data.size() - 1}});
        }
        report.findings << stepsAlong(study, curve);
    }
    // Names, such as those of personas, have no order.
    addCells(report, study, cells,
             {.values = rateAxis(),
              .scheme = {.own = {steps}, .wishes = {hueWish()}},
              .marks = axis->hasNames() ? Marks::Points : Marks::Lines,
              .xTitle = Tr::tr("%1 (intervention)").arg(Tr::tr(axis->title)),
              .spread = 0.5,
              .notesSizes = curves.size() <= Style::colourCount});
    noteUngraded(report, study);
    return report;
}

} // namespace dwb
