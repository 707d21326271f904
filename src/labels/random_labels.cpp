#include "labels/random_labels.h"

#include "labels/sampling.h"
#include "store/episodes.h"
#include "store/judges.h"
#include "store/labels.h"
#include "store/scans.h"

namespace dwb {
namespace {

// By attempt, by person, and then by criterion and item.
using PersonsLabels = QMap<std::pair<QString, int>, int>;
using LabelsByAttempt = QHash<qint64, QMap<QString, PersonsLabels>>;

Result<LabelsByAttempt> loadPeoplesLabels(Database &database)
{
    LabelsByAttempt labels;
    for (const Label &label : DWB_TRY(listLabels(database))) {
        if (label.rater.kind == RaterKind::Person)
            labels[label.place.attemptId][label.rater.name][{label.place.criterion, label.place.reply}] =
                label.value;
    }
    return labels;
}

// Absent unless the person has labelled all of the episode's items.
std::optional<ScanValue> scanValueIn(const PersonsLabels &labels, const Scan &scan, const QList<int> &items)
{
    QList<ScanAnswer> answers;
    for (const int item : items) {
        const auto label = labels.constFind({scan.id(), item});
        if (label == labels.cend())
            return std::nullopt;
        answers.append({.value = answerOfLabel(scan, *label)});
    }
    return valueOfAnswers(scan, answers);
}

class RandomLabelLoader
{
public:
    RandomLabelLoader(Database &database, LabelsByAttempt labels)
        : m_database(database), m_labels(std::move(labels))
    {
    }

    Result<void> add(const Sample &sample, const Run &run)
    {
        QHash<qint64, QList<int>> itemsOfAttempt;
        for (const SampleItem &item : DWB_TRY(listSampleItems(m_database, sample.id)))
            itemsOfAttempt[item.attemptId] << item.reply;
        QList<Episode> labelled = DWB_TRY(listEpisodesOfRun(m_database, run.id));
        labelled.removeIf([&](const Episode &episode) {
            const qint64 attemptId = episode.attemptId.value_or(0);
            return !itemsOfAttempt.contains(attemptId) || !m_labels.contains(attemptId);
        });
        if (labelled.isEmpty())
            return {};
        if (!DWB_TRY(isStillRandom(m_database, sample, run))) {
            m_warnings << withArgs(Tr::tr("The sample \"%1\" was drawn before %2 had all its episodes, so it "
                                          "corrects nothing there. Draw a new one."),
                                   sample.name, run.name);
            return {};
        }
        const std::optional<Scan> scan = sample.scan();
        return scan ? addScanLabels(sample, *scan, labelled, itemsOfAttempt)
                    : addScores(sample, run, labelled);
    }

    RandomLabels result() const
    {
        RandomLabels found{.warnings = m_warnings};
        found.warnings.removeDuplicates();
        for (const auto &[id, ofPerson] : m_readings.asKeyValueRange())
            found.readings[id] = ofPerson.values();
        return found;
    }

private:
    Result<void> addScanLabels(const Sample &sample, const Scan &scan, const QList<Episode> &episodes,
                               const QHash<qint64, QList<int>> &itemsOfAttempt)
    {
        if (DWB_TRY(findCurrentScanner(m_database, scan.name)).value_or(Scanner()).scan != scan) {
            noteTuned(sample, scan.name);
            return {};
        }

        for (const Episode &episode : episodes) {
            const qint64 attemptId = episode.attemptId.value_or(0);

            for (const auto &[person, labels] : m_labels[attemptId].asKeyValueRange()) {
                if (const std::optional<ScanValue> value =
                        scanValueIn(labels, scan, itemsOfAttempt[attemptId]))
                    m_readings[episode.id][person].scans[scan.name] = *value;
            }
        }
        return {};
    }

    Result<void> addScores(const Sample &sample, const Run &run, const QList<Episode> &episodes)
    {
        const Judge judge = DWB_TRY(loadJudge(m_database, run.judgeId));
        for (const QString &scale : sample.criteria()) {
            // Scores from a file come without their rubric.
            const QString judged = judge.rubric(rubricId(scale, run.scaleVersions.value(scale)));
            if (!judged.isEmpty() && judged != sample.rubrics.text("rubrics/" + scale + ".md")) {
                noteTuned(sample, scale);
                continue;
            }
            if (DWB_TRY(repeatsTuningDraw(sample, scale))) {
                m_warnings << withArgs(
                    Tr::tr("The sample \"%1\" has the seed of one that was labelled for another text of %2, "
                           "so it corrects nothing. Draw one with another seed."),
                    sample.name, scale);
                continue;
            }
            for (const Episode &episode : episodes) {
                for (const auto &[person, labels] :
                     m_labels[episode.attemptId.value_or(0)].asKeyValueRange()) {
                    if (labels.contains({scale, 0}))
                        m_readings[episode.id][person].scales[scale] = labels[{scale, 0}];
                }
            }
        }
        return {};
    }

    // The same seed draws the same dialogues, whose labels the rubric may have been fitted to.
    Result<bool> repeatsTuningDraw(const Sample &sample, const QString &scale)
    {
        const QString path = "rubrics/" + scale + ".md";
        for (const Sample &earlier : DWB_TRY(listSamples(m_database))) {
            const bool hadOtherText = earlier.rubrics.files.contains(path)
                                      && earlier.rubrics.text(path) != sample.rubrics.text(path);
            if (earlier.id < sample.id && earlier.kind == SampleKind::Scales && earlier.seed == sample.seed
                && hadOtherText)
                return true;
        }
        return false;
    }

    void noteTuned(const Sample &sample, const QString &name)
    {
        m_warnings << withArgs(
            Tr::tr("The sample \"%1\" was labelled for another text of %2, and may have served "
                   "to tune it. So it corrects nothing."),
            sample.name, name);
    }

    Database &m_database;
    LabelsByAttempt m_labels;
    QHash<qint64, QMap<QString, Episode>> m_readings;
    QStringList m_warnings;
};

} // namespace

Result<RandomLabels> loadRandomLabels(Database &database, const QList<Run> &runs)
{
    const QList<Sample> samples = DWB_TRY(listSamples(database));
    if (samples.isEmpty())
        return RandomLabels();
    RandomLabelLoader loader(database, DWB_TRY(loadPeoplesLabels(database)));
    for (const Sample &sample : samples) {
        if (sample.kind == SampleKind::Audit)
            continue;
        for (const Run &run : runs)
            DWB_TRY(loader.add(sample, run));
    }
    return loader.result();
}

} // namespace dwb
