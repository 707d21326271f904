#include "exchange/imports/staged_sources.h"

#include "base/json.h"
#include "base/language.h"
#include "base/text.h"
#include "exchange/imports/source_identity.h"
#include "formats/input/fields.h"
#include "formats/runs/result_fields.h"
#include "formats/runs/sources.h"
#include "formats/stored/source_json.h"

#include <QFileInfo>

#include <set>

namespace dwb {
namespace {

constexpr int mostSources = 2000;

tl::unexpected<Error> tooManySources()
{
    return badInput(Tr::tr("This would make more than %1 runs, which is the limit for one import."),
                    mostSources);
}

bool isUnderAny(const QString &path, const QStringList &roots)
{
    return std::ranges::any_of(
        roots, [&](const QString &root) { return path == root || path.startsWith(root + '/'); });
}

} // namespace

StagedSources::StagedSources(Staging &staging, QString verdictField, const QList<StoredSource> &earlier)
    : m_staging(staging), m_importKey(newKey()), m_verdictField(std::move(verdictField))
{
    for (const StoredSource &stored : earlier) {
        if (!stored.source.verdictField.isEmpty())
            m_earlierVerdictFields[stored.source.place] = stored.source.verdictField;
    }
}

QString StagedSources::verdictFieldFor(const Source &source) const
{
    if (!m_verdictField.isEmpty() || m_earlierVerdictFields.isEmpty())
        return m_verdictField;
    return m_earlierVerdictFields.value(hashOfPath(source.place));
}

StagedSources::Gathered &StagedSources::gatheredFor(const Source &source)
{
    if (m_latest != nullptr && m_latest->source == source)
        return *m_latest;
    Gathered *&known = m_bySource[compactJson(toJson(source))];
    if (known == nullptr)
        known = &m_gathered.emplace_back(Gathered{source, newKey()});
    m_latest = known;
    return *known;
}

Result<void> StagedSources::add(const Source &source, const ImportedEpisode &episode)
{
    return DWB_TRY(prepare(source, episode))();
}

Result<RunSink::Addition> StagedSources::prepare(const Source &source, const ImportedEpisode &given)
{
    constexpr qsizetype longestName = 500;
    if (given.taskId.trimmed().isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), "instance_id");
    if (std::max({given.taskId.size(), source.model.size(), source.agent.size(), source.label.size()})
        > longestName)
        return badInput(Tr::tr("A name is longer than %1 characters, which is the limit."), longestName);
    // The field may have been chosen for the file, or for the folder of its like.
    QString chosen = verdictFieldFor(source);
    if (chosen.isEmpty() && !m_earlierVerdictFields.isEmpty())
        chosen = verdictFieldFor(poolFor(source, given.taskId).value_or(source));
    ImportedEpisode episode = given;
    Fields fields{episode.results.keys()};
    if (!fields.offered.isEmpty())
        fields.taken = takeVerdict(episode, chosen);
    fields.isUnreadable =
        !fields.taken.isEmpty() && !episode.verdict && !isUnknown(given.results.value(fields.taken));

    const PackedEpisode packed = DWB_TRY(packEpisode(episode));
    const Claim claim{.taskId = episode.taskId,
                      .repeat = episode.repeat,
                      .trial = episode.trial,
                      .kind = source.kind,
                      .facts = packed.facts};
    return [this, source, staged = Staged{claim, fields}, packed] { return stage(source, staged, packed); };
}

Result<void> StagedSources::stage(const Source &source, const Staged &staged, const PackedEpisode &episode)
{
    Gathered &gathered = gatheredFor(source);
    if (gathered.episodes.isEmpty() && !poolFor(source, staged.claim.taskId))
        ++m_sourcesOfTheirOwn;
    if (m_sourcesOfTheirOwn > mostSources)
        return tooManySources();

    Staged *&latest =
        gathered.episodes[{staged.claim.taskId, staged.claim.repeat.value_or(1), staged.claim.trial}];
    if (latest != nullptr && source.kind == SourceKind::Plain && latest->claim.facts != staged.claim.facts)
        return badInput(Tr::tr("An earlier row says something else of %1. If these are repeats, number them "
                               "in a column \"repeat\"."),
                        staged.claim.taskId);
    gathered.replaced += latest != nullptr ? 1 : 0;
    latest = &m_staged.emplace_back(staged);
    Claim *claim = &latest->claim;
    claim->sourceKey = gathered.key;
    return m_staging.queue(
        [claim, episode, holder = m_staging.episodeId()](Database &database) -> Result<void> {
            claim->attemptId = DWB_TRY(storeClaim(database, holder, *claim, episode));
            return {};
        },
        episode.events.lines.size() + (episode.verdict ? 2 * episode.verdict->log.size() : 0));
}

void StagedSources::warn(const QString &warning)
{
    if (!m_warned.contains(warning))
        m_findings.warnings << warning;
    m_warned << warning;
}

void StagedSources::doubt(const Source &source, const std::function<QString()> &words)
{
    RunSink::doubt(source, words);
    const InEnglish english;
    QStringList &doubts = m_doubts[compactJson(toJson(source))];
    if (!doubts.contains(words()))
        doubts << words();
}

void StagedSources::passOver(const QString &path, const QString &reason)
{
    m_passedOver << path;
    m_findings.passedOver[reason] << path;
}

void StagedSources::reportFields(const Gathered &gathered)
{
    QSet<QString> offered;
    QSet<QString> taken;
    int unreadable = 0;
    for (const Staged *staged : gathered.episodes) {
        offered += QSet(staged->fields.offered.begin(), staged->fields.offered.end());
        taken << staged->fields.taken;
        unreadable += staged->fields.isUnreadable ? 1 : 0;
    }
    taken.remove({});
    const auto listOf = [](const QSet<QString> &fields) {
        QStringList names = fields.values();
        names.sort();
        return excerpt(names.join(", "), 300);
    };
    const QSet<QString> unused = offered - taken;
    const bool isPlainlyResolved =
        std::ranges::all_of(taken, [](const QString &field) { return field.endsWith("resolved"); });
    const bool wasChosen = !verdictFieldFor(gathered.source).isEmpty();
    if (!unused.isEmpty() || (wasChosen && !offered.isEmpty()))
        m_findings.verdictFields << offered.values();
    m_takenFields += taken;

    if (unreadable > 0)
        doubt(gathered.source, [&] {
            return Tr::tr("%n value(s) of %1 are neither a pass nor a failure, and gave no verdict.", nullptr,
                          unreadable)
                .arg(listOf(taken));
        });
    if (taken.isEmpty() && !unused.isEmpty())
        warn(Tr::tr("%1: these fields look like results, but none was taken: %2. Choose one for the verdicts "
                    "(--verdict).")
                 .arg(gathered.source.label, listOf(unused)));
    else if (unused.isEmpty() && !wasChosen && !isPlainlyResolved
             && gathered.source.kind == SourceKind::Plain)
        warn(Tr::tr("%1: the verdicts are those of %2.").arg(gathered.source.label, listOf(taken)));
    else if (!unused.isEmpty() && !wasChosen && isPlainlyResolved)
        warn(Tr::tr("%1: these fields look like results too, but were not used: %2.")
                 .arg(gathered.source.label, listOf(unused)));
    else if (!unused.isEmpty() && !wasChosen)
        doubt(gathered.source, [&] {
            return Tr::tr("the verdicts are those of %1, and not of %2.").arg(listOf(taken), listOf(unused));
        });
}

// Only now is it known that a file has no other task than the one that its path names.
void StagedSources::poolFilesOfOneTask()
{
    QHash<QString, QSet<QString>> tasksOfFile;
    for (const Gathered &gathered : m_gathered) {
        for (const Staged *staged : gathered.episodes)
            tasksOfFile[gathered.source.place] << staged->claim.taskId;
    }
    // The pools are added at the end, and are not looked at again.
    const size_t files = m_gathered.size();
    for (size_t index = 0; index < files; ++index) {
        Gathered &file = m_gathered[index];
        const QSet<QString> tasks = tasksOfFile.value(file.source.place);
        const std::optional<Source> pooled =
            tasks.size() == 1 ? poolFor(file.source, *tasks.begin()) : std::nullopt;
        if (!pooled)
            continue;
        Gathered &pool = gatheredFor(*pooled);
        for (const auto &[episode, staged] : file.episodes.asKeyValueRange()) {
            staged->claim.sourceKey = pool.key;
            pool.replaced += pool.episodes.contains(episode) ? 1 : 0;
            pool.episodes[episode] = staged;
        }
        file.episodes.clear();
    }
}

// A trajectory without an id is named after its file, and some tools cut long names short.
void StagedSources::completeCutIds()
{
    constexpr qsizetype shortestCutName = 40;
    std::set<std::pair<QString, QString>> ids; // With their folders.
    for (const Gathered &gathered : m_gathered) {
        for (const Staged *staged : gathered.episodes) {
            if (gathered.source.isOneFile && staged->claim.taskId.size() >= shortestCutName)
                ids.emplace(gathered.source.folder, staged->claim.taskId);
        }
    }
    for (const Gathered &gathered : m_gathered) {
        for (Staged *staged : gathered.episodes) {
            QString &id = staged->claim.taskId;
            if (id != staged->claim.trial || id.size() < shortestCutName)
                continue;
            const auto first = ids.lower_bound({gathered.source.folder, id});
            const auto end = ids.lower_bound({gathered.source.folder, id + QChar(0xFFFF)});
            if (first != end && std::next(first) == end)
                id = first->second;
        }
    }
}

ImportPart StagedSources::partOf(const Gathered &gathered, const QStringList &roots) const
{
    const Source &source = gathered.source;
    QStringList details{source.part, source.model, source.agent, source.condition};
    details.removeAll(QString());
    details.removeDuplicates();
    ImportPart part{.summary = {.path = source.place, .format = source.format, .detail = details.join(", ")}};
    for (const Staged *staged : gathered.episodes) {
        part.evidence.claims << staged->claim;
        ++part.summary.episodes;
        part.summary.verdicts += staged->claim.facts.contains("resolved") ? 1 : 0;
    }
    part.summary.nameAlone =
        source.isOneFile && source.part.isEmpty() ? stemOf(source.place) : nameIn(source.place);
    if (source.isPersonal)
        part.summary.nameAlone = source.model.isEmpty() ? "unknown" : source.model;
    // What comes through a pipe is not a version of what came before.
    const QFileInfo place(source.place);
    const bool isPipe = place.exists() && !place.isFile() && !place.isDir();
    part.isWhole = isUnderAny(source.place, roots) && !isPipe;
    part.isFolderWhole = !source.folder.isEmpty() && isUnderAny(source.folder, roots);

    Source stored = withoutPaths(source);
    stored.importKey = m_importKey;
    stored.verdictField = verdictFieldFor(source);
    part.evidence.sources.append({.key = gathered.key,
                                  .digest = digestOf(source, part.evidence.claims),
                                  .awaitsSuite = source.omitsFailures,
                                  .source = stored,
                                  .doubts = m_doubts.value(compactJson(toJson(source)))});
    return part;
}

Result<ImportParts> StagedSources::finish(const QStringList &roots)
{
    DWB_TRY(m_staging.flush());
    for (Gathered &gathered : m_gathered) {
        if (m_passedOver.contains(gathered.source.place))
            gathered.episodes.clear();
    }
    poolFilesOfOneTask();
    completeCutIds();
    std::map<std::pair<QString, QString>, QString> spellings;
    ImportParts parts;
    for (Gathered &gathered : m_gathered) {
        if (gathered.episodes.isEmpty())
            continue;
        if (parts.size() == mostSources)
            return tooManySources();
        const Source &source = gathered.source;
        const QString system = QStringList{source.model, source.agent, source.condition}.join(' ').trimmed();
        const QString gist = gistOf(system);
        if (const QString &first = spellings.try_emplace({source.place, gist}, system).first->second;
            first != system && source.isOneFile)
            warn(Tr::tr("%1: \"%2\" and \"%3\" are spelt differently, and so became two runs.")
                     .arg(source.place, first, system));
        if (gathered.replaced > 0)
            doubt(source, [&] {
                return Tr::tr("%n record(s) repeated an earlier one's task. The last of each counts.",
                              nullptr, gathered.replaced);
            });
        reportFields(gathered);
        ImportPart part = partOf(gathered, roots);
        part.summary.number = static_cast<int>(parts.size()) + 1;
        parts[gathered.key] = part;
    }
    m_findings.verdictFields.removeDuplicates();
    m_findings.verdictFields.sort();
    const auto isChosen = [this](const QString &field) {
        return field == m_verdictField || isSpellingOf(field.section('.', -1), m_verdictField);
    };
    if (!m_verdictField.isEmpty() && !parts.isEmpty() && std::ranges::none_of(m_takenFields, isChosen))
        return badInput(
            Tr::tr("No file has a result \"%1\". These could give the verdicts: %2."), m_verdictField,
            m_findings.verdictFields.isEmpty() ? QStringLiteral("–") : m_findings.verdictFields.join(", "));
    return parts;
}

RunImport StagedSources::findings() const
{
    constexpr int mostWarnings = 50;
    RunImport findings = m_findings;
    if (const int more = static_cast<int>(findings.warnings.size()) - mostWarnings; more > 0)
        findings.warnings = findings.warnings.first(mostWarnings) << Tr::tr("And %n more.", nullptr, more);
    return findings;
}

} // namespace dwb
