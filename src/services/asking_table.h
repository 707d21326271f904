#pragma once

#include "analysis/asking.h"

namespace dwb {

// A run's asking in words, for the window and the command line.

struct AskingFigure
{
    QString title;
    QString meaning;
    QString value;
};

QList<AskingFigure> figuresOf(const Asking &asking, int dumpSize);

} // namespace dwb
