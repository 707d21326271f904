#include "cli/progress_line.h"

#include "cli/command.h"
#include "cli/output.h"

#include <cstdio>
#include <sys/ioctl.h>
#include <unistd.h>
#include <utility>

namespace dwb::cli {

ProgressLine::ProgressLine()
{
    m_sinceShown.start();
}

Watcher ProgressLine::watcher()
{
    return [this, &signal = interruption(), isTerminal = hasTerminal()](const QString &activity, qint64 done,
                                                                        qint64 total) -> Result<void> {
        if (signal.early().isCancelled())
            return cancelled();
        if (!m_sinceShown.hasExpired(isTerminal ? 200 : 5000))
            return {};
        m_sinceShown.start();
        const QString line = total > 0 ? withArgs("%1% %2", 100 * done / total, activity) : activity;
        m_isShown = isTerminal;
        if (isTerminal)
            showOnLastLine(line);
        else
            printNote(line);
        return {};
    };
}

void ProgressLine::clear()
{
    if (m_isShown)
        showOnLastLine({});
    m_isShown = false;
}

void showOnLastLine(const QString &text)
{
    // A line that wraps could not be erased.
    winsize size{};
    const int width = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 ? size.ws_col : 80;
    QString line = text.left(width - 1);
    line.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    std::fputs(QByteArray("\r\x1b[K" + line.toUtf8()).constData(), stderr);
}

bool hasTerminal()
{
    return isatty(STDERR_FILENO) != 0 && qgetenv("TERM") != "dumb";
}

} // namespace dwb::cli
