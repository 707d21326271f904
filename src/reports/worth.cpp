#include "reports/kinds.h"

#include "analysis/pairing.h"
#include "analysis/worth.h"
#include "formats/experiment/scan_file.h"
#include "reading/worths.h"
#include "reports/charting/cell_chart.h"
#include "reports/charting/parts.h"
#include "reports/comparing/further_data.h"
#include "reports/comparing/measures.h"
#include "reports/comparing/phrases.h"

namespace dwb {
namespace {

// What replies and facts were worth, going by the probes of the runs.

using PoolsOfTurn = std::function<QStringList(const TurnWorth &)>;

// The replies of one system that stand together in a mark.
struct WorthPool
{
    ValuesByTask with; // The resolve rates of each reply's forks.
    ValuesByTask without;
    QList<qint64> episodeIds;
    Worth latest;

    void add(const Episode &episode, const Worth &worth)
    {
        with.add(episode.taskId, ratio(worth.with.resolved, worth.with.graded).value_or(0), false,
                 episode.runId);
        without.add(episode.taskId, ratio(worth.without.resolved, worth.without.graded).value_or(0), false,
                    episode.runId);
        episodeIds << episode.id;
        latest = worth;
    }

    std::optional<Estimate> estimate() const
    {
        if (with.count() == 1)
            return estimateOf(latest);
        return comparePair(sideOf(with), sideOf(without), {.kind = Measure::Kind::Fraction}).estimate;
    }
};

QHash<QString, WorthPool> worthPoolsOf(const Study &study, const System &system, const PoolsOfTurn &poolsOf)
{
    QHash<QString, WorthPool> pools;
    for (const Episode &episode : system.episodes) {
        for (const TurnWorth &ofTurn : study.turnWorths.value(episode.id)) {
            if (!estimateOf(ofTurn.worth))
                continue;
            for (const QString &name : poolsOf(ofTurn))
                pools[name].add(episode, ofTurn.worth);
        }
    }
    return pools;
}

void noteUnprobed(Report &report, const Study &study, const std::function<bool(const System &)> &hasProbes,
                  Remedy remedy)
{
    const auto canHave = [](const System &system) { return !system.runs.first().isImported; };
    noteLack(report, study.systems, canHave, Tr::tr("Imported episodes cannot be run again: %1."),
             Remedy::None);
    noteLack(report, systemsWhere(study.systems, canHave), hasProbes,
             Tr::tr("This has not been measured yet: %1."), remedy);
}

// Probes go task by task, so a part of them is no fair sample of a run.
void noteShareMeasured(Report &report, const Study &study)
{
    int replies = 0;
    int measured = 0;
    int unfinished = 0;
    for (const Episode &episode : study.episodes()) {
        replies += episode.hasVerdict() ? episode.userReplies.value_or(0) : 0;
        for (const TurnWorth &ofTurn : study.turnWorths.value(episode.id))
            ++(estimateOf(ofTurn.worth) ? measured : unfinished);
    }
    report.caption << withArgs(
        Tr::tr("Replies measured: %1 of the %2 in these runs. An acceptance is never measured."), measured,
        replies);
    if (unfinished > 0)
        report.warnings << Tr::tr("The measurement is unfinished: this leaves out %n reply(s).", nullptr,
                                  unfinished);
}

Report pooledWorthChart(const Study &study, OwnFactor factor, const PoolsOfTurn &poolsOf, CellChart plan)
{
    Report report;
    QList<ChartCell> cells;
    QList<int> sizes;
    QSet<QString> used;
    for (const System &system : study.systems) {
        const QHash<QString, WorthPool> pools = worthPoolsOf(study, system, poolsOf);
        for (const Level &level : std::as_const(factor.levels)) {
            if (!pools.contains(level.name))
                continue;
            const WorthPool pool = pools[level.name];
            const Estimate worth = pool.estimate().value_or(Estimate());
            const int count = pool.with.count();
            const QString figures = Tr::tr("%1 over %n reply(s)", nullptr, count)
                                        .arg(amountText(study, worth.value, Quantity::Share));
            cells.append(
                {withLevel(system, factor.name, level.name),
                 worth,
                 count,
                 {.description = withArgs(QStringLiteral("%1 · %2\n%3"), system.label, level.title, figures),
                  .episodeIds = pool.episodeIds,
                  .datum = report.data.size()}});
            report.data << datumOf(system, level.name, worth, count);
            sizes << count;
            used << level.name;
        }
    }
    factor.levels.removeIf([&](const Level &level) { return !used.contains(level.name); });
    report.caption << Tr::tr("What a reply was worth: the resolve rate of forks that got it, less that of "
                             "forks from which it was withheld.")
                   << Tr::tr("Each mark is a mean over n = %1 replies, with the 95% interval of a paired "
                             "difference over tasks, or Newcombe's for a single reply.")
                          .arg(rangeText(sizes))
                   << Tr::tr("An agent may ask again after a withheld reply, so this is what the reply added "
                             "at that point.");
    noteShareMeasured(report, study);
    paleSmallCells(report, cells);
    plan.values = {Tr::tr("Worth of a reply (points)"), Scale::Share};
    plan.scheme = {.own = {factor}, .wishes = {hueWish()}};
    plan.notesSizes = study.systems.size() == 1;
    addCells(report, study, cells, plan);
    noteUnprobed(
        report, study,
        [&](const System &system) {
            return std::ranges::any_of(system.episodes, [&](const Episode &episode) {
                return study.turnWorths.contains(episode.id);
            });
        },
        Remedy::MeasureWorth);
    return report;
}

QList<Table::Row> knockOutRowsOf(const Study &study, const System &system)
{
    QList<Table::Row> rows;
    for (const FactWorth &ofFact : study.factWorths.value(system.runs.first().id)) {
        const QList<Episode> episodes = episodesWhere(
            system.episodes, [&](const Episode &episode) { return episode.taskId == ofFact.taskId; });
        const Worth &worth = ofFact.worth;
        if (episodes.isEmpty())
            continue;
        const QString finding = isShownToMatter(worth) ? Tr::tr("needed") : Tr::tr("not shown");
        Table::Row row{.name = withArgs("%1 %2 %3", system.name, ofFact.taskId, ofFact.number),
                       .cells = {QString::number(ofFact.number),
                                 ofFact.fact.isNeeded ? Tr::tr("needed") : Tr::tr("other"),
                                 withArgs("%1/%2", worth.with.resolved, worth.with.graded),
                                 withArgs("%1/%2", worth.without.resolved, worth.without.graded),
                                 worthText(worth), worthIntervalText(worth),
                                 estimateOf(worth) ? finding : worthText(worth), ofFact.fact.text},
                       .values = toJson(ofFact, system.name),
                       .episodeIds = idsWhere(episodes, &Episode::id),
                       .episodesName = withArgs("%1, %2", system.label, ofFact.taskId)};
        if (ofFact.number == 1)
            row.heading = study.systems.size() > 1 ? row.episodesName : ofFact.taskId;
        rows << row;
    }
    return rows;
}

} // namespace

Report worthByTurnChart(const Study &study)
{
    constexpr int lastOwnTurn = 8;
    const auto nameOfTurn = [](int turn) {
        return turn <= lastOwnTurn ? QString::number(turn) : withArgs("%1+", lastOwnTurn + 1);
    };
    OwnFactor turns{"turn"};
    for (int turn = 1; turn <= lastOwnTurn + 1; ++turn)
        turns.levels.append({nameOfTurn(turn), nameOfTurn(turn)});
    return pooledWorthChart(study, turns,
                            [&](const TurnWorth &ofTurn) { return QStringList{nameOfTurn(ofTurn.turn)}; },
                            {.marks = Marks::Lines, .xTitle = Tr::tr("Turn"), .spread = 0.5});
}

Report worthByKindChart(const Study &study)
{
    OwnFactor kinds{"kind"};
    if (const Scanner *scanner = study.scannerNamed(questionKindScan)) {
        for (const QString &name : scanner->scan.choices())
            kinds.levels.append({name, titleOfScan(name)});
    }
    kinds.levels << Level{reviewKind, Tr::tr("Review")} << Level{noKind, Tr::tr("No question")};
    Report report = pooledWorthChart(study, kinds, &TurnWorth::kinds,
                                     {.marks = Marks::Points, .lie = CellChart::Lie::InRows});
    report.caption << Tr::tr(
        "A model sorted the questions into kinds. A turn with several kinds counts under each.");
    int unsorted = 0;
    for (const QList<TurnWorth> &ofEpisode : study.turnWorths)
        unsorted += static_cast<int>(std::ranges::count(ofEpisode, QStringList(), &TurnWorth::kinds));
    if (unsorted > 0)
        report.missing.append(
            {Tr::tr("The questions of %n turn(s) have not been sorted into kinds.", nullptr, unsorted),
             Remedy::Scan,
             {},
             questionKindScan});
    return report;
}

Report knockOutsTable(const Study &study)
{
    Report report{
        .caption = {
            Tr::tr("Episodes resolved with a user who knows the task's whole ledger, and with one who lacks "
                   "one fact, "
                   "and the difference in points with Newcombe's 95% interval."),
            Tr::tr("A fact is shown to be needed if Fisher's exact test gives p < 0.05, with no correction "
                   "for the number of facts. Otherwise it may be unneeded, guessed, never asked for, or "
                   "tried too few times.")}};
    report.table.columns = {{"fact", "#", true},
                            {"needed", Tr::tr("Flagged"), true},
                            {"resolved_with", Tr::tr("With")},
                            {"resolved_without", Tr::tr("Without")},
                            {"worth", Tr::tr("Worth")},
                            {"ci", Tr::tr("95% CI")},
                            {"shown_needed", Tr::tr("Measured"), true},
                            {"text", Tr::tr("Fact"), true}};
    report.table.valueKeys = {"run",
                              "instance_id",
                              "fact",
                              "text",
                              "needed",
                              "shown_needed",
                              "worth",
                              "ci_low",
                              "ci_high",
                              "graded_with",
                              "resolved_with",
                              "graded_without",
                              "resolved_without",
                              "outdated"};
    for (const System &system : study.systems) {
        report.table.rows << knockOutRowsOf(study, system);
        for (const FactWorth &ofFact : study.factWorths.value(system.runs.first().id)) {
            if (ofFact.isOutdated)
                report.warnings << describeOutdated(ofFact);
        }
    }
    report.warnings.removeDuplicates();
    noteUnprobed(
        report, study,
        [&](const System &system) { return !study.factWorths.value(system.runs.first().id).isEmpty(); },
        Remedy::KnockOutFacts);
    return report;
}

} // namespace dwb
