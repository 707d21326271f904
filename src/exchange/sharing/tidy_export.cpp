#include "exchange/sharing/run_export.h"

#include "analysis/asking.h"
#include "base/json.h"
#include "core/contrast.h"
#include "exchange/sharing/draft_folder.h"
#include "exchange/sharing/tidy_dialogue.h"
#include "reading/browsing.h"
#include "reading/episode_fields.h"
#include "reading/fact_wording.h"
#include "reading/factor_names.h"
#include "reading/scan_wording.h"
#include "reading/worths.h"
#include "scans/evidence.h"
#include "store/scans.h"
#include "store/verdicts.h"

namespace dwb {
namespace {

QList<TypedColumn> tidyKeyColumns()
{
    return {{"run"}, {"instance_id"}, {"repeat", TypedColumn::Type::Integer}};
}

TypedColumn::Type typeOfMeasure(const Measure &measure)
{
    if (measure.isShare())
        return TypedColumn::Type::Bool;
    return measure.kind == Measure::Kind::Count ? TypedColumn::Type::Integer : TypedColumn::Type::Double;
}

// The columns and rows of the table `episodes`.
class TidyEpisodes
{
public:
    TidyEpisodes(const QList<RunOverview> &runs, const QMap<QString, QStringList> &tasksOfRepo,
                 const QList<Scan> &scans)
        : m_scans(scans)
    {
        QList<Run> plainRuns;
        for (const RunOverview &overview : runs)
            plainRuns << overview.run;
        for (const QString &factor : runFactors()) {
            const QStringList levels = levelOfEach(factor, plainRuns);
            for (qsizetype index = 0; index < plainRuns.size(); ++index)
                m_levelsOfRun[plainRuns[index].id][factor] = orNull(levels[index]);
        }
        for (const auto &[repo, tasks] : tasksOfRepo.asKeyValueRange()) {
            for (const QString &task : tasks)
                m_repoOfTask[task] = repo;
        }
        chooseColumns(scalesOfRuns(runs));
    }

    QList<TypedColumn> columns() const { return m_columns; }

    Result<QJsonObject> rowOf(Database &database, const RunOverview &overview, const Episode &episode,
                              const std::optional<TidyDialogue> &dialogue) const
    {
        const std::optional<Verdict> verdict = DWB_TRY(loadVerdict(database, episode));
        QJsonObject row = m_levelsOfRun[overview.run.id];
        row["experiment"] = overview.run.experimentName;
        row[difficultyFactor] = orNull(episode.difficulty);
        row[repoFactor] = orNull(m_repoOfTask[episode.taskId]);
        row["state"] = nameOf(episode.state);
        row["ending"] = episode.ending ? nameOf(*episode.ending) : QJsonValue();
        row["outcome"] = verdict ? nameOf(verdict->outcome) : QJsonValue();
        row["failure"] = orNull(failureOf(episode));
        row["judge"] = episode.scores ? orNull(overview.judgeName) : QJsonValue();
        if (dialogue) {
            row["questions_counted_by"] = nameOf(bestCounter({episode}));
            row["recorded_turns"] = dialogue->turns.size();
            row["replies_before_first_turn"] = dialogue->repliesBeforeFirstTurn;
        }
        for (const auto &[column, measure] : m_measureOfColumn.asKeyValueRange())
            row[column] = jsonOfMeasure(measure, episode);
        for (const Scan &scan : m_scans)
            row[scan.name] = jsonOfScanValue(scan, episode.scans.value(scan.name));
        return row;
    }

private:
    void chooseColumns(const QStringList &scales)
    {
        const QStringList texts =
            QStringList{"experiment"} + runFactors() + taskFactors()
            + QStringList{"state", "ending", "outcome", "failure", "judge", "questions_counted_by"};
        m_columns = tidyKeyColumns();
        for (const QString &name : texts)
            m_columns.append({name});
        m_columns.append({"recorded_turns", TypedColumn::Type::Integer});
        m_columns.append({"replies_before_first_turn", TypedColumn::Type::Integer});

        QList<Measure> all = measures();
        for (const QString &scale : scales)
            all << scaleMeasure(scale);
        for (const Measure &measure : std::as_const(all)) {
            // An added scale may be called like a factor, such as "persona".
            const bool isTaken = std::ranges::count(m_columns, measure.key, &TypedColumn::name) > 0;
            const QString name = isTaken ? "scale." + measure.key : measure.key;
            m_columns.append({name, typeOfMeasure(measure)});
            m_measureOfColumn[name] = measure;
        }
        using enum TypedColumn::Type;
        const EnumArray<AnswerKind, TypedColumn::Type> types{{Bool, String, Double}};
        for (const Scan &scan : m_scans)
            m_columns.append({scan.name, types[scan.answers]});
    }

    QList<Scan> m_scans;
    QHash<qint64, QJsonObject> m_levelsOfRun;
    QHash<QString, QString> m_repoOfTask;
    QList<TypedColumn> m_columns;
    QMap<QString, Measure> m_measureOfColumn;
};

Result<void> addRowsOf(const Run &run, const Episode &episode, const QList<QJsonObject> &rows,
                       TableFiles &table)
{
    for (QJsonObject row : rows) {
        row["run"] = run.name;
        row["instance_id"] = episode.taskId;
        row["repeat"] = episode.repeat;
        DWB_TRY(table.add(row));
    }
    return {};
}

// A workspace without scans gets no such table.
Result<void> writeScanAnswers(Database &database, const QList<RunOverview> &runs, const QString &stem)
{
    using enum TypedColumn::Type;
    const QList<Scanner> scanners = DWB_TRY(listCurrentScanners(database));
    if (scanners.isEmpty())
        return {};
    const QList<TypedColumn> columns{{"scan"},          {"version"},       {"scanned_by"},
                                     {"item", Integer}, {"turn", Integer}, {"question", Integer},
                                     {"text"},          {"status"},        {"answer"},
                                     {"quote"},         {"place"},         {"place_number", Integer},
                                     {"reasoning"}};
    TableFiles table(stem, tidyKeyColumns() + columns);
    DWB_TRY(table.open());
    ChosenEpisodes chosen;
    for (const RunOverview &overview : runs) {
        chosen.episodes << overview.episodes;
        chosen.runs[overview.run.id] = overview.run;
    }
    for (const Scanner &scanner : scanners) {
        const ScanEvidence evidence = DWB_TRY(loadEvidence(database, scanner, chosen));
        for (const EvidenceRow &row : evidence.rows) {
            QJsonObject fields = toJson(scanner.scan, row);
            fields["scanned_by"] = orNull(scanner.endpoint.model);
            DWB_TRY(table.add(fields));
        }
    }
    return table.finish();
}

// What would mislead someone who takes means over the tables.
QStringList tidyCaveatsOf(const QList<RunOverview> &runs)
{
    QStringList warnings;
    int unfinished = 0;
    QSet<Counter> counters;
    for (const RunOverview &overview : runs) {
        for (const QString &doubt : overview.run.doubts())
            warnings << withArgs("%1: %2", overview.run.name, doubt);
        for (const Episode &episode : overview.episodes) {
            unfinished += episode.isToCome() ? 1 : 0;
            if (episode.measures && !episode.measures->questionsByTurn.isEmpty())
                counters << bestCounter({episode});
        }
    }
    if (unfinished > 0)
        warnings << Tr::tr("%n episode(s) have no verdict yet, so the rates can still change.", nullptr,
                           unfinished);
    if (counters.size() > 1)
        warnings << Tr::tr("The judge counted the questions of some episodes, and the rule those of others. "
                           "The column questions_by_rule counts them all alike.");
    return warnings;
}

} // namespace

Result<Export> writeTidyTables(Database &database, const QList<RunOverview> &runs, const QString &folder,
                               const Watcher &watcher)
{
    const FilterChoices choices = DWB_TRY(loadFilterChoices(database));
    const TidyEpisodes layout(runs, choices.tasksOfRepo, choices.scans);
    const DraftFolder draft = DWB_TRY(DraftFolder::make(folder));
    TableFiles episodes(draft.filePath("episodes"), layout.columns());
    TableFiles turns(draft.filePath("turns"), tidyKeyColumns() + tidyTurnColumns());
    TableFiles questions(draft.filePath("questions"), tidyKeyColumns() + tidyQuestionColumns());
    const std::array tables{&episodes, &turns, &questions};
    for (TableFiles *table : tables)
        DWB_TRY(table->open());

    qint64 total = 0;
    for (const RunOverview &overview : runs)
        total += overview.episodes.size();
    Export done{.warnings = tidyCaveatsOf(runs)};
    for (const RunOverview &overview : runs) {
        const Run &run = overview.run;
        QHash<qint64, QList<TurnWorth>> worths;
        for (const TurnWorth &ofTurn : DWB_TRY(loadTurnWorths(database, run)))
            worths[ofTurn.episodeId] << ofTurn;
        for (const Episode &episode : overview.episodes) {
            DWB_TRY(watcher(Tr::tr("Writing %1").arg(run.name), done.episodes, total));
            const auto dialogue =
                DWB_TRY(loadTidyDialogue(database, episode, run.judgeId, worths.value(episode.id)));
            const QJsonObject row = DWB_TRY(layout.rowOf(database, overview, episode, dialogue));
            DWB_TRY(addRowsOf(run, episode, {row}, episodes));
            if (dialogue) {
                DWB_TRY(addRowsOf(run, episode, dialogue->turns, turns));
                DWB_TRY(addRowsOf(run, episode, dialogue->questions, questions));
            }
            ++done.episodes;
        }
    }
    for (TableFiles *table : tables) {
        DWB_TRY(table->finish());
        DWB_TRY(watcher(Tr::tr("Writing %1").arg(folder), total, total));
    }
    DWB_TRY(writeScanAnswers(database, runs, draft.filePath("scan_answers")));
    DWB_TRY(draft.publish());
    return done;
}

QStringList tidyFileNames()
{
    return {"episodes.csv",  "episodes.parquet", "turns.csv",
            "turns.parquet", "questions.csv",    "questions.parquet"};
}

} // namespace dwb
