#include "analysis/resampling.h"
#include "base/json.h"
#include "core/model_identity.h"
#include "reading/factor_names.h"
#include "reading/run_labels.h"
#include "reports/parts.h"

namespace dwb {
namespace {

// The measures beside the rate.
QList<Measure> extrasOf(const Study &study)
{
    return measuresFor(Measure::InLeaderboard, scalesIn(study.episodes()));
}

QString headingOf(const Measure &measure)
{
    if (measure.kind == Measure::Kind::Money)
        return measure.heading() + " ($)";
    return measure.quantity() == Quantity::Share ? measure.heading() + " (%)" : measure.heading();
}

struct Entry
{
    QString name;
    QString label;
    QString model;    // As the table shows it, if it can stand for the label.
    QString scaffold; // With its condition and user, unless those are the usual ones.
    Style style;
    std::optional<double> value;
    Rate rate;
    int planned = 0;
    QMap<QString, std::optional<double>> means; // By measure.
    QList<qint64> episodeIds;
    QString modelKey;
    QSet<QString> lowerBounds; // The measures that are partly unknown.
    QString condition;         // Only the window has a column for it.
    std::optional<QString> labelInBlock;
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
        marks.prepend(levelTitle(conditionFactor, run.condition));
    if (progressOf(system.episodes) == RunProgress::Stopped)
        marks << Tr::tr("stopped early");
    entry.modelKey = model;
    entry.scaffold = levelTitle(scaffoldFactor, run.agent);
    entry.condition = marks.join(", ");

    // Where the factors do not tell runs apart, the label has the name of the run or of its experiment.
    const bool needsLabel = study.selection.labels.contains(system.name) || system.label.startsWith(run.name)
                            || system.label.startsWith(run.experimentName + QStringLiteral(" · "));
    if (!model.isEmpty() && !needsLabel)
        entry.model = model;
}

Entry entryOf(const Study &study, const System &system, const QString &model, const QList<Measure> &extras)
{
    const Rate rate = resolveRate(system.episodes);
    Entry entry{system.name,  system.label,           system.label, {},
                system.style, valueOf(rate.estimate), rate,         static_cast<int>(system.episodes.size())};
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
    if (study.isForWindow) {
        nameByFactors(entry, study, system, model);
        return entry;
    }
    if (run.agent.isEmpty())
        return entry;
    QStringList marks = userMarksOf(run);
    if (!run.condition.isEmpty() && !run.isUnder(Condition::Dialogue))
        marks.prepend(run.condition);
    if (progressOf(system.episodes) == RunProgress::Stopped)
        marks << Tr::tr("stopped early");
    entry.scaffold = run.agent + (marks.isEmpty() ? QString() : " (" + marks.join(", ") + ')');
    entry.modelKey = model;
    if (!run.isImported && !study.selection.labels.contains(system.name)
        && system.label.startsWith(model + QStringLiteral(" · ") + run.agent))
        entry.model = model;
    return entry;
}

// Each run weighs the same. A mean is unknown if any of its parts is.
QList<Entry> meansByScaffold(const QList<Entry> &entries, const QString &prefix, const Style &style)
{
    QList<std::pair<QString, QString>> groups;
    for (const Entry &entry : entries) {
        if (!groups.contains({entry.scaffold, entry.condition}))
            groups.emplaceBack(entry.scaffold, entry.condition);
    }
    QList<Entry> means;
    for (const auto &group : std::as_const(groups)) {
        const QString &scaffold = group.first;
        QList<Entry> parts = entries;
        parts.removeIf([&](const Entry &part) {
            return std::pair(part.scaffold, part.condition) != group || !part.value;
        });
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
        Entry mean{
            prefix + "mean/" + scaffold, model + QStringLiteral(" · ") + scaffold, model, scaffold, style,
            meanOver(&Entry::value)};
        mean.condition = group.second;
        if (!mean.condition.isEmpty())
            mean.label += QStringLiteral(" · ") + mean.condition;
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
        Style style = system.style;
        style.shape = 0;
        published.append({system.name(),
                          system.label(),
                          system.model,
                          system.agent,
                          style,
                          valueOf(system.rate.estimate),
                          system.rate,
                          system.rate.graded,
                          {{"turns", system.turns}, {"steps", system.steps}, {"cost_usd", system.usd}}});
    }
    const QList<Entry> means = meansByScaffold(own, {}, {colours::grey, diamond});
    report.caption << intervalSentence(study);
    if (!means.isEmpty())
        report.caption << Tr::tr("In a scaffold's mean, each run weighs the same.");
    if (std::ranges::adjacent_find(means, std::not_equal_to(), &Entry::modelKey) != means.end())
        report.caption << Tr::tr("The means are over different models, so they do not rank the scaffolds.");
    if (!published.isEmpty())
        report.caption << publishedSentence();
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
                   {{"run", entry.name}, {"scaffold", orNull(entry.scaffold)}},
                   entry.episodeIds};
    if (study.isForWindow)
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

// The systems come first, and in their own order. In the window, they become a block for each facet.
QList<Block> splitByFacets(QList<Block> blocks, const Study &study)
{
    if (!study.isForWindow || study.facets.isEmpty())
        return blocks;
    const Block systems = blocks.takeFirst();
    QList<Block> ofFacets;
    for (const Facet &facet : study.facets) {
        Block &block = ofFacets.emplaceBack(Block{facet.title});
        for (const auto &[index, label] : facet.labels.asKeyValueRange()) {
            block.entries << systems.entries[index];
            block.entries.last().labelInBlock = label;
        }
    }
    return ofFacets + blocks;
}

} // namespace

Report leaderboardTable(const Study &study)
{
    Report report{.caption = {Tr::tr("Resolve rate of each system. Other figures are per episode, averaged "
                                     "over its graded tasks; the cost is the agent's.")}};
    Table &table = report.table;
    table.columns = {{"system", Tr::tr("System"), true},
                     {"scaffold", Tr::tr("Scaffold"), true},
                     {"graded", Tr::tr("Graded")},
                     {"resolve_rate", Tr::tr("Resolved (%)"), false, true},
                     {"ci", Tr::tr("95% CI")}};
    if (study.isForWindow)
        table.columns.insert(2, {"condition", factorTitle(conditionFactor), true});
    table.valueKeys = {"run",      "scaffold",     "planned", "graded",
                       "resolved", "resolve_rate", "ci_low",  "ci_high"};
    const QList<Measure> extras = extrasOf(study);
    for (const Measure &extra : extras) {
        table.columns.append({extra.key, headingOf(extra)});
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
    for (const Measure &extra : extras) {
        if (extra.kind != Measure::Kind::Scale)
            report.caption << boundSentence(study, extra);
    }
    if (const QList<int> scored = scoredCounts(study); !scored.isEmpty()) {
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
    Panel panel{.x = rateAxis(), .y = rowAxis(Tr::tr("% (n)"))};
    for (const Block &block : splitByFacets(blocksOf(report, study), study)) {
        if (!block.heading.isEmpty())
            addRow(panel, {.label = block.heading, .isHeading = true});
        for (const Entry &entry : block.entries) {
            const Rate &rate = entry.rate;
            report.data.append(
                {entry.name, "resolve_rate", entry.value, intervalOf(rate.estimate), rate.graded});
            if (!entry.value)
                continue;
            const QString percent = percentText(study, entry.value);
            const qsizetype row =
                addRow(panel, {entry.labelInBlock.value_or(entry.label),
                               rate.estimate ? withArgs(QStringLiteral("%1\u00a0(%2)"), percent, rate.graded)
                                             : percent});
            panel.marks.append({report.chart.series.size(),
                                rate.estimate.value_or(exactly(*entry.value)),
                                slotIn(row, 0, 1),
                                {},
                                entry.label + '\n' + (rate.estimate ? rateText(study, rate) : percent + '%'),
                                entry.episodeIds});
            report.chart.series.append({{}, entry.style});
        }
    }
    report.chart.panels << panel;
    fitAxis(report.chart, &Panel::x, false);
    return report;
}

} // namespace dwb
