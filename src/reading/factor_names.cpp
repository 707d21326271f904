#include "reading/factor_names.h"

#include "analysis/contrasts.h"
#include "base/tr.h"
#include "core/mapping.h"
#include "core/user_axes.h"
#include "reading/scan_wording.h"

namespace dwb {
namespace {

constexpr QStringView betweenLevels = u" · ";

QString conditionTitle(const QString &level)
{
    const std::optional<Condition> condition = fromName<Condition>(level);
    if (!condition)
        return level;
    if (*condition == Condition::Dialogue)
        return Tr::tr("Dialogue");
    return *condition == Condition::FullIssue ? Tr::tr("Full issue") : Tr::tr("First message only");
}

// The scaffolds that come with the program have names, which are not translated.
QString scaffoldTitle(const QString &level)
{
    const QStringList builtIn{"stock", "interactive", "schema", "guided", "ask-once", "gold", "empty"};
    return builtIn.contains(level) ? level.first(1).toUpper() + level.mid(1) : level;
}

// Verified's own labels are too long to stand under a bar.
QString difficultyTitle(const QString &level)
{
    const QHash<QString, QString> brief{{"<15 min fix", "<15 min"},
                                        {"15 min - 1 hour", QStringLiteral("15–60 min")},
                                        {">1 hour", ">1 h"},
                                        {"1-4 hours", QStringLiteral("1–4 h")},
                                        {">4 hours", ">4 h"}};
    return brief.value(level, level);
}

} // namespace

QString factorTitle(const QString &factor)
{
    for (const UserAxis &axis : std::as_const(userAxes())) {
        if (axis.key == factor)
            return Tr::tr(axis.title);
    }
    const QHash<QString, QString> titles{
        {modelFactor, Tr::tr("Model")},         {scaffoldFactor, Tr::tr("Scaffold")},
        {conditionFactor, Tr::tr("Condition")}, {difficultyFactor, Tr::tr("Difficulty")},
        {repoFactor, Tr::tr("Repository")},     {runFactor, Tr::tr("Run")}};
    return titles.value(factor, isScanName(factor) ? titleOfScan(factor) : factor);
}

QString levelTitle(const QString &factor, const QString &level)
{
    if (factor == conditionFactor)
        return conditionTitle(level);
    if (factor == scaffoldFactor)
        return scaffoldTitle(level);
    if (factor == difficultyFactor)
        return difficultyTitle(level);
    if (isScanName(factor))
        return withArgs("%1: %2", titleOfScan(factor), titleOfAnswer(level));
    return userAxisKeys().contains(factor) ? factor + '=' + level : level;
}

QStringList levelOfEach(const QString &factor, const QList<Run> &runs)
{
    QList<QList<Run>> systems;
    for (const Run &run : runs)
        systems.append({run});
    return levelsOf(factor, systems);
}

QStringList levelsAmong(const QString &factor, const QList<Run> &runs)
{
    QStringList levels = levelOfEach(factor, runs);
    levels.removeAll(QString());
    levels.removeDuplicates();
    std::ranges::stable_sort(levels, {}, [&](const QString &level) { return rankOfLevel(factor, level); });
    return levels;
}

QStringList varyingFactors(const QList<Run> &runs)
{
    QStringList factors = runFactors();
    factors.removeIf([&](const QString &factor) { return levelsAmong(factor, runs).size() < 2; });
    return factors;
}

QStringList titlesByLevels(const QStringList &factors, const QList<Run> &runs, const LevelTitle &titleOf)
{
    QList<QStringList> parts(runs.size());
    for (const QString &factor : factors) {
        const QStringList levels = levelOfEach(factor, runs);
        for (qsizetype index = 0; index < runs.size(); ++index) {
            const bool saysSomething =
                !levels[index].isEmpty() && (!runs[index].calibrates() || factor == scaffoldFactor);
            if (saysSomething)
                parts[index] << titleOf(factor, levels[index]);
        }
    }
    QStringList titles;
    for (const QStringList &ofRun : std::as_const(parts))
        titles << ofRun.join(betweenLevels);
    return titles;
}

QStringList runTitles(const QList<Run> &runs, const LevelTitle &titleOf)
{
    const QStringList varying = varyingFactors(runs);
    // A run on its own, or among runs of the same factors, is known by its model and scaffold.
    const QStringList brief =
        titlesByLevels(varying.isEmpty() ? QStringList{modelFactor, scaffoldFactor} : varying, runs, titleOf);
    QStringList longer;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const bool isShared = brief.count(brief[index]) > 1;
        longer << (isShared ? runs[index].experimentName + betweenLevels.toString() + brief[index]
                            : brief[index]);
    }
    QStringList titles;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        // Of an import that stands alone, or differs from no other, the name says most.
        const bool isBetterNamed = runs[index].isImported && varying.isEmpty();
        const bool tellsApart = !isBetterNamed && !brief[index].isEmpty() && longer.count(longer[index]) == 1;
        titles << (tellsApart ? longer[index] : runs[index].name);
    }
    return titles;
}

} // namespace dwb
