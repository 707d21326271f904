#include "formats/runs/run_files.h"

#include "core/rubric_names.h"
#include "formats/input/packed_file.h"
#include "formats/input/saved_data_set.h"
#include "formats/runs/plain.h"
#include "formats/runs/sources.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <deque>
#include <future>

namespace dwb {
namespace {

// The first that fits is used.
constexpr std::array fileFormats{&atifFormat,       &miniSweAgentFormat,     &sweAgentFormat,
                                 &openHandsFormat,  &inspectFormat,          &leaderboardFormat,
                                 &runReportFormat,  &messageListFormat,      &plainFormat,
                                 &submissionFormat, &keyedPredictionsFormat, &taskReportFormat};
constexpr std::array folderFormats{&harborTrialFormat, &conversationFormat, &taskLogFormat};

struct Item
{
    QString path;
    const FolderFormat *folderFormat = nullptr;
    bool wasNamed = false; // By the user, rather than found in a folder.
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

bool holdsTasks(const QJsonValue &row)
{
    const auto has = [&](const QStringList &columns) {
        const QJsonObject spelt = withColumnsSpelt(row, columns).value_or(QJsonObject());
        return std::ranges::any_of(columns, [&](const QString &column) { return spelt.contains(column); });
    };
    return has({"problem_statement", "first_message", "persona"})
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
        {QRegularExpression(R"(\.pred\z)"), ".traj"}};
    return std::ranges::any_of(siblings, [&](const auto &sibling) {
        return path.contains(sibling.first)
               && QFileInfo::exists(QString(path).replace(sibling.first, sibling.second));
    });
}

Result<void> collect(const QString &folder, QList<Item> &items, QSet<QString> &seen, const Watcher &watcher)
{
    DWB_TRY(watcher(Tr::tr("Looking through %1").arg(nameIn(folder)), 0, 0));
    // Links may lead in a circle, or to one folder twice.
    const QString realPath = QFileInfo(folder).canonicalFilePath();
    if (seen.contains(realPath))
        return {};
    seen << realPath;
    if (!QFileInfo(folder).isReadable())
        return badInput(Tr::tr("The folder %1 cannot be read."), folder);
    const FolderFormat *format = formatOfFolder(folder);
    if (format != nullptr) {
        constexpr qint64 usualSize = 100000;
        items.append({.path = folder, .folderFormat = format, .size = usualSize});
    }
    for (const QFileInfo &entry :
         QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        if (format != nullptr && (format->leaves == nullptr || !format->leaves(entry.fileName())))
            continue;
        if (entry.isDir())
            DWB_TRY(collect(entry.filePath(), items, seen, watcher));
        else if (entry.isFile() && !isCoveredBySibling(entry.filePath()))
            items.append({.path = entry.filePath(), .size = entry.size()});
    }
    return {};
}

// One file of an episode's folder stands for the whole folder.
QString widened(const QFileInfo &file)
{
    static const QRegularExpression part(
        R"(/(report\.json|test_output\.txt|patch\.diff|result\.json|config\.json|base_state\.json|events|)"
        R"(agent/trajectory\.json|verifier/reward\.\w+|events/event-[^/]+)\z)");
    const QString path = QDir::cleanPath(file.absoluteFilePath());
    if (path.endsWith("/metadata.yaml") || path.endsWith("/metadata.yml"))
        return parentOf(path);
    const QString folder = QString(path).remove(part);
    return folder != path && formatOfFolder(folder) != nullptr ? folder : path;
}

tl::unexpected<Error> noRun()
{
    return badInput(
        Tr::tr("This is in no format of runs that is known here. Plain results need a column instance_id."));
}

// A file that was only found, and turns out not to be a run, must not sink those around it.
Result<void> passOver(const Item &item, const Error &error, RunSink &sink, bool lookedLikeRun = false)
{
    static const QRegularExpression promising(R"(\.(jsonl?|traj|eval|csv|tsv|parquet)(\.\w+)?\z)");
    if (item.wasNamed || error.kind != ErrorKind::BadInput)
        return tl::unexpected(error);
    sink.withdraw(item.path);
    if (lookedLikeRun || item.path.contains(promising))
        sink.warn(Tr::tr("Left out: %1").arg(item.path + ": " + error.message));
    return {};
}

Result<void> readFileItem(const Item &item, RunSink &sink, const Pulse &pulse)
{
    const auto refuse = [&](const tl::unexpected<Error> &reason) {
        return item.wasNamed ? reason : Result<void>();
    };
    if (signatureOf(item.path).startsWith("PK\x03\x04")) {
        const Result<bool> isLog = readInspectArchive(item.path, sink, pulse);
        if (!isLog)
            return passOver(item, isLog.error(), sink);
        return *isLog ? Result<void>()
                      : refuse(badInput(Tr::tr(
                            "This zip archive is no Inspect log. Unpack it, or save a spreadsheet as CSV.")));
    }
    const auto records = openRecords(item.path, pulse);
    const Result<QJsonValue> first =
        records.and_then([](const auto &opened) { return opened ? opened->first() : QJsonValue(); });
    if (!first)
        return passOver(item, first.error(), sink);
    if (holdsTasks(*first))
        return refuse(badInput(Tr::tr("This file holds tasks, not runs. Import it as tasks.")));
    const auto format = std::ranges::find_if(
        fileFormats, [&](const RunFormat *candidate) { return candidate->fits(first->toObject()); });
    if (format == fileFormats.end())
        return refuse(first->isUndefined() ? badInput(Tr::tr("It holds no episodes.")) : noRun());

    Result<void> read = (*format)->read({item.path, **records, sink});
    // Anything with an instance_id passes for plain results.
    if (!read && *format == &plainFormat && !isPurelyPlain(*first))
        return passOver(item, read.error(), sink, true);
    for (const QString &warning : std::as_const((*records)->warnings))
        sink.warn(item.path + ", " + warning);
    return read;
}

Result<void> readItem(const Item &item, RunSink &sink, const Pulse &pulse)
{
    return item.folderFormat != nullptr ? item.folderFormat->read(item.path, sink)
                                        : at(item.path, readFileItem(item, sink, pulse));
}

// Reads an item before its turn, on another thread. Only one episode without any complaint is kept: all else
// is read again in its turn, where order and messages are right.
class EarlyReading : private RunSink
{
public:
    static Addition of(const Item &item, RunSink &sink)
    {
        EarlyReading reading(sink);
        return readItem(item, reading, {}) && reading.m_isSimple ? reading.m_addition : Addition();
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
    void warn(const QString & /*warning*/) override { m_isSimple = false; }
    void withdraw(const QString & /*place*/) override { m_isSimple = false; }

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

} // namespace

Result<void> readRuns(const QStringList &paths, RunSink &sink, const Watcher &watcher)
{
    QList<Item> items;
    QSet<QString> seen;
    for (const QString &given : paths) {
        if (!QFileInfo::exists(given))
            return badInput(Tr::tr("There is no file or folder %1."), given);
        if (const QFileInfo file(widened(QFileInfo(given))); file.isDir())
            DWB_TRY(collect(file.filePath(), items, seen, watcher));
        else
            items.append({.path = file.filePath(), .wasNamed = true, .size = file.size()});
    }
    qint64 total = 0;
    for (const Item &item : std::as_const(items))
        total += item.size;
    const size_t mostAhead = std::min(QThread::idealThreadCount(), 8) + 1;
    std::deque<std::future<RunSink::Addition>> ahead;
    auto next = items.cbegin();
    for (qint64 done = 0; const Item &item : std::as_const(items)) {
        for (; next != items.cend() && ahead.size() < mostAhead; ++next)
            ahead.push_back(items.size() > 1 && mayBeOneEpisode(*next)
                                ? std::async(std::launch::async, EarlyReading::of, *next, std::ref(sink))
                                : std::future<RunSink::Addition>());
        const QString activity = Tr::tr("Reading %1").arg(nameIn(item.path));
        const Pulse pulse = [&](qint64 bytes) {
            return watcher(activity, done + std::min(bytes, item.size), total);
        };
        DWB_TRY(pulse(0));
        const RunSink::Addition addition = ahead.front().valid() ? ahead.front().get() : RunSink::Addition();
        ahead.pop_front();
        DWB_TRY(addition ? at(item.path, addition()) : readItem(item, sink, pulse));
        done += item.size;
    }
    return {};
}

Content contentOf(const QString &path)
{
    if (signatureOf(path).startsWith("SQLite format 3"))
        return Content::Workspace;
    if (!QFileInfo(path).isFile())
        return isFolderOfTasks(path) ? Content::Tasks : Content::Runs;
    const auto records = openRecords(path);
    return records && *records && holdsTasks((*records)->first().value_or(QJsonValue())) ? Content::Tasks
                                                                                         : Content::Runs;
}

} // namespace dwb
