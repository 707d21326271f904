#include "analysis/resampling.h"
#include "base/json.h"
#include "core/model_identity.h"
#include "reading/factor_names.h"
#include "reading/run_labels.h"
#include "reports/charting/cell_chart.h"
#include "reports/charting/parts.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

// The measures beside the rate.
QList<Measure> extrasOf(const Study &study)
{
    return measuresFor(Measure::InLeaderboard, scalesIn(study.episodes()));
}

struct Entry
{
    QString name;
    QString label;
    QString model;    // As the table shows it, if it can stand for the label.
    QString scaffold; // With its condition and user, unless those are the usual ones.
    System system;    // For a mean or a published result, one without runs.
    std::optional<double> value;
    Rate rate;
    int planned = 0;
    QMap<QString, std::optional<double>> means; // By measure.
    QList<qint64> episodeIds;
    QString modelKey;
    QSet<QString> lowerBounds; // The measures that are partly unknown.
    QString condition;         // Only a table that goes by factors has a column for it.
    QString scaffoldKey;       // As data files and macros have it, whatever its display name is.
};

struct Block
{
    QString heading;
    QList<Entry> entries;
};

// The window gives each factor a column, to sort by.
void nameByFactors(Entry &entry, const Study &study, const System &system, const QString &model)
{
    const Run &run = system.runs.first();
    QStringList marks = userMarksOf(run);
    if (!run.condition.isEmpty())
        marks.prepend(titleOfLevel(study, conditionFactor, run.condition));
    if (progressOf(system.episodes) == RunProgress::Stopped)
        marks << Tr::tr("stopped early");
    entry.modelKey = model;
    entry.scaffold = titleOfLevel(study, scaffoldFactor, run.agent);
    entry.condition = marks.join(", ");

    // Where the factors do not tell runs apart, the label has the name of the run or of its experiment.
    const bool needsLabel = study.selection.labels.contains(system.name) || system.label.startsWith(run.name)
                            || system.label.startsWith(run.experimentName + QStringLiteral(" · "));
    if (!model.isEmpty() && !needsLabel)
        entry.model = titleOfLevel(study, modelFactor, model);
}

// "schema (full-issue)"
QString plainScaffoldOf(const System &system)
{
    const Run &run = system.runs.first();
    QStringList marks = userMarksOf(run);
    if (!run.condition.isEmpty() && !run.isUnder(Condition::Dialogue))
        marks.prepend(run.condition);
    if (system.isStopped)
        marks << Tr::tr("stopped early");
    return run.agent + (marks.isEmpty() || run.agent.isEmpty() ? QString() : " (" + marks.join(", ") + ')');
}

Entry entryOf(const Study &study, const System &system, const QString &model, const QList<Measure> &extras)
{
    const Rate rate = resolveRate(system.episodes);
    Entry entry{system.name, system.label,           system.label, {},
                system,      valueOf(rate.estimate), rate,         static_cast<int>(system.episodes.size())};
    for (const Measure &extra : extras) {
        const Mean mean = meanOf(extra, system.episodes);
        entry.means[extra.key] = mean.values.average();
        if (mean.isLowerBound)
            entry.lowerBounds << extra.key;
    }
    entry.episodeIds = idsWhere(system.episodes, &Episode::id);
    const Run &run = system.runs.first();
    if (study.selection.groupBy != GroupBy::Run || run.calibrates() || run.isFork())
        return entry;
    entry.scaffoldKey = plainScaffoldOf(system);
    if (study.isForWindow || !system.plainLabel.isEmpty()) {
        nameByFactors(entry, study, system, model);
        return entry;
    }
    if (run.agent.isEmpty())
        return entry;
    entry.scaffold = entry.scaffoldKey;
    entry.modelKey = model;
    if (!run.isImported && !study.selection.labels.contains(system.name)
        && system.label.startsWith(model + QStringLiteral(" · ") + run.agent))
        entry.model = model;
    return entry;
}

// Each run weighs the same. A mean is unknown if any of its parts is.
QList<Entry> meansByScaffold(const QList<Entry> &entries, const QString &prefix, const Style &style)
{
    QStringList keys;
    for (const Entry &entry : entries)
        keys << entry.scaffoldKey;
    keys.removeDuplicates();
    QList<Entry> means;
    for (const QString &scaffold : std::as_const(keys)) {
        QList<Entry> parts = entries;
        parts.removeIf([&](const Entry &part) { return part.scaffoldKey != scaffold || !part.value; });
        if (scaffold.isEmpty() || parts.size() < 2)
            continue;
        const auto meanOver =
            [&](const std::function<std::optional<double>(const Entry &)> &get) -> std::optional<double> {
            QList<double> values;
            for (const Entry &part : std::as_const(parts)) {
                if (const std::optional<double> value = get(part))
                    values << *value;
            }
            return values.size() == parts.size() ? std::optional(meanOf(values)) : std::nullopt;
        };
        const QString model = Tr::tr("Mean of %1").arg(parts.size());
        const Entry &first = parts.first();
        QStringList label{model, first.scaffold, first.condition};
        label.removeAll(QString());
        Entry mean{prefix + "mean/" + scaffold, label.join(QStringLiteral(" · ")), model, first.scaffold, {},
                   meanOver(&Entry::value)};
        mean.system = {.name = mean.name,
                       .label = mean.label,
                       .style = style,
                       .levels = first.system.levels,
                       .isStopped = first.system.isStopped};
        mean.system.levels[modelFactor] = model;
        mean.condition = first.condition;
        mean.scaffoldKey = scaffold;
        for (const QString &key : parts.first().means.keys())
            mean.means[key] = meanOver([&key](const Entry &part) { return part.means.value(key); });
        QStringList models;
        for (const Entry &part : std::as_const(parts)) {
            mean.episodeIds << part.episodeIds;
            mean.lowerBounds += part.lowerBounds;
            models << part.modelKey;
        }
        models.sort();
        mean.modelKey = models.join('\n');
        means << mean;
    }
    return means;
}

QList<Block> blocksOf(Report &report, const Study &study)
{
    constexpr int diamond = 3;
    const QList<Measure> extras = extrasOf(study);
    const QList<Run> leaders = study.leadingRuns();
    const QStringList models = modelNames(leaders);
    const bool hasSystems = !std::ranges::all_of(leaders, &Run::calibrates);
    QList<Entry> own;
    QList<Entry> calibration;
    for (qsizetype index = 0; index < study.systems.size(); ++index) {
        // gold and empty take no step and cost nothing, which is no figure to set beside a system's.
        if (hasSystems && leaders[index].calibrates())
            calibration << entryOf(study, study.systems[index], {}, {});
        else
            own << entryOf(study, study.systems[index], models[index], extras);
    }
    QList<Entry> published;
    for (const PublishedSystem &system : study.published) {
        published.append({system.name(),
                          system.label(),
                          system.model,
                          system.agent,
                          systemOf(system),
                          valueOf(system.rate.estimate),
                          system.rate,
                          system.rate.graded,
                          {{"turns", system.turns}, {"steps", system.steps}, {"cost_usd", system.usd}}});
        published.last().scaffoldKey = system.agent;
    }
    const QList<Entry> means = meansByScaffold(own, {}, {colours::grey, diamond});
    report.caption << intervalSentence(study);
    if (!means.isEmpty())
        report.caption << Tr::tr("In a scaffold's mean, each run weighs the same.");
    if (std::ranges::adjacent_find(means, std::not_equal_to(), &Entry::modelKey) != means.end())
        report.caveats << Tr::tr("The means are over different models, so they do not rank the scaffolds.");
    if (!published.isEmpty())
        report.caveats << publishedSentence(own.isEmpty());
    noteUngraded(report, study);
    QList<Block> blocks{
        {{}, own},
        {Tr::tr("Means per scaffold"), means},
        {Tr::tr("Calibration"), calibration},
        {publishedCredit(),
         published + meansByScaffold(published, "published/", {colours::grey, diamond, 0, true})}};
    blocks.removeIf([](const Block &block) { return block.entries.isEmpty(); });
    return blocks;
}

Table::Row rowOf(const Study &study, const Entry &entry, const QList<Measure> &extras)
{
    const Rate &rate = entry.rate;
    Table::Row row{entry.name,
                   {entry.model, entry.scaffold},
                   {{"run", entry.name}, {"scaffold", orNull(entry.scaffoldKey)}},
                   entry.episodeIds};
    row.cells << entry.condition;
    const bool isMean = entry.planned == 0 && entry.value;
    row.cells << (isMean                         ? QString()
                  : rate.graded == entry.planned ? QString::number(rate.graded)
                                                 : withArgs("%1/%2", rate.graded, entry.planned));
    if (!isMean) {
        row.values["planned"] = entry.name.startsWith("published/") ? QJsonValue() : entry.planned;
        row.values["graded"] = rate.graded;
        row.values["resolved"] = rate.resolved;
    }
    addCell(row, "resolve_rate", entry.value, percentText(study, entry.value));
    addIntervalCell(row, study, {}, intervalOf(rate.estimate));
    QStringList lowerBounds;
    for (const Measure &extra : extras) {
        const std::optional<double> value = entry.means.value(extra.key);
        const bool isLowerBound = value && entry.lowerBounds.contains(extra.key);
        const QString text = valueText(study, value, extra.quantity());
        addCell(row, extra.key, value, isLowerBound ? asLowerBound(text) : text);
        if (isLowerBound)
            lowerBounds << extra.key;
    }
    row.values["lower_bounds"] = orNull(lowerBounds.join(' '));
    return row;
}

ChartCell cellOf(const Study &study, const Entry &entry, qsizetype datum)
{
    const QString percent = percentText(study, entry.value);
    const Rate &rate = entry.rate;
    return {entry.system,
            rate.estimate.value_or(exactly(entry.value.value_or(0))),
            rate.graded,
            {.label = percent,
             .description = entry.label + '\n' + (rate.estimate ? rateText(study, rate) : percent + '%'),
             .episodeIds = entry.episodeIds,
             .datum = datum}};
}

// The n of each row is worth its room only if the runs are far from equal.
bool differInSize(const QList<ChartCell> &cells)
{
    QList<int> sizes;
    for (const ChartCell &cell : cells)
        sizes << cell.n;
    sizes.removeAll(0);
    return !sizes.isEmpty() && std::ranges::min(sizes) < 0.9 * std::ranges::max(sizes);
}

} // namespace

Report leaderboardTable(const Study &study)
{
    Report report{.caption = {Tr::tr("Resolve rate of each system."),
                              Tr::tr("Other figures are per episode, averaged "
                                     "over its graded tasks; the cost is the agent's.")}};
    Table &table = report.table;
    table.columns = {{"system", Tr::tr("System"), true},
                     {"scaffold", Tr::tr("Scaffold"), true},
                     {"condition", factorTitle(conditionFactor), true},
                     {"graded", Tr::tr("Graded")},
                     {"resolve_rate", Tr::tr("Resolved (%)"), false, true},
                     {"ci", Tr::tr("95% CI")}};
    table.valueKeys = {"run",      "scaffold",     "planned", "graded",
                       "resolved", "resolve_rate", "ci_low",  "ci_high"};
    const QList<Measure> extras = extrasOf(study);
    for (const Measure &extra : extras) {
        table.columns.append({extra.key, headingWithUnit(extra)});
        table.valueKeys << extra.key;
    }
    for (const Block &block : blocksOf(report, study)) {
        for (const Entry &entry : block.entries)
            table.rows << rowOf(study, entry, extras);
        table.rows[table.rows.size() - block.entries.size()].heading = block.heading;
    }
    if (std::ranges::any_of(table.rows,
                            [](const Table::Row &row) { return row.values["lower_bounds"].isString(); }))
        table.valueKeys << "lower_bounds";
    if (study.isForWindow && study.selection.groupBy == GroupBy::Run)
        table.columns[0].title = factorTitle(modelFactor);
    dropEmptyColumns(table);
    const QStringList &shown = study.selection.shape.shown;
    const auto isShown = [&](const Measure &extra) { return shown.isEmpty() || shown.contains(extra.key); };
    if (std::ranges::none_of(extras, isShown))
        report.caption.removeAt(1);
    for (const Measure &extra : extras) {
        if (extra.kind != Measure::Kind::Scale && isShown(extra))
            report.caveats << boundSentence(study, extra);
    }
    if (const QList<int> scored = scoredCounts(study);
        !scored.isEmpty() && std::ranges::any_of(scalesOf(study), isShown)) {
        report.caption << Tr::tr("Nat. and Coh. are naturalness and coherence, from 1 to 3.");
        for (const Measure &scale : scalesOf(study)) {
            if (isAddedScale(scale.key))
                report.caption << Tr::tr("%1 is scored from 1 to 3.").arg(scale.title());
        }
        report.caption << scoreSentence(study, scored, false);
    }
    return report;
}

Report leaderboardChart(const Study &study)
{
    Report report{.caption = {Tr::tr("Resolve rate of each system.")}};
    OwnFactor blocks{"block", Role::Facet};
    QList<ChartCell> cells;
    for (const Block &block : blocksOf(report, study)) {
        // The means say themselves what they are, and stand under the models that they are of.
        const bool areMeans = block.entries.first().name.startsWith("mean/");
        if (!areMeans)
            blocks.levels.append({block.heading, block.heading});
        for (const Entry &entry : block.entries) {
            const std::optional<Estimate> mean =
                entry.value ? std::optional(exactly(*entry.value)) : std::nullopt;
            report.data << datumOf(entry.system, "resolve_rate",
                                   entry.rate.estimate ? entry.rate.estimate : mean, entry.rate.graded);
            if (!entry.value)
                continue;
            cells << cellOf(study, entry, report.data.size() - 1);
            cells.last().system.levels[blocks.name] = blocks.levels.last().name;
        }
    }
    const bool hasBlocks =
        std::ranges::any_of(blocks.levels, [](const Level &level) { return !level.title.isEmpty(); });
    const Scheme scheme{
        .own = hasBlocks ? QList{blocks} : QList<OwnFactor>(),
        .wishes = {{Role::X, factorsFrom({})},
                   {.role = Role::Facet, .factors = factorsFrom({scaffoldFactor}), .leastFactors = 2},
                   hueWish()},
        .rest = {Role::Facet, Role::X}};
    addCells(report, study, cells,
             {.values = rateAxis(),
              .scheme = scheme,
              .lie = CellChart::Lie::InRows,
              .notesSizes = differInSize(cells),
              .hasBlocks = hasBlocks});
    return report;
}

} // namespace dwb
