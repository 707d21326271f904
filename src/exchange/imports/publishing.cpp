#include "exchange/imports/staged_sources.h"

#include "base/language.h"
#include "exchange/imports/grouping.h"
#include "exchange/imports/suite_links.h"
#include "formats/stored/source_json.h"
#include "store/episodes.h"
#include "store/experiments.h"
#include "store/staging.h"
#include "store/suites.h"

namespace dwb {
namespace {

class Publisher
{
public:
    Publisher(Database &database, const Watcher &watcher) : m_database(database), m_watcher(watcher) {}

    Result<void> load()
    {
        const QList<StoredSource> sources = DWB_TRY(listSources(m_database));
        for (const StoredSource &source : sources)
            m_known[source.runId].sources << source;
        return {};
    }

    // Zero if it is a new run.
    Result<qint64> findByLinks(const Evidence &incoming)
    {
        BestLink best;
        for (const qint64 runId : m_known.keys()) {
            if (apparentLink(incoming, m_known[runId]) == Link::None)
                continue;
            const Evidence known = DWB_TRY(evidenceOf(runId));
            const Link link = linkBetween(incoming, known, false);
            // One file in common does not outweigh a clash between others.
            const bool isAnotherRun =
                link >= Link::Content
                && (!compare(incoming, known).clash.isEmpty() || rewriteOf(known, incoming).isAnotherRun);
            best.offer(runId, isAnotherRun ? Link::None : link);
        }
        if (best.isAmbiguous())
            import.warnings << ambiguityOf(incoming);
        return best.choice().value_or(0);
    }

    // The name is changed if another system has it.
    Result<qint64> findByName(const Evidence &incoming, QString &name)
    {
        const std::optional<Run> run = DWB_TRY(findRunNamed(m_database, name));
        if (!run)
            return 0;
        if (!run->isImported)
            return badInput(Tr::tr("\"%1\" was run here, and takes no imports. Choose another name."), name);
        const Evidence known = DWB_TRY(evidenceOf(run->id));
        if (!mayBeOneSystem(incoming, known)) {
            const QString taken = std::exchange(name, namesFor({incoming, known}, name).first());
            if (name == taken)
                return badInput(
                    Tr::tr("\"%1\" is of another model, agent or condition. Choose another name."), name);
            import.warnings
                << Tr::tr("\"%1\" is of another model, agent or condition, so this went into \"%2\".")
                       .arg(taken, name);
            return findByName(incoming, name);
        }
        const Comparison found = compare(incoming, known);
        if (!found.clash.isEmpty())
            return badInput(
                Tr::tr("\"%1\" already has other results for %2, from another file. Choose another name."),
                name, found.clash);
        if (const int n = found.otherVerdicts + found.otherPatches)
            DWB_TRY(doubt(run->id, name, "disagreement", [n] {
                return Tr::tr("the files disagree on %n verdict(s) or patch(es). Are they of one run?",
                              nullptr, n);
            }));
        return run->id;
    }

    Result<void> addTo(qint64 runId, const Evidence &incoming)
    {
        const QList<Claim> before = DWB_TRY(listClaims(m_database, runId));
        m_standing.clear();
        for (const Claim &claim : before)
            m_standing[claim.taskId] << claim;
        m_touched.clear();
        m_replaced = 0;
        const qsizetype episodesBefore = DWB_TRY(listEpisodesOfRun(m_database, runId)).size();
        for (const Claim &claim : incoming.claims)
            DWB_TRY(adopt(runId, claim));
        for (const qint64 episodeId : std::as_const(m_touched))
            DWB_TRY(summarizeImported(m_database, episodeId));
        const qsizetype added = DWB_TRY(listEpisodesOfRun(m_database, runId)).size() - episodesBefore;
        import.newEpisodes += static_cast<int>(added);
        import.changedEpisodes += static_cast<int>(m_touched.size() - added);
        if (m_replaced > 0)
            import.warnings
                << Tr::tr("%1: a file has changed since it was imported, and now counts for %n episode(s).",
                          nullptr, m_replaced)
                       .arg(incoming.description().name);
        for (const StoredSource &source : incoming.sources) {
            DWB_TRY(remember(runId, source, incoming, before));
            DWB_TRY(storeDoubts(m_database, runId, source.key, source.doubts));
        }
        const QString lossOfFile = "loss of " + incoming.sources.first().key;
        DWB_TRY(storeDoubts(m_database, runId, lossOfFile, {}));
        if (const int n = rewriteOf({{}, before}, incoming).lost)
            DWB_TRY(doubt(runId, incoming.description().name, lossOfFile, [n] {
                return Tr::tr("a file has lost %n episode(s) since it was imported. The run keeps them.",
                              nullptr, n);
            }));
        if (!m_touched.isEmpty())
            reportPooling(m_known[runId]);
        Run described = m_known[runId].description();
        described.id = runId;
        if (!import.runIds.contains(runId))
            import.runIds << runId;
        return describeImportedRun(m_database, described);
    }

    RunImport import;
    bool reportsPooling = true;

private:
    // A warning that stays with the run.
    Result<void> doubt(qint64 runId, const QString &name, const QString &subject,
                       const std::function<QString()> &words)
    {
        import.warnings << withArgs("%1: %2", name, words());
        const InEnglish english;
        return storeDoubts(m_database, runId, subject, {words()});
    }

    Result<Evidence> evidenceOf(qint64 runId)
    {
        const QList<Claim> claims = DWB_TRY(listClaims(m_database, runId));
        return Evidence{m_known.value(runId).sources, claims};
    }

    void reportPooling(const Evidence &run)
    {
        for (const SourceKind kind : {SourceKind::Plain, SourceKind::Predictions}) {
            QStringList files;
            for (const StoredSource &stored : run.sources) {
                if (stored.source.kind == kind)
                    files << stored.source.label;
            }
            if (files.size() > 1 && reportsPooling)
                import.warnings << Tr::tr("These files are of one system, and became one run: %1. To keep "
                                          "them apart, import each under a name of its own.")
                                       .arg(files.join(", "));
        }
    }

    static int repeatFor(const Claim &claim, const QList<Claim> &status)
    {
        if (claim.repeat || claim.trial.isEmpty())
            return claim.repeat.value_or(1);
        int last = 0;
        for (const Claim &other : status) {
            if (other.kind == claim.kind && other.trial == claim.trial)
                return other.repeat.value_or(1);
            last = other.kind == claim.kind ? std::max(last, other.repeat.value_or(1)) : last;
        }
        return last + 1;
    }

    Result<void> adopt(qint64 runId, Claim claim)
    {
        DWB_TRY(m_watcher(Tr::tr("Storing the runs"), 0, 0));
        QList<Claim> &status = m_standing[claim.taskId];
        claim.repeat = repeatFor(claim, status);
        const auto isPeer = [&](const Claim &other) {
            return other.repeat == claim.repeat && other.kind == claim.kind;
        };
        if (std::ranges::any_of(status, [&](const Claim &other) {
                return isPeer(other) && other.facts == claim.facts && other.trial != inferredTrial;
            }))
            return {};
        m_replaced += static_cast<int>(status.removeIf(
            [&](const Claim &other) { return isPeer(other) && other.sourceKey == claim.sourceKey; }));
        status << claim;
        const qint64 episodeId =
            DWB_TRY(importedEpisodeId(m_database, runId, claim.taskId, claim.repeat.value_or(1)));
        m_touched << episodeId;
        return moveStagedAttempt(m_database, claim.attemptId, episodeId);
    }

    Result<void> remember(qint64 runId, StoredSource source, const Evidence &incoming,
                          const QList<Claim> &before)
    {
        QList<StoredSource> &sources = m_known[runId].sources;
        if (std::ranges::find(sources, source.digest, &StoredSource::digest) != sources.end())
            return {};
        source.runId = runId;
        sources.removeIf([&](const StoredSource &other) { return other.key == source.key; });
        sources << source;
        if (!source.source.omitsFailures)
            return storeSource(m_database, source);
        // This source lists only resolved tasks, so a task that it has lost is no longer resolved.
        for (const Claim &old : before) {
            const auto isStillListed = [&](const Claim &claim) {
                return claim.sourceKey == source.key && claim.taskId == old.taskId;
            };
            if (old.sourceKey == source.key && old.facts["resolved"].toBool()
                && std::ranges::none_of(incoming.claims, isStillListed))
                DWB_TRY(addFailure(m_database, source, old.taskId, {}));
        }
        return storeSource(m_database, source);
    }

    Database &m_database;
    const Watcher &m_watcher;
    QMap<qint64, Evidence> m_known; // Without claims.
    // Of the run that is being added to.
    QHash<QString, QList<Claim>> m_standing;
    QSet<qint64> m_touched;
    int m_replaced = 0;
};

} // namespace

Result<RunImport> publish(Database &database, const QList<Evidence> &sources, const RunImportOptions &options,
                          const QString &title, const Watcher &watcher)
{
    Publisher publisher(database, watcher);
    DWB_TRY(publisher.load());
    const QString name = options.name.trimmed();
    publisher.reportsPooling = name.isEmpty();
    const QList<Evidence> runs = groupIntoRuns(sources, !name.isEmpty(), publisher.import.warnings);
    QStringList names = namesFor(runs, name);
    QList<qint64> runIds;
    QList<qint64> collections;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        qint64 id = DWB_TRY(name.isEmpty() ? publisher.findByLinks(runs[index])
                                           : publisher.findByName(runs[index], names[index]));
        // Two that were told apart must not meet again in an old run.
        for (qsizetype earlier = 0; id != 0 && earlier < index; ++earlier) {
            if (runIds[earlier] == id
                && (!mayBeOneSystem(runs[earlier], runs[index])
                    || !compare(runs[earlier], runs[index]).clash.isEmpty()))
                id = 0;
        }
        runIds << id;
        if (id != 0)
            collections << DWB_TRY(loadRun(database, id)).experimentId;
    }
    if (collections.isEmpty())
        collections << DWB_TRY(createCollection(database, runs.size() == 1 ? names.first()
                                                          : name.isEmpty() ? title
                                                                           : name));
    for (qsizetype index = 0; index < runs.size(); ++index) {
        if (runIds[index] == 0) {
            const auto freeName = DWB_TRY(freeRunName(database, names[index]));
            runIds[index] = DWB_TRY(createImportedRun(database, collections.first(), freeName));
            ++publisher.import.newRuns;
        }
        DWB_TRY(publisher.addTo(runIds[index], runs[index]));
    }
    if (!options.suite.isEmpty()) {
        for (const qint64 runId : std::as_const(runIds))
            DWB_TRY(nameSuiteOfRun(database, runId, options.suite));
    }
    const SuiteLinks links = DWB_TRY(linkToSuites(database, runIds));
    publisher.import.newEpisodes += links.addedEpisodes;
    publisher.import.changedEpisodes += links.removedEpisodes;
    publisher.import.warnings << links.warnings;
    return publisher.import;
}

} // namespace dwb
