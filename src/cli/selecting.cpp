#include "cli/selecting.h"

#include "analysis/difficulty.h"
#include "cli/mapping_options.h"
#include "core/user_axes.h"
#include "formats/stored/exhibit_json.h"
#include "reading/queries.h"
#include "reports/display_names.h"

namespace dwb::cli {
namespace {

// A name may hold an equals sign itself, so the longest known one that fits is taken.
Result<QMap<QString, QString>> pairsOf(const Invocation &call, const QString &option,
                                       const QStringList &names)
{
    QMap<QString, QString> pairs;
    for (const QString &given : call.given.value(option)) {
        qsizetype split = given.indexOf('=');
        for (const QString &name : names)
            split = given.startsWith(name + '=') ? std::max(split, name.size()) : split;
        if (split < 1 || split + 1 == given.size())
            return badInput(Tr::tr("%1 takes NAME=VALUE, and got \"%2\"."), option, given);
        pairs[given.left(split)] = given.mid(split + 1);
    }
    return pairs;
}

Result<QString> filterOf(const Invocation &call, const QString &option, QStringList known)
{
    known.removeAll(QString());
    known.removeDuplicates();
    if (!call.has(option) || known.contains(call.value(option)))
        return call.value(option);
    return badInput(Tr::tr("%1: no task has \"%2\". There are: %3."), option, call.value(option),
                    known.isEmpty() ? Tr::tr("none") : known.join(", "));
}

} // namespace

QList<Option> selectionOptions(Option::Kind runs)
{
    using enum Option::Kind;
    return {{"RUN", Tr::tr("Names of runs or experiments"), runs},
            {"--group-by", Tr::tr("Pool the runs by model, scaffold or condition"), Optional},
            {"--difficulty", Tr::tr("Only tasks of this difficulty"), Optional},
            {"--repo", Tr::tr("Only tasks of this repository"), Optional},
            {"--tag", Tr::tr("Only tasks on which some episode has this tag"), Optional},
            {"--count-missing", Tr::tr("Count episodes that ended without a verdict as unresolved"), Switch},
            {"--set-aside-broken", Tr::tr("Leave out the tasks that have failed calibration here"), Switch},
            {"--shared-tasks", Tr::tr("Keep only the tasks that all runs have"), Switch},
            {"--split-hardest", Tr::tr("Keep the two hardest difficulties apart"), Switch},
            {"--contrast", Tr::tr("FACTOR=A,B: only the differences of pairs that differ in that alone"),
             Optional},
            {"--by",
             Tr::tr("Split the differences by difficulty or repo, or label them by a factor of the runs"),
             Optional},
            {"--measure", Tr::tr("The differences in this measure, such as cost_usd, turns or fact_f1"),
             Optional}};
}

QList<Option> presentationOptions()
{
    using enum Option::Kind;
    return {
        {"--all", Tr::tr("Take all runs that are not archived"), Switch},
        {"--published", Tr::tr("Add the published results, where they fit"), Switch},
        {"--label", Tr::tr("NAME=TEXT: another label for a level, a run, or the title of an axis"), Repeated},
        {"--order", Tr::tr("NAME,NAME,…: these levels or runs come first"), Repeated},
        {"--reference", Tr::tr("The real conversations that realism is measured against"), Repeated},
        {"--full-issue", Tr::tr("RUN=OTHER: the full-issue run to set a dialogue run against"), Repeated},
        {"--first-message", Tr::tr("RUN=OTHER: its first-message-only run"), Repeated}};
}

Result<Selection> selectionOf(const Invocation &call, const FilterChoices &choices)
{
    Selection selection{.countsMissing = call.has("--count-missing"),
                        .setsAsideBroken = call.has("--set-aside-broken"),
                        .keepsSharedTasks = call.has("--shared-tasks"),
                        .showsPublished = call.has("--published"),
                        .splitsHardest = call.has("--split-hardest"),
                        .byDifficulty = call.has("--by-difficulty")};
    if (call.has("RUN")) {
        for (const RunOverview &overview :
             DWB_TRY(findRuns(*call.workspace, call.database, call.given["RUN"])))
            selection.runs << overview.run.name;
    }
    if (call.has("--reference")) {
        for (const RunOverview &overview :
             DWB_TRY(findRuns(*call.workspace, call.database, call.given["--reference"])))
            selection.referenceRuns << overview.run.name;
    }
    if (call.has("--all")) {
        QList<Run> runs = choices.runs;
        runs.removeIf([](const Run &run) { return run.isArchived; });
        std::ranges::sort(runs, {}, &Run::place);
        for (const Run &run : std::as_const(runs))
            selection.runs << run.name;
    }
    DWB_TRY(readChoice(call, "--group-by", selection.groupBy));
    DWB_TRY(readChoice(call, "--unit", selection.unit));
    selection.contrast = Contrast::fromText(call.value("--contrast"));
    if (call.has("--contrast") && !selection.contrast)
        return badInput(
            Tr::tr("--contrast takes FACTOR=A,B, such as condition=dialogue,first-message-only."));
    selection.corrects = call.has("--corrected");
    selection.by = call.value("--by");
    selection.measure = call.value(call.has("--y") ? "--y" : "--measure");
    selection.mapping = DWB_TRY(mappingOf(call));
    selection.axis = call.value("--axis");
    if (call.has("--axis") && !userAxisKeys().contains(selection.axis))
        return badInput(Tr::tr("%1 must be one of: %2."), "--axis", userAxisKeys().join(", "));
    selection.dumpSize = DWB_TRY(call.count("--dump")).value_or(selection.dumpSize);
    if (selection.dumpSize < 2)
        return badInput(Tr::tr("--dump must be at least 2."));
    selection.difficulty = DWB_TRY(filterOf(call, "--difficulty", difficultyFilters(choices)));
    selection.repo = DWB_TRY(filterOf(call, "--repo", choices.tasksOfRepo.keys()));
    selection.tag = DWB_TRY(filterOf(call, "--tag", choices.tags));
    const DisplayNames names = DWB_TRY(displayNamesOf(call, selection.runs + displayKeysOf(choices)));
    selection.labels = names.labels;
    selection.colours = names.colours;
    selection.order = names.order;
    selection.fullIssueOf = DWB_TRY(pairsOf(call, "--full-issue", selection.runs));
    selection.firstMessageOf = DWB_TRY(pairsOf(call, "--first-message", selection.runs));
    for (const QString &name : selection.fullIssueOf.keys() + selection.firstMessageOf.keys()) {
        if (!selection.runs.contains(name))
            return badInput(Tr::tr("\"%1\" is given a baseline, but is not among the chosen runs."), name);
    }
    return selection;
}

Result<DisplayNames> displayNamesOf(const Invocation &call, const QStringList &known)
{
    DisplayNames names;
    names.labels = DWB_TRY(pairsOf(call, "--label", known));
    for (const QString &list : call.given.value("--order"))
        names.order << (known.contains(list) ? QStringList{list} : list.split(',', Qt::SkipEmptyParts));
    const QMap<QString, QString> colours = DWB_TRY(pairsOf(call, "--colour", known));
    for (const auto &[name, text] : colours.asKeyValueRange()) {
        const std::optional<quint32> colour = colourNamed(text);
        if (!colour)
            return badInput(Tr::tr("--colour takes a colour such as #0072b2, and got \"%1\"."), text);
        names.colours[name] = *colour;
    }
    return names;
}

} // namespace dwb::cli
