#pragma once

#include "exchange/imports/joining.h"
#include "exchange/imports/run_import.h"
#include "formats/runs/reading.h"
#include "store/staging.h"

#include <deque>

namespace dwb {

// Stages each episode as it is read, and keeps only its claim in memory.
class StagedSources : public RunSink
{
public:
    explicit StagedSources(Staging &staging) : m_staging(staging) {}

    Result<void> add(const Source &source, const ImportedEpisode &episode) override;
    Result<Addition> prepare(const Source &source, const ImportedEpisode &episode) override;
    void warn(const QString &warning) override;
    void doubt(const Source &source, const std::function<QString()> &words) override;
    void withdraw(const QString &place) override;

    // One for each source, once all is on disk.
    Result<QList<Evidence>> finish();
    QStringList warnings() const;

private:
    struct Gathered
    {
        Source source;
        QString key;
        QMap<std::tuple<QString, int, QString>, Claim *> claims; // By task, repeat and trial.
        int replaced = 0;
        bool isWithdrawn = false;
    };

    Gathered &gatheredFor(const Source &source);
    Result<void> stage(const Source &source, Claim claim, const PackedEpisode &episode);

    Staging &m_staging;
    std::deque<Claim> m_claims; // Queued jobs point into it.
    std::deque<Gathered> m_gathered;
    QHash<QByteArray, Gathered *> m_bySource;
    Gathered *m_latest = nullptr;
    QHash<QByteArray, QStringList> m_doubts; // By source, as m_bySource is.
    QStringList m_warnings;
};

// Moves staged claims into the runs that they belong to, old or new. New runs are listed together under the
// title.
Result<RunImport> publish(Database &database, const QList<Evidence> &sources, const RunImportOptions &options,
                          const QString &title, const Watcher &watcher);

} // namespace dwb
