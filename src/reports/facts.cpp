#include "reports/charting/cell_chart.h"
#include "reports/charting/parts.h"
#include "reports/charting/series_and_rows.h"
#include "reports/kinds.h"

namespace dwb {
namespace {

std::optional<FactTally> factsOf(const Episode &episode)
{
    return episode.scores ? episode.scores->facts : std::nullopt;
}

std::optional<double> recallOf(const Episode &episode)
{
    const std::optional<FactTally> facts = factsOf(episode);
    return facts ? facts->recall() : std::nullopt;
}

// With its caption's sample, and what is lacking.
Report factReport(const Study &study, const QStringList &caption, bool needsVerdicts = false)
{
    Report report{.caption = caption};
    QList<int> counts;
    for (const System &system : study.systems)
        counts << valuesOf(needsVerdicts ? episodesWhere(system.episodes, &Episode::hasVerdict)
                                         : system.episodes,
                           recallOf)
                      .count();
    counts.removeAll(0);
    report.caption << Tr::tr("A judge traced each task's fact ledger through n = %1 dialogues per system "
                             "whose task has a needed fact.")
                          .arg(rangeText(counts))
                   << Tr::tr("Its tracing was not checked against people.");
    noteLack(
        report, study.systems,
        [](const System &system) {
            return std::ranges::any_of(system.episodes,
                                       [](const Episode &episode) { return factsOf(episode).has_value(); });
        },
        Tr::tr("No facts are traced, which takes a ledger for the task and then a judge: %1."),
        Remedy::Score);
    return report;
}

struct FactMeasure
{
    QString key;
    QString title;
    std::function<std::optional<double>(const FactTally &)> of;
    Quantity quantity = Quantity::Share;
};

} // namespace

Report factsChart(const Study &study)
{
    constexpr int mostTurns = 20;
    Report report =
        factReport(study, {Tr::tr("The share of the needed facts that the user has given by each turn."),
                           Tr::tr("An episode that has ended keeps its share."),
                           Tr::tr("Means have 95% bootstrap intervals over tasks.")});
    int last = 1;
    for (const Episode &episode : episodesWhere(study.episodes(), recallOf))
        last = std::clamp(episode.turns.value_or(0), last, mostTurns);
    OwnFactor turns{"turn"};
    for (int turn = 1; turn <= last; ++turn) {
        const bool isLabelled = last <= 8 || turn == 1 || turn % 5 == 0;
        turns.levels.append({QString::number(turn), isLabelled ? QString::number(turn) : QString()});
    }

    QList<ChartCell> cells;
    for (const System &system : splitByTasks(study)) {
        const QList<Episode> episodes = episodesWhere(system.episodes, recallOf);
        const auto count = static_cast<int>(episodes.size());
        for (int turn = 1; turn <= last && count > 0; ++turn) {
            const auto knownBy = [turn](const Episode &episode) {
                const FactTally facts = factsOf(episode).value_or(FactTally());
                return ratio(facts.recoveredBy(turn), facts.neededTurns.size());
            };
            const Estimate share = valuesOf(episodes, knownBy).mean().value_or(Estimate());
            cells.append(
                {withLevel(system, turns.name, QString::number(turn)),
                 share,
                 count,
                 {.description = withArgs(Tr::tr("%1\nBy turn %2: %3, n = %4"), system.labelWithPart(), turn,
                                          estimateText(study, share), count),
                  .episodeIds = idsWhere(episodes, &Episode::id),
                  .datum = report.data.size()}});
            report.data << datumOf(system, QString::number(turn), share, count);
        }
    }
    addCells(report, study, cells,
             {.values = {Tr::tr("Needed facts (%)"), Scale::Share},
              .scheme = {.own = {turns}, .wishes = {hueWish()}},
              .marks = Marks::Lines,
              .xTitle = Tr::tr("Turn"),
              .spread = 0.6});
    return report;
}

Report failuresChart(const Study &study)
{
    Report report =
        factReport(study,
                   {Tr::tr("How graded episodes came out."),
                    Tr::tr("An agent knew if the user had given every "
                           "fact that the tests depend on; it may have found others in the code.")},
                   true);
    report.chart.series = {{Tr::tr("Resolved"), {colours::resolved}, Form::Box},
                           {Tr::tr("Knew, and still failed"), {0xe6a93c}, Form::Box},
                           {Tr::tr("Never learned it"), {0xe8e8e8}, Form::Box}};
    const QStringList keys{"resolved", "knew_and_failed", "never_learned"};
    Panel panel{.x = {Tr::tr("Episodes (%)"), Scale::Share}, .y = rowAxis("n")};
    const auto tracedOf = [](const System &system) {
        return episodesWhere(system.episodes, [](const Episode &episode) {
            return episode.hasVerdict() && recallOf(episode);
        });
    };
    const QList<System> systems = splitByTasks(study);
    const QList<qsizetype> rows = addSystemRows(panel, study, systems, [&](const System &system) {
        return valuesOf(tracedOf(system), verdictOf).average();
    });
    for (qsizetype index = 0; index < systems.size(); ++index) {
        const System &system = systems[index];
        const QList<Episode> episodes = tracedOf(system);
        if (episodes.isEmpty())
            continue;
        panel.y.categories[rows[index]].note = QString::number(episodes.size());
        for (int outcome = 0; outcome < keys.size(); ++outcome) {
            const auto isSo = [outcome](const Episode &episode) {
                return outcome == (episode.resolved == true ? 0 : recallOf(episode) == 1.0 ? 1 : 2);
            };
            const Estimate share =
                valuesOf(episodes, [&](const Episode &episode) { return std::optional(isSo(episode)); })
                    .share()
                    .value_or(Estimate());
            report.data << datumOf(system, keys[outcome], share, static_cast<int>(episodes.size()));
            if (share.value > 0)
                stackInRow(
                    panel, rows[index], share.value,
                    {.series = outcome,
                     .label = numberText(study, 100 * share.value, 0),
                     .description = withArgs("%1, %2\n%3", system.labelWithPart(),
                                             report.chart.series[outcome].label, estimateText(study, share)),
                     .episodeIds = idsWhere(episodes, isSo),
                     .datum = report.data.size() - 1});
        }
    }
    report.chart.panels << panel;
    return report;
}

Report factsTable(const Study &study)
{
    Report report = factReport(
        study, {Tr::tr("What asking was worth, as means over episodes. Recovered is the percentage of the "
                       "needed facts that came out, and Yield that of "
                       "questions that brought a new fact, where there was a question. Idle turns come after "
                       "the last new fact. An early edit comes before a needed fact that came out later, and "
                       "is counted where any did.")});
    const QList<FactMeasure> measures{
        {"recovered", Tr::tr("Recovered", "of facts"), &FactTally::recall},
        {"yield", Tr::tr("Yield"), &FactTally::yield},
        {"f1", "F1", &FactTally::f1},
        {"idle_turns", Tr::tr("Idle turns"), [](const FactTally &facts) { return facts.idleTurns; },
         Quantity::Number},
        {"edited_early", Tr::tr("Early edit (%)"),
         [](const FactTally &facts) { return std::optional<double>(facts.editedEarly); }}};
    Table &table = report.table;
    table.columns = {{"system", Tr::tr("System"), true}, {"traced", Tr::tr("Traced")}};
    table.valueKeys = {"run", "traced"};
    for (const FactMeasure &measure : measures) {
        table.columns.append({measure.key, measure.title});
        table.valueKeys << measure.key << measure.key + "_n" << measure.key + "_ci_low"
                        << measure.key + "_ci_high";
    }
    for (const System &system : study.systems) {
        const QList<Episode> episodes = episodesWhere(system.episodes, recallOf);
        Table::Row row{system.name, {system.label}, {{"run", system.name}}, idsWhere(episodes, &Episode::id)};
        addCell(row, "traced", episodes.size(), QString::number(episodes.size()));
        for (const FactMeasure &measure : measures) {
            const ValuesByTask values = valuesOf(episodes, [&](const Episode &episode) {
                return measure.of(factsOf(episode).value_or(FactTally()));
            });
            addCell(row, measure.key, values.average(), valueText(study, values.average(), measure.quantity));
            row.values[measure.key + "_n"] = values.count();
            addIntervalCell(row, study, measure.key + '_', intervalOf(values.mean()));
            row.cells.removeLast();
        }
        if (!episodes.isEmpty())
            table.rows << row;
    }
    return report;
}

} // namespace dwb
