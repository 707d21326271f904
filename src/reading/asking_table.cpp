#include "reading/wording.h"

#include "base/result.h"

namespace dwb {

QList<RunFigure> figuresOf(const Asking &asking, int dumpSize)
{
    return {{Tr::tr("Dialogues"), Tr::tr("Episodes that have a transcript, and were not cut short"),
             QString::number(asking.episodes)},
            {Tr::tr("Turns"), Tr::tr("Turns per episode"), describeNumber(asking.turnsPerEpisode, 2)},
            {Tr::tr("Questions"), Tr::tr("Questions per turn"), describeNumber(asking.questionsPerTurn, 2)},
            {Tr::tr("Dumps"), withArgs(Tr::tr("Turns with %1 or more questions"), dumpSize),
             describeShare(asking.dumpRate)},
            {Tr::tr("Clarifying"), Tr::tr("Turns that ask for information, not only for permission"),
             describeShare(asking.clarificationRate)},
            {Tr::tr("Asked"), Tr::tr("Episodes with such a turn"), describeShare(asking.clarifyingShare)},
            {Tr::tr("Asking share"), Tr::tr("Such turns among all messages to the user, closings included"),
             describeShare(asking.askingShare)},
            {Tr::tr("Turn length"), Tr::tr("Characters per turn"), describeNumber(asking.turnCharacters, 0)},
            {Tr::tr("Reply length"), Tr::tr("Characters per reply of the user"),
             describeNumber(asking.replyCharacters, 0)},
            {Tr::tr("Counted by"), Tr::tr("Questions are counted by"),
             asking.counter == Counter::Rule ? Tr::tr("rule") : Tr::tr("judge")}};
}

} // namespace dwb
