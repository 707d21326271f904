#include "reports/comparing/comparison.h"
#include "reports/parts.h"

namespace dwb {
namespace {

void noteTooFew(Report &report, const Study &study, bool hasPairs)
{
    noteUngraded(report, study);
    if (!hasPairs)
        report.missing.append(
            {Tr::tr("A difference needs two systems that have graded the same task."), Remedy::ChooseRuns});
}

Table::Row differenceRow(const Study &study, const Measure &measure, const Difference &difference)
{
    const System &a = study.systems[difference.a];
    const System &b = study.systems[difference.b];
    const auto amount = [&](std::optional<double> value) {
        return measure.isShare() ? percentText(study, value) : numberText(study, value, 2);
    };
    Table::Row row{a.name + " vs " + b.name + (measure.key == "resolved" ? "" : ' ' + measure.keyOfMean()),
                   {a.label, b.label, QString::number(difference.tasks.size()),
                    withArgs("%1 : %2", difference.onlyA, difference.onlyB),
                    amount(valueOf(difference.estimate))},
                   toJson(study, difference),
                   episodesBehind(study, measure, difference)};
    addIntervalCell(row, study, {}, intervalOf(difference.estimate), measure.isShare());
    row.cells << pText(study, difference.holmP.value_or(1)) << amount(difference.detectable);
    row.values["measure"] = measure.keyOfMean();
    return row;
}

} // namespace

Report differencesChart(const Study &study)
{
    constexpr qsizetype mostForAllPairs = 5;
    const Measure measure = measureNamed("resolved");
    const QList<Difference> differences = compareSystems(study, measure);
    Report report{
        .caption = {
            Tr::tr("Paired differences in resolve rate: each row's system less the one that heads it."),
            testSentence(differences)}};
    for (const System &system : study.systems)
        report.chart.series.append({{}, system.style});
    Panel panel{.x = {Tr::tr("Difference (points)"), Scale::Share}, .y = rowAxis(Tr::tr("Holm p"))};
    QList<int> sizes;
    for (qsizetype heading = -1; const Difference &difference : differences) {
        report.findings << findingOf(study, measure, difference);
        if (!difference.estimate
            || (heading >= 0 && heading != difference.a && study.systems.size() > mostForAllPairs))
            continue;
        const System &base = study.systems[difference.a];
        if (heading != difference.a)
            addRow(panel, {.label = Tr::tr("Against %1").arg(base.label), .isHeading = true});
        heading = difference.a;
        const System &system = study.systems[difference.b];
        const Estimate lead{0 - difference.estimate->value, 0 - difference.estimate->high,
                            0 - difference.estimate->low};
        const qsizetype row = addRow(panel, {system.label, pText(study, difference.holmP.value_or(1))});
        panel.marks.append({difference.b,
                            lead,
                            slotIn(row, 0, 1),
                            {},
                            report.findings.last(),
                            episodesBehind(study, measure, difference)});
        report.data << datumOf(system.name, "minus " + base.name, lead,
                               sizes.emplaceBack(difference.tasks.size()));
        report.data.append(
            {system.name, "minus " + base.name + ", p_holm", difference.holmP, {}, sizes.last(), false});
    }
    if (study.systems.size() > mostForAllPairs)
        report.caption << Tr::tr("Only the pairs with the first system are drawn.");
    report.caption << Tr::tr("Pairs share %1 tasks.").arg(rangeText(sizes));
    report.chart.panels << panel;
    fitAxis(report.chart, &Panel::x);
    noteTooFew(report, study, !sizes.isEmpty());
    return report;
}

Report differencesTable(const Study &study)
{
    Report report{.caption = {Tr::tr("Paired differences, A − B, with resolve rates in points."),
                              Tr::tr("Wins count the tasks on which A, and B, did better. Detectable is the "
                                     "least true difference that "
                                     "would be found with 80% power.")}};
    Table &table = report.table;
    table.columns = {{"a", "A", true},
                     {"b", "B", true},
                     {"tasks", Tr::tr("Tasks")},
                     {"wins", Tr::tr("Wins")},
                     {"difference", QStringLiteral("A − B")},
                     {"ci", Tr::tr("95% CI")},
                     {"p", Tr::tr("Holm p")},
                     {"detectable", Tr::tr("Detectable")}};
    table.valueKeys = {"measure",    "a",      "b",       "tasks", "only_a", "only_b",
                       "difference", "ci_low", "ci_high", "p",     "p_holm", "detectable"};
    QStringList tests;
    for (const Measure &measure : testedMeasuresOf(study)) {
        const QList<Difference> differences = compareSystems(study, measure);
        const qsizetype first = table.rows.size();
        for (const Difference &difference : differences) {
            if (difference.estimate)
                table.rows << differenceRow(study, measure, difference);
            if (difference.estimate || measure.isShare())
                report.findings << findingOf(study, measure, difference);
        }
        if (table.rows.size() == first)
            continue;
        table.rows[first].heading = measure.title();
        tests << (measure.isShare() ? testSentence(differences)
                                    : Tr::tr("Scores are compared by an exact paired permutation test, "
                                             "corrected within each scale."));
    }
    tests.removeDuplicates();
    report.caption << tests;
    noteTooFew(report, study, !table.rows.isEmpty());
    return report;
}

} // namespace dwb
