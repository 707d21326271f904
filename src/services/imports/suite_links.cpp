#include "services/imports/suite_links.h"

#include "formats/source_json.h"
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

class Linker
{
public:
    Linker(Database &database, bool reportsAll) : m_database(database), m_reportsAll(reportsAll) {}

    Result<void> link(const ExperimentRecord &record, const Run &run)
    {
        if (m_suites.isEmpty())
            DWB_TRY(load());
        const QString named = DWB_TRY(loadSuiteOf(m_database, record.id)).name;
        for (const StoredSource &source : std::as_const(m_sources)) {
            if (source.runId == run.id && source.awaitsSuite)
                DWB_TRY(complete(source, run, named));
        }
        int foreign = 0;
        const QList<Episode> episodes = DWB_TRY(listEpisodesOfRun(m_database, run.id));
        for (const Episode &episode : episodes) {
            if (const QString difficulty = difficultyOf(episode.taskId, named);
                !difficulty.isEmpty() && difficulty != episode.difficulty)
                DWB_TRY(setDifficulty(m_database, episode.id, difficulty));
            foreign +=
                m_suites.contains(named) && !m_suites[named].difficulties.contains(episode.taskId) ? 1 : 0;
        }
        if (foreign > 0 && m_reportsAll)
            links.warnings
                << Tr::tr(
                       "%1: the suite \"%2\" lacks the tasks of %n episode(s), which are kept and counted.",
                       nullptr, foreign)
                       .arg(run.name, named);
        return {};
    }

    SuiteLinks links;

private:
    Result<void> load()
    {
        m_sources = DWB_TRY(listSources(m_database));
        const QList<Suite> suites = DWB_TRY(listSuites(m_database));
        for (const Suite &suite : suites) {
            m_suites[suite.name].suite = suite;
            m_suites[suite.name].difficulties = DWB_TRY(loadDifficulties(m_database, suite.id));
        }
        return {};
    }

    // Suites that disagree leave it open.
    QString difficultyOf(const QString &taskId, const QString &named) const
    {
        QSet<QString> labels;
        for (const Labels &candidate : m_suites) {
            const QString label = candidate.difficulties.value(taskId);
            if (!label.isEmpty() && candidate.suite.name == named)
                return label;
            labels << label;
        }
        labels.remove(QString());
        return labels.size() == 1 ? *labels.begin() : QString();
    }

    Result<void> complete(StoredSource source, const Run &run, const QString &named)
    {
        QSet<QString> listed;
        const QList<Claim> claims = DWB_TRY(listClaims(m_database, run.id));
        for (const Claim &claim : claims) {
            if (claim.sourceKey == source.key)
                listed << claim.taskId;
        }
        QList<const Labels *> fitting;
        for (const Labels &candidate : std::as_const(m_suites)) {
            const int size = source.source.suiteSize;
            const bool isMeant = named.isEmpty() ? size == 0 || size == candidate.suite.taskCount
                                                 : candidate.suite.name == named;
            if (isMeant
                && std::ranges::all_of(listed,
                                       [&](const QString &id) { return candidate.difficulties.contains(id); })
                && (fitting.isEmpty()
                    || fitting.first()->difficulties.keys() != candidate.difficulties.keys()))
                fitting << &candidate;
        }
        if (fitting.size() != 1) {
            if (m_reportsAll)
                links.warnings
                    << Tr::tr(
                           "%1 lists only the tasks that it resolved, so it has no rate without its suite. "
                           "Import "
                           "the suite, or import the run again and name the suite that has all of its tasks.")
                           .arg(run.name);
            return {};
        }
        const qsizetype before = DWB_TRY(listEpisodesOfRun(m_database, run.id)).size();
        for (const QString &id : fitting.first()->difficulties.keys()) {
            if (!listed.contains(id))
                DWB_TRY(addUnlistedTask(m_database, source, id));
        }
        links.addedEpisodes +=
            static_cast<int>(DWB_TRY(listEpisodesOfRun(m_database, run.id)).size() - before);
        if (named.isEmpty() && source.source.suiteSize == 0)
            links.warnings
                << Tr::tr("%1 does not name its suite. The other tasks of \"%2\" count as unresolved.")
                       .arg(run.name, fitting.first()->suite.name);
        source.awaitsSuite = false;
        return storeSource(m_database, source);
    }

    Database &m_database;
    bool m_reportsAll;
    QMap<QString, Labels> m_suites;
    QList<StoredSource> m_sources;
};

} // namespace

Result<SuiteLinks> linkToSuites(Database &database, const QList<qint64> &runIds)
{
    Linker linker(database, !runIds.isEmpty());
    const QList<ExperimentRecord> records = DWB_TRY(listExperiments(database));
    for (const ExperimentRecord &record : records) {
        const QList<Run> runs = record.isImported ? DWB_TRY(listRuns(database, record.id)) : QList<Run>();
        for (const Run &run : runs) {
            if (runIds.isEmpty() || runIds.contains(run.id))
                DWB_TRY(linker.link(record, run));
        }
    }
    return linker.links;
}

Result<void> addUnlistedTask(Database &database, const StoredSource &source, const QString &taskId)
{
    const ImportedEpisode episode{.verdict = importedVerdict(false)};
    const qint64 id = DWB_TRY(importedEpisodeId(database, source.runId, taskId, 1));
    DWB_TRY(storeClaim(database, id,
                       {.sourceKey = source.key, .kind = source.source.kind, .facts = factsOf(episode)},
                       episode));
    return summarizeImported(database, id);
}

Result<std::optional<Suite>> suiteFor(Database &database, qint64 namedSuiteId, const QStringList &taskIds)
{
    if (namedSuiteId != 0)
        return findSuite(database, DWB_TRY(loadSuite(database, namedSuiteId)).name);
    std::optional<Suite> best;
    qsizetype most = 0;
    const QList<Suite> suites = DWB_TRY(listSuites(database));
    for (const Suite &suite : suites) {
        const QSet<QString> ids = DWB_TRY(listTaskIdsOfSuite(database, suite.id));
        if (const qsizetype shared =
                std::ranges::count_if(taskIds, [&](const QString &id) { return ids.contains(id); });
            shared > most) {
            most = shared;
            best = suite;
        }
    }
    return best;
}

} // namespace dwb
