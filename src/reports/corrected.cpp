// The table that sets a scan's rates and a judge's mean scores beside what people's labels make of them.

#include "reports/charting/parts.h"
#include "reports/comparing/corrections.h"
#include "reports/comparing/scan_captions.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

// The selection's measure, or else all that people have labelled here.
QList<Measure> measuresToCorrect(const Study &study)
{
    const QString &key = study.selection.measure;
    QList<Measure> correctable = allMeasuresOf(study);
    correctable.removeIf(std::not_fn(canBeCorrected));
    QList<Measure> named = correctable;
    named.removeIf(
        [&](const Measure &measure) { return key.isEmpty() || (measure.key != key && measure.scan != key); });
    if (!named.isEmpty())
        return named;
    correctable.removeIf(
        [&](const Measure &measure) { return labelCheckOf(study, study.episodes(), measure).labelled == 0; });
    return correctable;
}

std::optional<Table::Row> correctedRowOf(const Study &study, const System &system, const Measure &measure)
{
    const ValuesByTask values = meanOf(measure, system.episodes).values;
    if (values.count() == 0)
        return std::nullopt;
    const Quantity quantity = measure.quantity();
    const std::optional<CorrectedMean> corrected = correctedMeanOf(study, system, measure);
    const std::optional<Estimate> estimate = corrected ? std::optional(corrected->estimate) : std::nullopt;
    const int labels = corrected ? corrected->labels : labelCheckOf(study, system.episodes, measure).labelled;
    const std::optional<double> toHalve =
        corrected ? std::optional<double>(corrected->labelsToHalve) : std::nullopt;

    Table::Row row{
        .name = system.name + ' ' + measure.key,
        .cells = {system.label, quantity == Quantity::Share ? measure.title() + " (%)" : measure.title()},
        .values = {{"run", system.name}, {"measure", measure.key}},
        .episodeIds = idsWhere(system.episodes, measure.compute)};
    addCell(row, "n", values.count(), QString::number(values.count()));
    addCell(row, "uncorrected", values.average(), valueText(study, values.average(), quantity));
    addCell(row, "corrected", valueOf(estimate), valueText(study, valueOf(estimate), quantity));
    addIntervalCell(row, study, {}, intervalOf(estimate), quantity);
    addCell(row, "labels", labels, QString::number(labels));
    addCell(row, "labels_to_halve", toHalve, numberText(study, toHalve, 0));
    return row;
}

} // namespace

Report correctedTable(const Study &study)
{
    Report report{.caption = {Tr::tr("What the model has found, and the same corrected.")}};
    report.table.columns = {{"system", Tr::tr("System"), true},
                            {"measure", Tr::tr("Measure"), true},
                            {"n", "n"},
                            {"uncorrected", Tr::tr("By the model")},
                            {"corrected", Tr::tr("With labels")},
                            {"ci", Tr::tr("95% CI")},
                            {"labels", Tr::tr("Labelled")},
                            {"labels_to_halve", Tr::tr("More to halve it")}};
    report.table.valueKeys = {"run",    "measure", "n",      "uncorrected",    "corrected",
                              "ci_low", "ci_high", "labels", "labels_to_halve"};
    QString lastScan;
    for (const Measure &measure : measuresToCorrect(study)) {
        for (const System &system : study.systems) {
            const std::optional<Table::Row> row = correctedRowOf(study, system, measure);
            if (!row)
                continue;
            report.table.rows << *row;
            if (row->values["corrected"].isDouble())
                report.caption << correctionSentence(study, measure);
            else if (isScannedInPart(system, measure))
                report.warnings << Tr::tr("Not all episodes are scanned, so there is no corrected value: %1.")
                                       .arg(system.label);
            else
                report.warnings
                    << Tr::tr("A run needs labels on %1 episodes of a random sample to be corrected.")
                           .arg(fewestLabels);
        }
        if (measure.kind == Measure::Kind::Scale)
            report.caption << judgeSentence(study);
        // The categories of one scan would each repeat nearly the same.
        if (measure.scan != lastScan)
            report.caption << scanMeasureSentences(study, measure, true);
        lastScan = measure.scan;
    }
    report.caption << Tr::tr("The last column is how many more labelled episodes would halve the interval.");
    report.caption.removeDuplicates();
    report.warnings.removeDuplicates();
    if (report.table.rows.isEmpty())
        report.missing.append(
            {Tr::tr("Nothing here has both a model's values and people's labels on a random sample. "
                    "Draw one on the Label page.")});
    for (const QString &warning : study.labels.warnings)
        report.missing.append({warning});
    return report;
}

} // namespace dwb
