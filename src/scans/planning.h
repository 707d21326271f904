#pragma once

#include "core/scanner.h"
#include "reading/query_filter.h"

namespace dwb {

// The episodes that a query finds within a selection of runs and tasks.
struct EpisodeChoice
{
    QueryScope scope;
    QString query;
};

struct ChosenEpisodes
{
    QList<Episode> episodes; // Only those that have ended.
    QHash<qint64, Run> runs;
    int unfinished = 0;
};

Result<ChosenEpisodes> loadChosenEpisodes(Workspace &workspace, Database &database,
                                          const EpisodeChoice &choice);

inline constexpr int scanTrialSize = 20;

struct ScanRequest
{
    Scan scan;
    std::optional<Endpoint> endpoint; // Without one, the model that the scan had last.
    EpisodeChoice choice;
    // It reads only so many episodes, drawn at random, and the version that counts stays as it is.
    std::optional<int> trialSize;
    bool retriesMissing = false;
    int workers = 4;
    std::optional<double>
        totalUsd; // For all that this version costs with this model, earlier calls included.
};

struct ScanPlan
{
    ScanRequest request;
    Scanner scanner;
    ChosenEpisodes chosen;
    QList<Episode> pending;
    Spend spent;
    QStringList warnings;
};

// It calls no model and stores nothing. A question without a model can be planned, but not run.
Result<ScanPlan> planScan(Workspace &workspace, Database &database, const ScanRequest &request);

// The same few for the same selection, whatever the scan, and only such as have something to answer.
Result<QList<Episode>> drawForTrial(Database &database, const Scan &scan, const ChosenEpisodes &chosen,
                                    int size);
// A warning if a model is to be sent somebody's own conversations.
QStringList privacyWarningsOf(const ChosenEpisodes &chosen);

struct ScanForecast
{
    qint64 calls = 0;
    std::optional<double> usd; // Unknown without prices.
    bool isMeasured = false;   // It goes by the tokens that this scanner's calls have taken so far.
};

// What is left to do, going by a sample of the pending episodes.
Result<ScanForecast> forecastScan(Database &database, const ScanPlan &plan);
// "480 of 500 episodes are still to scan: about 480 calls, for about $0.62."
QString describe(const ScanPlan &plan, const ScanForecast &forecast);

} // namespace dwb
