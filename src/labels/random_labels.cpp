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

// What a sample has of one run.
struct Draw
{
    const Sample &sample;
    const Run &run;
    QList<Episode> episodes; // In the order in which they are shown.
    QHash<qint64, QList<int>> itemsOfAttempt;
};

// The labelled episodes that come after one without a label.
struct LabelsAfterGap
{
    QString criterion;
    QSet<qint64> episodeIds;
    QString warning;
};

class RandomLabelLoader
{
public:
    RandomLabelLoader(Database &database, LabelsByAttempt labels)
        : m_database(database), m_labels(std::move(labels))
    {
    }

    Result<void> add(const Sample &sample, const Run &run)
    {
        QHash<qint64, Episode> episodeOfAttempt;
        for (const Episode &episode : DWB_TRY(listEpisodesOfRun(m_database, run.id)))
            episodeOfAttempt[episode.attemptId.value_or(0)] = episode;
        Draw draw{sample, run};
        for (const SampleItem &item : DWB_TRY(listSampleItems(m_database, sample.id))) {
            if (!episodeOfAttempt.contains(item.attemptId))
                continue;
            if (!draw.itemsOfAttempt.contains(item.attemptId))
                draw.episodes << episodeOfAttempt[item.attemptId];
            draw.itemsOfAttempt[item.attemptId] << item.reply;
        }
        if (std::ranges::all_of(draw.episodes,
                                [&](const Episode &episode) { return labelsOn(episode).isEmpty(); }))
            return {};
        if (!DWB_TRY(isStillRandom(m_database, sample, run))) {
            m_warnings << withArgs(Tr::tr("The sample \"%1\" was drawn before %2 had all its episodes, so it "
                                          "corrects nothing there. Draw a new one."),
                                   sample.name, run.name);
            return {};
        }
        const std::optional<Scan> scan = sample.scan();
        return scan ? addScanLabels(draw, *scan) : addScores(draw);
    }

    RandomLabels result() const
    {
        RandomLabels found{.warnings = m_warnings};
        // A larger sample has the labels of a smaller one scattered through it, and there they do count.
        for (const LabelsAfterGap &later : m_afterGaps) {
            if (!m_counted.value(later.criterion).contains(later.episodeIds))
                found.warnings << later.warning;
        }
        found.warnings.removeDuplicates();
        for (const auto &[id, ofPerson] : m_readings.asKeyValueRange())
            found.readings[id] = ofPerson.values();
        return found;
    }

private:
    QMap<QString, PersonsLabels> labelsOn(const Episode &episode) const
    {
        return m_labels.value(episode.attemptId.value_or(0));
    }

    // Which episodes a rater skips may depend on their answers, so only those before the first gap are
    // random.
    QList<Episode>
    labelledWithoutGap(const Draw &draw, const QString &criterion,
                       const std::function<bool(const Episode &, const PersonsLabels &)> &isWhole)
    {
        const auto isLabelled = [&](const Episode &episode) {
            return std::ranges::any_of(labelsOn(episode),
                                       [&](const PersonsLabels &labels) { return isWhole(episode, labels); });
        };
        const auto gap = std::ranges::find_if_not(draw.episodes, isLabelled);
        const QList<Episode> before(draw.episodes.begin(), gap);
        for (const Episode &episode : before)
            m_counted[criterion] << episode.id;

        QSet<qint64> later;
        for (const Episode &episode : draw.episodes.sliced(before.size())) {
            if (isLabelled(episode))
                later << episode.id;
        }
        if (!later.isEmpty()) {
            const QString form = Tr::tr(
                "In the sample \"%1\", %2 of %3 has no label for %4. The labels after it correct nothing "
                "until it has one, since skipping episodes would bias the result.");
            m_afterGaps.append(
                {criterion, later, withArgs(form, draw.sample.name, gap->taskId, draw.run.name, criterion)});
        }
        return before;
    }

    Result<void> addScanLabels(const Draw &draw, const Scan &scan)
    {
        if (DWB_TRY(findCurrentScanner(m_database, scan.name)).value_or(Scanner()).scan != scan) {
            noteTuned(draw.sample, scan.name);
            return {};
        }
        const auto valueIn = [&](const Episode &episode, const PersonsLabels &labels) {
            return scanValueIn(labels, scan, draw.itemsOfAttempt.value(episode.attemptId.value_or(0)));
        };
        const auto isWhole = [&](const Episode &episode, const PersonsLabels &labels) {
            return valueIn(episode, labels).has_value();
        };
        for (const Episode &episode : labelledWithoutGap(draw, scan.name, isWhole)) {
            const QMap<QString, PersonsLabels> byPerson = labelsOn(episode);
            for (const auto &[person, labels] : byPerson.asKeyValueRange()) {
                if (const std::optional<ScanValue> value = valueIn(episode, labels))
                    m_readings[episode.id][person].scans[scan.name] = *value;
            }
        }
        return {};
    }

    Result<void> addScores(const Draw &draw)
    {
        const Sample &sample = draw.sample;
        const Run &run = draw.run;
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
            const auto isWhole = [&](const Episode &, const PersonsLabels &labels) {
                return labels.contains({scale, 0});
            };
            for (const Episode &episode : labelledWithoutGap(draw, scale, isWhole)) {
                const QMap<QString, PersonsLabels> byPerson = labelsOn(episode);
                for (const auto &[person, labels] : byPerson.asKeyValueRange()) {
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
    QHash<QString, QSet<qint64>> m_counted; // The episodes of those readings, by criterion.
    QList<LabelsAfterGap> m_afterGaps;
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
