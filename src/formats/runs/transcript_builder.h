#pragma once

#include "core/imported.h"
#include "formats/runs/scaffold_text.h"

#include <QHash>

namespace dwb {

// Puts another tool's transcript into our events. It decides for every format what is dialogue: which of the
// agent's words went to the user, and which words in the user's role are a reply.
class TranscriptBuilder
{
public:
    // What becomes of the agent's last words, which nobody has answered.
    enum class LastWords { Close, CloseUnlessAsking };
    // Where calls are always recorded as such, text that looks like one is only quoted.
    enum class Calls { MayBeText, AlwaysRecorded };

    explicit TranscriptBuilder(Calls calls = Calls::MayBeText) : m_calls(calls) {}

    void instruct(const QString &systemPrompt);
    // Takes a message in the user's role. Unless its source is given, its place and its first words show
    // whether it is the task, a reply, a nudge or a tool's output.
    void hear(const QString &text, std::optional<UserSource> source = std::nullopt);

    // Begins a step. What follows shows whether the words that are written in it went to the user.
    void beginStep();
    void write(const QString &text);

    // These four are for formats that record which words went to the user.
    void keepWordsAsThought();
    void sayAsWritten(bool closing);
    // Begins a step.
    void think(const QString &thought);
    void say(const QString &text, bool closing = false);

    // A call that asks the user is a turn, and its result the reply. A call to finish is the closing message.
    void call(const QString &id, const QString &tool, const Json &arguments);
    // For a call that is known to be neither.
    void start(const QString &id, const QString &tool, const Json &arguments);
    void run(const QString &command, const QString &id = {});
    void observe(const QString &id, const QString &output, bool failed = false);

    bool hasTask() const { return m_hasTask; }
    // Whether nothing but the agent's own words and calls has come since its step began.
    bool isInStep() const { return m_isInStep; }
    // Sets the events and the counts of turns and replies, and of steps unless those are known. Without
    // events, all three stay as they are.
    void finish(ImportedEpisode &episode, LastWords lastWords = LastWords::Close);

private:
    enum class Awaited { Output, Receipt, Answer, AnswerOrReceipt };

    WrittenStep stepOf(const QString &words) const;
    void sayWords(bool closing);
    void hearOutput(const QString &output);
    void addHeldAnswer();

    Calls m_calls;
    QList<Event> m_events;
    std::optional<QString> m_words;      // Of the step under way, until it is known where they went.
    std::optional<QString> m_heldAnswer; // It is a mere receipt if the user speaks next.
    QHash<QString, Awaited> m_awaited;   // By the call's id.
    bool m_hasTask = false;
    bool m_isInStep = false;
    bool m_runsFences = false; // The scaffold has been seen to run the agent's fenced commands.
};

// Reads a history in either of OpenHands' forms: the older one, or the SDK's.
void readOpenHandsHistory(const JsonList &history, ImportedEpisode &episode);

} // namespace dwb
