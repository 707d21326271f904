#include "executors/shared_fingerprints.h"

#include "agents/program/fingerprint.h"
#include "base/files.h"
#include "base/text.h"
#include "store/experiments.h"

#include <QDir>
#include <QJsonArray>

namespace dwb {
namespace {

Result<QStringList> firstFingerprintAt(const QString &path, const AgentProgram &program,
                                       const Cancellation &cancellation)
{
    if (!QFile::exists(path)) {
        const QStringList own = DWB_TRY(fingerprintOf(program, cancellation));
        const QString draft = path + '-' + newKey();
        DWB_TRY(writeFile(draft, own.join('\n').toUtf8()));
        // This rename replaces nothing, so of several jobs the first one wins.
        if (!QDir().rename(draft, path))
            QFile::remove(draft);
    }
    return QString::fromUtf8(DWB_TRY(readFile(path))).split('\n');
}

} // namespace

QStringList agentsToFingerprint(const Experiment &experiment, const QList<Run> &runs,
                                const QList<Episode> &episodes)
{
    QSet<qint64> startedRunIds;
    for (const Episode &episode : episodes) {
        if (episode.attemptId)
            startedRunIds << episode.runId;
    }
    QStringList agents = experiment.agents;
    agents.removeIf(
        [&](const QString &agent) { return !takesFingerprint(experiment.agentPrograms.value(agent)); });
    for (const Run &run : runs) {
        if (startedRunIds.contains(run.id) || run.provenance.contains(fingerprintKey))
            agents.removeAll(run.agent);
    }
    return agents;
}

Result<void> adoptSharedFingerprint(Workspace &workspace, qint64 experimentId, const QString &agent,
                                    const AgentProgram &program, const QString &submissionFolder,
                                    const Cancellation &cancellation)
{
    const QString path = submissionFolder + '/' + sha256(agent.toUtf8()).left(16) + ".fingerprint";
    const QStringList fingerprint = DWB_TRY(firstFingerprintAt(path, program, cancellation));
    return workspace.write([&](Database &database) -> Result<void> {
        for (Run run : DWB_TRY(listRuns(database, experimentId))) {
            if (run.agent != agent)
                continue;
            run.provenance[fingerprintKey] = QJsonArray::fromStringList(fingerprint);
            DWB_TRY(storeProvenance(database, run.id, run.provenance));
        }
        return {};
    });
}

} // namespace dwb
