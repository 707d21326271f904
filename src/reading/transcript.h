#pragma once

#include "core/event.h"
#include "reading/step_actions.h"

namespace dwb {

// One thing to read in an episode.
struct TranscriptEntry
{
    // Steps are the agent's work, an aside is folded too, and a comment is a reader's note.
    enum class Kind { User, Agent, Step, Note, Aside, Checklist, Comment };

    struct Mark
    {
        // Found is neither good nor bad: it is what a scan has looked for.
        enum class Level { Good, Doubtful, Bad, Found };

        Level level = Level::Doubtful;
        QString label;
        QString text;
        QString chip; // It sums up all the marks that have it. Without one, the label does.

        bool operator==(const Mark &) const = default;
    };

    Kind kind = Kind::Note;
    QString heading;
    QString text;   // Markdown in a message, and otherwise plain.
    QString detail; // Shown on request: a command's output, the simulator's draft.
    bool failed = false;
    QString command; // All of it, to be shown before the detail.
    QString language;
    int turn = 0;  // The latest of the agent's messages so far, from 1.
    int reply = 0; // From 1, if it is a reply of the user's.
    QList<Mark> marks;
    QString noteKey;
    QList<qsizetype> requests; // The events that asked a model for it.
    Spend spend;               // Of those requests.
    qint64 modelMilliseconds = 0;
    qint64 toolMilliseconds = 0;
    QList<StepAction> actions; // Empty unless it is a tool call.
    bool isLastWord = false;   // The agent's closing message, or the note of how the episode ended.
    int questions = 0;         // These two are counted only in an annotated transcript.
    int newFacts = 0;
    std::optional<Review> review;     // Of a reply to finished work.
    std::optional<bool> treeResolves; // At this message of the agent's, where that has been graded.

    bool isMessage() const { return kind == Kind::User || kind == Kind::Agent; }
    bool operator==(const TranscriptEntry &) const = default;
};

QList<TranscriptEntry> transcriptOf(const QList<Event> &events, bool isImported = false);

// What an episode that is running is waiting for.
QString currentActivity(const QList<Event> &events);

} // namespace dwb
