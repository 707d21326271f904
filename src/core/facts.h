#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace dwb {

// Something that a task's issue says and its first message does not.
struct Fact
{
    QString text;
    bool isNeeded = false; // The hidden tests depend on it.

    bool operator==(const Fact &) const = default;
};

struct FactList
{
    QList<Fact> facts;
    QString writer; // A model's name. Empty if it is built in, or was edited.
    bool wasEdited = false;
    QStringList falseBeliefs; // Plausible and wrong, for a user who errs.

    bool operator==(const FactList &) const = default;
};

// A fact list belongs to an issue, in whichever suite.
QString factListKeyOf(const QString &issue);
// Tells versions of a fact list apart.
QString digestOf(const QList<Fact> &facts);

// How many of its facts a user with this share of them knows.
qsizetype factsKnownOf(qsizetype facts, double share);

struct TracedFact
{
    Fact fact;
    int turn = 0; // Whose reply first gave it. Zero if none did.
    bool wasAsked = false;
    QList<int> partTurns; // Whose replies gave only a part of it.

    bool operator==(const TracedFact &) const = default;
};

// How a fact list's facts came out in one dialogue.
struct FactTrace
{
    QList<TracedFact> facts;
    int questions = 0;
    int fruitfulQuestions = 0; // Those that yielded a new fact, or a new part of one.
    int turns = 0;
    // The first turn at which the tree had changed; the end counts as one more. Zero if it never did.
    std::optional<int> firstEditTurn;

    bool operator==(const FactTrace &) const = default;
};

// The same without the words, for lists and charts.
struct FactTally
{
    QString factList;       // Its digest.
    QList<int> neededTurns; // As TracedFact::turn, for each needed fact.
    int questions = 0;
    int fruitfulQuestions = 0;
    int idleTurns = 0;               // After the last new fact.
    std::optional<bool> editedEarly; // Before the last needed fact that came out. Unknown if none did.

    int recoveredBy(int turn) const;
    bool hasAll() const { return !neededTurns.contains(0); }
    // Unknown if no fact is needed.
    std::optional<double> recall() const;
    // Unknown without a question.
    std::optional<double> yield() const;
    std::optional<double> f1() const;

    bool operator==(const FactTally &) const = default;
};

FactTally tallyOf(const FactTrace &trace);

} // namespace dwb
