#include "exchange/imports/suite_links.h"

#include "base/language.h"
#include "formats/stored/source_json.h"
#include "store/dropped_episodes.h"
#include "store/episodes.h"
#include "store/imported_episodes.h"
#include "store/suites.h"

namespace dwb {
namespace {

struct Labels
{
    Suite suite;
    QMap<QString, QString> difficulties; // Of every task, by id.
};

Result<void> addFailure(Database &database, const StoredSource &source, const QString &taskId)
{
    const ImportedEpisode episode{.verdict = importedVerdict(false)};
    const qint64 id = DWB_TRY(importedEpisodeId(database, source.runId, taskId, 1));
    const Claim claim{.trial = inferredTrial, .sourceKey = source.key, .kind = source.source.kind};
    DWB_TRY(storeClaim(database, id, claim, DWB_TRY(packEpisode(episode))));
    return summarizeImported(database, id);
}

class Linker
{
public:
    Linker(Database &database, bool reportsAll) : m_database(database), m_reportsAll(reportsAll) {}

    Result<void> link(const Run &run)
    {
        if (m_suites.isEmpty())
            DWB_TRY(load());
        const QString &named = run.suiteName;
        for (const StoredSource &source : std::as_const(m_sources)) {
            if (source.runId == run.id && source.source.omitsFailures)
                DWB_TRY(complete(source, run));
        }
        int foreign = 0;
        const QList<Episode> episodes = DWB_TRY(listEpisodesOfRun(m_database, run.id));
        for (const Episode &episode : episodes) {
            if (const std::optional<QString> difficulty = difficultyOf(episode.taskId, named);
                difficulty && difficulty != episode.difficulty)
                DWB_TRY(setDifficulty(m_database, episode.id, *difficulty));
            foreign +=
                m_suites.contains(named) && !m_suites[named].difficulties.contains(episode.taskId) ? 1 : 0;
        }
        if (foreign > 0 && m_reportsAll)
            warnings
                << Tr::tr(
                       "%1: the suite \"%2\" lacks the tasks of %n episode(s), which are kept and counted.",
                       nullptr, foreign)
                       .arg(run.name, named);
        return {};
    }

    QStringList warnings;

private:
    Result<void> load()
    {
        m_sources = DWB_TRY(listSources(m_database));
        const QList<Suite> suites = DWB_TRY(listSuites(m_database));
        for (const Suite &suite : suites) {
            m_suites[suite.name].suite = suite;
            m_suites[suite.name].difficulties = DWB_TRY(loadTaskColumn(m_database, suite.id, "difficulty"));
        }
        return {};
    }

    // Nothing if no suite has a label, and an empty one if they disagree.
    std::optional<QString> difficultyOf(const QString &taskId, const QString &named) const
    {
        QSet<QString> labels;
        for (const Labels &candidate : m_suites) {
            QString label = candidate.difficulties.value(taskId);
            if (!label.isEmpty() && candidate.suite.name == named)
                return label;
            labels << label;
        }
        labels.remove(QString());
        if (labels.isEmpty())
            return std::nullopt;
        return labels.size() == 1 ? *labels.begin() : QString();
    }

    // One for each different set of tasks.
    QList<const Labels *> suitesFitting(const Source &source, const QSet<QString> &listed,
                                        const QString &named) const
    {
        QList<const Labels *> fitting;
        for (const Labels &candidate : m_suites) {
            const bool isMeant = named.isEmpty()
                                     ? source.suiteSize == 0 || source.suiteSize == candidate.suite.taskCount
                                     : candidate.suite.name == named;
            // Every task that is not listed counts as unresolved, so a partial suite would inflate the rate.
            if (isMeant && !candidate.suite.isPartial
                && std::ranges::all_of(listed,
                                       [&](const QString &id) { return candidate.difficulties.contains(id); })
                && (fitting.isEmpty()
                    || fitting.first()->difficulties.keys() != candidate.difficulties.keys()))
                fitting << &candidate;
        }
        return fitting;
    }

    // The failures follow the suite: they come and go as it changes, or as it becomes doubtful which one is
    // meant.
    Result<void> complete(StoredSource source, const Run &run)
    {
        QSet<QString> listed;
        QSet<QString> inferred;
        QSet<QString> submitted;
        const QList<Claim> claims = DWB_TRY(listClaims(m_database, run.id));
        for (const Claim &claim : claims) {
            if (claim.sourceKey == source.key)
                (claim.trial == inferredTrial ? inferred : listed) << claim.taskId;
            else
                submitted << claim.taskId;
        }
        const QList<const Labels *> fitting = suitesFitting(source.source, listed, run.suiteName);
        // It was completed in the workspace that it came from.
        if (fitting.isEmpty() && !source.awaitsSuite)
            return {};
        const Labels suite = fitting.size() == 1 ? *fitting.first() : Labels();
        const qsizetype before = DWB_TRY(listEpisodesOfRun(m_database, run.id)).size();
        // Even without its suite, a task that the run's other files have was not resolved.
        const QStringList tasks = fitting.size() == 1 ? suite.difficulties.keys() : submitted.values();
        for (const QString &id : tasks) {
            if (!listed.contains(id) && !inferred.remove(id))
                DWB_TRY(addFailure(m_database, source, id));
        }
        for (const QString &id : std::as_const(inferred)) {
            const qint64 episodeId = DWB_TRY(importedEpisodeId(m_database, run.id, id, 1));
            DWB_TRY(withdrawInferredClaims(m_database, episodeId, source.key));
        }
        // An import drops such episodes itself, and says so.
        if (!inferred.isEmpty() && !m_reportsAll)
            DWB_TRY(dropUnclaimedEpisodes(m_database, run));
        const auto growth = static_cast<int>(DWB_TRY(listEpisodesOfRun(m_database, run.id)).size() - before);

        source.awaitsSuite = fitting.size() != 1;
        const bool isNews = m_reportsAll || growth != 0;
        const bool isCertain = source.source.suiteSize == suite.suite.taskCount
                               || (source.source.suiteSize == 0 && !run.suiteName.isEmpty());
        if (isNews && source.awaitsSuite)
            warnings
                << Tr::tr("%1 lists only the tasks that it resolved, so it has no rate without its suite. "
                          "Import "
                          "the suite, or import the run again and name the suite that has all of its tasks.")
                       .arg(run.name);
        else if (isNews && !isCertain)
            warnings << Tr::tr("%1 lists only the tasks that it resolved. The others of \"%2\" count "
                               "as unresolved: check that this is its suite.")
                            .arg(run.name, suite.suite.name);

        const InEnglish english;
        QStringList doubts;
        if (!source.awaitsSuite && !isCertain)
            doubts << Tr::tr(
                          "it lists only the tasks that it resolved, and its suite was guessed to be \"%1\".")
                          .arg(suite.suite.name);
        DWB_TRY(storeDoubts(m_database, run.id, "suite of " + source.key, doubts));
        return storeSource(m_database, source);
    }

    Database &m_database;
    bool m_reportsAll;
    QMap<QString, Labels> m_suites;
    QList<StoredSource> m_sources;
};

} // namespace

Result<QStringList> linkToSuites(Database &database, const QList<qint64> &runIds)
{
    Linker linker(database, !runIds.isEmpty());
    const QList<ExperimentRecord> records = DWB_TRY(listExperiments(database));
    for (const ExperimentRecord &record : records) {
        const QList<Run> runs = record.isImported ? DWB_TRY(listRuns(database, record.id)) : QList<Run>();
        for (const Run &run : runs) {
            if (runIds.isEmpty() || runIds.contains(run.id))
                DWB_TRY(linker.link(run));
        }
    }
    return linker.warnings;
}

} // namespace dwb
