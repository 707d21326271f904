#include "exchange/sharing/run_export.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "base/text.h"
#include "exchange/sharing/draft_folder.h"
#include "formats/csv.h"
#include "formats/input/records.h"
#include "formats/runs/atif.h"
#include "formats/runs/plain.h"
#include "formats/runs/run_files.h"
#include "reading/episode_fields.h"
#include "reading/score_wording.h"
#include "reading/wording.h"
#include "store/imported_episodes.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>

namespace dwb {
namespace {

// Any text as one name in a folder. Different texts get different names.
QString asFileName(const QString &text)
{
    constexpr qsizetype longest = 150;
    QString name = QString::fromLatin1(QUrl::toPercentEncoding(text));
    if (name.startsWith('.'))
        name.replace(0, 1, "%2E");
    return name.size() <= longest ? name : name.left(longest) + '-' + sha256(text.toUtf8()).left(12);
}

class Exporter
{
public:
    Exporter(Database &database, const QList<RunOverview> &runs, const ExportRequest &request,
             const Watcher &watcher)
        : m_database(database), m_runs(runs), m_request(request), m_watcher(watcher)
    {
        for (const RunOverview &run : runs)
            m_total += run.episodes.size();
    }

    Result<Export> plain(bool asCsv)
    {
        QHash<QString, QString> judges;
        for (const RunOverview &overview : m_runs) {
            if (!overview.judgeName.isEmpty())
                judges[overview.run.name] = overview.judgeName;
        }
        const QList<Measure> further = measuresFor(Measure::InExports, {});
        QStringList columns = plainColumns(scalesOfRuns(m_runs));
        for (const Measure &measure : further)
            columns << measure.key;
        if (!judges.isEmpty())
            columns << "judge";
        const auto lineOf = [&](const Source &run, const ImportedEpisode &whole, const Episode &episode) {
            QJsonObject row = toPlainRow(run, whole);
            if (episode.isSkipped())
                row["state"] = nameOf(episode.state);
            for (const Measure &measure : further)
                row[measure.key] = jsonOfMeasure(measure, episode);
            if (judges.contains(run.label) && !episode.scales.isEmpty())
                row["judge"] = judges[run.label];
            return asCsv ? csvLine(columns, row) : compactJson(row) + '\n';
        };
        return writeLines(asCsv ? toCsv(columns, {}) : QByteArray(), {}, lineOf);
    }

    Result<Export> predictions()
    {
        if (m_runs.size() > 1)
            return badInput(Tr::tr("A file of predictions holds one run."));
        const QList<Episode> &episodes = m_runs.first().episodes;
        const int repeat = m_request.repeat.value_or(
            episodes.isEmpty() ? 1 : std::ranges::min(episodes, {}, &Episode::repeat).repeat);
        const auto inRepeat = static_cast<int>(std::ranges::count(episodes, repeat, &Episode::repeat));
        const auto isWanted = [&](const Episode &episode) {
            return episode.repeat == repeat && episode.hasSubmission();
        };
        if (std::ranges::none_of(episodes, isWanted))
            return badInput(Tr::tr("No patch is known for repeat %1 of \"%2\"."), repeat,
                            m_runs.first().run.name);
        m_isWanted = isWanted;
        // The harness goes by the file's ending.
        const bool asList = m_request.path.endsWith(".json");
        Export done = DWB_TRY(writeLines(
            asList ? "[\n" : "", asList ? "]\n" : "",
            [&](const Source &run, const ImportedEpisode &episode, const Episode &) -> QByteArray {
                const QJsonObject row{{"instance_id", episode.taskId},
                                      {"model_name_or_path", run.model.isEmpty() ? run.label : run.model},
                                      {"model_patch", episode.patch.value_or(QString())}};
                return (asList && m_written > 0 ? "," : "") + compactJson(row) + '\n';
            }));
        if (done.episodes < inRepeat)
            done.warnings << Tr::tr("Left out %n episode(s) with no submitted patch.", nullptr,
                                    inRepeat - done.episodes);
        if (inRepeat < episodes.size() && !m_request.repeat)
            done.warnings
                << Tr::tr("The run has repeats, and these are the patches of repeat %1.").arg(repeat);
        if (!asList && !m_request.path.endsWith(".jsonl"))
            done.warnings << Tr::tr("SWE-bench's harness reads only files that end in .jsonl or .json.");
        return done;
    }

    Result<Export> atif()
    {
        m_isWanted = std::not_fn(&Episode::isSkipped);
        m_eventKinds.clear();
        if (m_total != 1 || !m_request.path.endsWith(".json"))
            return atifFolder();
        DWB_TRY(forEachEpisode([&](const Source &run, const ImportedEpisode &episode, const Episode &) {
            return writeFile(m_request.path, QJsonDocument(toAtif(run, episode)).toJson());
        }));
        return Export{m_written};
    }

private:
    Result<Export> atifFolder()
    {
        const DraftFolder draft = DWB_TRY(DraftFolder::make(m_request.path));
        DWB_TRY(forEachEpisode(
            [&](const Source &run, const ImportedEpisode &episode, const Episode &) -> Result<void> {
                const QString folder = m_runs.size() > 1 ? asFileName(run.label) + '/' : QString();
                const QString name = withArgs("%1%2.%3.trajectory.json", folder, asFileName(episode.taskId),
                                              episode.repeat.value_or(1));
                const QString place = QDir(m_request.path).filePath(name);
                const Json there = readDocument(place).value_or(Json());
                if (there.isObject() && there["extra"][atifExtension]["run"].toString() != run.label)
                    return badInput(Tr::tr("%1 is another run's. Choose another folder."), place);
                return writeFile(draft.filePath(name), QJsonDocument(toAtif(run, episode)).toJson());
            }));
        DWB_TRY(draft.publish());
        return Export{m_written};
    }

    template <typename Visit>
    Result<void> forEachEpisode(Visit visit)
    {
        qint64 done = 0;
        for (const auto &[run, episodes, summary, judge] : m_runs) {
            const Source source{.label = run.name,
                                .model = run.model,
                                .agent = run.agent,
                                .condition = run.condition,
                                .isPersonal = run.isPersonal()};
            for (const Episode &episode : episodes) {
                DWB_TRY(m_watcher(Tr::tr("Writing %1").arg(run.name), done++, m_total));
                if (m_isWanted && !m_isWanted(episode))
                    continue;
                const ImportedEpisode whole = DWB_TRY(loadWhole(m_database, episode, m_eventKinds));
                DWB_TRY(visit(source, whole, episode));
                ++m_written;
            }
        }
        return {};
    }

    Result<Export> writeLines(
        const QByteArray &head, const QByteArray &tail,
        const std::function<QByteArray(const Source &, const ImportedEpisode &, const Episode &)> &lineOf)
    {
        DWB_TRY(makeFolder(QFileInfo(m_request.path).absolutePath()));
        QSaveFile file(m_request.path);
        const auto check = [&](bool worked) -> Result<void> {
            return worked ? Result<void>()
                          : fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), m_request.path,
                                 file.errorString());
        };
        DWB_TRY(check(file.open(QIODevice::WriteOnly) && file.write(head) >= 0));
        DWB_TRY(forEachEpisode([&](const Source &run, const ImportedEpisode &whole, const Episode &episode) {
            return check(file.write(lineOf(run, whole, episode)) >= 0);
        }));
        DWB_TRY(check(file.write(tail) >= 0 && commitWhole(file)));
        return Export{m_written};
    }

    Database &m_database;
    const QList<RunOverview> &m_runs;
    const ExportRequest &m_request;
    const Watcher &m_watcher;
    std::function<bool(const Episode &)> m_isWanted;
    // Only a trajectory tells of more than what was said.
    QByteArrayList m_eventKinds{"user_message", "agent_message"};
    qint64 m_total = 0;
    int m_written = 0;
};

Result<Export> writeAs(const Workspace &workspace, Database &database, QList<RunOverview> runs,
                       const ExportRequest &request, const Watcher &watcher)
{
    if (runs.isEmpty())
        return badInput(Tr::tr("Choose a run to export."));
    for (RunOverview &overview : runs) {
        if (overview.run.awaitsSuite && request.format != ExportFormat::Workspace
            && request.format != ExportFormat::Predictions)
            return badInput(Tr::tr("\"%1\" lists only the tasks that it resolved, and would look perfect. "
                                   "Import its suite first."),
                            overview.run.name);
        if (request.episodeIds)
            overview.episodes.removeIf(
                [&](const Episode &episode) { return !request.episodeIds->contains(episode.id); });
    }
    Exporter exporter(database, runs, request, watcher);
    const auto withCaveats = [&](Export done) {
        // These formats do not hold the version of an added scale, so no later reader could tell.
        done.warnings << scaleMismatchIn(runs);
        for (const RunOverview &overview : std::as_const(runs)) {
            if (overview.summary.skipped > 0)
                done.warnings << Tr::tr("%1 was stopped early, so its rate is not the suite's. Run its "
                                        "skipped episodes first.")
                                     .arg(overview.run.name);
        }
        return done;
    };
    switch (request.format) {
    case ExportFormat::Predictions:
        return exporter.predictions();
    case ExportFormat::Episodes:
    case ExportFormat::Csv:
        return exporter.plain(request.format == ExportFormat::Csv).map(withCaveats);
    case ExportFormat::Tidy:
        return writeTidyTables(database, runs, request.path, watcher).map(withCaveats);
    case ExportFormat::Atif:
        return exporter.atif().map(withCaveats);
    case ExportFormat::Leaderboard:
        return writeLeaderboardRows(runs, request.path);
    case ExportFormat::Workspace:
        break;
    }
    return writeWorkspace(workspace, database, runs, request.path, watcher);
}

} // namespace

Result<Export> exportRuns(const Workspace &workspace, const ExportRequest &request, const Watcher &watcher)
{
    if (request.runs.isEmpty())
        return badInput(Tr::tr("Choose a run to export."));
    if (request.path.isEmpty())
        return badInput(Tr::tr("Choose where to write it."));
    DWB_TRY(checkNoWorkspaceAt(request.path));
    const bool writesFolder = request.format == ExportFormat::Tidy || request.format == ExportFormat::Atif;
    if (QFileInfo(request.path).isDir() && !writesFolder)
        return badInput(Tr::tr("%1 is a folder, not a file."), request.path);
    const auto database = DWB_TRY(workspace.reader());
    Export done;
    // One state of the workspace, also while an experiment runs.
    DWB_TRY(database->atomically([&]() -> Result<void> {
        const QList<RunOverview> runs = DWB_TRY(findRuns(workspace, *database, request.runs));
        done = DWB_TRY(writeAs(workspace, *database, runs, request, watcher));
        done.warnings << privacyWarningsFor(runs, request.format);
        return {};
    }));
    return done;
}

QStringList privacyWarningsFor(const QList<RunOverview> &runs, ExportFormat format)
{
    QStringList names;
    for (const RunOverview &overview : runs) {
        if (overview.run.isPersonal())
            names << overview.run.name;
    }
    if (names.isEmpty() || format == ExportFormat::Leaderboard)
        return {};
    if (format == ExportFormat::Csv)
        return {Tr::tr("%1 holds private conversations. This format leaves out their text, but names their "
                       "projects and days.")
                    .arg(names.join(", "))};
    return {privacyWarning(names)};
}

QString describe(const Export &done, const QString &path)
{
    return Tr::tr("Exported %n episode(s) to %1.", nullptr, done.episodes).arg(path);
}

} // namespace dwb
