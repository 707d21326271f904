#include "exchange/sharing/experiment_copy.h"

#include "core/user_axes.h"
#include "exchange/imports/suite_links.h"
#include "exchange/sharing/system_identity.h"
#include "store/episodes.h"
#include "store/imported_runs.h"
#include "store/run_copies.h"
#include "store/suites.h"

namespace dwb {
namespace {

template <typename T>
void addOnce(QList<T> &list, const T &item)
{
    if (!list.contains(item))
        list << item;
}

} // namespace

void coverRuns(Experiment &definition, const QList<Run> &runs, const Experiment &original)
{
    for (const Run &run : runs) {
        addOnce(definition.agents, run.agent);
        addOnce(definition.conditions, fromName<Condition>(run.condition).value_or(Condition::Dialogue));
        if (!run.model.isEmpty())
            addOnce(definition.models, run.model);
        if (run.isExternal() && !definition.agentPrograms.contains(run.agent))
            definition.agentPrograms[run.agent] = original.agentPrograms[run.agent];
        for (const auto &[axis, value] : run.axisValues.asKeyValueRange()) {
            UserSetting &setting = definition.userSettings[axis];
            setting.isAxis = true;
            addOnce(setting.values, value);
        }
    }
    if (definition.userModel.isEmpty())
        definition.userModel = original.userModel;
    for (const QString &name : definition.models + definition.furtherModels() + userModelsOf(definition)
                                   + QStringList{definition.judge.model}) {
        if (original.endpoints.contains(name) && !definition.endpoints.contains(name))
            definition.endpoints[name] = original.endpoints[name];
    }
}

ExperimentCopy withOnlyRuns(ExperimentCopy copy, const QList<Run> &runs)
{
    const Experiment original = copy.definition;
    Experiment &narrow = copy.definition;
    narrow.models = narrow.agents = {};
    narrow.conditions.clear();
    narrow.endpoints.clear();
    narrow.agentPrograms.clear();
    narrow.userSettings.removeIf([](const auto &setting) { return setting.value().isAxis; });
    coverRuns(narrow, runs, original);
    copy.runs = runs;
    return copy;
}

namespace {

Result<qint64> storeSuiteOf(Database &database, const ExperimentCopy &copy)
{
    return copy.tasks.isEmpty() ? 0
                                : DWB_TRY(storeSuite(database, copy.suite, copy.tasks, Revision::Earlier)).id;
}

// The other workspace may have extended it by runs, repeats or tasks.
Result<void> extend(Database &database, const ExperimentRecord &record, const ExperimentCopy &copy)
{
    Experiment definition = DWB_TRY(loadDefinition(database, record.id));
    const Experiment before = definition;
    coverRuns(definition, copy.runs, copy.definition);
    definition.repeats = std::max(definition.repeats, copy.definition.repeats);
    const QStringList ownIds = DWB_TRY(listTaskIds(database, record.id));
    const QStringList &theirIds = copy.definition.tasks;
    if (std::ranges::any_of(theirIds, [&](const QString &id) { return !ownIds.contains(id); })) {
        QList<Task> tasks = DWB_TRY(loadTasks(database, record.suiteId));
        for (const Task &task : copy.tasks) {
            if (std::ranges::find(tasks, task.id, &Task::id) == tasks.end())
                tasks << task;
        }
        const auto storedSuite = DWB_TRY(storeSuite(database, copy.suite, tasks, Revision::Earlier));
        DWB_TRY(setSuiteOf(database, record.id, storedSuite.id));
        definition.sample.reset();
        definition.filter = {};
        definition.tasks = ownIds + theirIds;
        definition.tasks.removeDuplicates();
    }
    return definition == before ? Result<void>() : storeDefinition(database, record.id, definition);
}

Result<ExperimentRecord> storeRecord(Database &database, const ExperimentCopy &copy, QStringList &warnings)
{
    const QList<ExperimentRecord> records = DWB_TRY(listExperiments(database));
    if (const auto same = std::ranges::find(records, copy.record.key, &ExperimentRecord::key);
        same != records.end()) {
        if (!same->isImported)
            DWB_TRY(extend(database, *same, copy));
        return *same;
    }
    ExperimentRecord record = copy.record;
    Experiment definition = copy.definition;
    record.name = DWB_TRY(freeExperimentName(database, record.name));
    record.suiteId = DWB_TRY(storeSuiteOf(database, copy));
    if (!record.isImported && record.name != copy.record.name) {
        definition.name = record.name;
        warnings << Tr::tr("There is another experiment \"%1\" here, so this one is called \"%2\".")
                        .arg(copy.record.name, record.name);
    }
    record.id = DWB_TRY(insertExperimentCopy(database, record, definition, copy.prompts));
    return record;
}

} // namespace

Result<ExperimentCopy> copyOfExperiment(Database &database, const ExperimentRecord &record,
                                        const QList<Run> &runs, const std::optional<QSet<qint64>> &episodeIds,
                                        const Redaction &redaction)
{
    ExperimentCopy copy{.record = record, .runs = runs};
    copy.record.name = redaction.name(record.name);
    copy.record.stopReason = fromJson<StopReason>(redaction.object(encodeJson(record.stopReason).toObject()));
    copy.prompts = redaction.prompts(DWB_TRY(loadPrompts(database, record.id)));
    QStringList taskIds;
    for (Run &run : copy.runs) {
        if (redaction.isActive())
            run.provenance = redaction.object(withHashesOfPaths(run.provenance));
        for (QString *name : {&run.name, &run.model, &run.agent, &run.condition})
            *name = redaction.name(*name);
        const QList<Episode> episodes = DWB_TRY(listEpisodesOfRun(database, run.id));
        for (const Episode &episode : episodes) {
            if (!episodeIds || episodeIds->contains(episode.id))
                taskIds << episode.taskId;
        }
    }
    taskIds.removeDuplicates();
    copy.suite = record.isImported
                     ? DWB_TRY(suiteFor(database, runs.first().suiteName, taskIds)).value_or(Suite())
                     : DWB_TRY(loadSuite(database, record.suiteId));
    copy.suite.origin = redaction.text(copy.suite.origin);
    const QSet<QString> used(taskIds.begin(), taskIds.end());
    const QList<Task> tasks = DWB_TRY(loadTasks(database, copy.suite.id));
    for (const Task &task : tasks) {
        if (used.contains(task.id))
            copy.tasks << redaction.task(task);
    }

    const bool isGuess = record.isImported && runs.first().suiteName != copy.suite.name;
    copy.suite.isPartial = copy.suite.isPartial || isGuess || copy.tasks.size() < tasks.size();

    copy.definition = redaction.definition(DWB_TRY(loadDefinition(database, record.id)));
    if (record.isImported)
        return copy;
    copy.definition.tasks = taskIds;
    copy.definition.sample.reset();
    copy.definition.filter = {};
    // The definition's keys are not redacted, so they match the runs' names as they were.
    ExperimentCopy narrow = withOnlyRuns(copy, runs);
    narrow.runs = copy.runs;
    return narrow;
}

Result<QList<qint64>> storeExperimentCopy(Database &database, const ExperimentCopy &copy,
                                          QStringList &warnings)
{
    const ExperimentRecord record = DWB_TRY(storeRecord(database, copy, warnings));
    const QList<Run> present = DWB_TRY(listRuns(database, record.id));
    QList<qint64> ids;
    for (Run run : copy.runs) {
        if (!record.isImported)
            run.name = record.name + '/' + run.name.section('/', 1);
        const auto same = std::ranges::find_if(present, [&](const Run &other) {
            return other.key == run.key || (!record.isImported && other.name == run.name);
        });
        if (same != present.end()) {
            ids << same->id;
            continue;
        }
        const QString wanted = std::exchange(run.name, DWB_TRY(freeRunName(database, run.name)));
        if (wanted != run.name && !record.isImported)
            return badInput(Tr::tr("An imported run is called \"%1\". Rename that one first."), wanted);
        if (wanted != run.name)
            warnings << Tr::tr("There is another run \"%1\" here, so this one is called \"%2\".")
                            .arg(wanted, run.name);
        run.experimentId = record.id;
        ids << DWB_TRY(insertRunCopy(database, run));
    }
    return ids;
}

} // namespace dwb
