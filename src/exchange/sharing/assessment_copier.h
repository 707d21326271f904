#pragma once

#include "core/judge.h"
#include "core/label.h"
#include "core/scanner.h"
#include "exchange/sharing/redaction.h"
#include "store/assessment_copies.h"

#include <QSet>

namespace dwb {

// Carries scores, the judges' calls, samples, labels and notes along with the attempts that they are about.
class AssessmentCopier
{
public:
    AssessmentCopier(Database &from, const Redaction &redaction) : m_from(from), m_redaction(redaction) {}

    // `key` is the one that the attempt will have where it goes.
    Result<void> readAttempt(qint64 attemptId, const QString &key);
    // After all attempts. Scans without an answer on them come along only if `withAllScans`.
    Result<void> readJudgesAndSamples(const QList<Run> &runs, bool withAllScans);

    // Once the attempts are there. A run that has a judge keeps it. Gives the episodes that gained something.
    Result<QSet<qint64>> store(Database &database, const QList<qint64> &runIds, QStringList &warnings) const;

private:
    Result<void> storeScanners(Database &database, QStringList &warnings) const;

    Database &m_from;
    const Redaction &m_redaction;
    QList<std::pair<QString, AssessmentRows>> m_attempts;
    QSet<QString> m_namedKeys;
    QList<Judge> m_judges;
    QList<Scanner> m_scanners;
    QSet<QString> m_currentScanners; // Their keys.
    QList<Sample> m_samples;
    QList<Run> m_runs;
};

} // namespace dwb
