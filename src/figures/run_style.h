#pragma once

#include <QBrush>

namespace dwb {

// How a run is drawn everywhere, by its place in its experiment. The colours are Okabe and Ito's,
// which colour-blind readers can tell apart; the hatching does the same in greyscale.
QColor runColour(qsizetype index);
QBrush runBrush(qsizetype index);

} // namespace dwb
