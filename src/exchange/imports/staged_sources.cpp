#include "exchange/imports/staged_sources.h"

#include "base/json.h"
#include "base/language.h"
#include "base/text.h"
#include "formats/stored/source_json.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

namespace dwb {
namespace {

Source withoutPaths(Source source)
{
    for (QString *path : {&source.place, &source.folder}) {
        if (!path->isEmpty())
            *path = sha256(QFileInfo(*path).canonicalFilePath().toUtf8()
                           + (QFileInfo::exists(*path) ? "" : path->toUtf8()));
    }
    return source;
}

// Patches and transcripts identify a run by themselves. Bare verdicts do so only with their name.
QString digestOf(const Source &source, const QList<Claim> &claims)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    bool isDistinctive = false;
    for (const Claim &claim : claims) {
        hash.addData(withArgs("%1\n%2\n", claim.taskId, claim.repeat.value_or(1)).toUtf8()
                     + compactJson(claim.facts));
        isDistinctive =
            isDistinctive || claim.facts.contains("transcript") || !claim.facts["patch"].toString().isEmpty();
    }
    hash.addData(QStringList{nameOf(source.kind), source.model, source.agent, source.condition,
                             isDistinctive ? "" : source.label}
                     .join('\n')
                     .toUtf8());
    return hash.result().toHex();
}

} // namespace

StagedSources::Gathered &StagedSources::gatheredFor(const Source &source)
{
    if (m_latest != nullptr && m_latest->source == source)
        return *m_latest;
    Gathered *&known = m_bySource[compactJson(toJson(source))];
    if (known == nullptr)
        known = &m_gathered.emplace_back(Gathered{source, sha256(compactJson(toJson(withoutPaths(source))))});
    m_latest = known;
    return *known;
}

Result<void> StagedSources::add(const Source &source, const ImportedEpisode &episode)
{
    return DWB_TRY(prepare(source, episode))();
}

Result<RunSink::Addition> StagedSources::prepare(const Source &source, const ImportedEpisode &episode)
{
    constexpr qsizetype longestName = 500;
    if (episode.taskId.trimmed().isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), "instance_id");
    if (std::max({episode.taskId.size(), source.model.size(), source.agent.size(), source.label.size()})
        > longestName)
        return badInput(Tr::tr("A name is longer than %1 characters, which is the limit."), longestName);
    const PackedEpisode packed = DWB_TRY(packEpisode(episode));
    const Claim claim{.taskId = episode.taskId,
                      .repeat = episode.repeat,
                      .trial = episode.trial,
                      .kind = source.kind,
                      .facts = packed.facts};
    return [this, source, claim, packed] { return stage(source, claim, packed); };
}

Result<void> StagedSources::stage(const Source &source, Claim claim, const PackedEpisode &episode)
{
    constexpr size_t mostSources = 2000;
    Gathered &gathered = gatheredFor(source);
    if (m_gathered.size() > mostSources)
        return badInput(Tr::tr("This would make more than %1 runs, which is the limit for one import."),
                        mostSources);

    Claim *&staged = gathered.claims[{claim.taskId, claim.repeat.value_or(1), claim.trial}];
    if (staged != nullptr && source.kind == SourceKind::Plain && staged->facts != claim.facts)
        return badInput(Tr::tr("An earlier row says something else of %1. If these are repeats, number them "
                               "in a column \"repeat\"."),
                        claim.taskId);
    gathered.replaced += staged != nullptr ? 1 : 0;
    claim.sourceKey = gathered.key;
    staged = &m_claims.emplace_back(std::move(claim));
    return m_staging.queue(
        [staged, episode, holder = m_staging.episodeId()](Database &database) -> Result<void> {
            staged->attemptId = DWB_TRY(storeClaim(database, holder, *staged, episode));
            return {};
        },
        episode.events.lines.size() + (episode.verdict ? 2 * episode.verdict->log.size() : 0));
}

void StagedSources::warn(const QString &warning)
{
    if (!m_warnings.contains(warning))
        m_warnings << warning;
}

void StagedSources::doubt(const Source &source, const std::function<QString()> &words)
{
    RunSink::doubt(source, words);
    const InEnglish english;
    QStringList &doubts = m_doubts[compactJson(toJson(source))];
    if (!doubts.contains(words()))
        doubts << words();
}

void StagedSources::withdraw(const QString &place)
{
    for (Gathered &gathered : m_gathered)
        gathered.isWithdrawn = gathered.isWithdrawn || gathered.source.place == place;
}

Result<QList<Evidence>> StagedSources::finish()
{
    DWB_TRY(m_staging.flush());
    static const QRegularExpression punctuation(R"([\s\p{P}])");
    std::map<std::pair<QString, QString>, QString> spellings;
    QList<Evidence> all;
    for (const Gathered &gathered : m_gathered) {
        if (gathered.isWithdrawn)
            continue;
        const Source &source = gathered.source;
        const QString system = QStringList{source.model, source.agent, source.condition}.join(' ').trimmed();
        const QString gist = system.normalized(QString::NormalizationForm_KC).toLower().remove(punctuation);
        if (const QString &first = spellings.try_emplace({source.place, gist}, system).first->second;
            first != system)
            warn(Tr::tr("%1: \"%2\" and \"%3\" are spelt differently, and so became two runs.")
                     .arg(source.place, first, system));
        if (gathered.replaced > 0)
            doubt(source, [&] {
                return Tr::tr("%n record(s) repeated an earlier one's task. The last of each counts.",
                              nullptr, gathered.replaced);
            });
        Evidence &evidence = all.emplaceBack();
        for (const Claim *claim : gathered.claims)
            evidence.claims << *claim;
        evidence.sources.append({.key = gathered.key,
                                 .digest = digestOf(gathered.source, evidence.claims),
                                 .awaitsSuite = gathered.source.omitsFailures,
                                 .source = withoutPaths(gathered.source),
                                 .doubts = m_doubts.value(compactJson(toJson(source)))});
    }
    return all;
}

QStringList StagedSources::warnings() const
{
    constexpr int mostWarnings = 50;
    const int more = static_cast<int>(m_warnings.size()) - mostWarnings;
    return more <= 0 ? m_warnings : m_warnings.first(mostWarnings) << Tr::tr("And %n more.", nullptr, more);
}

} // namespace dwb
