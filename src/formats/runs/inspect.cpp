// Inspect's logs: one JSON document, or a zip archive with a member for each sample.

#include "base/json.h"
#include "formats/input/fields.h"
#include "formats/input/packed_file.h"
#include "formats/runs/reading.h"
#include "formats/runs/sources.h"
#include "formats/runs/transcript_builder.h"

namespace dwb {
namespace {

void addMessages(const QJsonValue &sample, TranscriptBuilder &transcript)
{
    const auto contentOf = [&](const QJsonValue &message) {
        QStringList parts;
        for (const auto &part :
             message["content"].isArray() ? message["content"].toArray() : QJsonArray{message["content"]}) {
            const QString text = textOf(QJsonArray{QJsonValue(part)});
            parts << (text.startsWith("attachment://")
                          ? sample["attachments"][text.section('/', 2)].toString(text)
                          : text);
        }
        parts.removeAll(QString());
        return parts.join('\n');
    };
    const QJsonArray messages = sample["messages"].toArray();
    for (qsizetype index = 0; index < messages.size(); ++index) {
        const QJsonValue message = messages[index];
        const QString text = contentOf(message);
        const QJsonArray calls = message["tool_calls"].toArray();
        // The input may hold worked examples, in both roles.
        const bool isInput = message["source"] == "input";
        if (message["role"] == "system" || (message["role"] == "assistant" && isInput)) {
            transcript.instruct(text);
        } else if (message["role"] == "user") {
            transcript.hear(text, isInput ? std::optional(UserSource::Task) : std::nullopt);
        } else if (message["role"] == "tool") {
            transcript.observe(message["tool_call_id"].toString(), message["error"]["message"].toString(text),
                               message["error"].isObject());
        } else if (const QJsonValue next = messages.at(index + 1);
                   calls.isEmpty() && (next["role"] == "user" || !next.isObject())) {
            transcript.think({});
            transcript.say(text, !next.isObject());
        } else {
            transcript.think(text);
            for (const QJsonValue call : calls)
                transcript.call(call["id"].toString(), call["function"].toString(), call["arguments"]);
        }
    }
}

class InspectLog
{
public:
    InspectLog(const QString &path, const QJsonValue &header, RunSink &sink)
        : m_source(fileSource(SourceKind::Trajectory, "inspect", path)), m_sink(sink),
          m_scorer(header["eval"]["scorers"][0]["name"].toString(
              header["results"]["scores"][0]["name"].toString()))
    {
        m_source.model = header["eval"]["model"].toString();
        m_source.agent = header["eval"]["solver"].toString();
    }

    Result<void> add(const QJsonValue &sample)
    {
        ImportedEpisode episode{.repeat = countOf(sample["epoch"])};
        episode.taskId = DWB_TRY(labelIn(sample.toObject(), "id"));
        for (const QJsonValue event : sample["events"].toArray()) {
            // A model that grades is not the agent.
            if (event["event"] == "model" && event["role"].toString().isEmpty()
                && event["model"].toString(m_source.model) == m_source.model)
                episode.steps = episode.steps.value_or(0) + 1;
        }
        TranscriptBuilder transcript;
        addMessages(sample, transcript);
        transcript.finish(episode);
        episode.costUsd = costOf(sample["model_usage"][m_source.model]["total_cost"]);
        if (const double seconds = sample["total_time"].toDouble(); seconds > 0 && seconds < 1e9)
            episode.seconds = seconds;

        const QJsonValue score = scoreOf(sample["scores"].toObject());
        episode.verdict = verdictOfScore(score["value"]);
        if (const QJsonValue patch = score["metadata"]["model_patch"]; patch.isString())
            episode.patch = patchIn(patch);
        static const QHash<QString, Ending> limits{
            {"message", Ending::StepLimit}, {"turn", Ending::StepLimit},
            {"cost", Ending::CostLimit},    {"time", Ending::TimeLimit},
            {"working", Ending::TimeLimit}, {"context", Ending::ContextOverflow}};
        if (const QString limit = sample["limit"]["type"].toString(); limits.contains(limit))
            episode.ending = limits[limit];
        if (sample["error"].isObject())
            setEnding(episode, "SampleError", sample["error"]["message"].toString());
        return m_sink.add(m_source, episode);
    }

private:
    QJsonValue scoreOf(const QJsonObject &scores)
    {
        if (scores.size() <= 1)
            return scores.isEmpty() ? QJsonValue() : *scores.begin();
        if (!scores.contains(m_scorer))
            m_scorer = scores.begin().key();
        m_sink.doubt(m_source, [this] {
            return Tr::tr("the log has several scorers. The verdicts are those of \"%1\".").arg(m_scorer);
        });
        return scores[m_scorer];
    }

    Source m_source;
    RunSink &m_sink;
    QString m_scorer;
};

Result<void> readLog(const Reading &reading, const QJsonValue &file)
{
    InspectLog log(reading.path, file, reading.sink);
    for (const auto &sample : file["samples"].toArray())
        DWB_TRY(log.add(sample));
    return {};
}

Result<void> forEachMember(const QString &path, const Pulse &pulse,
                           const std::function<bool(const QString &)> &isWanted,
                           const std::function<Result<void>(const QJsonValue &)> &visit)
{
    const auto archive = DWB_TRY(PackedFile::open(path, PackedFile::Kind::Zip, pulse));
    for (QString name = DWB_TRY(archive->nextMember()); !name.isEmpty();
         name = DWB_TRY(archive->nextMember())) {
        if (isWanted(name))
            DWB_TRY(at(name, readAll(chunksOf(archive))
                                 .and_then([](const QByteArray &text) { return parseJson(text); })
                                 .and_then(visit)));
    }
    return {};
}

} // namespace

constexpr RunFormat inspectFormat{
    [](const QJsonObject &file) { return file["eval"].isObject() && file.contains("status"); },
    readEach<readLog>};

Result<bool> readInspectArchive(const QString &path, RunSink &sink, const Pulse &pulse)
{
    // A log that was cut short has only the journal's.
    QJsonValue header;
    DWB_TRY(forEachMember(
        path, {}, [](const QString &name) { return name == "header.json" || name == "_journal/start.json"; },
        [&](const QJsonValue &member) -> Result<void> {
            header = member;
            return {};
        }));
    if (!header.toObject().contains("eval"))
        return false;
    InspectLog log(path, header, sink);
    DWB_TRY(forEachMember(
        path, pulse,
        [](const QString &name) { return name.startsWith("samples/") && name.endsWith(".json"); },
        [&](const QJsonValue &sample) { return log.add(sample); }));
    return true;
}

} // namespace dwb
