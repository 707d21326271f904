#include "analysis/contrasts.h"

#include "core/model_identity.h"
#include "core/user_axes.h"

namespace dwb {
namespace {

QString levelOnAxis(const QString &axis, const Run &run)
{
    // Under the other conditions there is no user, and an import does not describe its own.
    if (run.isImported || run.calibrates() || !run.isUnder(Condition::Dialogue))
        return {};
    if (axis == selfRevisionAxis)
        return run.provenance["simulator"]["self_revision"].toVariant().toString();
    QString value = run.userSetting(axis);
    // Every user has some model, so a run that does not vary it has no level there.
    if (!value.isEmpty() || axis == userModelAxis)
        return value;
    return userAxisWithKey(axis).usualValue();
}

QStringList levelsOfRuns(const QString &factor, const QList<Run> &runs)
{
    if (factor == modelFactor)
        return modelNames(runs);
    QStringList levels;
    for (const Run &run : runs) {
        if (factor == scaffoldFactor)
            levels << run.agent;
        else if (factor == conditionFactor)
            levels << run.condition;
        else
            levels << levelOnAxis(factor, run);
    }
    return levels;
}

using Levels = QHash<QString, QStringList>; // By factor, and then by system.

Levels allLevelsOf(const QList<QList<Run>> &systems)
{
    Levels levels;
    for (const QString &factor : runFactors())
        levels[factor] = levelsOf(factor, systems);
    return levels;
}

QStringList factorsThatDiffer(const Levels &levels, qsizetype a, qsizetype b)
{
    QStringList factors;
    for (const auto &[factor, ofSystems] : levels.asKeyValueRange()) {
        if (!ofSystems[a].isEmpty() && !ofSystems[b].isEmpty() && ofSystems[a] != ofSystems[b])
            factors << factor;
    }
    return factors;
}

// A model may also be asked for by its id, or by any nickname that it has.
Result<QString> levelCalled(const QString &name, const QString &factor, const QStringList &levels,
                            const QList<QList<Run>> &systems)
{
    QStringList fitting;
    for (qsizetype index = 0; index < systems.size(); ++index) {
        const Run &run = systems[index].first();
        if (factor == modelFactor && !levels[index].isEmpty() && (run.model == name || run.modelId() == name))
            fitting << levels[index];
    }
    fitting.removeDuplicates();
    if (levels.contains(name))
        return name;
    if (fitting.size() == 1)
        return fitting.first();

    QStringList known = levels;
    known.removeAll(QString());
    known.removeDuplicates();
    return badInput(Tr::tr("\"%1\" is not one level of %2 among these runs. They have: %3."), name, factor,
                    known.isEmpty() ? Tr::tr("none") : known.join(", "));
}

} // namespace

int rankOfLevel(const QString &factor, const QString &level)
{
    const QStringList conditions{nameOf(Condition::FirstMessageOnly), nameOf(Condition::Dialogue),
                                 nameOf(Condition::FullIssue)};
    return factor == conditionFactor ? static_cast<int>(conditions.indexOf(level)) : 0;
}

QList<Pair> allPairs(qsizetype systems)
{
    QList<Pair> pairs;
    for (qsizetype a = 0; a < systems; ++a) {
        for (qsizetype b = a + 1; b < systems; ++b)
            pairs.emplaceBack(a, b);
    }
    return pairs;
}

QList<Run> withoutCalibration(QList<Run> runs, qsizetype least)
{
    if (runs.size() - std::ranges::count_if(runs, &Run::calibrates) >= least)
        runs.removeIf([](const Run &run) { return run.calibrates(); });
    return runs;
}

QStringList levelsOf(const QString &factor, const QList<QList<Run>> &systems)
{
    QList<Run> runs;
    for (const QList<Run> &system : systems)
        runs << system;
    const QStringList ofRuns = levelsOfRuns(factor, runs);

    QStringList levels;
    qsizetype first = 0;
    for (const QList<Run> &system : systems) {
        const QStringList own = ofRuns.mid(first, system.size());
        levels << (own.count(own.value(0)) == own.size() ? own.value(0) : QString());
        first += system.size();
    }
    return levels;
}

Result<QList<Pair>> pairsOf(const Contrast &contrast, const QList<QList<Run>> &systems)
{
    const QString &factor = contrast.factor;
    if (taskFactors().contains(factor))
        return badInput(
            Tr::tr("Tasks that differ in %1 make no pairs. Choose a contrast of runs, and split it by %1."),
            factor);
    if (!runFactors().contains(factor))
        return badInput(Tr::tr("There is no factor \"%1\". The factors of a contrast are: %2."), factor,
                        runFactors().join(", "));

    const Levels levels = allLevelsOf(systems);
    const QStringList own = levels[factor];
    const QString levelA = DWB_TRY(levelCalled(contrast.a, factor, own, systems));
    const QString levelB = DWB_TRY(levelCalled(contrast.b, factor, own, systems));
    QList<Pair> pairs;
    for (qsizetype a = 0; a < systems.size(); ++a) {
        for (qsizetype b = 0; b < systems.size(); ++b) {
            if (own[a] == levelA && own[b] == levelB
                && factorsThatDiffer(levels, a, b) == QStringList{factor})
                pairs.emplaceBack(a, b);
        }
    }
    if (pairs.isEmpty())
        return badInput(
            Tr::tr("No two of these runs differ in %1 alone, with one at \"%2\" and the other at \"%3\"."),
            factor, contrast.a, contrast.b);
    return pairs;
}

QList<Contrast> contrastsAmong(const QList<QList<Run>> &systems)
{
    const Levels levels = allLevelsOf(systems);
    QList<Contrast> contrasts;
    for (const auto &[first, second] : allPairs(systems.size())) {
        const QStringList factors = factorsThatDiffer(levels, first, second);
        if (factors.size() != 1)
            continue;
        const QString &factor = factors.first();
        const Contrast later{factor, levels[factor][second], levels[factor][first]};
        const Contrast earlier{factor, later.b, later.a};
        if (!contrasts.contains(later) && !contrasts.contains(earlier))
            contrasts << (rankOfLevel(factor, later.a) >= rankOfLevel(factor, later.b) ? later : earlier);
    }
    std::ranges::stable_sort(contrasts, {},
                             [](const Contrast &contrast) { return runFactors().indexOf(contrast.factor); });
    return contrasts;
}

} // namespace dwb
