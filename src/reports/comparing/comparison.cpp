#include "reports/comparing/comparison.h"

#include "base/json.h"
#include "reports/comparing/levels.h"

namespace dwb {
namespace {

QList<QList<Run>> runsOfSystems(const Study &study)
{
    QList<QList<Run>> runs;
    for (const System &system : study.systems)
        runs << system.runs;
    return runs;
}

// A fork's episodes come one after another as a run's tasks do. So while one is unfinished, the first of each
// are a pair, and so on.
void pairReplaysIfUnfinished(QList<System> &systems)
{
    const auto isFork = [](const System &system) { return system.runs.first().isFork(); };
    const auto isUnfinished = [](const System &system) {
        return progressOf(system.episodes) != RunProgress::Complete;
    };
    if (!std::ranges::all_of(systems, isFork) || std::ranges::none_of(systems, isUnfinished))
        return;
    for (System &system : systems) {
        system.runs.first().orderSeed.reset();
        for (Episode &episode : system.episodes) {
            episode.taskId = withArgs("%1, repeat %2", episode.taskId, episode.repeat);
            episode.isOfFork = false;
        }
    }
}

QList<Difference> compareWhole(const Study &study, const QList<Pair> &pairs, const Measure &measure)
{
    QList<System> systems = study.systems;
    pairReplaysIfUnfinished(systems);
    QList<Side> sides;
    for (const System &system : std::as_const(systems))
        sides << system.side(measure);
    QList<Difference> differences = comparePairs(sides, pairs, measure);
    if (study.selection.by.isEmpty())
        return differences;

    const QStringList levels = levelsOf(study.selection.by, runsOfSystems(study));
    for (Difference &difference : differences) {
        QStringList both{levels[difference.a], levels[difference.b]};
        both.removeAll(QString());
        both.removeDuplicates();
        difference.level = both.size() == 1 ? both.first() : QString();
    }
    return differences;
}

QList<Difference> compareByLevel(const Study &study, const QList<Pair> &pairs, const Measure &measure)
{
    const QStringList levels = levelsIn(study, study.selection.by);
    QList<Side> sides;
    for (const System &system : study.systems) {
        QHash<QString, QList<Episode>> episodes;
        for (const Episode &episode : system.episodes)
            episodes[levelOfTask(study, study.selection.by, episode)] << episode;
        for (const QString &level : levels)
            sides << sideOf(system.runs, episodes[level], measure);
    }
    const qsizetype count = levels.size();
    QList<Pair> ofSides;
    for (const auto &[a, b] : pairs) {
        for (qsizetype level = 0; level < count; ++level)
            ofSides.emplaceBack(a * count + level, b * count + level);
    }

    QList<Difference> differences = comparePairs(sides, ofSides, measure);
    for (Difference &difference : differences) {
        difference.level = levels[difference.a % count];
        difference.a /= count;
        difference.b /= count;
    }
    // A level may be only another pair's.
    differences.removeIf(
        [](const Difference &difference) { return !difference.estimate && !difference.isInterim(); });
    return differences;
}

using GainPairs = QList<std::pair<Difference, Difference>>;

GainPairs everyTwoOf(const QList<Difference> &differences)
{
    GainPairs pairs;
    for (const auto &[first, second] : allPairs(differences.size()))
        pairs.emplaceBack(differences[first], differences[second]);
    return pairs;
}

// Twelve repositories would make 66 pairs, so with many levels each is set against all other tasks.
GainPairs amongLevels(const QList<Difference> &levels)
{
    constexpr qsizetype mostForEveryTwo = 4;
    if (levels.size() <= mostForEveryTwo)
        return everyTwoOf(levels);
    GainPairs pairs;
    for (const Difference &level : levels) {
        Difference rest{.a = level.a, .b = level.b, .test = level.test};
        for (const Difference &other : levels) {
            if (other.level == level.level)
                continue;
            rest.tasks << other.tasks;
            rest.ofTasks << other.ofTasks;
            rest.test = other.test == PairTest::Anytime ? other.test : rest.test;
        }
        pairs.emplaceBack(level, rest);
    }
    return pairs;
}

GainPairs gainPairsOf(const Study &study, const QList<Difference> &differences)
{
    if (!splitsTasks(study))
        return study.selection.contrast ? everyTwoOf(differences) : GainPairs();
    QMap<Pair, QList<Difference>> levelsOfPair;
    for (const Difference &difference : differences)
        levelsOfPair[{difference.a, difference.b}] << difference;
    GainPairs pairs;
    for (const QList<Difference> &levels : std::as_const(levelsOfPair))
        pairs << amongLevels(levels);
    return pairs;
}

const Scanner *contrastedScannerOf(const Study &study)
{
    return study.selection.contrast ? study.scannerNamed(study.selection.contrast->factor) : nullptr;
}

// "true" stands for "yes", as it does in queries.
QString levelMeantBy(const Scan &scan, const QString &given)
{
    return answerMeantBy(scan, given).value_or(given);
}

Result<QList<Pair>> pairsOfScan(const Study &study, const Scan &scan)
{
    const Contrast contrast = study.selection.contrast.value_or(Contrast());
    for (const QString &level : {contrast.a, contrast.b}) {
        if (!answerMeantBy(scan, level) && level != mixedLevel && level != emptyLevel)
            return badInput(Tr::tr("The scan \"%1\" has no answer \"%2\"."), scan.name, level);
    }
    if (levelMeantBy(scan, contrast.a) == levelMeantBy(scan, contrast.b))
        return badInput(Tr::tr("A contrast needs two different answers."));
    if (splitsTasks(study))
        return badInput(Tr::tr("A contrast of a scan's answers cannot be split again."));
    QList<Pair> pairs;
    for (qsizetype index = 0; index + 1 < study.systems.size(); index += 2)
        pairs.emplaceBack(index, index + 1);
    return pairs;
}

QJsonObject namesOf(const Study &study, const Difference &difference)
{
    return {{"a", study.systems[difference.a].name},
            {"b", study.systems[difference.b].name},
            {"by", orNull(difference.level)}};
}

} // namespace

bool SystemComparison::hasEstimates() const
{
    return std::ranges::any_of(differences,
                               [](const Difference &difference) { return difference.estimate.has_value(); });
}

void splitForContrast(Study &study)
{
    const Scanner *scanner = contrastedScannerOf(study);
    if (scanner == nullptr || !study.selection.contrast)
        return;
    Contrast &contrast = *study.selection.contrast;
    contrast = {contrast.factor, levelMeantBy(scanner->scan, contrast.a),
                levelMeantBy(scanner->scan, contrast.b)};
    QList<System> parts;
    for (const System &system : std::as_const(study.systems)) {
        for (const QString &level : {contrast.a, contrast.b}) {
            System &part = parts.emplaceBack(system);
            part.name += ", " + keyOfLevel(contrast.factor, level);
            part.label += QStringLiteral(" · ") + titleOfLevel(study, contrast.factor, level);
            part.levels[contrast.factor] = level;
            part.episodes.removeIf([&](const Episode &episode) {
                return levelOfTask(study, contrast.factor, episode) != level;
            });
        }
    }
    study.systems = parts;
}

Result<QList<Pair>> plannedPairsOf(const Study &study)
{
    const Selection &selection = study.selection;
    const QStringList factors = study.episodeFactors() + runFactors();
    if (!selection.by.isEmpty() && !factors.contains(selection.by))
        return badInput(Tr::tr("There is no factor \"%1\". The factors are: %2."), selection.by,
                        factors.join(", "));
    if (!selection.contrast)
        return allPairs(study.systems.size());
    if (const Scanner *scanner = contrastedScannerOf(study))
        return pairsOfScan(study, scanner->scan);
    if (selection.by == selection.contrast->factor)
        return badInput(Tr::tr("A contrast cannot be split by its own factor."));
    return pairsOf(*selection.contrast, runsOfSystems(study));
}

SystemComparison compareSystems(const Study &study, const QList<Pair> &pairs, const Measure &measure,
                                Gains gains)
{
    SystemComparison comparison{countedAlike(measure, study.episodes())};
    if (contrastedScannerOf(study) != nullptr) {
        QList<ValuesByTask> groups;
        for (const System &system : study.systems)
            groups << valuesOf(system.episodes, comparison.measure.counted());
        comparison.differences = compareUnpaired(groups, pairs, measure.isShare());
        return comparison;
    }
    comparison.differences = splitsTasks(study) ? compareByLevel(study, pairs, comparison.measure)
                                                : compareWhole(study, pairs, comparison.measure);
    if (gains == Gains::Tested)
        comparison.gains = compareGains(gainPairsOf(study, comparison.differences), measure);
    return comparison;
}

Result<QList<SystemComparison>> chosenComparisons(const Study &study)
{
    const QList<Pair> pairs = DWB_TRY(plannedPairsOf(study));
    const QString &key = study.selection.measure;
    const QList<Measure> measures =
        key.isEmpty() ? testedMeasuresOf(study) : QList{DWB_TRY(measureIn(study, key))};
    QList<SystemComparison> comparisons;
    for (const Measure &measure : measures)
        comparisons << compareSystems(study, pairs, measure);
    return comparisons;
}

bool splitsTasks(const Study &study)
{
    return isEpisodeFactor(study.selection.by);
}

QJsonObject toJson(const Study &study, const Difference &difference)
{
    QJsonObject json = namesOf(study, difference);
    addEstimateTo(json, "difference", difference.estimate);
    json["tasks"] = difference.tasks.size();
    json["only_a"] = difference.onlyA.size();
    json["only_b"] = difference.onlyB.size();
    json["only_a_tasks"] = QJsonArray::fromStringList(difference.onlyA);
    json["only_b_tasks"] = QJsonArray::fromStringList(difference.onlyB);
    json["mean_a"] = difference.means ? difference.means->first : QJsonValue();
    json["mean_b"] = difference.means ? difference.means->second : QJsonValue();
    json["p"] = orNull(difference.p);
    json["p_holm"] = orNull(difference.holmP);
    json["detectable"] = orNull(difference.detectable);
    json["test"] = difference.p ? nameOf(difference.test) : QJsonValue();
    json["interim"] = difference.isInterim();
    json["stopped_early"] = difference.progress == RunProgress::Stopped;
    return json;
}

QJsonObject toJson(const Study &study, const GainDifference &gain)
{
    QJsonObject json{{"first", namesOf(study, gain.first)},
                     {"second", namesOf(study, gain.second)},
                     {"paired", gain.isPaired},
                     {"tasks", gain.tasks},
                     {"p", orNull(gain.p)},
                     {"p_holm", orNull(gain.holmP)},
                     {"interim", gain.first.isInterim() || gain.second.isInterim()}};
    addEstimateTo(json, "difference", gain.estimate);
    return json;
}

QList<qint64> episodesBehind(const Study &study, const Difference &difference)
{
    QStringList tasks = difference.onlyA + difference.onlyB;
    if (tasks.isEmpty())
        tasks = difference.tasks;
    const QSet wanted(tasks.begin(), tasks.end());
    return idsWhere(
        study.systems[difference.a].episodes + study.systems[difference.b].episodes,
        [&](const Episode &episode) { return episode.isOfFork || wanted.contains(episode.taskId); });
}

} // namespace dwb
