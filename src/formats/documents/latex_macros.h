#pragma once

#include "core/report.h"
#include "formats/documents/latex_text.h"

namespace dwb {

// A number as a paper's text quotes it.
struct Quotable
{
    QString key; // "main/gpt-5/resolve-rate/low"
    QString text;
};

// Those of a table's cells, or of a figure's data. Shares are in percent, without the sign.
QList<Quotable> quotablesOf(const QString &name, const Report &report);

// Defines \dwb{KEY}. A key that is not there stops LaTeX, so that no number can go missing unseen.
Latex toMacros(const QList<Quotable> &quotables);

} // namespace dwb
