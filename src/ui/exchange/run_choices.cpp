#include "ui/exchange/run_choices.h"

#include "base/tr.h"
#include "reading/factor_names.h"

namespace dwb {

int wholeDialoguesOf(const RunOverview &overview)
{
    return static_cast<int>(std::ranges::count_if(overview.episodes, &Episode::hasWholeDialogue));
}

QList<CheckList::Choice> choicesOfRuns(const QList<RunOverview> &overviews)
{
    QList<Run> runs;
    QSet<qint64> experiments;
    for (const RunOverview &overview : overviews) {
        runs << overview.run;
        experiments << overview.run.experimentId;
    }
    const QStringList titles = runTitles(runs);
    QList<CheckList::Choice> choices;
    for (qsizetype index = 0; index < runs.size(); ++index) {
        const Run &run = runs[index];
        const QString prefix = run.experimentName + QStringLiteral(" · ");
        // An import of one run is an experiment of the same name.
        const bool needsPrefix = experiments.size() > 1 && run.experimentName != run.name
                                 && titles[index] != run.name && !titles[index].startsWith(prefix);
        choices.append({run.name, needsPrefix ? prefix + titles[index] : titles[index], run.name});
    }
    return choices;
}

QList<CheckList::Choice> choicesOfDialogues(const QList<RunOverview> &overviews)
{
    QList<RunOverview> kept = overviews;
    kept.removeIf([](const RunOverview &one) { return one.run.calibrates() || wholeDialoguesOf(one) == 0; });
    QList<CheckList::Choice> choices = choicesOfRuns(kept);
    for (qsizetype index = 0; index < kept.size(); ++index) {
        const int n = wholeDialoguesOf(kept[index]);
        choices[index].text = Tr::tr("%1 (%n dialogue(s))", nullptr, n).arg(choices[index].text);
    }
    return choices;
}

} // namespace dwb
