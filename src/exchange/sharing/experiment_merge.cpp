#include "exchange/sharing/experiment_merge.h"

#include "agents/program/fingerprint.h"
#include "base/json.h"
#include "base/text.h"
#include "core/user_axes.h"
#include "exchange/sharing/system_identity.h"
#include "formats/stored/frozen_ledgers.h"
#include "runner/planner.h"
#include "store/episodes.h"
#include "store/run_copies.h"
#include "store/suites.h"

namespace dwb {
namespace {

// An experiment of the family, as it stands here.
struct Relation
{
    ExperimentRecord record;
    Experiment definition;
    Prompts prompts;
    QList<Task> tasks; // Those that it runs.
    QList<Run> runs;
};

Result<Relation> loadRelation(Database &database, const ExperimentRecord &record)
{
    Relation relation{.record = record};
    relation.definition = DWB_TRY(loadDefinition(database, record.id));
    relation.prompts = DWB_TRY(loadPrompts(database, record.id));
    relation.runs = DWB_TRY(listRuns(database, record.id));
    relation.tasks = DWB_TRY(loadTasks(database, record.suiteId));
    QStringList ids = DWB_TRY(listTaskIds(database, record.id));
    ids << relation.definition.tasks;
    const QSet<QString> used(ids.begin(), ids.end());
    relation.tasks.removeIf([&](const Task &task) { return !used.contains(task.id); });
    return relation;
}

QString nameWithin(const Run &run)
{
    return run.name.section('/', 1);
}

const Run *namesakeIn(const QList<Run> &runs, const Run &run)
{
    const auto found = std::ranges::find(runs, nameWithin(run), nameWithin);
    return found == runs.end() ? nullptr : &*found;
}

Prompts withMissingPrompts(const Prompts &ours, Prompts theirs)
{
    theirs.files.insert(ours.files);
    return theirs;
}

// How the run differs from what resuming the experiment here would run under its name.
QStringList conflictsWith(const Relation &here, const ExperimentCopy &copy, const Run &run)
{
    if (userSetupOf(run).needsLedger()) {
        const Prompts factLists = frozenLedgersIn(copy.prompts);
        for (const auto &[path, text] : factLists.files.asKeyValueRange()) {
            if (here.prompts.files.value(path, text) != text)
                return {"facts"};
        }
    }
    const auto hasOtherFiles = [&](const Run &ours) {
        const bool areKnown =
            ours.provenance.contains(fingerprintKey) && run.provenance.contains(fingerprintKey);
        return ours.agent == run.agent && areKnown
               && ours.provenance[fingerprintKey] != run.provenance[fingerprintKey];
    };
    if (std::ranges::any_of(here.runs, hasOtherFiles))
        return {fingerprintKey};
    if (const Run *namesake = namesakeIn(here.runs, run))
        return differencesBetween(systemOf(*namesake), systemOf(run));
    Experiment grown = here.definition;
    coverRuns(grown, {run}, copy.definition);
    // Only the runs matter here.
    grown.tasks.clear();
    grown.sample.reset();
    grown.filter = {};
    const Result<Plan> plan = makePlan(grown, {}, {}, withMissingPrompts(here.prompts, copy.prompts));
    const Run *planned = plan ? namesakeIn(plan->runs, run) : nullptr;
    if (planned == nullptr)
        return {"settings"};
    return differencesBetween(systemOf(*planned), systemOf(run));
}

Result<void> checkSameTasks(const Relation &here, const ExperimentCopy &copy, QStringList &warnings)
{
    QHash<QString, const Task *> ours;
    for (const Task &task : here.tasks)
        ours[task.id] = &task;
    bool areTestedAlike = true;
    for (const Task &task : copy.tasks) {
        const Task &our = *ours.value(task.id, &task);
        areTestedAlike = areTestedAlike && isTestedAlike(task, our);
        if (!isSameProblem(task, our))
            return badInput(
                Tr::tr("The task %1 of the experiment \"%2\" is not the same here and there, so their "
                       "episodes cannot be pooled. Nothing was merged."),
                task.id, here.record.name);
    }
    if (!areTestedAlike)
        warnings
            << Tr::tr(
                   "Some tasks of \"%1\" have other tests there than here, and each episode's latest verdict "
                   "counts. Regrade it to use only the tests here.")
                   .arg(here.record.name);
    return {};
}

// Decides which experiment of the family each run of one copy belongs in.
class Placer
{
public:
    Placer(const ExperimentCopy &copy, QMap<QString, Relation> family)
        : m_copy(copy), m_family(std::move(family))
    {
    }

    struct Place
    {
        Run run; // With the key that it has here.
        QString experimentKey;
        QStringList conflicts; // With the experiments that it was kept out of.
    };

    Result<Place> place(Run run) const
    {
        // An endpoint that has not answered yet may be changed, so one key can have come to mean two systems.
        const QString keyIfChanged = sha256(run.key.toUtf8() + compactJson(systemOf(run))).left(32);
        for (const Relation &here : m_family) {
            const auto known = std::ranges::find(here.runs, run.key, &Run::key);
            if (known == here.runs.end())
                continue;
            const QString changed = changedEndpoint(systemOf(*known), systemOf(run));
            // With the same agent, an attempt may be half done on both sides, and so belong to neither
            // system.
            if (changed == "user")
                return badInput(
                    Tr::tr("The run \"%1\" has another simulated user here than there. Nothing was merged."),
                    known->name);
            if (changed.isEmpty())
                return Place{run, here.record.key};
            run.key = keyIfChanged;
        }
        return firstFit(run);
    }

private:
    Place firstFit(const Run &run) const
    {
        QStringList conflicts;
        for (const Relation &here : m_family) {
            const QStringList found = conflictsWith(here, m_copy, run);
            if (found.isEmpty())
                return {run, here.record.key};
            conflicts << found;
        }
        conflicts.removeDuplicates();
        QString key = m_copy.record.key;
        for (int number = 2; m_family.contains(key); ++number)
            key = withArgs("%1-%2", familyOf(m_copy.record), number);
        return {run, key, conflicts};
    }

    const ExperimentCopy &m_copy;
    QMap<QString, Relation> m_family; // By key, so the original comes before its siblings.
};

Result<QMap<QString, Relation>> loadFamily(Database &database, const ExperimentCopy &copy)
{
    QMap<QString, Relation> family;
    for (const ExperimentRecord &record : DWB_TRY(listExperiments(database))) {
        if (!record.isImported && familyOf(record) == familyOf(copy.record))
            family[record.key] = DWB_TRY(loadRelation(database, record));
    }
    return family;
}

} // namespace

QString familyOf(const ExperimentRecord &record)
{
    return record.key.section('-', 0, 0);
}

Result<QList<qint64>> mergeExperimentCopy(Database &database, const ExperimentCopy &copy,
                                          QStringList &warnings)
{
    const QMap<QString, Relation> family = DWB_TRY(loadFamily(database, copy));
    if (copy.record.isImported || family.isEmpty())
        return storeExperimentCopy(database, copy, warnings);

    const Placer placer(copy, family);
    QMap<QString, QList<Run>> runsByExperiment;
    for (const Run &run : copy.runs) {
        const Placer::Place place = DWB_TRY(placer.place(run));
        runsByExperiment[place.experimentKey] << place.run;
        if (!place.conflicts.isEmpty())
            warnings << Tr::tr("\"%1\" is not the system that has this name here (%2), so it is kept apart.")
                            .arg(run.name, place.conflicts.join(", "));
    }
    QHash<qint64, qint64> idsHere;
    for (const auto &[key, runs] : runsByExperiment.asKeyValueRange()) {
        ExperimentCopy part = withOnlyRuns(copy, runs);
        part.record.key = key;
        if (const auto here = family.find(key); here != family.end()) {
            DWB_TRY(checkSameTasks(*here, part, warnings));
            DWB_TRY(storePrompts(database, here->record.id, withMissingPrompts(here->prompts, copy.prompts)));
        }
        const QList<qint64> ids = DWB_TRY(storeExperimentCopy(database, part, warnings));
        for (qsizetype index = 0; index < runs.size(); ++index)
            idsHere[runs[index].id] = ids[index];
    }
    QList<qint64> ids;
    for (const Run &run : copy.runs)
        ids << idsHere[run.id];
    return ids;
}

Result<void> planWhatIsMissing(Database &database, const QList<ExperimentRecord> &known,
                               const QList<qint64> &runIds, QStringList &warnings)
{
    for (const ExperimentRecord &record : DWB_TRY(listExperiments(database))) {
        if (record.isImported || record.holdsProbes
            || std::ranges::count(known, familyOf(record), familyOf) == 0)
            continue;
        const Relation here = DWB_TRY(loadRelation(database, record));
        if (std::ranges::none_of(here.runs, [&](const Run &run) { return runIds.contains(run.id); }))
            continue;
        const Suite suite = DWB_TRY(loadSuite(database, here.record.suiteId));
        const QList<Task> tasks = DWB_TRY(loadTasks(database, suite.id));
        const QStringList drawn = DWB_TRY(listTaskIds(database, record.id));
        Result<Plan> plan = makePlan(here.definition, suite, tasks, here.prompts, drawn);
        if (!plan) {
            warnings << Tr::tr("The experiment \"%1\" cannot be resumed: %2")
                            .arg(record.name, plan.error().message);
            continue;
        }
        const qsizetype planned = DWB_TRY(listEpisodes(database, record.id)).size();
        if (plan->episodeCount() <= planned)
            continue;
        plan->prompts = here.prompts;
        for (Run &run : plan->runs) {
            if (const Run *stored = namesakeIn(here.runs, run))
                run.provenance = stored->provenance;
        }
        DWB_TRY(updatePlan(database, record.id, withStoredFingerprints(here.runs, *plan)));
        warnings << Tr::tr(
                        "\"%1\" now has %n episode(s) that neither side had planned. Resume it to run them.",
                        nullptr, static_cast<int>(plan->episodeCount() - planned))
                        .arg(record.name);
    }
    return {};
}

} // namespace dwb
