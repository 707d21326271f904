#include "executors/shard.h"

#include "base/files.h"
#include "base/json.h"
#include "endpoints/key_pairings.h"
#include "executors/shard_files.h"
#include "executors/shared_fingerprints.h"
#include "executors/shares.h"
#include "experiments/launch.h"
#include "experiments/own_agents.h"
#include "experiments/planning.h"
#include "runner/planner.h"
#include "sandbox/prepared_folder.h"
#include "sandbox/toolchains.h"
#include "store/episodes.h"
#include "store/fact_lists.h"
#include "store/judges.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>

namespace dwb {
namespace {

class Shard
{
public:
    Shard(std::shared_ptr<Workspace> workspace, Database &database, QString folder, int shard)
        : m_workspace(std::move(workspace)), m_database(database), m_folder(std::move(folder)), m_shard(shard)
    {
    }

    Result<ShardEnd> run(const Cancellation &interruption)
    {
        m_order = storedObject(DWB_TRY(readFile(pathOf(".order"))));
        if (const QString prepared = m_order.value("prepared").toString(); !prepared.isEmpty())
            qputenv(preparedVariable, QFile::encodeName(prepared));
        const bool hasWorkedHere = !DWB_TRY(listExperiments(m_database)).isEmpty();
        const Result<ShardFileContents> seed = takeUp(hasWorkedHere);
        if (!seed && hasWorkedHere && seed.error().kind == ErrorKind::BadInput)
            return ShardEnd::Outdated;
        DWB_TRY(seed);
        const QSet<qint64> work = DWB_TRY(workLeft(*seed));
        Plan plan = DWB_TRY(planContinuation(*m_workspace, m_record.name));
        plan.work.onlyEpisodes = work;
        readUnneededRuns();
        plan.work.unneededRuns = [this] { return m_unneededRuns; };
        DWB_TRY(trust(plan));
        DWB_TRY(fingerprintAgents(plan, interruption));
        const auto driver = DWB_TRY(prepareLocalDriver(m_workspace, plan, interruption));
        const DriveResult result = driver->drive(interruption, {.tick = [this] { keepInTouch(); }});
        const bool hasProgressed = DWB_TRY(workLeft(*seed)).size() < work.size();
        if (instruction() == Instruction::Cancel)
            DWB_TRY(abandonAttempts());
        DWB_TRY(publish(true));
        if (!interruption.isCancelled())
            DWB_TRY(report(result));
        else if (instruction() != Instruction::Cancel)
            return hasProgressed ? ShardEnd::OutOfTime : ShardEnd::Stopped;
        return std::ranges::any_of(m_published, &Episode::hasOpenAttempt) ? ShardEnd::Stopped
                                                                          : ShardEnd::Done;
    }

private:
    QString pathOf(const QString &ending) const { return withArgs("%1/%2%3", m_folder, m_shard, ending); }
    QString nextResult() const { return pathOf(withArgs("-%1.result", m_results + 1)); }

    Instruction instruction() const
    {
        const QByteArray word = readFile(m_folder + "/instruction").value_or(QByteArray());
        return fromName<Instruction>(QString::fromUtf8(word).trimmed()).value_or(Instruction::None);
    }

    void readUnneededRuns()
    {
        if (const Result<QByteArray> keys = readFile(m_folder + "/unneeded"))
            m_unneededRuns = QString::fromUtf8(*keys).simplified().split(' ');
    }

    // An earlier job of this shard may have worked here, on another node, or both.
    Result<ShardFileContents> takeUp(bool hasWorkedHere)
    {
        const auto bytes = DWB_TRY(readFile(pathOf(".seed")));
        ShardFileContents seed = DWB_TRY(mergeShardFile(*m_workspace, bytes, hasWorkedHere));
        for (; QFile::exists(nextResult()); ++m_results) {
            const QByteArray result = DWB_TRY(readFile(nextResult()));
            DWB_TRY(mergeShardFile(*m_workspace, result, hasWorkedHere));
        }
        m_record = DWB_TRY(loadExperiment(m_database, seed.record.name));
        DWB_TRY(m_workspace->write([&](Database &database) { return adoptSettings(database, seed); }));
        return seed;
    }

    // An episode that has failed since the seed was made has had its try.
    Result<QSet<qint64>> workLeft(const ShardFileContents &seed) const
    {
        const QStringList labels = m_order["episodes"].toVariant().toStringList();
        const QSet ordered(labels.begin(), labels.end());
        QSet<qint64> ids;
        for (const Episode &episode : DWB_TRY(listEpisodes(m_database, m_record.id))) {
            const Episode seeded = seed.episodes.value(episode.id);
            const bool hasFailed = episode.state == EpisodeState::Error && episode.seconds > seeded.seconds;
            if (episode.needsWork() && !hasFailed && ordered.contains(orderLabel(seed.runs, seeded)))
                ids << episode.id;
        }
        return ids;
    }

    Result<void> adoptSettings(Database &database, const ShardFileContents &seed) const
    {
        const int width = m_order["width"].toInt(1);
        Experiment definition = seed.definition;
        if (definition.limits.totalUsd)
            definition.limits.totalUsd = seed.spentUsd + m_order["allowance_usd"].toDouble();
        for (Endpoint &endpoint : definition.endpoints)
            endpoint = sharedAmong(width, endpoint);
        DWB_TRY(storeDefinition(database, m_record.id, definition));
        QHash<qint64, qint64> judgeIds;
        for (Judge judge : seed.judges) {
            judge.endpoint = sharedAmong(width, judge.endpoint);
            judgeIds[judge.id] = DWB_TRY(storeJudge(database, judge));
        }
        for (const Run &run : seed.runs) {
            const Run here = DWB_TRY(findRunNamed(database, run.name)).value_or(Run());
            DWB_TRY(assignJudgeLike(database, here.id, judgeIds.value(run.judgeId), run));
        }
        for (const auto &[issue, factList] : seed.factLists)
            DWB_TRY(appendFactList(database, issue, factList));
        return {};
    }

    // Whoever submitted it has confirmed these. The user's own settings on the cluster stay as they are.
    Result<void> trust(const Plan &plan) const
    {
        // Toolchains are folders of the cluster, so the user has allowed them there.
        const QStringList toolchains = allowedToolchains();
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_workspace->cacheFolder());
        for (const KeyPairing &pairing : unconfirmedPairings(endpointsInUse(plan)))
            confirmPairing(pairing);
        for (const QString &folder : unconfirmedFolders(plan))
            confirmFolder(folder);
        for (const QString &folder : toolchains)
            allowToolchain(folder);
        const QJsonObject keys = storedObject(DWB_TRY(readFile(m_folder + "/keys")));
        for (const QString &name : keys.keys())
            qputenv(qPrintable(name), keys[name].toString().toUtf8());
        return {};
    }

    Result<void> fingerprintAgents(const Plan &plan, const Cancellation &cancellation)
    {
        DWB_TRY(checkAgentFolders(*m_workspace, plan));
        for (const QString &agent : m_order.value("agents_to_fingerprint").toVariant().toStringList()) {
            const AgentProgram program = plan.experiment.agentPrograms.value(agent);
            DWB_TRY(
                adoptSharedFingerprint(*m_workspace, m_record.id, agent, program, m_folder, cancellation));
        }
        return {};
    }

    // What fails here is tried again, and at the end.
    void keepInTouch()
    {
        constexpr int pollsBetweenProgressReports = 20;
        constexpr int mostFailuresInARow = 4;
        if (!m_nextContact.hasExpired())
            return;
        readUnneededRuns();
        const Result<void> published = publish(++m_contacts % pollsBetweenProgressReports == 0);
        m_failuresInARow = published ? 0 : m_failuresInARow + 1;
        if (!published)
            qWarning("%s", qUtf8Printable(published.error().message));
        // Results that cannot leave the node are not worth paying for.
        if (instruction() != Instruction::None || m_failuresInARow >= mostFailuresInARow)
            std::ignore = m_workspace->write([&](Database &database) {
                return setInstruction(database, m_record.id, Instruction::Pause);
            });
        m_nextContact.setRemainingTime(std::chrono::seconds(m_order.value("poll_seconds").toInt(1)));
    }

    // Further steps alone are worth a file only now and then.
    Result<void> publish(bool evenSteps)
    {
        const QList<Episode> episodes = DWB_TRY(listEpisodes(m_database, m_record.id));
        QSet<qint64> changed;
        bool isWorthIt = evenSteps;
        for (const Episode &episode : episodes) {
            const Episode before = m_published.value(episode.id);
            if (!episode.attemptId || episode == before)
                continue;
            changed << episode.id;
            isWorthIt = isWorthIt || episode.state != before.state || !episode.isActive();
        }
        if (changed.isEmpty() || !isWorthIt)
            return {};
        const QString draft = pathOf('-' + newKey() + ".draft");
        const auto packed = DWB_TRY(packShardFile(*m_workspace, m_database, m_record.id, changed));
        DWB_TRY(writeFile(draft, packed));
        // A job that the scheduler has given up for dead may still be publishing, and this rename replaces
        // nothing.
        const auto removal = qScopeGuard([&] { QFile::remove(draft); });
        for (; !QDir().rename(draft, nextResult()); ++m_results) {
            if (!QFile::exists(nextResult()))
                return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), nextResult(),
                            qt_error_string());
        }
        ++m_results;
        for (const Episode &episode : episodes)
            m_published[episode.id] = episode;
        return {};
    }

    Result<void> abandonAttempts()
    {
        return m_workspace->write([&](Database &database) -> Result<void> {
            for (const Episode &episode : DWB_TRY(listEpisodes(database, m_record.id))) {
                if (episode.hasOpenAttempt())
                    DWB_TRY(appendEvent(database, episode.attemptId.value_or(0),
                                        event::Ended{Ending::Cancelled}));
            }
            return {};
        });
    }

    Result<void> report(const DriveResult &result) const
    {
        return writeFile(pathOf(".outcome"), compactJson({{"status", nameOf(result.status)},
                                                          {"cause", encodeJson(result.reason)}}));
    }

    std::shared_ptr<Workspace> m_workspace;
    Database &m_database;
    QString m_folder;
    int m_shard;
    QJsonObject m_order;
    ExperimentRecord m_record;
    int m_results = 0;
    int m_contacts = 0;
    int m_failuresInARow = 0;
    QDeadlineTimer m_nextContact;
    QStringList m_unneededRuns;
    QHash<qint64, Episode> m_published;
};

} // namespace

Result<ShardEnd> runShard(const std::shared_ptr<Workspace> &workspace, const QString &folder, int shard,
                          const Cancellation &interruption)
{
    return Shard(workspace, *DWB_TRY(workspace->reader()), folder, shard).run(interruption);
}

} // namespace dwb
