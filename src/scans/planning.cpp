#include "scans/planning.h"

#include "base/text.h"
#include "reading/listing.h"
#include "scans/asker.h"
#include "scans/catalogue.h"
#include "store/episodes.h"
#include "store/scan_results.h"
#include "store/side_calls.h"

#include <future>

namespace dwb {
namespace {

// Stopping a scan early then leaves a fair sample, with the same tasks in every run.
void shuffleByTask(QList<Episode> &episodes)
{
    QHash<QString, quint64> places;
    for (const Episode &episode : std::as_const(episodes)) {
        if (!places.contains(episode.taskId))
            places[episode.taskId] = seededNumber(1, "scan:" + episode.taskId);
    }
    std::ranges::stable_sort(episodes, {},
                             [&](const Episode &episode) { return places.value(episode.taskId); });
}

struct UnaskedQuestions
{
    double calls = 0;
    double characters = 0;
};

Result<void> addUnasked(Database &database, const ScanPlan &plan, const Episode &episode,
                        UnaskedQuestions &unasked)
{
    const Scanner &scanner = plan.scanner;
    const ScanRecord record =
        DWB_TRY(loadScanRecord(database, scanner.scan, plan.chosen.runs[episode.runId], episode));
    if (record.lacking)
        return {};
    for (const ScanItem &item : record.items) {
        const ScanQuestion question = questionAbout(scanner, record, item);
        const auto earlier = DWB_TRY(findScanReply(database, episode.id, recipeOf(scanner, question)));
        if (earlier && (earlier->isAnswered() || !plan.request.retriesMissing))
            continue;
        unasked.calls += 1;
        unasked.characters += static_cast<double>(question.characters());
    }
    return {};
}

using EpisodesByRun = QList<QList<Episode>>;

Result<EpisodesByRun> listInTurn(Database &database, const QList<Run> &runs)
{
    EpisodesByRun episodes;
    for (const Run &run : runs)
        episodes << DWB_TRY(listEpisodesOfRun(database, run.id));
    return episodes;
}

// Listing would take a fifth of the time of a pattern's scan, so a second thread lists half of many runs.
Result<EpisodesByRun> listEpisodesOfRuns(Workspace &workspace, Database &database, const QList<Run> &runs)
{
    constexpr qsizetype mostForOneThread = 24;
    if (runs.size() <= mostForOneThread)
        return listInTurn(database, runs);
    const qsizetype half = runs.size() / 2;
    auto later = std::async(std::launch::async, [&]() -> Result<EpisodesByRun> {
        const auto reader = DWB_TRY(workspace.reader());
        return listInTurn(*reader, runs.sliced(half));
    });
    const EpisodesByRun earlier = DWB_TRY(listInTurn(database, runs.first(half)));
    return earlier + DWB_TRY(later.get());
}

} // namespace

Result<ChosenEpisodes> loadChosenEpisodes(Workspace &workspace, Database &database,
                                          const EpisodeChoice &choice)
{
    const FilterChoices choices = DWB_TRY(loadFilterChoices(database));
    const EpisodeFilter filter = DWB_TRY(filterOf(choice.query, choices, choice.scope));
    const QList<qint64> found = DWB_TRY(listWhole(workspace, database, filter, {}, choices));
    const QSet wanted(found.begin(), found.end());
    ChosenEpisodes chosen;
    chosen.episodes.reserve(found.size());
    const QList<Run> runs = runsWithin(filter, choices.runs);
    const EpisodesByRun episodes = DWB_TRY(listEpisodesOfRuns(workspace, database, runs));
    for (qsizetype index = 0; const Run &run : runs) {
        for (const Episode &episode : episodes[index++]) {
            if (!wanted.contains(episode.id))
                continue;
            if (!isScannable(episode)) {
                ++chosen.unfinished;
                continue;
            }
            chosen.episodes << episode;
            if (!chosen.runs.contains(run.id))
                chosen.runs[run.id] = run;
        }
    }
    return chosen;
}

Result<QList<Episode>> drawForTrial(Database &database, const Scan &scan, const ChosenEpisodes &chosen,
                                    int size)
{
    QMultiMap<quint64, const Episode *> shuffled;
    for (const Episode &episode : chosen.episodes) {
        const QString label =
            withArgs("trial:%1:%2#%3", chosen.runs[episode.runId].name, episode.taskId, episode.repeat);
        shuffled.insert(seededNumber(1, label), &episode);
    }
    QList<Episode> drawn;
    for (const Episode *episode : std::as_const(shuffled)) {
        if (drawn.size() >= size)
            break;
        const ScanRecord record =
            DWB_TRY(loadScanRecord(database, scan, chosen.runs[episode->runId], *episode));
        if (!record.lacking && !record.items.isEmpty())
            drawn << *episode;
    }
    if (drawn.isEmpty())
        return badInput(Tr::tr("None of these episodes has on record all that is to be read: %1."),
                        encodeJson(scan.parts).toVariant().toStringList().join(", "));
    return drawn;
}

QStringList privacyWarningsOf(const ChosenEpisodes &chosen)
{
    if (std::ranges::none_of(chosen.runs, &Run::isPersonal))
        return {};
    return {Tr::tr("Some of these are private conversations, which are sent to the model's endpoint.")};
}

Result<ScanPlan> planScan(Workspace &workspace, Database &database, const ScanRequest &request)
{
    ScanPlan plan{request};
    plan.scanner = DWB_TRY(scannerFor(workspace, database, request.scan, request.endpoint));
    plan.chosen = DWB_TRY(loadChosenEpisodes(workspace, database, request.choice));
    if (plan.chosen.episodes.isEmpty())
        return badInput(Tr::tr("No episode that has ended is among those chosen."));
    if (request.trialSize)
        plan.chosen.episodes = DWB_TRY(drawForTrial(database, request.scan, plan.chosen, *request.trialSize));
    else
        plan.warnings = DWB_TRY(warningsOfChange(database, plan.scanner));

    const QHash<qint64, ScanValue> done = DWB_TRY(loadScanValues(database, plan.scanner.id));
    plan.pending.reserve(plan.chosen.episodes.size());
    for (const Episode &episode : std::as_const(plan.chosen.episodes)) {
        const auto value = done.constFind(episode.id);
        if (value == done.cend() || (request.retriesMissing && value->missing))
            plan.pending << episode;
    }
    if (request.scan.isPattern())
        return plan;
    shuffleByTask(plan.pending);
    plan.spent = DWB_TRY(loadScannerCalls(database, plan.scanner.key)).spend;
    plan.warnings << privacyWarningsOf(plan.chosen);
    return plan;
}

Result<ScanForecast> forecastScan(Database &database, const ScanPlan &plan)
{
    constexpr qsizetype sampleSize = 200;
    constexpr double charactersPerToken = 3.5;
    constexpr double usualOutputTokens = 120;
    if (plan.scanner.scan.isPattern() || plan.pending.isEmpty())
        return ScanForecast{.usd = 0};
    // The pending episodes are in a random order.
    const QList<Episode> sample = plan.pending.mid(0, sampleSize);
    UnaskedQuestions unasked;
    for (const Episode &episode : sample)
        DWB_TRY(addUnasked(database, plan, episode, unasked));
    const double scale = static_cast<double>(plan.pending.size()) / static_cast<double>(sample.size());

    const ScannerCalls earlier = DWB_TRY(loadScannerCalls(database, plan.scanner.key));
    ScanForecast forecast{.calls = qRound64(scale * unasked.calls),
                          .isMeasured = earlier.meanOutputTokens.has_value()};
    if (const std::optional<Prices> prices = plan.scanner.endpoint.prices) {
        const double input = unasked.characters / charactersPerToken * prices->input;
        const double output =
            unasked.calls * earlier.meanOutputTokens.value_or(usualOutputTokens) * prices->output;
        forecast.usd = scale * (input + output) / 1e6;
    }
    return forecast;
}

QString describe(const ScanPlan &plan, const ScanForecast &forecast)
{
    const auto all = static_cast<int>(plan.chosen.episodes.size());
    if (plan.pending.isEmpty())
        return Tr::tr("%n episode(s), with none left to scan.", nullptr, all);
    QStringList sentences{Tr::tr("%1 of %n episode(s) to scan.", nullptr, all).arg(plan.pending.size())};
    const auto calls = static_cast<int>(forecast.calls);
    if (plan.scanner.scan.isPattern())
        sentences << Tr::tr("A pattern costs nothing.");
    else if (forecast.usd)
        sentences
            << Tr::tr("About %n call(s), for about %1.", nullptr, calls).arg(describe(Spend{*forecast.usd}));
    else
        sentences << Tr::tr("About %n call(s), at an unknown price.", nullptr, calls);
    if (calls > 0 && forecast.usd > 0 && !forecast.isMeasured)
        sentences << Tr::tr("A model that reasons at length costs more, which a trial shows.");
    if (plan.spent != Spend())
        sentences << Tr::tr("Spent so far: %1.").arg(describe(plan.spent));
    return sentences.join(' ');
}

} // namespace dwb
