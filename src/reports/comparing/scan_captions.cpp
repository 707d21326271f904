#include "reports/comparing/scan_captions.h"

#include "analysis/means.h"
#include "analysis/scan_measures.h"
#include "base/language.h"
#include "reading/scan_wording.h"
#include "reports/comparing/corrections.h"
#include "reports/comparing/phrases.h"

namespace dwb {
namespace {

QString sourceOfScan(const Scanner &scanner)
{
    const Scan &scan = scanner.scan;
    QStringList sentences;
    if (scan.isPattern())
        sentences << withArgs(Tr::tr("“%1” is found by a pattern (scan %2)."), titleOfScan(scan.name),
                              scan.id());
    else
        sentences << withArgs(Tr::tr("“%1” is answered by %2 (scan %3)."), titleOfScan(scan.name),
                              scanner.modelName(), scan.id());
    if (const int kept = scan.outputCharacters.value_or(0); kept > 0)
        sentences << Tr::tr("It read at most %1 characters of each step's output.").arg(kept);
    return sentences.join(' ');
}

ScanTally tallyOfScan(const QList<Episode> &episodes, const Measure &measure)
{
    ScanTally tally;
    for (const Episode &episode : episodes) {
        if (!episode.scans.contains(measure.scan)) {
            ++tally.unscanned;
            continue;
        }
        // An episode may be known to have one category while its others are missing.
        ScanValue value = episode.scans[measure.scan];
        value.level = value.missing && !measure.compute(episode) ? QString() : QString(yesAnswer);
        tally.add(value);
    }
    return tally;
}

QString checkOfScan(const Study &study, const Measure &measure, bool isCorrected)
{
    const LabelCheck check = labelCheckOf(study, study.episodes(), measure);
    if (check.labelled == 0)
        return Tr::tr("It was not checked against people, and its values are not corrected.");
    const QString agreement = withArgs(Tr::tr("It agrees with people on %1 of %2 episodes drawn at random."),
                                       check.agreeing, check.labelled);
    return isCorrected ? agreement : agreement + ' ' + Tr::tr("Its values are not corrected.");
}

} // namespace

QStringList scanMeasureSentences(const Study &study, const Measure &measure, bool isCorrected)
{
    const Scanner *scanner = study.scannerNamed(measure.scan);
    if (scanner == nullptr)
        return {};
    QStringList sentences{sourceOfScan(*scanner), checkOfScan(study, measure, isCorrected)};

    // A system without any answer is not drawn, and so has no place in the caption.
    QList<Episode> covered;
    for (const System &system : study.systems) {
        if (meanOf(measure, system.episodes).values.count() > 0)
            covered << coveredByRate(system.episodes);
    }
    const ScanTally tally = tallyOfScan(covered, measure);
    sentences << describeGaps(scanner->scan, tally);
    if (isCorrected && tally.missingItems > 0)
        sentences << Tr::tr(
            "Where the model's answer is missing, the correction goes by people's labels alone.");
    return sentences;
}

QStringList scanFactorSentences(const Study &study, const QStringList &factors)
{
    QStringList sentences;
    for (const Scanner &scanner : study.scanners) {
        if (!factors.contains(scanner.scan.name))
            continue;
        sentences << sourceOfScan(scanner)
                  << checkOfScan(study, measuresOfScans({scanner.scan}).value(0), false)
                  << Tr::tr("Episodes were not assigned to its answers, so a difference between them is a "
                            "correlation, and need not be an effect.");
    }
    return sentences;
}

QString factorInSentence(const QString &factor, const QString &title)
{
    return isScanName(factor) ? Tr::tr("answer to “%1”").arg(title) : withinSentence(title);
}

} // namespace dwb
