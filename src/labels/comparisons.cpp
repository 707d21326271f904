#include "labels/comparisons.h"

#include "labels/label_exchange.h"
#include "reading/scan_wording.h"
#include "reading/score_wording.h"
#include "reading/wording.h"
#include "scoring/judging.h"
#include "store/judgements.h"
#include "store/judges.h"
#include "store/labels.h"
#include "store/scan_results.h"
#include "store/scans.h"

#include <map>
#include <set>

namespace dwb {
namespace {

using Ratings = std::multimap<LabelPlace, int>;
using Parties = std::map<Party, Ratings>;

void addLabels(Parties &parties, const QList<Label> &labels)
{
    QSet<QString> persons;
    for (const Label &label : labels) {
        const bool isPerson = label.rater.kind == RaterKind::Person;
        parties[{isPerson ? Party::Kind::Person : Party::Kind::Model, label.rater.name}].emplace(label.place,
                                                                                                 label.value);
        if (isPerson) {
            persons << label.rater.name;
            parties[{Party::Kind::People}].emplace(label.place, label.value);
        }
    }
    if (persons.size() < 2)
        parties.erase({Party::Kind::People});
}

void addJudgement(Ratings &ratings, qint64 attemptId, const Judgement &judgement)
{
    if (judgement.rating)
        ratings.emplace(LabelPlace{attemptId, 0, judgement.rubric}, judgement.rating->score);
    for (int number = 0; const AuditedReply &reply : judgement.replies) {
        ++number;
        for (const Check check : allOf<Check>())
            ratings.emplace(LabelPlace{attemptId, number, nameOf(check)},
                            reply.failed.contains(check) ? 0 : 1);
    }
}

Result<void> addJudges(Parties &parties, const QList<Judge> &judges, Database &database, qint64 sampleId)
{
    std::set<std::pair<qint64, int>> inSample;
    const QList<SampleItem> items = DWB_TRY(listSampleItems(database, sampleId));
    for (const SampleItem &item : items)
        inSample.emplace(item.attemptId, item.reply);
    const QList<JudgedAttempt> judged = DWB_TRY(listJudgedAttempts(database));
    Parties judging;
    for (const auto &[attemptId, judgeId] : judged) {
        const auto judge = std::ranges::find(judges, judgeId, &Judge::id);
        if (judge == judges.end())
            continue;
        for (const Judgement &judgement : DWB_TRY(loadJudgements(database, attemptId, judgeId)))
            addJudgement(judging[{Party::Kind::Judge, judge->name(), judgement.version}], attemptId,
                         judgement);
    }
    for (auto &[party, ratings] : judging) {
        std::erase_if(ratings, [&](const auto &rating) {
            return sampleId != 0 && !inSample.contains({rating.first.attemptId, rating.first.reply});
        });
    }
    parties.merge(judging);
    return {};
}

Result<void> addAnswers(Ratings &ratings, Database &database, const Scanner &scanner, qint64 attemptId)
{
    const qint64 episodeId = DWB_TRY(loadOrigin(database, attemptId)).episodeId;
    const auto answers = DWB_TRY(loadScanAnswers(database, scanner.id, episodeId));
    int item = 0;
    for (const ScanAnswer &answer : answers.value_or(QList<ScanAnswer>())) {
        item += answer.item.turn > 0 ? 1 : 0;
        if (const std::optional<int> value = labelOfAnswer(scanner.scan, answer.value))
            ratings.emplace(LabelPlace{attemptId, item, scanner.scan.id()}, *value);
    }
    return {};
}

// Gives the scans that have these labels, by their ids. Numbers have no kappa, and are left out.
Result<QMap<QString, Scan>> addScanners(Parties &parties, Database &database, const QList<Label> &labels)
{
    QHash<QString, QSet<qint64>> labelled;
    for (const Label &label : labels)
        labelled[label.place.criterion] << label.place.attemptId;
    QMap<QString, Scan> scans;
    const QList<Scanner> scanners = DWB_TRY(listAllScanners(database));
    for (const Scanner &scanner : scanners) {
        const Scan &scan = scanner.scan;
        if (!labelled.contains(scan.id()) || scan.answers == AnswerKind::Number)
            continue;
        scans[scan.id()] = scan;
        const Party party{Party::Kind::Scanner,
                          (scan.isPattern() ? "pattern" : scanner.modelName()) + '@' + scanner.key.left(6)};
        for (const qint64 attemptId : labelled[scan.id()])
            DWB_TRY(addAnswers(parties[party], database, scanner, attemptId));
    }
    return scans;
}

// The later of two such versions has copied the earlier one's judgements, which would pass for agreement.
bool askTheSame(const QList<Judge> &judges, const Party &first, const Party &second, const QString &criterion)
{
    const QString rubric = isScale(criterion) ? criterion : auditRubric;
    QStringList recipes;
    for (const Judge &judge : judges) {
        for (const Party &party : {first, second}) {
            if (party.kind == Party::Kind::Judge && party.name == judge.name())
                recipes << recipeOf(judge, rubricId(rubric, party.scaleVersion), {});
        }
    }
    return recipes.removeDuplicates() > 0;
}

Result<QList<RatedPair>> pairsOf(Database &database, const QString &criterion, const Ratings &first,
                                 const Ratings &second, const QList<int> &values)
{
    QList<RatedPair> pairs;
    for (const auto &[place, value] : first) {
        const auto other = place.criterion == criterion ? second.find(place) : second.end();
        // A workspace from elsewhere may hold any number.
        if (other == second.end() || !values.contains(value) || !values.contains(other->second))
            continue;
        const Origin origin = DWB_TRY(loadOrigin(database, place.attemptId));
        if (origin.isCurrent)
            pairs.append({origin.taskId, origin.run, value - values.first(), other->second - values.first()});
    }
    return pairs;
}

} // namespace

Result<QList<PartyComparison>> compareParties(Database &database, qint64 sampleId)
{
    Parties parties;
    const QList<Label> labels = DWB_TRY(labelsOf(database, sampleId));
    addLabels(parties, labels);
    const QList<Judge> judges = DWB_TRY(listJudges(database));
    DWB_TRY(addJudges(parties, judges, database, sampleId));
    QSet<QString> rated;
    for (const auto &[party, ratings] : parties) {
        for (const auto &[place, value] : ratings)
            rated << place.criterion;
    }
    const QMap<QString, Scan> scans = DWB_TRY(addScanners(parties, database, labels));
    const QStringList criteria = criteriaAmong(rated.values()) + scans.keys();
    QList<PartyComparison> comparisons;
    for (auto first = parties.begin(); first != parties.end(); ++first) {
        for (auto second = std::next(first); second != parties.end(); ++second) {
            // A person is one of the people.
            if (first->first.kind == Party::Kind::People && second->first.kind == Party::Kind::Person)
                continue;
            for (const QString &criterion : criteria) {
                const Scan scan = scans.value(criterion);
                PartyComparison comparison{.criterion = criterion,
                                           .first = first->first,
                                           .second = second->first,
                                           .answers =
                                               scans.contains(criterion) ? scan.choices() : QStringList()};
                const QList<int> values = comparison.values();
                const QList<RatedPair> pairs =
                    DWB_TRY(pairsOf(database, criterion, first->second, second->second, values));
                if (pairs.isEmpty() || askTheSame(judges, first->first, second->first, criterion))
                    continue;
                comparison.agreement = agreementOf(pairs, static_cast<int>(values.size()),
                                                   scan.answers != AnswerKind::Categories);
                comparisons << comparison;
            }
        }
    }
    return comparisons;
}

Result<QMap<QString, Agreement>> agreementWithPeople(Database &database, qint64 judgeId)
{
    Ratings ofPeople;
    QSet<qint64> attempts;
    for (const Label &label : DWB_TRY(listLabels(database))) {
        if (label.rater.kind == RaterKind::Person) {
            ofPeople.emplace(label.place, label.value);
            attempts << label.place.attemptId;
        }
    }
    Ratings ofJudge;
    for (const qint64 attemptId : std::as_const(attempts)) {
        for (const Judgement &judgement : DWB_TRY(loadJudgements(database, attemptId, judgeId)))
            addJudgement(ofJudge, attemptId, judgement);
    }

    QMap<QString, Agreement> agreements;
    for (const QString &scale : builtInScales()) {
        const QList<RatedPair> pairs =
            DWB_TRY(pairsOf(database, scale, ofPeople, ofJudge, valuesOfCriterion(scale)));
        if (!pairs.isEmpty())
            agreements[scale] = agreementOf(pairs, static_cast<int>(valuesOfCriterion(scale).size()));
    }
    return agreements;
}

QString PartyComparison::title() const
{
    return answers.isEmpty() ? titleOfCriterion(criterion) : criterion;
}

QList<int> PartyComparison::values() const
{
    if (answers.isEmpty())
        return valuesOfCriterion(criterion);
    QList<int> places(answers.size());
    std::iota(places.begin(), places.end(), 0);
    return places;
}

QString PartyComparison::titleOfValue(int value) const
{
    return answers.isEmpty() ? describeValue(criterion, value) : titleOfAnswer(answers.value(value));
}

QString describe(const Party &party)
{
    if (!party.scaleVersion.isEmpty())
        return Tr::tr("%1 (judge, rubric %2)").arg(party.name, party.scaleVersion);
    const EnumArray<Party::Kind, QString> forms{{Tr::tr("All people"), Tr::tr("%1 (person)"),
                                                 Tr::tr("%1 (model)"), Tr::tr("%1 (judge)"),
                                                 Tr::tr("%1 (scan)")}};
    return party.kind == Party::Kind::People ? forms[party.kind] : forms[party.kind].arg(party.name);
}

QString describeKappa(const Agreement &agreement)
{
    const QString kappa = describeNumber(agreement.kappa, 2);
    return agreement.interval ? Tr::tr("%1 (%2 to %3)")
                                    .arg(kappa, describeNumber(agreement.interval->first, 2),
                                         describeNumber(agreement.interval->second, 2))
                              : kappa;
}

QString describeRanking(const Agreement &agreement)
{
    return agreement.systemPairs > 0 ? withArgs("%1/%2", agreement.rankedAlike, agreement.systemPairs)
                                     : describeShare({});
}

QString describeValue(const QString &criterion, int value)
{
    if (isScale(criterion))
        return QString::number(value);
    return value == 1 ? Tr::tr("Yes") : Tr::tr("No");
}

} // namespace dwb
