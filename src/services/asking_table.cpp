#include "services/asking_table.h"

#include "core/result.h"

#include <QLocale>

namespace dwb {

QList<AskingFigure> figuresOf(const Asking &asking, int dumpSize)
{
    const auto number = [](std::optional<double> value, int decimals) {
        return value ? QLocale().toString(*value, 'f', decimals) : QStringLiteral("–");
    };
    const auto percent = [&](std::optional<double> share) {
        return share ? Tr::tr("%1%").arg(number(100 * *share, 0)) : number({}, 0);
    };
    return {{Tr::tr("Dialogues"), Tr::tr("Episodes that have a transcript, and were not cut short"),
             QString::number(asking.episodes)},
            {Tr::tr("Turns"), Tr::tr("Turns per episode"), number(asking.turnsPerEpisode, 2)},
            {Tr::tr("Questions"), Tr::tr("Questions per turn, counted by rule"),
             number(asking.questionsPerTurn, 2)},
            {Tr::tr("Dumps"), withArgs(Tr::tr("Turns with %1 or more questions"), dumpSize),
             percent(asking.dumpRate)},
            {Tr::tr("Clarifying"), Tr::tr("Turns that ask for information, not only for permission"),
             percent(asking.clarificationRate)},
            {Tr::tr("Asked"), Tr::tr("Episodes with such a turn"), percent(asking.clarifyingShare)},
            {Tr::tr("Turn length"), Tr::tr("Characters per turn"), number(asking.turnCharacters, 0)},
            {Tr::tr("Reply length"), Tr::tr("Characters per reply of the user"),
             number(asking.replyCharacters, 0)}};
}

} // namespace dwb
