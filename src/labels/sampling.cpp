#include "labels/sampling.h"

#include "base/text.h"
#include "formats/experiment/prompt_folder.h"
#include "reading/queries.h"
#include "store/episodes.h"
#include "store/labels.h"

namespace dwb {
namespace {

struct Candidate
{
    quint64 order = 0;
    QList<SampleItem> items;
};

Result<QList<Candidate>> drawFrom(Database &database, const Run &run, const Sample &sample)
{
    const bool audits = sample.kind == SampleKind::Audit;
    const QMap<QString, QString> issues =
        audits ? DWB_TRY(issuesOf(database, run)) : QMap<QString, QString>();
    QList<Episode> episodes = DWB_TRY(listEpisodesOfRun(database, run.id));
    episodes.removeIf([&](const Episode &episode) {
        return !episode.hasWholeDialogue() || (audits && !issues.contains(episode.taskId));
    });
    const auto labelOf = [](const Episode &episode) {
        return withArgs("%1#%2", episode.taskId, episode.repeat);
    };
    QMultiMap<quint64, Episode> shuffled;
    for (const Episode &episode : std::as_const(episodes))
        shuffled.insert(seededNumber(sample.seed, "sample:" + labelOf(episode)), episode);

    QList<Candidate> drawn;
    for (const Episode &episode : std::as_const(shuffled)) {
        if (drawn.size() == sample.perRun)
            break;
        const qint64 attemptId = episode.attemptId.value_or(0);
        const Dialogue dialogue = dialogueOf(DWB_TRY(loadMessages(database, attemptId)), {});
        Candidate candidate{seededNumber(sample.seed, withArgs("order:%1:%2", run.name, labelOf(episode)))};
        for (int reply = 1; audits && reply <= dialogue.count(Utterance::Kind::Reply); ++reply)
            candidate.items.append({attemptId, reply});
        if (!audits && dialogue.agentSpoke())
            candidate.items.append({attemptId, 0});
        if (!candidate.items.isEmpty())
            drawn << candidate;
    }
    return drawn;
}

} // namespace

Result<DrawnSample> drawSample(Workspace &workspace, Sample sample, const QList<qint64> &runIds)
{
    sample.name = sample.name.simplified();
    if (sample.name.isEmpty())
        return badInput(Tr::tr("The sample needs a name."));
    if (sample.perRun < 1)
        return badInput(Tr::tr("A sample needs at least one dialogue of each run."));
    sample.key = newKey();
    sample.rubrics = DWB_TRY(readPrompts(workspace.promptFolder())).within({"rubrics"});
    const auto reader = DWB_TRY(workspace.reader());
    DrawnSample drawn{sample};
    QList<Candidate> all;
    for (const qint64 id : runIds) {
        const Run run = DWB_TRY(loadRun(*reader, id));
        const QList<Candidate> ofRun = DWB_TRY(drawFrom(*reader, run, sample));
        if (ofRun.size() < sample.perRun)
            drawn.warnings << Tr::tr("%1 has only %n dialogue(s) to rate.", nullptr,
                                     static_cast<int>(ofRun.size()))
                                  .arg(run.name);
        all << ofRun;
    }
    if (all.isEmpty())
        return badInput(
            sample.kind == SampleKind::Audit
                ? Tr::tr("None of these runs has a reply of the user on a task whose issue is here.")
                : Tr::tr("None of these runs has a finished dialogue in which the agent spoke."));
    std::ranges::sort(all, {}, &Candidate::order);
    for (const Candidate &candidate : std::as_const(all))
        drawn.items << candidate.items;
    DWB_TRY(workspace.write([&](Database &database) -> Result<void> {
        drawn.sample.id = DWB_TRY(insertSample(database, sample));
        return insertSampleItems(database, drawn.sample.id, drawn.items);
    }));
    return drawn;
}

Result<BlindDialogue> loadBlindDialogue(Database &database, qint64 attemptId)
{
    const auto origin = DWB_TRY(loadOrigin(database, attemptId));
    const Episode episode = DWB_TRY(loadEpisode(database, origin.episodeId));
    const Run run = DWB_TRY(loadRun(database, episode.runId));
    BlindDialogue blind{dialogueOf(DWB_TRY(loadMessages(database, attemptId)), run.modelId())};
    blind.issue = DWB_TRY(issuesOf(database, run)).value(episode.taskId);
    return blind;
}

Result<void> storeLabel(Workspace &workspace, Label label)
{
    return workspace.write([&](Database &database) -> Result<void> {
        label.rater = DWB_TRY(knownRater(database, label.rater));
        return appendLabel(database, label);
    });
}

} // namespace dwb
