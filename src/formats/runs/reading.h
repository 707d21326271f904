#pragma once

#include "core/imported.h"
#include "formats/input/records.h"

#include <QSet>

namespace dwb {

// Takes what the readers find.
class RunSink
{
public:
    virtual ~RunSink() = default;

    virtual Result<void> add(const Source &source, const ImportedEpisode &episode) = 0;
    // add() in two halves. This one may run on any thread, and gives the other.
    using Addition = std::function<Result<void>()>;
    virtual Result<Addition> prepare(const Source &source, const ImportedEpisode &episode)
    {
        return [this, source, episode] { return add(source, episode); };
    }
    // The field that the user has chosen for this source's verdicts. It may be asked on any thread.
    virtual QString verdictFieldFor(const Source & /*source*/) const { return {}; }
    virtual void warn(const QString &warning) = 0;
    // A warning that bears on the figures of this source's run, and so stays with it. The words name no path.
    // They are asked for in the user's language, and again in English.
    virtual void doubt(const Source &source, const std::function<QString()> &words)
    {
        warn(withArgs("%1: %2", source.label, words()));
    }
    // A file in a folder that is no run. All that came from it is forgotten.
    virtual void passOver(const QString &path, const QString &reason) = 0;
};

// A file that is being read. Its first record has been looked at, but not taken.
struct Reading
{
    QString path; // Absolute.
    Records &records;
    RunSink &sink;
    // The folder that the user gave, if the file was found in one. Otherwise the user named the file.
    QString root;
    // Of the messages in the personal logs that have been read so far.
    QSet<QString> &messageIds;
};

struct RunFormat
{
    bool (*fits)(const JsonMap &firstRecord);
    Result<void> (*read)(const Reading &);
};

// For a format in which each record stands by itself.
template <Result<void> (*ReadRecord)(const Reading &, const Json &)>
Result<void> readEach(const Reading &reading)
{
    return reading.records.forEach([&](const Record &record) { return ReadRecord(reading, record.value); });
}

// A folder that is one episode.
struct FolderFormat
{
    bool (*fits)(const QString &folder);
    Result<void> (*read)(const QString &folder, RunSink &sink);
    // For what may lie in it without being part of it.
    bool (*leaves)(const QString &name) = nullptr;
};

extern const RunFormat atifFormat;
extern const RunFormat claudeCodeFormat;
extern const RunFormat codexFormat;
extern const RunFormat flatReportFormat;
extern const RunFormat inspectFormat;
extern const RunFormat keyedPredictionsFormat;
extern const RunFormat keyedVerdictsFormat;
extern const RunFormat leaderboardFormat;
extern const RunFormat miniSweAgentFormat;
extern const RunFormat messageListFormat;
extern const RunFormat nestedRowsFormat;
extern const RunFormat openHandsFormat;
extern const RunFormat plainFormat;
extern const RunFormat runReportFormat;
extern const RunFormat sharedConversationFormat;
extern const RunFormat submissionFormat;
extern const RunFormat sweAgentFormat;
extern const RunFormat taskReportFormat;
extern const RunFormat tauFormat;
extern const RunFormat tau2Format;
extern const RunFormat wideTableFormat;

extern const FolderFormat conversationFormat;
extern const FolderFormat harborTrialFormat;
extern const FolderFormat taskLogFormat;

// False if the zip archive is no Inspect log.
Result<bool> readInspectArchive(const QString &path, RunSink &sink, const Pulse &pulse);

} // namespace dwb
