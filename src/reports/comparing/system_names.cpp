#include "reports/comparing/system_names.h"

#include "reading/factor_names.h"
#include "reports/comparing/levels.h"

#include <QRegularExpression>

namespace dwb {
namespace {

QString lettersOf(const QString &text)
{
    static const QRegularExpression other(R"([^\p{L}\p{N}])");
    return text.toLower().remove(other);
}

// Whoever names an import "ours" wants to read that. Most names only spell out the model or the condition.
bool haveNamesOfTheirOwn(const QList<Run> &runs)
{
    const QStringList varying = varyingFactors(runs);
    qsizetype spelledOut = 0;
    for (const QString &factor : varying) {
        const QStringList levels = levelOfEach(factor, runs);
        for (qsizetype index = 0; index < runs.size(); ++index)
            spelledOut += lettersOf(runs[index].name).contains(lettersOf(levels[index])) ? 1 : 0;
    }
    return std::ranges::all_of(runs, &Run::isImported) && 2 * spelledOut < runs.size();
}

// "pilot/a_v2" and "pilot/b_v2" become "a" and "b". A dot parts words, but not the digits of a version.
QStringList withoutSharedEnds(const QStringList &names)
{
    static const QRegularExpression beforeSeparator(R"((?=[/_]|\.\D))");
    QList<QStringList> parts;
    for (const QString &name : names)
        parts << name.split(beforeSeparator, Qt::SkipEmptyParts);
    const auto allShare = [&](auto end) {
        return std::ranges::all_of(
            parts, [&](const QStringList &own) { return own.size() > 1 && end(own) == end(parts.first()); });
    };
    if (names.size() < 2)
        return names;
    qsizetype separator = 0;
    while (allShare([](const QStringList &own) { return own.first(); })) {
        separator = 1;
        for (QStringList &own : parts)
            own.removeFirst();
    }
    while (allShare([](const QStringList &own) { return own.last(); })) {
        for (QStringList &own : parts)
            own.removeLast();
    }
    QStringList brief;
    for (const QStringList &own : std::as_const(parts))
        brief << own.join(QString()).mid(separator);
    // A bare number or letter would say too little.
    const bool saysTooLittle =
        std::ranges::any_of(brief, [](const QString &name) { return name.size() < 3; });
    return saysTooLittle || QSet(brief.begin(), brief.end()).size() < brief.size() ? names : brief;
}

// Where several axes of the user vary, a label names only those that are set.
QStringList withoutUnsetAxes(const QStringList &titles)
{
    static const QRegularExpression unset(QStringLiteral(" · \\w+=none(?= · |$)"));
    const bool hasSeveral =
        std::ranges::any_of(titles, [](const QString &title) { return title.count('=') > 1; });
    QStringList brief = titles;
    brief.replaceInStrings(unset, {});
    return hasSeveral && QSet(brief.begin(), brief.end()).size() == brief.size() ? brief : titles;
}

bool hasDisplayName(const Study &study, const System &system)
{
    return std::ranges::any_of(system.levels, [&](const QString &level) {
        return study.displayNames.labels.contains(level)
               || (level != system.name && study.selection.labels.contains(level));
    });
}

QStringList titlesOfRuns(const Study &study, bool goByNames)
{
    const QList<Run> runs = study.leadingRuns();
    QStringList titles = runTitles(runs, [&](const QString &factor, const QString &level) {
        return titleOfLevel(study, factor, level);
    });
    // With its baselines, an import stands for several runs, so the name of one would mislead.
    if (runs.size() == 1 && !runs.first().model.isEmpty()
        && (!study.conditionSets.isEmpty() || hasDisplayName(study, study.systems.first())))
        titles.first() = titleOfLevel(study, modelFactor, runs.first().model);
    titles = withoutUnsetAxes(titles);
    QList<qsizetype> named;
    QStringList names;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        if (goByNames || titles[index] == runs[index].name) {
            named << index;
            names << runs[index].name;
        }
    }
    for (qsizetype index = 0; const QString &name : withoutSharedEnds(names))
        titles[named[index++]] = name;
    return titles;
}

void copyToConditionSets(Study &study)
{
    for (qsizetype index = 0; index < study.conditionSets.size(); ++index) {
        System &dialogue = study.conditionSets[index].dialogue;
        const QList<Episode> cut = dialogue.episodes;
        dialogue = study.systems[index];
        dialogue.episodes = cut;
    }
}

} // namespace

void labelByFactors(Study &study)
{
    const Selection &selection = study.selection;
    const QList<Run> runs = study.leadingRuns();
    const bool areGroups = selection.groupBy != GroupBy::Run && study.conditionSets.isEmpty();
    const auto isRenamed = [&](const System &system) { return hasDisplayName(study, system); };
    const bool haveOwnNames = !study.isForWindow && !areGroups && study.conditionSets.isEmpty()
                              && haveNamesOfTheirOwn(runs) && std::ranges::none_of(study.systems, isRenamed);
    const QStringList titles = titlesOfRuns(study, haveOwnNames);

    for (qsizetype index = 0; index < runs.size(); ++index) {
        System &system = study.systems[index];
        const bool isGroup = areGroups && system.name != runs[index].name;
        if (!study.isForWindow)
            system.plainLabel = system.label;
        if (isGroup) {
            system.label = titleOfLevel(study, nameOf(selection.groupBy), system.name);
            continue;
        }
        if (!areGroups)
            system.label = titles[index];
        system.label =
            selection.labels.value(system.name, study.displayNames.labels.value(system.name, system.label));
        system.hasOwnName = haveOwnNames || study.displayNames.labels.contains(system.name);
        system.isSingledOut = selection.labels.contains(system.name)
                              || selection.colours.contains(system.name)
                              || selection.order.contains(system.name);
    }
    copyToConditionSets(study);
}

void styleByFactors(Study &study)
{
    const QString factor = factorsVaryingIn(study.systems).value(0, modelFactor);
    const QStringList levels = levelsIn(study, factor);
    const QList<Style> styles = stylesOfLevels(study, factor, levels);

    QSet<QStringList> mixes;
    for (const System &system : std::as_const(study.systems))
        mixes << system.levels.values();
    const bool areToldApart = mixes.size() == study.systems.size();
    QList<int> uses(levels.size());
    for (System &system : study.systems) {
        if (const qsizetype place = levels.indexOf(system.levels[factor]); place >= 0 && areToldApart) {
            system.style = styles[place];
            // Those that share a colour differ in shape.
            system.style.shape =
                static_cast<int>((system.style.shape + levels.size() * uses[place]++) % Style::shapeCount);
        }
        const quint32 colour = study.displayNames.colours.value(system.name, system.style.colour);
        system.style.colour = study.selection.colours.value(system.name, colour);
    }
    copyToConditionSets(study);
}

void markStoppedLabels(Study &study)
{
    for (System &system : study.systems) {
        if (!system.isStopped)
            continue;
        system.label = Tr::tr("%1 (stopped early)").arg(system.label);
        if (!system.plainLabel.isEmpty())
            system.plainLabel = Tr::tr("%1 (stopped early)").arg(system.plainLabel);
    }
    copyToConditionSets(study);
}

} // namespace dwb
