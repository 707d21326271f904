#include "reading/run_labels.h"

#include "base/tr.h"
#include "core/model_identity.h"
#include "core/user_axes.h"

#include <QSet>

namespace dwb {

QStringList userMarksOf(const Run &run)
{
    QStringList marks = axisPartsOf(run);
    for (const QString &axis : userAxisKeys()) {
        if (!run.userSetting(axis).isEmpty())
            marks << axis + '=' + run.userSetting(axis);
    }
    if (!run.person().isEmpty())
        marks << Tr::tr("with a person");
    marks.removeDuplicates();
    return marks;
}

QStringList runLabels(const QList<Run> &runs, bool alwaysWithModel)
{
    const QStringList modelOfRun = modelNames(runs);
    QSet<QString> models;
    QSet<QString> conditions;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        if (!runs[index].calibrates()) {
            models << modelOfRun[index];
            conditions << runs[index].condition;
        }
    }
    const QString dot = QStringLiteral(" · ");
    QStringList brief;
    for (const Run &run : runs) {
        QStringList parts{run.agent};
        const QString &model = modelOfRun[brief.size()];
        if (!run.calibrates() && !model.isEmpty() && (alwaysWithModel || models.size() > 1))
            parts.prepend(model);
        if (!run.calibrates() && (conditions.size() > 1 || !run.isUnder(Condition::Dialogue)))
            parts << run.condition;
        parts << userMarksOf(run);
        if (run.isFork())
            parts.prepend(run.experimentName);
        brief << (run.isImported ? run.name : parts.join(dot));
    }
    QStringList labels;
    for (const Run &run : runs) {
        const QString &label = brief.at(labels.size());
        labels << (brief.count(label) > 1 && !run.isImported ? run.experimentName + dot + label : label);
    }
    return labels;
}

QString withArchiveMark(const QString &label, const Run &run)
{
    return run.isArchived ? Tr::tr("%1 (archived)").arg(label) : label;
}

QList<Style> runStyles(const QList<Run> &runs)
{
    QList<int> places;
    for (const Run &run : runs)
        places << run.place;
    return stylesFor(places);
}

} // namespace dwb
