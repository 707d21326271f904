#pragma once

#include "base/result.h"
#include "core/prompts.h"

namespace dwb {

struct HabitDraw
{
    qint64 seed = 0;
    QString taskId;
    qsizetype reply = 1; // Its number.
    bool isReview = false;
    int mostWords = 0;
};

// Tells a user who writes like people how long the next reply is, and which habits it shows. The same draw
// always gives the same note, so every run meets the same person, also after a resume.
Result<QString> habitsNoteFor(const HabitDraw &draw, const Prompts &prompts);

} // namespace dwb
