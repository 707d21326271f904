#pragma once

#include "core/imported.h"

namespace dwb {

// Puts another tool's transcript into our events.
class TranscriptBuilder
{
public:
    void instruct(const QString &systemPrompt);
    // The task, a reply or a nudge, as its place and its first words show.
    void hear(const QString &text, std::optional<UserSource> source = std::nullopt);
    // Begins a step.
    void think(const QString &thought);
    void say(const QString &text, bool closing = false);
    // A call to message_user or finish is said instead.
    void call(const QString &id, const QString &tool, const QJsonValue &arguments);
    void run(const QString &command, const QString &id = {});
    void observe(const QString &id, const QString &output, bool failed = false);

    bool hasTask() const { return m_hasTask; }
    // Sets the events and the counts of turns and replies, and of steps unless those are known. Without
    // events, all three stay as they are.
    void finish(ImportedEpisode &episode) const;

private:
    QList<Event> m_events;
    std::optional<QString> m_spokenCall; // Its result is a mere receipt.
    bool m_hasTask = false;
};

// What several formats share.

// Text, or a list of parts with text.
QString textOf(const QJsonValue &content);
// Whether a message in the user's role comes from the harness: a command's output or a complaint.
bool isFeedback(const QString &text);
// Empty if the submission is prose or an exception's message.
QString patchIn(const QJsonValue &submission);
std::optional<int> countOf(const QJsonValue &value);
// Zero is unknown, since tools write it for models whose prices they lack.
std::optional<double> costOf(const QJsonValue &value);
// Sets the ending that a tool's status or exception stands for. One that is not known here is kept as a
// problem.
void setEnding(ImportedEpisode &episode, const QString &status, const QString &detail = {});
// Full marks are resolved, and less is not.
std::optional<Verdict> verdictOfScore(const QJsonValue &score);

// Reads a history in either of OpenHands' forms: the older one, or the SDK's.
void readOpenHandsHistory(const QJsonArray &history, ImportedEpisode &episode);

} // namespace dwb
