#include "exchange/imports/grouping.h"

namespace dwb {
namespace {

// How well the run fits the best of those other sources that cannot share it with this one.
Link strongestRival(const Evidence &source, const Evidence &run, const QList<Evidence> &sources, bool named)
{
    Link strongest = Link::None;
    for (const Evidence &other : sources) {
        const bool isInRun = std::ranges::find(run.sources, other.sources.first().key, &StoredSource::key)
                             != run.sources.end();
        if (&other != &source && !isInRun && (named || apparentLink(other, run) != Link::None)
            && areRivals(other, source))
            strongest = std::max(strongest, linkBetween(other, run, named));
    }
    return strongest;
}

} // namespace

QString ambiguityOf(const Evidence &evidence)
{
    return Tr::tr("%1 could belong to several runs, and became one of its own. To join it to one, import it "
                  "under that run's name.")
        .arg(evidence.description().name);
}

QList<Evidence> groupIntoRuns(QList<Evidence> sources, bool named, QStringList &warnings)
{
    // Those that are most often there several times come first, so that the others face the whole choice.
    constexpr std::array order{SourceKind::Report,     SourceKind::TaskLog, SourceKind::Listing,
                               SourceKind::Trajectory, SourceKind::Plain,   SourceKind::Predictions,
                               SourceKind::Failures};
    std::ranges::stable_sort(sources, {}, [&](const Evidence &one) {
        return std::ranges::find(order, one.sources.first().source.kind);
    });
    QList<Evidence> runs;
    for (qsizetype next = 0; next < sources.size(); ++next) {
        const Evidence &source = sources.at(next);
        BestLink best;
        for (qsizetype index = 0; index < runs.size(); ++index) {
            // Copies of one file in two folders may have been graded twice.
            const Link link = linkBetween(source, runs[index], named);
            if (link == Link::None || link == Link::Content)
                continue;
            const Link rivalry = strongestRival(source, runs[index], sources, named);
            if (rivalry < link)
                best.offer(index, link);
            else if (rivalry == link)
                warnings << ambiguityOf(runs[index]);
        }
        if (best.isAmbiguous())
            warnings << ambiguityOf(source);
        const std::optional<qint64> chosen = best.choice();
        (chosen ? runs[*chosen] : runs.emplaceBack()).add(source);
    }
    warnings.removeDuplicates();
    return runs;
}

} // namespace dwb
