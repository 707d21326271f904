#pragma once

#include "analysis/agreement.h"
#include "core/label.h"
#include "store/database.h"

namespace dwb {

// One side of a comparison. People pools the labels of every person, and of no model.
struct Party
{
    enum class Kind { People, Person, Model, Judge, Scanner };

    Kind kind = Kind::Person;
    QString name;
    QString scaleVersion; // A judge is a party of its own for each text of an added scale.

    bool operator<(const Party &other) const
    {
        return std::tie(kind, name, scaleVersion) < std::tie(other.kind, other.name, other.scaleVersion);
    }
    bool operator==(const Party &) const = default;
};

template <>
struct Names<Party::Kind>
{
    static constexpr std::array all{"people", "person", "model", "judge", "scan"};
};

struct PartyComparison
{
    QString criterion;
    Party first;
    Party second;
    Agreement agreement;
    QStringList answers; // A scan's, in the order of the confusion's rows.

    QString title() const;
    // Of the confusion's rows and columns.
    QList<int> values() const;
    QString titleOfValue(int value) const;
};

// Every two parties that have rated something in common, on one sample's items, or with the id zero on
// anything.
Result<QList<PartyComparison>> compareParties(Database &database, qint64 sampleId);

// "Ada (person)"
QString describe(const Party &party);
// "0.70 (0.55 to 0.81)"
QString describeKappa(const Agreement &agreement);
// "5/6"
QString describeRanking(const Agreement &agreement);
QString describeValue(const QString &criterion, int value);

// How one version of the judge agrees with all people, for each of the built-in scales that both have rated.
Result<QMap<QString, Agreement>> agreementWithPeople(Database &database, qint64 judgeId);

} // namespace dwb
