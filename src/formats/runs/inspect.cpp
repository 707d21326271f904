// Inspect's logs: one JSON document, or a zip archive with a member for each sample.

#include "formats/input/fields.h"
#include "formats/input/packed_file.h"
#include "formats/runs/episode_values.h"
#include "formats/runs/messages.h"
#include "formats/runs/reading.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/sources.h"

namespace dwb {
namespace {

// Long texts are kept once, among the sample's attachments.
QString contentOf(const Json &message, const Json &sample)
{
    const Json content = message["content"];
    QStringList parts;
    for (const Json &part : content.isArray() ? content.toArray() : JsonList{content}) {
        const QString text = textOf(JsonList{part});
        const bool isAttached = text.startsWith("attachment://");
        parts << (isAttached ? sample["attachments"][text.section('/', 2)].toString(text) : text);
    }
    return joinedParts(parts);
}

// The solvers' settings hold the words with which they urge the agent on.
QStringList nudgesIn(const Json &header)
{
    QStringList nudges;
    for (const Json &step : header["plan"]["steps"].toArray()) {
        const Json settings = step["params"];
        // The settings of several attempts are a tuple, whose second member is the message.
        for (const Json &text :
             {settings["incorrect_message"], settings["continue_message"], settings["on_continue"],
              settings["attempts"]["incorrect_message"], settings["attempts"][1]})
            nudges << text.toString().section('{', 0, 0).trimmed();
    }
    nudges.removeAll(QString());
    return nudges;
}

Result<void> addMessages(const Json &sample, const QStringList &nudges, TranscriptBuilder &transcript)
{
    for (const Json &given : sample["messages"].toArray()) {
        JsonMap message = given.toObject();
        const QString text = contentOf(given, sample);
        message["content"] = text;
        // The input may hold worked examples, in both roles.
        const bool isInput = given["source"] == "input";
        if (isInput && given["role"] == "assistant")
            message["role"] = "system";
        else if (isInput)
            message["source"] = nameOf(UserSource::Task);
        else if (std::ranges::any_of(nudges,
                                     [&](const QString &nudge) { return text.trimmed().startsWith(nudge); }))
            message["source"] = nameOf(UserSource::Nudge);
        DWB_TRY(readMessage(message, Dialect::Chat, transcript));
    }
    return {};
}

// A scorer or a simulated user may call the same model as the agent.
std::optional<int> callsOfAgent(const Json &sample, const QString &model)
{
    QSet<QString> replies; // Their ids and their texts.
    for (const Json &message : sample["messages"].toArray()) {
        if (message["role"] == "assistant")
            replies << message["id"].toString() << contentOf(message, sample);
    }
    replies.remove({});
    QSet<QString> scoringSpans;
    int calls = 0;
    for (const Json &event : sample["events"].toArray()) {
        const bool isScorer = event["type"].toString().startsWith("scorer");
        if (event["event"] == "span_begin"
            && (isScorer || scoringSpans.contains(event["parent_id"].toString())))
            scoringSpans << event["id"].toString("unnamed");
        if (event["event"] != "model" || scoringSpans.contains(event["span_id"].toString()))
            continue;
        // A reply with calls is the agent's even if the conversation has since been shortened. Some
        // solvers keep no reply at all.
        const Json reply = event["output"]["choices"][0]["message"];
        const bool isKept =
            replies.contains(reply["id"].toString()) || replies.contains(contentOf(reply, sample));
        const bool isOfOther =
            reply.isObject() && reply["tool_calls"].toArray().isEmpty() && !isKept && !replies.isEmpty();
        if (!isOfOther && event["role"].toString().isEmpty() && event["model"].toString(model) == model)
            ++calls;
    }
    return calls > 0 ? std::optional(calls) : std::nullopt;
}

class InspectLog
{
public:
    InspectLog(const QString &path, const Json &header, RunSink &sink)
        : m_source(fileSource(SourceKind::Trajectory, "inspect", path)), m_sink(sink),
          m_nudges(nudgesIn(header)), m_scorer(header["eval"]["scorers"][0]["name"].toString(
                                          header["results"]["scores"][0]["name"].toString()))
    {
        m_source.model = header["eval"]["model"].toString();
        m_source.agent = header["eval"]["solver"].toString();
    }

    Result<void> add(const Json &sample)
    {
        ImportedEpisode episode{.repeat = countOf(sample["epoch"])};
        episode.taskId = DWB_TRY(labelIn(sample.toObject(), "id"));
        episode.steps = callsOfAgent(sample, m_source.model);
        TranscriptBuilder transcript;
        DWB_TRY(addMessages(sample, m_nudges, transcript));
        transcript.finish(episode);
        episode.costUsd = costOf(sample["model_usage"][m_source.model]["total_cost"]);
        episode.seconds = secondsOf(sample["total_time"]);
        addScores(sample["scores"].toObject(), episode);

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
    // A scorer gives one value, or several by name. The log's first scorer counts.
    void addScores(const JsonMap &scores, ImportedEpisode &episode) const
    {
        const QString first = scores.contains(m_scorer) ? m_scorer : scores.keys().value(0);
        for (const QString &scorer : scores.keys()) {
            const QJsonValue value = scores[scorer]["value"].toQt();
            QJsonObject named;
            for (const QString &name : value.toObject().keys())
                named[scorer + '.' + name] = value[name];
            if (!value.isObject())
                named[scorer] = value;
            for (const QString &name : named.keys())
                episode.results[name] = named[name];
            if (scorer == first)
                episode.usualResult = usualAmongScores(named);
        }
        if (const Json patch = scores[first]["metadata"]["model_patch"]; patch.isString())
            episode.patch = patchIn(patch.toString());
    }

    Source m_source;
    RunSink &m_sink;
    QStringList m_nudges;
    QString m_scorer;
};

Result<void> readLog(const Reading &reading, const Json &file)
{
    InspectLog log(reading.path, file, reading.sink);
    for (const auto &sample : file["samples"].toArray())
        DWB_TRY(log.add(sample));
    return {};
}

Result<void> forEachMember(const QString &path, const Pulse &pulse,
                           const std::function<bool(const QString &)> &isWanted,
                           const std::function<Result<void>(const Json &)> &visit)
{
    const auto archive = DWB_TRY(PackedFile::open(path, PackedFile::Kind::Zip, pulse));
    for (QString name = DWB_TRY(archive->nextMember()); !name.isEmpty();
         name = DWB_TRY(archive->nextMember())) {
        if (isWanted(name))
            DWB_TRY(at(name, readAll(chunksOf(archive))
                                 .and_then([](const QByteArray &text) { return Json::parse(text); })
                                 .and_then(visit)));
    }
    return {};
}

} // namespace

constexpr RunFormat inspectFormat{
    [](const JsonMap &file) { return file["eval"].isObject() && file.contains("status"); },
    readEach<readLog>};

Result<bool> readInspectArchive(const QString &path, RunSink &sink, const Pulse &pulse)
{
    // A log that was cut short has only the journal's.
    Json header;
    DWB_TRY(forEachMember(
        path, {}, [](const QString &name) { return name == "header.json" || name == "_journal/start.json"; },
        [&](const Json &member) -> Result<void> {
            header = member;
            return {};
        }));
    if (!header.toObject().contains("eval"))
        return false;
    InspectLog log(path, header, sink);
    DWB_TRY(forEachMember(
        path, pulse,
        [](const QString &name) { return name.startsWith("samples/") && name.endsWith(".json"); },
        [&](const Json &sample) { return log.add(sample); }));
    return true;
}

} // namespace dwb
