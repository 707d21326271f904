#include "exchange/sharing/assessment_copier.h"

#include "base/json.h"
#include "store/experiments.h"
#include "store/judges.h"
#include "store/labels.h"
#include "store/scans.h"

namespace dwb {
namespace {

// As this workspace spells it. A name that the other kind of rater has here gets its kind added.
Result<QString> nameForMerged(Database &database, const Rater &rater)
{
    const Result<Rater> known = knownRater(database, rater);
    return known ? known->name
                 : DWB_TRY(
                       knownRater(database, {withArgs("%1-%2", rater.name, nameOf(rater.kind)), rater.kind}))
                       .name;
}

} // namespace

Result<void> AssessmentCopier::readAttempt(qint64 attemptId, const QString &key)
{
    AssessmentRows rows = DWB_TRY(loadAssessmentRows(m_from, attemptId));
    for (QList<QVariantList> *table : {&rows.judgements, &rows.calls, &rows.scanReplies, &rows.scanResults}) {
        for (QVariantList &values : *table) {
            for (QVariant &value : values) {
                if (value.toString().startsWith('{'))
                    value = jsonText(m_redaction.object(storedObject(value.toByteArray())));
            }
        }
    }
    for (QVariantList &note : rows.notes)
        note.last() = m_redaction.text(note.last().toString());
    m_namedKeys += keysNamedIn(rows);
    m_attempts.emplaceBack(key, rows);
    return {};
}

Result<void> AssessmentCopier::readJudgesAndSamples(const QList<Run> &runs, bool withAllScans)
{
    m_runs = runs;
    m_judges = DWB_TRY(listJudges(m_from));
    m_judges.removeIf([&](const Judge &judge) {
        return !m_namedKeys.contains(judge.key)
               && std::ranges::find(runs, judge.id, &Run::judgeId) == runs.end();
    });
    for (Judge &judge : m_judges) {
        judge.endpoint = m_redaction.endpoint(judge.endpoint);
        judge.prompts = m_redaction.prompts(judge.prompts);
    }
    for (const Scanner &scanner : DWB_TRY(listCurrentScanners(m_from)))
        m_currentScanners << scanner.key;
    const QSet<QString> wanted = withAllScans ? m_namedKeys + m_currentScanners : m_namedKeys;
    m_scanners = DWB_TRY(listAllScanners(m_from));
    m_scanners.removeIf([&](const Scanner &scanner) { return !wanted.contains(scanner.key); });
    for (Scanner &scanner : m_scanners) {
        if (scanner.hasModel())
            scanner.endpoint = m_redaction.endpoint(scanner.endpoint);
        scanner.prompts = m_redaction.prompts(scanner.prompts);
        scanner.scan = fromJson<Scan>(m_redaction.object(toJson(scanner.scan)));
    }

    m_samples = DWB_TRY(listSamples(m_from));
    m_samples.removeIf([&](const Sample &sample) { return !m_namedKeys.contains(sample.key); });
    for (Sample &sample : m_samples)
        sample.rubrics = m_redaction.prompts(sample.rubrics);
    return {};
}

// A scan of the same name that is here already stays the one that counts.
Result<void> AssessmentCopier::storeScanners(Database &database, QStringList &warnings) const
{
    for (const Scanner &scanner : m_scanners) {
        const qint64 id = DWB_TRY(insertScanner(database, scanner));
        if (!m_currentScanners.contains(scanner.key) || !checkScan(scanner.scan))
            continue;
        const std::optional<Scanner> ours = DWB_TRY(findCurrentScanner(database, scanner.scan.name));
        if (!ours)
            DWB_TRY(makeScannerCurrent(database, id));
        else if (ours->key != scanner.key && m_namedKeys.contains(scanner.key))
            warnings << Tr::tr("The merged answers of %1 do not count, since the scan of that name here has "
                               "another text, model or prompt. They stay on record, and count if you add "
                               "that version.")
                            .arg(scanner.scan.id());
    }
    return {};
}

Result<QSet<qint64>> AssessmentCopier::store(Database &database, const QList<qint64> &runIds,
                                             QStringList &warnings) const
{
    for (const Judge &judge : m_judges) {
        const qint64 id = DWB_TRY(insertJudge(database, judge));
        for (qsizetype index = 0; index < runIds.size(); ++index) {
            if (m_runs[index].judgeId == judge.id && DWB_TRY(loadRun(database, runIds[index])).judgeId == 0)
                DWB_TRY(assignJudgeLike(database, runIds[index], id, m_runs[index]));
        }
    }
    DWB_TRY(storeScanners(database, warnings));
    const QList<Sample> present = DWB_TRY(listSamples(database));
    for (Sample sample : m_samples) {
        if (std::ranges::find(present, sample.key, &Sample::key) != present.end())
            continue;
        const QString stem = sample.name;
        for (int number = 2; findSample(database, sample.name); ++number)
            sample.name = withArgs("%1-%2", stem, number);
        DWB_TRY(insertSample(database, sample));
    }
    QSet<qint64> episodeIds;
    QHash<QString, QString> names;
    for (auto [key, rows] : m_attempts) {
        DWB_TRY(renameRaters(rows, [&](const Rater &rater) -> Result<QString> {
            QString &name = names[nameOf(rater.kind) + rater.name];
            if (name.isEmpty())
                name = DWB_TRY(nameForMerged(database, rater));
            return name;
        }));
        const qint64 attemptId = DWB_TRY(findAttempt(database, key));
        if (DWB_TRY(insertAssessmentRows(database, attemptId, rows)))
            episodeIds << DWB_TRY(loadOrigin(database, attemptId)).episodeId;
    }
    return episodeIds;
}

} // namespace dwb
