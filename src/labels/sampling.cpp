#include "labels/sampling.h"

#include "base/text.h"
#include "formats/experiment/prompt_folder.h"
#include "reading/queries.h"
#include "scans/catalogue.h"
#include "store/episodes.h"
#include "store/labels.h"

namespace dwb {
namespace {

struct Candidate
{
    quint64 order = 0;
    QList<SampleItem> items;
};

QString labelOfEpisode(const Episode &episode)
{
    return withArgs("%1#%2", episode.taskId, episode.repeat);
}

// The episodes of the run that the sample could take, in the order in which it does.
Result<QList<Episode>> inOrderOfDraw(Database &database, const Run &run, const Sample &sample)
{
    const bool audits = sample.kind == SampleKind::Audit;
    const QMap<QString, QString> issues =
        audits ? DWB_TRY(issuesOf(database, run)) : QMap<QString, QString>();
    const std::optional<Scan> scan = sample.scan();
    // Each version of a scan has a draw of its own, which owes nothing to the labels that it was tuned on.
    const QString draw = scan ? withArgs("sample of %1:", scan->id()) : "sample:";
    QMultiMap<quint64, Episode> shuffled;
    for (const Episode &episode : DWB_TRY(listEpisodesOfRun(database, run.id))) {
        const bool isFit = scan ? isScannable(episode)
                                : episode.hasWholeDialogue() && (!audits || issues.contains(episode.taskId));
        if (isFit)
            shuffled.insert(seededNumber(sample.seed, draw + labelOfEpisode(episode)), episode);
    }
    return shuffled.values();
}

// It is empty if the episode has nothing to rate.
Result<QList<SampleItem>> itemsToRate(Database &database, const Sample &sample, const Run &run,
                                      const Episode &episode)
{
    const qint64 attemptId = episode.attemptId.value_or(0);
    QList<SampleItem> items;
    if (const std::optional<Scan> scan = sample.scan()) {
        const ScanRecord record = DWB_TRY(loadScanRecord(database, *scan, run, episode));
        for (int item = 1; !record.lacking && item <= record.items.size(); ++item)
            items.append({attemptId, scan->unit == ScanUnit::Episode ? 0 : item});
        return items;
    }
    const bool audits = sample.kind == SampleKind::Audit;
    const Dialogue dialogue = dialogueOf(DWB_TRY(loadMessages(database, attemptId)), {});
    for (int reply = 1; audits && reply <= dialogue.count(Utterance::Kind::Reply); ++reply)
        items.append({attemptId, reply});
    if (!audits && dialogue.agentSpoke())
        items.append({attemptId, 0});
    return items;
}

Result<QList<Candidate>> drawFrom(Database &database, const Run &run, const Sample &sample)
{
    QList<Candidate> drawn;
    const QList<Episode> episodes = DWB_TRY(inOrderOfDraw(database, run, sample));
    for (const Episode &episode : episodes) {
        if (drawn.size() == sample.perRun)
            break;
        const QList<SampleItem> items = DWB_TRY(itemsToRate(database, sample, run, episode));
        if (!items.isEmpty())
            drawn.append(
                {seededNumber(sample.seed, withArgs("order:%1:%2", run.name, labelOfEpisode(episode))),
                 items});
    }
    return drawn;
}

// The texts that its raters are to go by.
Result<Prompts> guidanceFor(Workspace &workspace, Database &database, const QString &scanName)
{
    if (scanName.isEmpty())
        return DWB_TRY(readPrompts(workspace.promptFolder())).within({"rubrics"});
    const Scanner scanner = DWB_TRY(findScan(database, scanName));
    if (scanner.id == 0)
        DWB_TRY(saveScan(workspace, scanner.scan));
    return Prompts{{{Sample::scanPath, jsonText(toJson(scanner.scan))}}};
}

QString whyNothingToRate(SampleKind kind)
{
    if (kind == SampleKind::Scan)
        return Tr::tr("None of these runs has an episode with all that the scan reads.");
    return kind == SampleKind::Audit
               ? Tr::tr("None of these runs has a reply of the user on a task whose issue is here.")
               : Tr::tr("None of these runs has a finished dialogue in which the agent spoke.");
}

} // namespace

Result<DrawnSample> drawSample(Workspace &workspace, Sample sample, const QList<qint64> &runIds,
                               const QString &scanName)
{
    sample.name = sample.name.simplified();
    if (sample.name.isEmpty())
        return badInput(Tr::tr("The sample needs a name."));
    if (sample.perRun < 1)
        return badInput(Tr::tr("A sample needs at least one dialogue of each run."));
    sample.key = newKey();
    const auto reader = DWB_TRY(workspace.reader());
    sample.rubrics = DWB_TRY(guidanceFor(workspace, *reader, scanName));
    if (!scanName.isEmpty())
        sample.kind = SampleKind::Scan;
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
        return badInput(whyNothingToRate(sample.kind));
    std::ranges::sort(all, {}, &Candidate::order);
    for (const Candidate &candidate : std::as_const(all))
        drawn.items << candidate.items;
    DWB_TRY(workspace.write([&](Database &database) -> Result<void> {
        drawn.sample.id = DWB_TRY(insertSample(database, sample));
        return insertSampleItems(database, drawn.sample.id, drawn.items);
    }));
    return drawn;
}

Result<bool> isStillRandom(Database &database, const Sample &sample, const Run &run)
{
    QSet<qint64> drawn;
    for (const SampleItem &item : DWB_TRY(listSampleItems(database, sample.id)))
        drawn << item.attemptId;
    const auto isDrawn = [&](const Episode &episode) {
        return drawn.contains(episode.attemptId.value_or(0));
    };
    QList<Episode> episodes = DWB_TRY(inOrderOfDraw(database, run, sample));
    while (!episodes.isEmpty() && !isDrawn(episodes.last()))
        episodes.removeLast();
    for (const Episode &episode : std::as_const(episodes)) {
        if (!isDrawn(episode) && !DWB_TRY(itemsToRate(database, sample, run, episode)).isEmpty())
            return false;
    }
    return true;
}

Result<ScanRecord> loadBlindRecord(Database &database, const Scan &scan, qint64 attemptId)
{
    const auto origin = DWB_TRY(loadOrigin(database, attemptId));
    Episode episode = DWB_TRY(loadEpisode(database, origin.episodeId));
    // An import may have given the episode another dialogue since the sample was drawn.
    episode.attemptId = attemptId;
    const Run run = DWB_TRY(loadRun(database, episode.runId));
    return loadScanRecord(database, scan, run, episode);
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
