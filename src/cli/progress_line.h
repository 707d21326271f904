#pragma once

#include "base/progress.h"

#include <QElapsedTimer>

namespace dwb::cli {

// Shows how an import or an export is getting on, and stops it on a signal. On a terminal it is one line that
// goes away again. Elsewhere there is a note every few seconds.
class ProgressLine
{
public:
    ProgressLine();
    ~ProgressLine() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    Watcher watcher();
    void clear();

private:
    QElapsedTimer m_sinceShown;
    bool m_isShown = false;
};

// Replaces the terminal's last line.
void showOnLastLine(const QString &text);
bool hasTerminal();

} // namespace dwb::cli
