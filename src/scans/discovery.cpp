#include "scans/discovery.h"

#include "formats/experiment/prompt_folder.h"
#include "scans/catalogue.h"
#include "scans/running.h"

#include "store/side_calls.h"

namespace dwb {
namespace {

constexpr QLatin1String usualFocus("how the agent worked with its user, and what helped or hindered it");

Result<void> checkComplete(const DriveResult &result)
{
    if (result.status == DriveResult::Status::Complete)
        return {};
    return fail(result.status == DriveResult::Status::Paused ? ErrorKind::Cancelled : ErrorKind::Failed,
                Tr::tr("%1 The descriptions so far are kept. Search again to go on."), result.reason.text());
}

Scan scanOfProposal(const Scan &focused, const QString &proposal)
{
    Scan scan = focused;
    scan.question = withArgs("Which category fits this record best, as to %1?", focused.question);
    scan.answers = AnswerKind::Categories;
    for (const QString &line : proposal.split('\n'))
        scan.categories << ScanCategory::fromText(line);
    // Without it, a model would have to force every episode into one of the others.
    if (!scan.choices().contains("other"))
        scan.categories << ScanCategory{"other", "none of these"};
    return scan;
}

class PatternSearch
{
public:
    PatternSearch(Workspace &workspace, const Watcher &watcher, const Cancellation &cancellation)
        : m_workspace(workspace), m_watcher(watcher), m_cancellation(cancellation)
    {
    }

    Result<void> prepare(Database &database, const ScanRequest &request)
    {
        Scan focused{.name = request.scan.name,
                     .question = request.scan.question.simplified(),
                     .parts = request.scan.parts,
                     .outputCharacters = request.scan.outputCharacters};
        if (focused.question.isEmpty())
            focused.question = usualFocus;
        m_batch = {DWB_TRY(scannerFor(m_workspace, database, focused, request.endpoint)), request};
        // Otherwise a search that has failed would fail again without asking.
        m_batch.request.retriesMissing = true;
        m_batch.scanner.prompts = DWB_TRY(readPrompts(m_workspace.promptFolder()));
        m_chosen = DWB_TRY(loadChosenEpisodes(m_workspace, database, request.choice));
        if (m_chosen.episodes.size() < 2)
            return badInput(Tr::tr("Patterns need at least two episodes that have ended."));
        m_drawn = DWB_TRY(
            drawForTrial(database, focused, m_chosen, request.trialSize.value_or(usualDiscoverySize)));
        m_access = DWB_TRY(unlockForScan(m_batch.scanner, request, m_cancellation));
        discovery.warnings = privacyWarningsOf(m_chosen);
        for (const Episode &episode : std::as_const(m_drawn))
            discovery.episodes.append({episode.id, m_chosen.runs[episode.runId].name, episode.taskId});
        return {};
    }

    Result<void> describeEach()
    {
        std::mutex mutex;
        m_batch.episodes = m_drawn;
        m_batch.activity = Tr::tr("Describing each episode");
        m_batch.job = [&](const ScanAsker &asker, const Episode &episode) -> Result<void> {
            const Scan &focused = asker.scanner.scan;
            const Run run = m_chosen.runs.value(episode.runId);
            const ScanRecord record = DWB_TRY(loadScanRecord(asker.database, focused, run, episode));
            const ScanAnswer answer =
                DWB_TRY(asker.ask(episode, askForDescription(asker.scanner, record, focused.question)));
            const std::scoped_lock lock(mutex);
            std::ranges::find(discovery.episodes, episode.id, &DescribedEpisode::episodeId)->description =
                answer;
            return {};
        };
        return runBatch();
    }

    Result<void> propose()
    {
        QStringList sentences;
        QString problem;
        for (const DescribedEpisode &episode : std::as_const(discovery.episodes)) {
            if (episode.description.isAnswered())
                sentences << episode.description.value;
            else
                problem = episode.description.reasoning;
        }
        if (sentences.size() < 2)
            return fail(ErrorKind::Failed, Tr::tr("Too few episodes could be described. %1"), problem);
        if (const auto left = static_cast<int>(m_drawn.size() - sentences.size()))
            discovery.warnings
                << Tr::tr("%n episode(s) could not be described. %1", nullptr, left).arg(problem);

        // Every call belongs to an episode, so this one is put down to the first.
        ScanAnswer proposal;
        m_batch.episodes = m_drawn.first(1);
        m_batch.activity = Tr::tr("Proposing categories");
        m_batch.job = [&](const ScanAsker &asker, const Episode &episode) -> Result<void> {
            proposal = DWB_TRY(
                asker.ask(episode, askForCategories(asker.scanner, sentences, asker.scanner.scan.question)));
            return {};
        };
        DWB_TRY(runBatch());
        if (!proposal.isAnswered())
            return fail(ErrorKind::Failed, Tr::tr("The model proposed no usable categories. %1"),
                        proposal.reasoning);
        discovery.scan = scanOfProposal(m_batch.scanner.scan, proposal.value);
        return {};
    }

    QString scannerKey() const { return m_batch.scanner.key; }

    Discovery discovery;

private:
    Result<void> runBatch()
    {
        return runPaidBatch(m_workspace, m_batch, m_access, m_watcher, m_cancellation)
            .and_then(checkComplete);
    }

    Workspace &m_workspace;
    const Watcher &m_watcher;
    const Cancellation &m_cancellation;
    ChosenEpisodes m_chosen;
    QList<Episode> m_drawn;
    PaidBatch m_batch;
    EndpointAccess m_access;
};

} // namespace

Result<Discovery> findPatterns(Workspace &workspace, const ScanRequest &request, const Watcher &watcher,
                               const Cancellation &cancellation)
{
    if (const int size = request.trialSize.value_or(usualDiscoverySize);
        size < 2 || size > largestDiscoverySize)
        return badInput(Tr::tr("A search for patterns describes from 2 to %1 episodes."),
                        largestDiscoverySize);
    const auto database = DWB_TRY(workspace.reader());
    PatternSearch search(workspace, watcher, cancellation);
    DWB_TRY(search.prepare(*database, request));
    DWB_TRY(search.describeEach());
    DWB_TRY(search.propose());
    search.discovery.spent = DWB_TRY(loadScannerCalls(*database, search.scannerKey())).spend;
    return search.discovery;
}

} // namespace dwb
