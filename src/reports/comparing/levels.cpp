#include "reports/comparing/levels.h"

#include "analysis/contrasts.h"
#include "analysis/scan_measures.h"
#include "core/user_axes.h"
#include "reading/factor_names.h"

namespace dwb {
namespace {

// Absent if the level is no amount. Having no limit is the greatest amount.
std::optional<double> amountOf(const QString &level)
{
    bool isNumber = false;
    const double number = level.toDouble(&isNumber);
    if (isNumber)
        return number;
    return level == noSetting ? std::optional(qInf()) : std::nullopt;
}

void sortNaturally(const QString &factor, QStringList &levels)
{
    if (taskFactors().contains(factor)) {
        std::ranges::sort(levels, isEasier);
    } else if (factor == conditionFactor) {
        std::ranges::stable_sort(levels, {},
                                 [&](const QString &level) { return rankOfLevel(factor, level); });
    } else if (userAxisKeys().contains(factor)) {
        std::ranges::stable_sort(levels, {}, [](const QString &level) { return amountOf(level); });
    }
}

// A run may have the name of a level, and then what a figure says of that name is meant for the run alone.
bool isOfOneRun(const Study &study, const QString &factor, const QString &key)
{
    return factor != runFactor && study.selection.groupBy == GroupBy::Run
           && study.selection.runs.contains(key);
}

template <typename Value>
std::optional<Value> chosenFor(const Study &study, const QString &factor, const QString &level,
                               const QMap<QString, Value> &inFigure, const QMap<QString, Value> &inWorkspace)
{
    const QString key = keyOfLevel(factor, level);
    if (inFigure.contains(key) && !isOfOneRun(study, factor, key))
        return inFigure[key];
    return inWorkspace.contains(key) ? std::optional(inWorkspace[key]) : std::nullopt;
}

// A difficulty keeps its step whichever others are shown.
QList<Style> stylesInSteps(const QString &factor, const QStringList &levels)
{
    QStringList steps = levels;
    const QStringList ofVerified{"<15 min fix", "15 min - 1 hour", ">1 hour"};
    const auto isOfVerified = [&](const QString &level) { return ofVerified.contains(level); };
    if (factor == difficultyFactor && std::ranges::all_of(levels, isOfVerified))
        steps = ofVerified;
    sortNaturally(factor, steps);
    const QList<Style> ramp = orderedStyles(steps.size());
    QList<Style> styles;
    for (const QString &level : levels)
        styles << ramp[steps.indexOf(level)];
    return styles;
}

QList<Style> usualStylesOf(const Study &study, const QString &factor, const QStringList &levels)
{
    if (!areOrdered(factor, levels)) {
        // Published results have levels that the workspace lacks.
        QStringList known = study.levelsInWorkspace.value(factor) + levels;
        known.removeDuplicates();
        QList<int> places;
        for (const QString &level : levels)
            places << static_cast<int>(known.indexOf(level));
        QList<Style> styles = stylesFor(places);
        if (factor != scaffoldFactor)
            return styles;
        // Scaffolds take their colours from the other end, so that a few of each share none with the models.
        for (int &place : places)
            place = (2 * Style::colourCount - 2 - place % Style::colourCount) % Style::colourCount;
        for (qsizetype index = 0; const Style &style : stylesFor(places))
            styles[index++].colour = style.colour;
        return styles;
    }
    if (factor != conditionFactor)
        return stylesInSteps(factor, levels);
    QList<Style> styles;
    for (const QString &level : levels)
        styles << styleOfCondition(fromName<Condition>(level).value_or(Condition::Dialogue));
    return styles;
}

} // namespace

QString keyOfLevel(const QString &factor, const QString &level)
{
    return userAxisKeys().contains(factor) || isScanName(factor) ? factor + '=' + level : level;
}

QString titleOfLevel(const Study &study, const QString &factor, const QString &level)
{
    return chosenFor(study, factor, level, study.selection.labels, study.displayNames.labels)
        .value_or(levelTitle(factor, level));
}

QStringList orderedLevels(const Study &study, const QString &factor, QStringList levels)
{
    levels.removeAll(QString());
    levels.removeDuplicates();
    sortNaturally(factor, levels);
    if (const Scanner *scanner = study.scannerNamed(factor))
        sortAnswers(scanner->scan, levels);
    const QStringList order = study.selection.order + study.displayNames.order;
    std::ranges::stable_sort(levels, {}, [&](const QString &level) {
        return static_cast<size_t>(order.indexOf(keyOfLevel(factor, level)));
    });
    return levels;
}

QStringList levelsIn(const Study &study, const QString &factor)
{
    QStringList levels;
    const bool isOfTasks = isEpisodeFactor(factor);
    for (const System &system : study.systems) {
        if (!isOfTasks) {
            levels << system.levels.value(factor);
            continue;
        }
        for (const Episode &episode : system.episodes)
            levels << levelOfTask(study, factor, episode);
    }
    return orderedLevels(study, factor, levels);
}

QString levelOfSystem(const System &system, const QString &factor)
{
    return factor == runFactor ? system.name : system.levels.value(factor);
}

QStringList levelsOfSystem(const System &system, const QStringList &factors)
{
    QStringList levels;
    for (const QString &factor : factors)
        levels << levelOfSystem(system, factor);
    return levels;
}

QStringList factorsVaryingIn(const QList<System> &systems)
{
    QStringList factors = runFactors();
    factors.removeIf([&](const QString &factor) {
        QSet<QString> levels;
        for (const System &system : systems)
            levels << system.levels.value(factor);
        levels.remove(QString());
        return levels.size() < 2;
    });
    return factors;
}

QList<System> splitByLevel(const Study &study, const System &system, const QString &factor)
{
    // A model's name depends on the other runs of the study.
    const QList<Run> runs = runsOf(study.studiedRuns);
    QHash<qint64, QString> levelOfRun;
    for (qsizetype index = 0; const QString &level : levelOfEach(factor, runs))
        levelOfRun[runs[index++].id] = level;
    QStringList levels;
    for (const Run &run : system.runs)
        levels << levelOfRun[run.id];
    levels.removeDuplicates();

    QList<System> parts;
    for (const QString &level : std::as_const(levels)) {
        System &part = parts.emplaceBack(system);
        part.levels[factor] = level;
        part.runs.removeIf([&](const Run &run) { return levelOfRun[run.id] != level; });
        part.episodes.removeIf([&](const Episode &episode) { return levelOfRun[episode.runId] != level; });
    }
    return parts;
}

QString levelOfTask(const Study &study, const QString &factor, const Episode &episode)
{
    if (factor == difficultyFactor)
        return difficultyGroup(episode.difficulty, study.grouping());
    if (factor != repoFactor)
        return levelOfScan(episode, factor);
    const QString repo = study.repoOfTask.value(episode.taskId);
    return repo.isEmpty() ? "unknown" : repo;
}

bool areOrdered(const QString &factor, const QStringList &levels)
{
    if (factor == conditionFactor)
        return std::ranges::all_of(
            levels, [](const QString &level) { return fromName<Condition>(level).has_value(); });
    const auto isAmount = [](const QString &level) { return amountOf(level).has_value(); };
    return factor == difficultyFactor
           || (userAxisKeys().contains(factor) && std::ranges::all_of(levels, isAmount));
}

QList<Style> stylesOfLevels(const Study &study, const QString &factor, const QStringList &levels)
{
    const auto chosenColourOf = [&](const QString &level) {
        return chosenFor(study, factor, level, study.selection.colours, study.displayNames.colours);
    };
    QStringList known = study.levelsInWorkspace.value(factor) + levels;
    known.removeDuplicates();
    QList<quint32> chosen;
    for (const QString &level : std::as_const(known)) {
        if (const std::optional<quint32> colour = chosenColourOf(level))
            chosen << *colour;
    }

    QList<Style> styles = usualStylesOf(study, factor, levels);
    // A level whose colour the user has given to another takes one that is still free.
    QList<Style> spare = firstStyles(Style::colourCount);
    std::ranges::rotate(spare, spare.begin() + known.size() % Style::colourCount);
    spare.removeIf([&](const Style &style) {
        return chosen.contains(style.colour) || std::ranges::count(styles, style.colour, &Style::colour) > 0;
    });
    for (qsizetype index = 0; index < levels.size(); ++index) {
        quint32 &colour = styles[index].colour;
        if (const std::optional<quint32> own = chosenColourOf(levels[index]))
            colour = *own;
        else if (chosen.contains(colour) && !spare.isEmpty())
            colour = spare.takeFirst().colour;
    }
    return styles;
}

Style styleOfCondition(Condition condition)
{
    if (condition == Condition::Dialogue)
        return {.colour = colours::dialogue, .shape = 0, .hatch = 0};
    if (condition == Condition::FullIssue)
        return {.colour = colours::fullIssue, .shape = 2, .hatch = 2};
    return {.colour = colours::firstMessage, .shape = 1, .hatch = 1};
}

Result<void> checkFactor(const QString &factor, const QList<Scan> &scans)
{
    QStringList factors = runFactors() + taskFactors() + QStringList{runFactor};
    for (const Scan &scan : scans)
        factors << scan.name;
    if (factors.contains(factor))
        return {};
    return badInput(Tr::tr("There is no factor \"%1\". The factors are: %2."), factor, factors.join(", "));
}

} // namespace dwb
