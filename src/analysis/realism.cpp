#include "analysis/realism.h"

#include "analysis/resampling.h"
#include "base/text.h"

#include <random>

namespace dwb {
namespace {

Habits meanHabitsOf(const QList<Habits> &all)
{
    Habits means(replyFeatures().size());
    for (const Habits &habits : all) {
        for (qsizetype index = 0; index < means.size(); ++index)
            means[index] += habits[index];
    }
    for (double &mean : means)
        mean /= static_cast<double>(all.size());
    return means;
}

QList<double> typicalValuesOf(const QList<Habits> &conversations)
{
    QList<double> values = meanHabitsOf(conversations);
    for (qsizetype index = 0; index < values.size(); ++index) {
        if (!replyFeatures()[index].isShare)
            values[index] = std::expm1(values[index]);
    }
    return values;
}

void addScores(Realism &realism)
{
    QList<double> ofGroups;
    for (const FeatureGroup group : allOf<FeatureGroup>()) {
        QList<double> matches;
        for (qsizetype index = 0; index < realism.matches.size(); ++index) {
            if (replyFeatures()[index].group == group)
                matches << realism.matches[index];
        }
        realism.groups[group] = meanOf(matches);
        ofGroups << realism.groups[group];
    }
    realism.score = meanOf(ofGroups);
}

} // namespace

std::optional<Habits> habitsIn(const Dialogue &dialogue)
{
    QList<Habits> ofReplies;
    for (const Utterance &utterance : dialogue.utterances) {
        if (utterance.kind != Utterance::Kind::Reply)
            continue;
        Habits &habits = ofReplies.emplaceBack();
        for (const ReplyFeature &feature : replyFeatures())
            habits << (feature.isShare ? feature.of(utterance.text) : std::log1p(feature.of(utterance.text)));
    }
    return ofReplies.isEmpty() ? std::nullopt : std::optional(meanHabitsOf(ofReplies));
}

Realism realismOf(const QList<Habits> &conversations, const QList<Habits> &reference)
{
    Realism realism{typicalValuesOf(conversations), typicalValuesOf(reference)};
    for (qsizetype index = 0; index < realism.means.size(); ++index) {
        const double own = realism.means[index];
        const double theirs = realism.referenceMeans[index];
        // Two who never do a thing are alike in it.
        realism.matches << (own + theirs > 0 ? 2 * std::min(own, theirs) / (own + theirs) : 1);
    }
    addScores(realism);
    return realism;
}

Realism realismCeilingOf(const QList<Habits> &reference, qsizetype conversations)
{
    constexpr int draws = 200;
    const qsizetype drawn = std::clamp<qsizetype>(conversations, 1, reference.size() / 2);
    // The standard fixes this generator's numbers, but not what std::shuffle makes of them.
    std::mt19937_64 lots(seededNumber(1, "realism"));
    QList<Habits> shuffled = reference;
    QList<Habits> matches;
    for (int draw = 0; draw < draws; ++draw) {
        for (qsizetype place = 0; place < drawn; ++place) {
            const auto left = static_cast<quint64>(shuffled.size() - place);
            shuffled.swapItemsAt(place, place + static_cast<qsizetype>(lots() % left));
        }
        matches << realismOf(shuffled.first(drawn), shuffled.sliced(drawn)).matches;
    }
    Realism ceiling{typicalValuesOf(reference), typicalValuesOf(reference), meanHabitsOf(matches)};
    addScores(ceiling);
    return ceiling;
}

} // namespace dwb
