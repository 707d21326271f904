#include "formats/runs/run_files.h"

#include "base/files.h"
#include "base/text.h"
#include "core/rubric_names.h"
#include "formats/input/packed_file.h"
#include "formats/input/saved_data_set.h"
#include "formats/runs/plain.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/sources.h"

#include <QDir>
#include <QRegularExpression>
#include <QThreadPool>

#include <deque>
#include <future>
#include <malloc.h>

namespace dwb {
namespace {

// The first that fits is used.
constexpr std::array fileFormats{&atifFormat,
                                 &tau2Format,
                                 &tauFormat,
                                 &miniSweAgentFormat,
                                 &sweAgentFormat,
                                 &openHandsFormat,
                                 &inspectFormat,
                                 &leaderboardFormat,
                                 &runReportFormat,
                                 &wideTableFormat,
                                 &plainFormat,
                                 &claudeCodeFormat,
                                 &codexFormat,
                                 &sharedConversationFormat,
                                 &messageListFormat,
                                 &submissionFormat,
                                 &keyedPredictionsFormat,
                                 &taskReportFormat,
                                 &flatReportFormat,
                                 &keyedVerdictsFormat,
                                 &nestedRowsFormat};
constexpr std::array folderFormats{&harborTrialFormat, &conversationFormat, &taskLogFormat};

struct Item
{
    QString path;
    const FolderFormat *folderFormat = nullptr;
    QString root; // The folder that it was found in. Empty if the user named it.
    qint64 size = 0;
};

const FolderFormat *formatOfFolder(const QString &folder)
{
    const auto found =
        std::ranges::find_if(folderFormats, [&](const FolderFormat *format) { return format->fits(folder); });
    return found == folderFormats.end() ? nullptr : *found;
}

// Only one level down, since a project may keep both its tasks and its runs further down.
bool isFolderOfTasks(const QString &folder)
{
    const QStringList names = QDir(folder).entryList(QDir::Dirs | QDir::NoDotDot);
    return isSavedDataSet(folder) || std::ranges::any_of(names, [&](const QString &name) {
               return QFileInfo::exists(folder + '/' + name + "/task.toml");
           });
}

bool holdsTasks(const Json &row)
{
    const auto has = [&](const QStringList &columns) {
        const JsonMap spelt = withColumnsSpelt(row, columns).value_or(JsonMap());
        return std::ranges::any_of(columns, [&](const QString &column) { return spelt.contains(column); });
    };
    // A table of several models' verdicts may show each task's issue beside them.
    const bool isWideTable =
        wideTableFormat.fits(row.toObject()) && !has({"FAIL_TO_PASS", "first_message", "persona"});
    return has({"problem_statement", "first_message", "persona"}) && !isWideTable
           && !has({"resolved", "model_patch", "messages", "history", "model", "steps", "cost_usd"})
           && !has(builtInScales());
}

// Whether another file in the folder already tells all that this one does.
bool isCoveredBySibling(const QString &path)
{
    static const QList<std::pair<QRegularExpression, QString>> siblings{
        {QRegularExpression(R"(\.critic_attempt_\d+\.jsonl\z)"), ".jsonl"},
        {QRegularExpression(R"(\.jsonl\.bak\z)"), ".jsonl"},
        {QRegularExpression(R"(\.cont-\d+\.json\z)"), ".json"},
        {QRegularExpression(R"(\.pred\z)"), ".traj"},
        {QRegularExpression(R"(/simulations/[^/]+\.json\z)"), "/results.json"}};
    return std::ranges::any_of(siblings, [&](const auto &sibling) {
        return path.contains(sibling.first)
               && QFileInfo::exists(QString(path).replace(sibling.first, sibling.second));
    });
}

// Lists what there is to read under the paths that the user gave.
class Collector
{
public:
    Collector(RunSink &sink, const Watcher &watcher) : m_sink(sink), m_watcher(watcher) {}

    Result<void> collect(const QString &folder, const QString &root)
    {
        DWB_TRY(m_watcher(Tr::tr("Looking through %1").arg(nameIn(folder)), 0, 0));
        // Links may lead in a circle, or to one folder twice.
        const QString realPath = QFileInfo(folder).canonicalFilePath();
        if (m_seen.contains(realPath))
            return {};
        m_seen << realPath;
        if (!QFileInfo(folder).isReadable())
            return badInput(Tr::tr("The folder %1 cannot be read."), folder);
        const FolderFormat *format = formatOfFolder(folder);
        if (format != nullptr) {
            constexpr qint64 usualSize = 100000;
            items.append({.path = folder, .folderFormat = format, .root = root, .size = usualSize});
        }
        for (const QFileInfo &entry :
             QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
            if (format != nullptr && (format->leaves == nullptr || !format->leaves(entry.fileName())))
                continue;
            if (entry.isDir())
                DWB_TRY(collect(entry.filePath(), root));
            else if (isCoveredBySibling(entry.filePath()))
                m_sink.passOver(entry.filePath(), Tr::tr("Another file of the run tells all that it does."));
            else if (entry.isFile())
                items.append({.path = entry.filePath(), .root = root, .size = entry.size()});
        }
        return {};
    }

    QList<Item> items;

private:
    RunSink &m_sink;
    const Watcher &m_watcher;
    QSet<QString> m_seen;
};

bool isNamedAsData(const QString &path)
{
    static const QRegularExpression ending(R"(\.(jsonl?|ndjson|traj|eval|csv|tsv|parquet|xlsx?)(\.\w+)?\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending);
}

// Whether the user should hear at once of a file that is passed over. All of them are listed in the preview.
enum class Notice { Quiet, Warning };

// A file that the user named is refused. One that was only found must not sink those around it.
Result<void> passOver(const Item &item, const Error &error, RunSink &sink, Notice notice)
{
    if (item.root.isEmpty() || error.kind != ErrorKind::BadInput)
        return tl::unexpected(error);
    sink.passOver(item.path, error.message);
    if (notice == Notice::Warning)
        sink.warn(Tr::tr("Left out: %1").arg(item.path + ": " + error.message));
    return {};
}

Result<void> passOver(const Item &item, const QString &reason, RunSink &sink, Notice notice = Notice::Quiet)
{
    return passOver(item, badInput("%1", reason).value(), sink, notice);
}

Result<void> passOverUnknown(const Item &item, const Json &first, RunSink &sink)
{
    if (first.isUndefined())
        return passOver(item, Tr::tr("It holds no episodes."), sink);
    QStringList results = resultsIn(first.toObject()).keys();
    // Nearly every program's files have a status.
    results.removeIf([](const QString &field) { return field.endsWith("status"); });
    if (!results.isEmpty())
        return passOver(
            item,
            Tr::tr("It has what looks like a result (%1), but names no task. Plain results need a "
                   "column instance_id.")
                .arg(excerpt(results.join(", "), 100)),
            sink, Notice::Warning);
    if (!item.root.isEmpty())
        return passOver(item, Tr::tr("It is in no format of runs that is known here."), sink);
    return badInput(
        Tr::tr("This is in no format of runs that is known here. Plain results need a column instance_id."));
}

Result<void> readFileItem(const Item &item, RunSink &sink, QSet<QString> &messageIds, const Pulse &pulse)
{
    const Notice ifUnreadable = isNamedAsData(item.path) ? Notice::Warning : Notice::Quiet;
    if (signatureOf(item.path).startsWith("PK\x03\x04")) {
        const Result<bool> isLog = readInspectArchive(item.path, sink, pulse);
        if (!isLog)
            return passOver(item, isLog.error(), sink, ifUnreadable);
        if (*isLog)
            return {};
    }
    const auto records = openRecords(item.path, pulse);
    const Result<Json> first =
        records.and_then([](const auto &opened) { return opened ? opened->first() : Json(); });
    // Why a picture or a program is no JSON is of no interest.
    if (!first && ifUnreadable == Notice::Quiet && first.error().kind == ErrorKind::BadInput
        && !item.root.isEmpty())
        return passOverUnknown(item, {}, sink);
    if (!first)
        return passOver(item, first.error(), sink, ifUnreadable);
    if (holdsTasks(*first))
        return passOver(item, Tr::tr("This file holds tasks, not runs. Import it as tasks."), sink);
    const auto fitting = std::ranges::find_if(
        fileFormats, [&](const RunFormat *candidate) { return candidate->fits(first->toObject()); });
    if (fitting == fileFormats.end())
        return passOverUnknown(item, *first, sink);

    // Anything with an instance_id passes for a table of results, so in a folder it must also look like one.
    const QString chosen = sink.verdictFieldFor({.place = item.path});
    const bool hasChosenField = first->toObject().contains(chosen) && !chosen.isEmpty();
    const RunFormat *format = *fitting == &wideTableFormat && hasChosenField ? &plainFormat : *fitting;
    const bool isFoundTable = (format == &plainFormat || format == &wideTableFormat) && !item.root.isEmpty();
    if (isFoundTable && (*records)->delimiter() && !isNamedAsData(item.path) && !item.path.endsWith(".txt"))
        return passOver(item, Tr::tr("It is a document that has a table in it."), sink);
    if (isFoundTable && format == &plainFormat && !tellsOfEpisode(*first) && !hasChosenField)
        return passOver(item, Tr::tr("It names tasks, but has no column with results."), sink);

    Result<void> read = format->read({item.path, **records, sink, item.root, messageIds});
    // One damaged log among hundreds must not keep a person from the others.
    const bool isLog = format == &claudeCodeFormat || format == &codexFormat || format == &messageListFormat;
    if (!read && (isLog || (isFoundTable && !isPurelyPlain(*first))))
        return passOver(item, read.error(), sink, Notice::Warning);
    for (const QString &warning : std::as_const((*records)->warnings))
        sink.warn(item.path + ", " + warning);
    return read;
}

Result<void> readItem(const Item &item, RunSink &sink, QSet<QString> &messageIds, const Pulse &pulse)
{
    return item.folderFormat != nullptr ? item.folderFormat->read(item.path, sink)
                                        : at(item.path, readFileItem(item, sink, messageIds, pulse));
}

// Reads an item before its turn, on another thread. Only one episode without any complaint is kept: all else
// is read again in its turn, where order and messages are right.
class EarlyReading : private RunSink
{
public:
    static Addition of(const Item &item, RunSink &sink)
    {
        EarlyReading reading(sink);
        QSet<QString> messageIds;
        const bool isRead = readItem(item, reading, messageIds, {}).has_value();
        return isRead && reading.m_isSimple && messageIds.isEmpty() ? reading.m_addition : Addition();
    }

private:
    explicit EarlyReading(RunSink &sink) : m_sink(sink) {}

    Result<void> add(const Source &source, const ImportedEpisode &episode) override
    {
        m_isSimple = m_isSimple && !m_addition && source.kind != SourceKind::Plain;
        if (!m_isSimple)
            return cancelled();
        m_addition = DWB_TRY(m_sink.prepare(source, episode));
        return {};
    }
    QString verdictFieldFor(const Source &source) const override { return m_sink.verdictFieldFor(source); }
    void warn(const QString & /*warning*/) override { m_isSimple = false; }
    void passOver(const QString & /*path*/, const QString & /*reason*/) override { m_isSimple = false; }

    RunSink &m_sink;
    Addition m_addition;
    bool m_isSimple = true;
};

bool mayBeOneEpisode(const Item &item)
{
    constexpr qint64 largest = 16 << 20;
    return item.folderFormat != nullptr
           || (item.size <= largest && (item.path.endsWith(".json") || item.path.endsWith(".traj")));
}

// Keeps every core busy with the items to come, also while a batch of earlier ones is being stored.
class ReadingAhead
{
public:
    ReadingAhead(const QList<Item> &items, RunSink &sink) : m_items(items), m_sink(sink)
    {
        m_pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), 8));
    }
    ~ReadingAhead() { m_pool.clear(); }
    Q_DISABLE_COPY_MOVE(ReadingAhead)

    // For each item in turn. It is empty if the item has still to be read.
    RunSink::Addition next()
    {
        constexpr qint64 mostBytes = 100 << 20;
        constexpr size_t mostItems = 1000;
        while (m_begun < m_items.size() && m_bytes < mostBytes && m_results.size() < mostItems)
            begin(m_items[m_begun++]);
        m_bytes -= m_items[m_begun - std::ssize(m_results)].size;
        std::future<RunSink::Addition> result = std::move(m_results.front());
        m_results.pop_front();
        return result.valid() ? result.get() : RunSink::Addition();
    }

private:
    void begin(const Item &item)
    {
        m_bytes += item.size;
        std::future<RunSink::Addition> &result = m_results.emplace_back();
        if (m_items.size() == 1 || !mayBeOneEpisode(item))
            return;
        const auto promise = std::make_shared<std::promise<RunSink::Addition>>();
        result = promise->get_future();
        m_pool.start([this, &item, promise] { promise->set_value(EarlyReading::of(item, m_sink)); });
    }

    const QList<Item> &m_items;
    RunSink &m_sink;
    qsizetype m_begun = 0;
    qint64 m_bytes = 0; // Of the items that have been begun and not yet taken.
    std::deque<std::future<RunSink::Addition>> m_results;
    QThreadPool m_pool;
};

} // namespace

QString pathToRead(const QString &given)
{
    static const QRegularExpression part(
        R"(/(report\.json|test_output\.txt|patch\.diff|result\.json|config\.json|base_state\.json|events|)"
        R"(agent/trajectory\.json|verifier/reward\.\w+|events/event-[^/]+)\z)");
    const QString path = QDir::cleanPath(QFileInfo(given).absoluteFilePath());
    if (path.endsWith("/metadata.yaml") || path.endsWith("/metadata.yml"))
        return parentOf(path);
    const QString folder = QString(path).remove(part);
    return folder != path && formatOfFolder(folder) != nullptr ? folder : path;
}

Result<void> readRuns(const QStringList &paths, RunSink &sink, const Watcher &watcher)
{
    Collector collector(sink, watcher);
    for (const QString &given : paths) {
        if (!QFileInfo::exists(given))
            return badInput(Tr::tr("There is no file or folder %1."), given);
        if (const QFileInfo file(pathToRead(given)); file.isDir())
            DWB_TRY(collector.collect(file.filePath(), file.filePath()));
        else
            collector.items.append({.path = file.filePath(), .size = file.size()});
    }
    const QList<Item> &items = collector.items;
    QSet<QString> messageIds;
    qint64 total = 0;
    for (const Item &item : items)
        total += item.size;
    ReadingAhead ahead(items, sink);
    for (qint64 done = 0; const Item &item : items) {
        const QString activity = Tr::tr("Reading %1").arg(nameIn(item.path));
        const Pulse pulse = [&](qint64 bytes) {
            return watcher(activity, done + std::min(bytes, item.size), total);
        };
        DWB_TRY(pulse(0));
        const RunSink::Addition addition = ahead.next();
        DWB_TRY(addition ? at(item.path, addition()) : readItem(item, sink, messageIds, pulse));
        done += item.size;
    }
    // A long line of many small texts leaves hundreds of megabytes free, which glibc would keep.
    malloc_trim(0);
    return {};
}

Content contentOf(const QString &path)
{
    if (isWorkspaceFile(path))
        return Content::Workspace;
    if (!QFileInfo(path).isFile())
        return isFolderOfTasks(path) ? Content::Tasks : Content::Runs;
    const auto records = openRecords(path);
    return records && *records && holdsTasks((*records)->first().value_or(Json())) ? Content::Tasks
                                                                                   : Content::Runs;
}

} // namespace dwb
