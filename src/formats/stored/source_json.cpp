#include "formats/stored/source_json.h"

#include "base/hasher.h"
#include "base/json.h"
#include "base/text.h"
#include "core/rubric_names.h"
#include "formats/stored/verdict_json.h"

namespace dwb {

QString factOfScale(const QString &scale)
{
    return builtInScales().contains(scale) ? scale : "scale:" + scale;
}

namespace {

// It is hashed a line at a time, since it may take a third of the memory that an import may use.
QString hashOfPatch(QStringView patch)
{
    if (patch.isEmpty())
        return {};
    Hasher hasher(Hasher::Kind::Sha256);
    for (qsizetype start = 0, end = 0; start < patch.size(); start = end) {
        end = patch.indexOf(u'\n', start + 1);
        end = end < 0 ? patch.size() : end;
        hasher.add(patch.sliced(start, end - start).toUtf8());
    }
    return hasher.finish();
}

} // namespace

QJsonObject factsOf(const ImportedEpisode &episode, const QString &transcriptHash)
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
    if (episode.hasAllMessages)
        facts["all_messages"] = true;
    // Tools differ in the line ends around the same patch.
    if (episode.patch)
        facts["patch"] = hashOfPatch(QStringView(*episode.patch).trimmed());
    if (const std::optional<Verdict> &verdict = episode.verdict) {
        facts["resolved"] = verdict->resolved();
        // This field follows from the log, and hashes that are already stored lack it.
        QJsonObject report = toJson(*verdict);
        report.remove("never_ran");
        if (!verdict->log.isEmpty() || verdict->failToPass != TestResults())
            facts["report"] = sha256(compactJson(report) + verdict->log.toUtf8());
    }
    if (!episode.events.isEmpty())
        facts["transcript"] = transcriptHash;
    return facts;
}

} // namespace dwb
