#pragma once

class QWidget;

namespace dwb {

// Gives the window the size, and its splitters the places, that the user last left. Splitters are remembered
// from then on as they are moved.
void restoreLayout(QWidget &window);
void rememberGeometry(const QWidget &window);

} // namespace dwb
