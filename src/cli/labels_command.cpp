#include "base/json.h"
#include "cli/command.h"
#include "cli/output.h"
#include "labels/comparisons.h"
#include "labels/label_exchange.h"
#include "labels/sampling.h"
#include "reading/score_wording.h"
#include "store/labels.h"

namespace dwb::cli {
namespace {

Result<qint64> sampleIdIn(const Invocation &call)
{
    return call.has("--sample") ? DWB_TRY(findSample(call.database, call.value("--sample"))).id : 0;
}

Result<Exit> printItems(const Invocation &call, const Sample &sample, const QList<SampleItem> &items)
{
    // A scan's items are turns or questions, and not replies.
    const bool isOfScan = sample.kind == SampleKind::Scan;
    QJsonArray json;
    QList<QStringList> rows{
        {Tr::tr("RUN"), Tr::tr("TASK"), Tr::tr("REPEAT"), isOfScan ? Tr::tr("ITEM") : Tr::tr("REPLY")}};
    for (const SampleItem &item : items) {
        const Origin origin = DWB_TRY(loadOrigin(call.database, item.attemptId));
        json << QJsonObject{{"run", origin.run},
                            {"instance_id", origin.taskId},
                            {"repeat", origin.repeat},
                            {isOfScan ? "item" : "reply", item.reply > 0 ? item.reply : QJsonValue()}};
        rows.append({origin.run, origin.taskId, QString::number(origin.repeat),
                     item.reply > 0 ? QString::number(item.reply) : QString()});
    }
    printJsonOrTable(call.json, json, rows);
    return Exit::Done;
}

Result<Exit> sample(const Invocation &call)
{
    Sample wanted{.name = call.value("NAME"),
                  .kind = call.has("--audit") ? SampleKind::Audit : SampleKind::Scales};
    if (call.has("--audit") && call.has("--scan"))
        return badInput(Tr::tr("A sample is for the audit or for a scan, not for both."));
    wanted.perRun = DWB_TRY(call.count("--per-run")).value_or(usualSampleSize);
    wanted.seed = DWB_TRY(call.count("--seed")).value_or(1);
    const QList<qint64> runIds =
        idsOf(DWB_TRY(findRuns(*call.workspace, call.database, call.given.value("RUN"))));
    const DrawnSample drawn = DWB_TRY(drawSample(*call.workspace, wanted, runIds, call.value("--scan")));
    printWarnings(drawn.warnings);
    printNote(Tr::tr("Drew %n item(s). Rate them on the window's Label page.", nullptr,
                     static_cast<int>(drawn.items.size())));
    // Whoever draws a sample may go on to rate it, so its runs are shown only to a script.
    return call.json ? printItems(call, drawn.sample, drawn.items) : Exit::Done;
}

Result<Exit> showSamples(const Invocation &call)
{
    if (call.has("--sample")) {
        const Sample named = DWB_TRY(findSample(call.database, call.value("--sample")));
        return printItems(call, named, DWB_TRY(listSampleItems(call.database, named.id)));
    }
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("SAMPLE"), Tr::tr("KIND"), Tr::tr("ITEMS"), Tr::tr("LABELS")}};
    const QList<Sample> samples = DWB_TRY(listSamples(call.database));
    for (const Sample &sample : samples) {
        const qsizetype items = DWB_TRY(listSampleItems(call.database, sample.id)).size();
        const qsizetype labels = DWB_TRY(labelsOf(call.database, sample.id)).size();
        json << QJsonObject{{"name", sample.name}, {"kind", nameOf(sample.kind)},
                            {"seed", sample.seed}, {"per_run", sample.perRun},
                            {"items", items},      {"labels", labels}};
        rows.append({sample.name, nameOf(sample.kind), QString::number(items), QString::number(labels)});
    }
    printJsonOrTable(call.json, json, rows);
    return Exit::Done;
}

Result<Exit> readLabels(const Invocation &call)
{
    const LabelDefaults defaults{call.value("--run"), call.value("--rater"),
                                 fromName<RaterKind>(call.value("--rater-kind"))};
    if (call.has("--rater-kind") && !defaults.kind)
        return badInput(Tr::tr("--rater-kind must be person or model."));
    const LabelImport done = DWB_TRY(importLabels(*call.workspace, call.value("FILE"), defaults));
    printWarnings(done.warnings);
    call.json ? printJson(QJsonObject{
                    {"added", done.added}, {"changed", done.changed}, {"unchanged", done.unchanged}})
              : printLine(describe(done));
    return Exit::Done;
}

Result<Exit> saveLabels(const Invocation &call)
{
    const QString path = call.value("--out");
    const auto sampleId = DWB_TRY(sampleIdIn(call));
    const LabelExport done = DWB_TRY(exportLabels(call.database, sampleId, path));
    call.json ? printJson(QJsonObject{{"path", path}, {"labels", done.written}, {"left_out", done.leftOut}})
              : printLine(describe(done, path));
    return Exit::Done;
}

QJsonObject comparisonToJson(const PartyComparison &comparison)
{
    const auto party = [](const Party &side) {
        return QJsonObject{{"name", orNull(side.name)},
                           {"kind", nameOf(side.kind)},
                           {"scale_version", orNull(side.scaleVersion)}};
    };
    const Agreement &agreement = comparison.agreement;
    QJsonArray confusion;
    for (const QList<int> &row : agreement.confusion)
        confusion << toJsonArray(row);
    return {{"criterion", comparison.criterion},
            {"a", party(comparison.first)},
            {"b", party(comparison.second)},
            {"n", agreement.count},
            {"kappa", orNull(agreement.kappa)},
            {"ci_low", agreement.interval ? agreement.interval->first : QJsonValue()},
            {"ci_high", agreement.interval ? agreement.interval->second : QJsonValue()},
            {"exact_share", orNull(agreement.exactShare)},
            {"values", comparison.answers.isEmpty() ? toJsonArray(comparison.values())
                                                    : QJsonArray::fromStringList(comparison.answers)},
            {"confusion", confusion},
            {"system_pairs", agreement.systemPairs},
            {"ranked_alike", agreement.rankedAlike}};
}

Result<Exit> agreement(const Invocation &call)
{
    const auto sampleId = DWB_TRY(sampleIdIn(call));
    const QList<PartyComparison> comparisons = DWB_TRY(compareParties(call.database, sampleId));
    QJsonArray json;
    QList<QStringList> rows{{"A", "B", Tr::tr("ON"), "N", Tr::tr("KAPPA (95% CI)"), Tr::tr("SAME"),
                             Tr::tr("RANKED ALIKE"), Tr::tr("CONFUSION (ROWS: A)")}};
    for (const PartyComparison &comparison : comparisons) {
        const Agreement &found = comparison.agreement;
        json << comparisonToJson(comparison);
        QStringList matrix;
        for (const QList<int> &row : found.confusion)
            matrix << QVariant::fromValue(toJsonArray(row).toVariantList()).toStringList().join(' ');
        rows.append({describe(comparison.first), describe(comparison.second), comparison.criterion,
                     QString::number(found.count), describeKappa(found), describeShare(found.exactShare),
                     describeRanking(found), matrix.join(" / ")});
    }
    printJsonOrTable(call.json, json, rows);
    if (comparisons.isEmpty())
        printNote(Tr::tr("No two raters or judges have rated the same dialogue yet."));
    return Exit::Done;
}

} // namespace

QList<Subcommand> labelCommands()
{
    const Option ofSample{"--sample", Tr::tr("Only this sample's items"), Option::Kind::Optional};
    return {
        {"labels sample",
         Tr::tr("Draw dialogues for people to rate"),
         {{"NAME", Tr::tr("A name for the sample")},
          runsOption(Option::Kind::OneOrMore),
          {"--audit", Tr::tr("For the simulator's three checks, not the scales"), Option::Kind::Switch},
          {"--scan", Tr::tr("For this scan, not the scales"), Option::Kind::Optional},
          {"--per-run", Tr::tr("Dialogues of each run; by default 30"), Option::Kind::Optional},
          {"--seed", Tr::tr("By default 1"), Option::Kind::Optional}},
         sample},
        {"labels list", Tr::tr("List the samples, or one sample's items"), {ofSample}, showSamples},
        {"labels import",
         Tr::tr("Read labels from CSV"),
         {{"FILE", Tr::tr("With the columns that export writes")},
          {"--run", Tr::tr("For rows without a run"), Option::Kind::Optional},
          {"--rater", Tr::tr("For rows without a rater"), Option::Kind::Optional},
          {"--rater-kind", Tr::tr("person or model, for rows without a rater_kind"), Option::Kind::Optional}},
         readLabels},
        {"labels export",
         Tr::tr("Write the labels as CSV"),
         {{"--out", Tr::tr("The file to write")}, ofSample},
         saveLabels},
        {"labels agreement", Tr::tr("Show how far raters and judges agree"), {ofSample}, agreement}};
}

} // namespace dwb::cli
