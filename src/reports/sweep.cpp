#include "core/user_axes.h"
#include "reports/comparing/findings.h"
#include "reports/parts.h"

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
                               studiedRun.run.userSetting("fact_share"));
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
    Panel panel{.x = {Tr::tr("%1 (intervention)").arg(Tr::tr(axis->title)), Scale::Categories},
                .y = rateAxis()};
    QList<QList<int>> sizes(values.size());
    for (const QList<qsizetype> &curve : curves) {
        const System &first = study.systems[curve.first()];
        QStringList label = first.label.split(QStringLiteral(" · "));
        label.removeOne(axis->key + '=' + valueOn(*axis, first));
        Line line{report.chart.series.size()};
        report.chart.series.append({label.join(QStringLiteral(" · ")), first.style});
        for (const qsizetype index : curve) {
            const System &system = study.systems[index];
            const Rate rate = resolveRate(system.episodes);
            const qsizetype place = values.indexOf(valueOn(*axis, system));
            report.data << datumOf(system.name, values[place], rate.estimate, rate.graded);
            if (!rate.estimate)
                continue;
            const double x = static_cast<double>(place) + 0.5 * slotIn(0, line.series, curves.size()).value;
            sizes[place] << rate.graded;
            line.points.emplaceBack(x, rate.estimate->value);
            panel.marks.append({line.series,
                                exactly(x),
                                *rate.estimate,
                                {},
                                system.label + '\n' + rateText(study, rate),
                                idsWhere(system.episodes, verdictOf)});
        }
        // Names, such as those of personas, have no order.
        if (axis->type != UserAxis::Type::Prompt)
            panel.lines << line;
        report.findings << stepsAlong(study, curve);
    }
    for (qsizetype place = 0; place < values.size(); ++place)
        panel.x.categories.append({values[place], sampleNote(rangeText(sizes[place]))});
    report.chart.panels << panel;
    fitAxis(report.chart, &Panel::y);
    noteUngraded(report, study);
    return report;
}

} // namespace dwb
