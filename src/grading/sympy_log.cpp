#include "grading/log_parsers.h"

namespace dwb {

TestStatuses parseSympy(const QString &log)
{
    TestStatuses statuses;
    const QStringList lines = log.split('\n');
    // A failure's heading is "____ path.py:test ____". The official rule takes whatever stands
    // between a line's first and last space, if that holds ".py:".
    for (const QString &line : lines) {
        const qsizetype start = line.indexOf(' ') + 1;
        const qsizetype end = line.lastIndexOf(' ');
        if (const QString middle = end > start ? line.mid(start, end - start) : QString();
            middle.contains(".py:"))
            statuses.set(middle, status::failed);
    }
    for (const QString &untrimmed : lines) {
        const QString line = untrimmed.trimmed();
        if (!line.startsWith("test_"))
            continue;
        if (line.endsWith(" E"))
            statuses.set(wordsOf(line).first(), status::error);
        else if (line.endsWith(" F"))
            statuses.set(wordsOf(line).first(), status::failed);
        else if (line.endsWith(" ok"))
            statuses.set(wordsOf(line).first(), status::passed);
    }
    return statuses;
}

} // namespace dwb
