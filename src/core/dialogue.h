#pragma once

#include "core/event.h"

namespace dwb {

struct Utterance
{
    enum class Kind { Request, Turn, Reply, Notice, Closing }; // A notice is an automatic reply.

    Kind kind = Kind::Request;
    QString text;
    int number = 0;          // Turns and replies are each numbered from 1.
    bool isOfReview = false; // A turn that hands finished work over, or the reply to it.

    bool operator==(const Utterance &) const = default;
};

// What judges and raters read of an episode: the messages, and nothing of the work or its result.
struct Dialogue
{
    QList<Utterance> utterances;
    bool hasKnownEnd = false; // Otherwise an imported record may have left out a closing message.

    int count(Utterance::Kind kind) const;
    bool agentSpoke() const { return count(Utterance::Kind::Turn) + count(Utterance::Kind::Closing) > 0; }
    // For each turn, whether the user replied before the next.
    QList<bool> repliedTurns() const;
};

QString withoutModel(QString text, const QString &modelId);
// The agent's model is blotted out wherever a message names it.
Dialogue dialogueOf(const QList<Event> &events, const QString &modelId);

} // namespace dwb
