#include "exchange/imports/joining.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// Predictions carry a free label where the others name a model.
QString firmModel(const Source &source)
{
    return source.kind == SourceKind::Predictions ? QString() : source.model;
}

bool agree(const QString &one, const QString &other)
{
    return one.isEmpty() || other.isEmpty() || one == other;
}

// As in file names, and with or without its provider.
QStringList spellingsOf(const QString &model)
{
    const QString lower = model.toLower();
    return lower.isEmpty() ? QStringList()
                           : QStringList{QString(lower).replace('/', "__")} + lower.split('/');
}

// The harness names reports and log folders MODEL.RUN.
bool isNamedAfterModel(const Source &source)
{
    return (source.kind == SourceKind::Report || source.kind == SourceKind::TaskLog)
           && source.alias.contains('.');
}

bool hintsFit(const Source &one, const Source &other)
{
    const QStringList spellings = spellingsOf(other.model);
    if (isNamedAfterModel(one) && isNamedAfterModel(other))
        return one.alias == other.alias;
    if (isNamedAfterModel(one) && !spellings.isEmpty())
        return std::ranges::any_of(spellings + QStringList{other.label}, [&](const QString &name) {
            // gpt-4.1 is no run of gpt-4.
            const QString rest = one.alias.mid(name.size() + 1);
            const bool goesOn =
                !name.isEmpty() && name.back().isDigit() && !rest.isEmpty() && rest.front().isDigit();
            return one.alias.startsWith(name + '.', Qt::CaseInsensitive) && !goesOn;
        });
    if (one.kind == SourceKind::Predictions && !one.model.isEmpty() && !spellings.isEmpty())
        return one.model == other.label || spellings.last() == spellingsOf(one.model).last();
    // Two files with names of their own, and nothing else to go by.
    return one.kind != SourceKind::Report || one.alias.isEmpty() || other.alias.isEmpty();
}

// As in "b_report" or "model.b", beside "b".
bool isNamedAfterFile(const Source &one, const Source &other)
{
    const QRegularExpression pattern(withArgs(R"(\A%1([._-](report|results?|eval\w*))?\z|\.%1\z)",
                                              QRegularExpression::escape(other.alias)));
    return !other.alias.isEmpty() && one.alias.contains(pattern);
}

bool bearsAlias(const Source &one, const Source &other)
{
    const QString model = spellingsOf(one.model).value(0);
    // A model's name alone is no run's, unless the run was given that name too.
    const bool isRunName = one.kind == SourceKind::Predictions && !model.isEmpty()
                           && other.alias.toLower() == model + '.' + model;
    const bool isDistinctive = isNamedAfterModel(one) || one.kind == SourceKind::Listing;
    return isRunName || (isDistinctive && !one.alias.isEmpty() && one.alias == other.alias);
}

Link linkOf(const StoredSource &stored, const StoredSource &otherStored)
{
    const Source &one = stored.source;
    const Source &other = otherStored.source;
    if (stored.key == otherStored.key)
        return Link::File;
    if (stored.digest == otherStored.digest)
        return Link::Content;
    const bool shareFolder = !one.folder.isEmpty() && one.folder == other.folder;
    if (one.kind == other.kind) {
        const bool mayBeShards = one.kind == SourceKind::Plain || one.kind == SourceKind::Predictions;
        const bool isSameSystem = !one.model.isEmpty()
                                  && std::tie(one.model, one.agent, one.condition)
                                         == std::tie(other.model, other.agent, other.condition);
        return mayBeShards && isSameSystem && shareFolder && one.place != other.place ? Link::Folder
                                                                                      : Link::None;
    }
    if (bearsAlias(one, other) || bearsAlias(other, one)
        || (shareFolder && (isNamedAfterFile(one, other) || isNamedAfterFile(other, one))))
        return Link::Alias;
    // A loose table could be about anything that lies around it.
    const bool isLoose = (one.kind == SourceKind::Plain || other.kind == SourceKind::Plain)
                         && (one.model.isEmpty() || other.model.isEmpty());
    return shareFolder && !isLoose && hintsFit(one, other) && hintsFit(other, one) ? Link::Folder
                                                                                   : Link::None;
}

template <typename Test>
bool anyPair(const Evidence &one, const Evidence &other, Test test)
{
    return std::ranges::any_of(one.sources, [&](const StoredSource &first) {
        return std::ranges::any_of(
            other.sources, [&](const StoredSource &second) { return test(first.source, second.source); });
    });
}

bool haveKindInCommon(const Evidence &one, const Evidence &other)
{
    return anyPair(one, other,
                   [](const Source &first, const Source &second) { return first.kind == second.kind; });
}

bool differ(const Claim &one, const Claim &other, const QString &fact)
{
    return one.facts.contains(fact) && other.facts.contains(fact) && one.facts[fact] != other.facts[fact];
}

} // namespace

void Evidence::add(const Evidence &other)
{
    sources << other.sources;
    claims << other.claims;
}

Run Evidence::description() const
{
    QList<StoredSource> ranked = sources;
    constexpr std::array order{SourceKind::Trajectory, SourceKind::Plain,  SourceKind::Listing,
                               SourceKind::Failures,   SourceKind::Report, SourceKind::TaskLog,
                               SourceKind::Predictions};
    std::ranges::stable_sort(
        ranked, {}, [&](const StoredSource &stored) { return std::ranges::find(order, stored.source.kind); });
    Run run{.isImported = true};
    QJsonArray origins;
    for (const auto &[runId, key, digest, awaitsSuite, source, doubts] : std::as_const(ranked)) {
        for (const auto &[mine, theirs] :
             {std::pair(&run.name, source.label), std::pair(&run.model, source.model),
              std::pair(&run.agent, source.agent), std::pair(&run.condition, source.condition)}) {
            if (mine->isEmpty())
                *mine = theirs;
        }
        run.openWeights = run.openWeights ? run.openWeights : source.openWeights;
        origins << QJsonObject{{"format", source.format}, {"name", source.label}, {"digest", digest}};
    }
    run.provenance = {{"imported_from", origins}};
    return run;
}

Comparison compare(const Evidence &one, const Evidence &other)
{
    QMultiHash<std::pair<QString, int>, const Claim *> theirs;
    for (const Claim &claim : other.claims)
        theirs.insert({claim.taskId, claim.repeat.value_or(1)}, &claim);
    Comparison found;
    for (const Claim &mine : one.claims) {
        for (const Claim *their : theirs.values({mine.taskId, mine.repeat.value_or(1)})) {
            if (mine.kind != their->kind) {
                const bool havePatches =
                    !mine.facts["patch"].toString().isEmpty() && !their->facts["patch"].toString().isEmpty();
                (differ(mine, *their, "patch") ? found.otherPatches : found.samePatches) +=
                    havePatches ? 1 : 0;
                found.otherVerdicts += differ(mine, *their, "resolved") ? 1 : 0;
                ++found.shared;
            } else if (mine.sourceKey != their->sourceKey && mine.trial == their->trial) {
                ++found.doubled;
                if (std::ranges::any_of(mine.facts.keys(),
                                        [&](const QString &fact) { return differ(mine, *their, fact); }))
                    found.clash = mine.taskId;
            }
        }
    }
    return found;
}

Rewrite rewriteOf(const Evidence &known, const Evidence &incoming)
{
    QHash<std::pair<QString, QString>, const Claim *> now;
    for (const Claim &claim : incoming.claims)
        now[{claim.sourceKey + claim.taskId, QString::number(claim.repeat.value_or(1))}] = &claim;
    Rewrite rewrite;
    for (const StoredSource &file : incoming.sources) {
        int earlier = 0;
        int changed = 0;
        for (const Claim &old : known.claims) {
            if (old.sourceKey != file.key || !file.source.isOneFile || file.source.omitsFailures)
                continue;
            const Claim *same =
                now.value({old.sourceKey + old.taskId, QString::number(old.repeat.value_or(1))});
            ++earlier;
            rewrite.lost += same == nullptr ? 1 : 0;
            changed +=
                same == nullptr || differ(old, *same, "patch") || differ(old, *same, "transcript") ? 1 : 0;
        }
        rewrite.isAnotherRun = rewrite.isAnotherRun || 2 * changed > earlier;
    }
    return rewrite;
}

bool mayBeOneSystem(const Evidence &one, const Evidence &other)
{
    return !anyPair(one, other, [](const Source &first, const Source &second) {
        const bool bothLabelled = first.kind == SourceKind::Predictions && second.kind == first.kind;
        return !agree(firmModel(first), firmModel(second)) || !agree(first.agent, second.agent)
               || !agree(first.condition, second.condition)
               || (bothLabelled && !agree(first.model, second.model));
    });
}

Link apparentLink(const Evidence &one, const Evidence &other)
{
    Link link = Link::None;
    for (const StoredSource &first : one.sources) {
        for (const StoredSource &second : other.sources)
            link = std::max(link, linkOf(first, second));
    }
    if (link >= Link::Content)
        return link;
    if (!mayBeOneSystem(one, other))
        return Link::None;
    const bool patchesMayTell = anyPair(one, other, [](const Source &first, const Source &second) {
        const bool isNear =
            first.folder == second.folder || (hintsFit(first, second) && hintsFit(second, first));
        return first.kind != second.kind && isNear;
    });
    return link == Link::None && patchesMayTell ? Link::Named : link;
}

Link linkBetween(const Evidence &one, const Evidence &other, bool named)
{
    const Link apparent = apparentLink(one, other);
    if (apparent >= Link::Content)
        return apparent;
    if (!mayBeOneSystem(one, other) || (apparent == Link::None && !named))
        return Link::None;
    const Comparison found = compare(one, other);
    if (found.doubled > 0 || found.otherVerdicts > 0 || found.otherPatches > found.samePatches)
        return Link::None;
    // Different systems do write the same small fix, but seldom several in a row.
    constexpr int convincing = 5;
    const bool shareFolder = anyPair(
        one, other, [](const Source &first, const Source &second) { return first.folder == second.folder; });
    if (found.otherPatches == 0 && found.samePatches > 0 && (shareFolder || apparent > Link::Named))
        return Link::PatchesAndPlace;
    if (found.otherPatches == 0 && found.samePatches >= convincing)
        return Link::Patches;
    const bool shareKind = haveKindInCommon(one, other);
    const auto isWholeRun = [](const Source &source) {
        return source.kind == SourceKind::Report || source.kind == SourceKind::Predictions;
    };
    const bool shouldOverlap =
        !shareKind && anyPair(one, other, [&](const Source &first, const Source &second) {
            return isWholeRun(first) && isWholeRun(second);
        });
    if (apparent > Link::Named && (found.shared > 0 || !shouldOverlap))
        return apparent;
    return named && !shareKind ? Link::Named : Link::None;
}

bool areRivals(const Evidence &one, const Evidence &other)
{
    return !mayBeOneSystem(one, other)
           || (haveKindInCommon(one, other) && linkBetween(one, other, false) == Link::None);
}

QStringList namesFor(const QList<Evidence> &runs, const QString &importName)
{
    QList<Run> described;
    for (const Evidence &run : runs)
        described << run.description();
    QStringList names;
    for (const Run &run : std::as_const(described)) {
        QList<Run> namesakes = described;
        namesakes.removeIf([&](const Run &other) { return importName.isEmpty() && other.name != run.name; });
        QStringList parts{importName.isEmpty() ? run.name : importName};
        for (const auto member : {&Run::model, &Run::agent, &Run::condition}) {
            if (std::ranges::any_of(namesakes,
                                    [&](const Run &other) { return other.*member != run.*member; }))
                parts << ((run.*member).startsWith('/') ? (run.*member).section('/', -1) : run.*member);
        }
        const auto isTwin = [&](const Run &other) {
            return std::tie(other.model, other.agent, other.condition)
                   == std::tie(run.model, run.agent, run.condition);
        };
        if (!importName.isEmpty() && std::ranges::count_if(namesakes, isTwin) > 1)
            parts << run.name;
        parts.removeAll(QString());
        names << (parts.isEmpty() ? "run" : parts.join('/').simplified());
    }
    return names;
}

} // namespace dwb
