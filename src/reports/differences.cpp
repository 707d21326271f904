#include "reports/differences.h"

#include "base/language.h"
#include "reports/comparing/levels.h"
#include "reports/comparing/phrases.h"

namespace dwb {

QString withProgress(const QString &text, const Difference &difference)
{
    if (difference.isInterim())
        return Tr::tr("%1 (interim)").arg(text);
    return difference.progress == RunProgress::Stopped ? Tr::tr("%1 (stopped early)").arg(text) : text;
}

void noteMissingPairs(Report &report, const Study &study, bool hasPairs)
{
    noteUngraded(report, study);
    if (!hasPairs)
        report.missing.append(
            {report.findings.value(0,
                                   Tr::tr("A difference needs two systems that have graded the same task.")),
             Remedy::ChooseRuns});
}

Report refusedComparison(const Error &error)
{
    return {.missing = {{error.message, Remedy::ChooseRuns}}};
}

QString macroSuffixOf(const Study &study, const Measure &measure, const Difference &difference)
{
    return (measure.key == "resolved" ? "" : ' ' + measure.keyOfMean())
           + (splitsTasks(study) ? ", " + difference.level : "");
}

PairNames pairNamesOf(const Study &study, const Difference &difference)
{
    const QString a = study.systems[difference.a].label;
    const std::optional<Contrast> &contrast = study.selection.contrast;
    if (!contrast)
        return {a, study.systems[difference.b].label, a};
    PairNames names{titleOfLevel(study, contrast->factor, contrast->a),
                    titleOfLevel(study, contrast->factor, contrast->b)};
    const QString between = QStringLiteral(" · ");
    QStringList shared = a.split(between);
    shared.removeOne(names.a);
    names.shared = shared.isEmpty() ? Tr::tr("Both runs") : shared.join(between);
    return names;
}

QString nameOfEpisodesBehind(const Study &study, const Difference &difference)
{
    const bool differAnywhere = !difference.onlyA.isEmpty() || !difference.onlyB.isEmpty();
    const QString form =
        differAnywhere ? Tr::tr("Only where they differ: %1 and %2") : Tr::tr("Shared tasks: %1 and %2");
    const QString name = withArgs(form, study.systems[difference.a].label, study.systems[difference.b].label);
    return splitsTasks(study) ? name + ", " + difference.level : name;
}

PairPlacement placementOf(const Study &study, const Difference &difference)
{
    const QString a = study.systems[difference.a].label;
    const QString b = study.systems[difference.b].label;
    const std::optional<Contrast> &contrast = study.selection.contrast;
    const QString level = titleOfLevel(study, study.selection.by, difference.level);
    if (contrast) {
        const PairNames names = pairNamesOf(study, difference);
        const QString heading = withArgs(QStringLiteral("%1 − %2"), names.a, names.b);
        if (splitsTasks(study))
            return {difference.a, difference.b, names.shared, level};
        return {difference.a, difference.b, heading, names.shared};
    }
    if (splitsTasks(study))
        return {difference.a, difference.b, withArgs(QStringLiteral("%1 − %2"), a, b), level};
    return {difference.b, difference.a, Tr::tr("Against %1").arg(a), b};
}

} // namespace dwb
