#include "experiments/probing.h"

#include "base/json.h"
#include "core/tally.h"
#include "core/user_axes.h"
#include "experiments/forecasting.h"
#include "experiments/forks.h"
#include "formats/experiment/experiment_file.h"
#include "formats/stored/frozen_ledgers.h"
#include "runner/forking.h"
#include "runner/planner.h"
#include "store/episodes.h"
#include "store/events.h"
#include "store/experiments.h"
#include "store/fact_lists.h"
#include "store/probes.h"
#include "store/suites.h"

namespace dwb {
namespace {

// One run of probes on one task, with what each of its episodes is expected to take.
struct WantedProbe
{
    Probe probe;
    QString taskId;
    std::optional<double> usd;
    std::optional<double> seconds;
};

Result<QList<Episode>> chosenParents(Database &database, const Run &run, const ProbeRequest &request)
{
    DWB_TRY(checkMeasurable(run));
    QList<Episode> episodes = DWB_TRY(listEpisodesOfRun(database, run.id));
    for (const QString &id : request.taskIds) {
        if (std::ranges::count(episodes, id, &Episode::taskId) == 0)
            return badInput(Tr::tr("The run has no task \"%1\"."), id);
    }
    for (const int repeat : request.repeats) {
        if (std::ranges::count(episodes, repeat, &Episode::repeat) == 0)
            return badInput(Tr::tr("The run has no repeat %1."), repeat);
    }
    episodes.removeIf([&](const Episode &episode) {
        const bool isOfTask = request.taskIds.isEmpty() || request.taskIds.contains(episode.taskId);
        const bool isOfRepeat = request.repeats.isEmpty() || request.repeats.contains(episode.repeat);
        return !isOfTask || !isOfRepeat || !episode.hasVerdict();
    });
    if (episodes.isEmpty())
        return badInput(Tr::tr("None of these episodes has a verdict yet."));
    return episodes;
}

std::optional<double> spentIn(const QList<Event> &events)
{
    Tally tally;
    for (const Event &event : events)
        tally.add(event);
    tally.agentSpend += tally.userSpend;
    return tally.agentSpend.total();
}

// A fork is expected to cost what its parent did after the reply.
Result<QList<WantedProbe>> forksOf(Database &database, const Run &run, const Episode &parent,
                                   const QList<int> &turns)
{
    const QList<Event> events = DWB_TRY(loadEvents(database, parent.attemptId.value_or(0)));
    QList<WantedProbe> wanted;
    int turn = 0;
    bool isTreeWhole = true;
    for (qsizetype index = 0; index < events.size(); ++index) {
        turn += std::holds_alternative<event::AgentMessage>(events[index]) ? 1 : 0;
        if (const auto *patch = std::get_if<event::Patch>(&events[index]))
            isTreeWhole = !patch->oversized && patch->leftOut.isEmpty();
        const auto *answer = std::get_if<event::UserMessage>(&events[index]);
        // Work that was accepted would have stood just the same without a word.
        const bool couldMatter = answer != nullptr && answer->isReply() && answer->review != Review::Accept;
        if (!couldMatter || !isTreeWhole || !(turns.isEmpty() || turns.contains(turn)))
            continue;
        for (const bool isWithheld : {false, true})
            wanted.append({{ProbeKind::Worth, run.key, parent.repeat, turn, isWithheld},
                           parent.taskId,
                           spentIn(events.sliced(index)),
                           parent.seconds});
    }
    return wanted;
}

// Each is expected to cost what the parent did.
Result<QList<WantedProbe>> knockOutsOf(Database &database, const Run &run, const Episode &parent,
                                       const FactList &ledger, int version)
{
    const std::optional<double> usd = spentIn(DWB_TRY(loadEvents(database, parent.attemptId.value_or(0))));
    QList<WantedProbe> wanted;
    for (int fact = 0; fact <= ledger.facts.size(); ++fact)
        wanted.append({{.kind = ProbeKind::KnockOut, .parentKey = run.key, .fact = fact, .ledger = version},
                       parent.taskId,
                       usd,
                       parent.seconds});
    return wanted;
}

// The parent's run, as the experiment of its probes would plan it, with what this probe changes.
Run runOfProbe(Run run, const QString &experimentName, const Probe &probe)
{
    run.provenance["probe"] = toJson(probe);
    if (probe.kind == ProbeKind::Worth) {
        const QString reply = nameOf(probe.isWithheld ? ForkReply::Withheld : ForkReply::Same);
        run.name = withArgs("%1/repeat-%2/turn-%3/%4", experimentName, probe.repeat, probe.turn, reply);
        run.provenance["fork"] = QJsonObject{{"turn", probe.turn}, {"reply", reply}};
        return run;
    }
    QJsonObject settings = run.provenance["user_settings"].toObject();
    settings[withoutFactAxis] = QString::number(probe.fact);
    run.provenance["user_settings"] = settings;
    const QString knowledge = probe.fact == 0 ? "all-facts" : withArgs("without-%1", probe.fact);
    run.name = withArgs("%1/ledger-%2/%3", experimentName, probe.ledger, knowledge);
    return run;
}

class ProbePlanner
{
public:
    ProbePlanner(Database &database, ProbeRequest request)
        : m_database(database), m_request(std::move(request))
    {
    }

    Result<ProbePlan> plan()
    {
        m_parent = DWB_TRY(loadRun(m_database, m_request.runId));
        const QList<Episode> parents = DWB_TRY(chosenParents(m_database, m_parent, m_request));
        m_suite = DWB_TRY(loadSuiteOf(m_database, m_parent.experimentId));
        m_tasks = DWB_TRY(loadTasks(m_database, m_suite.id));
        m_prompts = DWB_TRY(loadPrompts(m_database, m_parent.experimentId));
        DWB_TRY(findExperimentToExtend());
        DWB_TRY(m_request.kind == ProbeKind::Worth ? wantForks(parents) : wantKnockOuts(parents));

        ProbePlan planned{.plan = DWB_TRY(planOfWanted())};
        planned.subjects = static_cast<int>(std::ranges::count_if(
            m_wanted, [](const WantedProbe &one) { return one.probe.isWithheld || one.probe.fact > 0; }));
        planned.forecast = forecastOfWanted();
        planned.forecast.precedents = parents.size();
        warnOfDropped(planned.plan);
        const QString warning = DWB_TRY(budgetWarning(m_database, planned.plan, planned.forecast));
        if (planned.forecast.usd > 0 && !warning.isEmpty())
            planned.plan.warnings << warning;
        return planned;
    }

private:
    Result<void> wantForks(const QList<Episode> &parents)
    {
        DWB_TRY(checkForkable(m_parent));
        m_ledgers = frozenLedgersIn(m_prompts);
        for (const Episode &parent : parents)
            m_wanted << DWB_TRY(forksOf(m_database, m_parent, parent, m_request.turns));
        if (m_wanted.isEmpty())
            return badInput(
                Tr::tr("There is no reply to measure: no chosen turn got one, other than an acceptance."));
        return {};
    }

    Result<void> wantKnockOuts(const QList<Episode> &parents)
    {
        if (userSetupOf(m_parent).maxTurns == 0)
            return badInput(Tr::tr("The user of \"%1\" never answers, so no fact can matter."),
                            m_parent.name);
        const QHash<QString, FactList> current = DWB_TRY(loadFactLists(m_database));
        for (const Task &task : std::as_const(m_tasks)) {
            const auto parent = std::ranges::find(parents, task.id, &Episode::taskId);
            FactList ledger = current.value(factListKeyOf(task.issue));
            if (parent == parents.end() || ledger.facts.isEmpty())
                continue;
            ledger.falseBeliefs = frozenLedgerOf(m_prompts, task.issue).value_or(FactList()).falseBeliefs;
            const int version = frozenVersionOf(m_ledgers, task.issue, ledger.facts);
            if (!frozenLedgerOf(m_ledgers, task.issue, version))
                freezeLedger(m_ledgers, task.issue, ledger, version);
            m_wanted << DWB_TRY(knockOutsOf(m_database, m_parent, *parent, ledger, version));
        }
        if (m_wanted.isEmpty())
            return badInput(Tr::tr("None of these tasks has a fact to knock out. Draft their ledgers with "
                                   "Facts on the Tasks page, or dwb facts draft."));
        return {};
    }

    Result<void> findExperimentToExtend()
    {
        for (const Run &run : DWB_TRY(listProbeRuns(m_database, m_parent))) {
            if (fromJson<Probe>(run.provenance["probe"]).kind == m_request.kind)
                m_existing.id = run.experimentId;
        }
        if (m_existing.id == 0)
            return {};
        m_existing = DWB_TRY(loadExperiment(m_database, m_existing.id));
        m_ledgers = frozenLedgersIn(DWB_TRY(loadPrompts(m_database, m_existing.id)));
        for (const Run &run : DWB_TRY(listRuns(m_database, m_existing.id)))
            m_earlier.emplaceBack(run, DWB_TRY(listEpisodesOfRun(m_database, run.id)));
        return {};
    }

    Result<QString> experimentName() const
    {
        if (m_existing.id != 0)
            return m_existing.name;
        for (int number = 1;; ++number) {
            QString name = withArgs("%1-%2-%3", m_parent.experimentName, nameOf(m_request.kind), number);
            if (!DWB_TRY(findExperiment(m_database, name)))
                return name;
        }
    }

    Result<Plan> planOfWanted() const
    {
        std::optional<Experiment> stored;
        if (m_existing.id != 0)
            stored = DWB_TRY(loadDefinition(m_database, m_existing.id));
        QStringList taskIds = stored.value_or(Experiment()).tasks;
        for (const WantedProbe &one : m_wanted)
            taskIds << one.taskId;
        taskIds.removeDuplicates();

        Experiment experiment =
            narrowedTo(DWB_TRY(loadDefinition(m_database, m_parent.experimentId)), m_parent, taskIds);
        experiment.name = DWB_TRY(experimentName());
        experiment.repeats = m_request.times;
        experiment.judge = {};
        experiment.cluster.reset();
        if (stored) {
            experiment.workers = stored->workers;
            experiment.limits.totalUsd = stored->limits.totalUsd;
        }
        if (m_request.kind == ProbeKind::KnockOut)
            experiment.userSettings[factShareAxis] = {{"1"}};
        const Experiment valid = DWB_TRY(checked(m_request.adjustment.appliedTo(experiment)));

        Plan plan = DWB_TRY(makePlan(valid, m_suite, m_tasks, m_prompts));
        plan.prompts.files.insert(m_ledgers.files);
        plan.storedDefinition = stored;
        const Run usual = plan.runs.takeFirst();
        plan.runs = DWB_TRY(listRuns(m_database, m_existing.id));
        plan.storedSandbox = plan.runs.value(0).provenance.value("sandbox").toString();
        for (const WantedProbe &one : m_wanted) {
            const Run run = runOfProbe(usual, experiment.name, one.probe);
            plan.tasksOfProbe[run.name] << one.taskId;
            if (std::ranges::count(plan.runs, run.name, &Run::name) == 0)
                plan.runs << run;
        }
        return plan;
    }

    Forecast forecastOfWanted() const
    {
        QHash<QString, int> done; // By probe and task.
        for (const auto &[run, episodes] : m_earlier) {
            const QString probe = jsonText(run.provenance["probe"].toObject());
            for (const Episode &episode : episodes)
                done[probe + episode.taskId] +=
                    episode.hasVerdict() && episode.repeat <= m_request.times ? 1 : 0;
        }
        const auto add = [](std::optional<double> &sum, std::optional<double> each, int count) {
            if (count > 0)
                sum = sum && each ? std::optional(*sum + *each * count) : std::nullopt;
        };
        Forecast forecast{.usd = 0, .workerSeconds = 0};
        for (const WantedProbe &one : m_wanted) {
            const int left = m_request.times - done.value(jsonText(toJson(one.probe)) + one.taskId);
            forecast.episodes += left;
            add(forecast.usd, one.usd, left);
            add(forecast.workerSeconds, one.seconds, left);
        }
        return forecast;
    }

    // Storing the plan drops what an earlier request left unstarted, so that `resume` never pays for it.
    void warnOfDropped(Plan &plan) const
    {
        int dropped = 0;
        for (const auto &[run, episodes] : m_earlier) {
            for (const Episode &episode : episodes) {
                if (!episode.attemptId && plan.isLeftOver(run.name, episode.taskId, episode.repeat))
                    ++dropped;
            }
        }
        if (dropped > 0)
            plan.warnings << Tr::tr("This takes the place of an earlier request, and drops its %n unstarted "
                                    "episode(s). Make that request again to finish it.",
                                    nullptr, dropped);
    }

    Database &m_database;
    ProbeRequest m_request;
    Run m_parent;
    Suite m_suite;
    QList<Task> m_tasks;
    Prompts m_prompts;
    Prompts m_ledgers;
    QList<WantedProbe> m_wanted;
    ExperimentRecord m_existing;                     // Its id is zero if there is none.
    QList<std::pair<Run, QList<Episode>>> m_earlier; // What that experiment holds.
};

} // namespace

Result<void> checkMeasurable(const Run &run)
{
    if (run.isImported || !hasSimulatedUser(run) || run.isFork() || run.isProbe())
        return badInput(Tr::tr("\"%1\" cannot be measured. That takes a run that was launched here, with a "
                               "simulated user, and is no fork."),
                        run.name);
    return {};
}

Result<ProbePlan> planProbes(const Workspace &workspace, const ProbeRequest &request)
{
    constexpr int mostTimes = 1000;
    if (request.times < 1 || request.times > mostTimes)
        return badInput(Tr::tr("Each side can be run from 1 to %1 times."), mostTimes);
    const auto database = DWB_TRY(workspace.reader());
    return ProbePlanner(*database, request).plan();
}

QString describe(const ProbePlan &planned, ProbeKind kind)
{
    const QString subjects = kind == ProbeKind::Worth
                                 ? Tr::tr("%n reply(s) to measure.", nullptr, planned.subjects)
                                 : Tr::tr("%n fact(s) to knock out.", nullptr, planned.subjects);
    QStringList sentences{subjects};
    if (planned.forecast.episodes > 0)
        sentences << Tr::tr("That takes %n more episode(s).", nullptr,
                            static_cast<int>(planned.forecast.episodes));
    sentences << describe(planned.forecast, planned.plan.experiment.workers);
    return sentences.join(' ');
}

} // namespace dwb
