#include "formats/stored/source_json.h"

#include "base/json.h"
#include "base/text.h"
#include "core/rubric_names.h"
#include "formats/stored/verdict_json.h"

namespace dwb {

QJsonObject toJson(const Source &source)
{
    return {{"kind", nameOf(source.kind)},
            {"format", source.format},
            {"label", source.label},
            {"place", source.place},
            {"folder", source.folder},
            {"alias", source.alias},
            {"model", source.model},
            {"agent", source.agent},
            {"condition", source.condition},
            {"open_weights", orNull(source.openWeights)},
            {"omits_failures", source.omitsFailures},
            {"suite_size", source.suiteSize},
            {"one_file", source.isOneFile}};
}

Source sourceFromJson(const QJsonObject &object)
{
    const auto text = [&](const char *key) { return object[key].toString(); };
    const QJsonValue openWeights = object["open_weights"];
    return {.kind = fromName<SourceKind>(text("kind")).value_or(SourceKind::Plain),
            .format = text("format"),
            .label = text("label"),
            .place = text("place"),
            .folder = text("folder"),
            .alias = text("alias"),
            .model = text("model"),
            .agent = text("agent"),
            .condition = text("condition"),
            .openWeights = openWeights.isBool() ? std::optional(openWeights.toBool()) : std::nullopt,
            .omitsFailures = object["omits_failures"].toBool(),
            .suiteSize = object["suite_size"].toInt(),
            .isOneFile = object["one_file"].toBool()};
}

QString factOfScale(const QString &scale)
{
    return builtInScales().contains(scale) ? scale : "scale:" + scale;
}

QJsonObject factsOf(const ImportedEpisode &episode, const QByteArray &transcript)
{
    QJsonObject facts;
    const auto note = [&](const char *name, const auto &value) {
        if (const QJsonValue known = orNull(value); !known.isNull())
            facts[name] = known;
    };
    note("difficulty", episode.difficulty);
    note("error", episode.problem);
    note("steps", episode.steps);
    note("turns", episode.turns);
    note("user_replies", episode.userReplies);
    note("cost_usd", episode.costUsd);
    note("user_cost_usd", episode.userCostUsd);
    note("seconds", episode.seconds);
    for (const auto &[scale, score] : episode.scales.asKeyValueRange())
        facts[factOfScale(scale)] = score;
    if (episode.ending)
        facts["ending"] = nameOf(*episode.ending);
    if (episode.isError)
        facts["is_error"] = true;
    // Tools differ in the line ends around the same patch.
    if (episode.patch)
        facts["patch"] =
            episode.patch->trimmed().isEmpty() ? QString() : sha256(episode.patch->trimmed().toUtf8());
    if (const std::optional<Verdict> &verdict = episode.verdict) {
        facts["resolved"] = verdict->resolved();
        if (!verdict->log.isEmpty() || verdict->failToPass != TestResults())
            facts["report"] = sha256(compactJson(reportToJson(*verdict)) + verdict->log.toUtf8());
    }
    if (!transcript.isEmpty())
        facts["transcript"] = sha1(transcript);
    return facts;
}

} // namespace dwb
