#pragma once

#include <QList>
#include <QVariant>

namespace dwb {

// A test of what the workspace keeps beside each episode, which needs no reading of its transcript.
struct EpisodeTest
{
    enum class Subject {
        // These pass if the episode has one of the values.
        Id,
        RunId,
        Task,
        Difficulty,
        Tag,
        TagOfTask, // On an episode of the same task in any run.
        Verdict,
        Ending,
        State,
        // The same task and repeat has that verdict in one of the runs whose ids are the values.
        ResolvedIn,
        UnresolvedIn,
        // The one value is a number, and `key` names a measure or is "repeat".
        Comparison,
        // `key` names a scan, and the values are levels of it.
        ScanLevel,
        // There are no values, and `key` names a measure or is one of episodeTraits().
        Trait,
    };

    Subject subject = Subject::Id;
    QVariantList values;
    bool isNegated = false;
    QString key;
    QString relation; // Of a comparison: <, <=, =, >= or >.

    bool operator==(const EpisodeTest &) const = default;
};

enum class TextPlace {
    Indexed, // The dialogue, the commands, the patch and the notes.
    Replies,
    AgentMessages,
    Commands,
    Patch,
    Output,
    Anywhere, // What is indexed, and the output.
};

// Passes the episodes that hold a text, in any letter case.
struct TextTest
{
    TextPlace place = TextPlace::Indexed;
    QString text;
    bool isRegex = false;
    bool isNegated = false;

    bool operator==(const TextTest &) const = default;
};

// Which episodes of a workspace are wanted. They pass every test.
struct EpisodeFilter
{
    // The scope chooses runs and tasks. The other tests divide its episodes into the matches and the rest.
    QList<EpisodeTest> scope;
    QList<EpisodeTest> tests;
    QList<TextTest> texts;

    bool divides() const { return !tests.isEmpty() || !texts.isEmpty(); }
    bool operator==(const EpisodeFilter &) const = default;
};

struct EpisodeOrder
{
    // A measure's key, or task, run, ending, difficulty or tags. Without one, the latest experiment is first.
    QString key;
    bool descends = false;

    bool operator==(const EpisodeOrder &) const = default;
};

} // namespace dwb
