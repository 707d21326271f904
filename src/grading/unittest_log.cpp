#include "grading/log_parsers.h"

#include <QMap>
#include <QRegularExpression>

namespace dwb {
namespace {

// Python 3.11 repeats the method inside the brackets; older versions do not.
QStringList namesOf(const QRegularExpressionMatch &match)
{
    const QString method = match.captured("method");
    QString owner = match.captured("owner");
    if (owner.endsWith('.' + method))
        owner.chop(method.size() + 1);
    return {owner + '.' + method, method + " (" + owner + ')', method + " (" + owner + '.' + method + ')'};
}

// The result ends the test's line, or a later one if the test printed something.
QString resultIn(const QString &line)
{
    static const QRegularExpression result(
        R"((ok|FAIL|ERROR|expected failure|unexpected success|skipped(?= ['"]))(?: ['"].*)?$)");
    static const QMap<QString, QString> words{{"ok", status::passed},
                                              {"FAIL", status::failed},
                                              {"ERROR", status::error},
                                              {"expected failure", status::expectedFailure},
                                              {"unexpected success", status::failed},
                                              {"skipped", status::skipped}};
    return words.value(result.match(line).captured(1));
}

} // namespace

TestStatuses parseUnittest(const QString &log)
{
    static const QRegularExpression started(
        R"((?:^|\.\.\. )(?<method>\w+) \((?<owner>[\w.]+)\)(?= \.\.\. |$))");
    static const QRegularExpression reported(
        R"(^(?<kind>FAIL|ERROR|UNEXPECTED SUCCESS): (?<method>\w+) \((?<owner>[\w.]+)\))");
    TestStatuses statuses;
    const auto set = [&](const QStringList &names, const QString &word) {
        for (const QString &name : names)
            statuses.set(name, word);
    };

    QStringList running;
    bool settled = false;
    for (const QString &line : log.split('\n')) {
        // The report at the end has the last word, whatever a test printed.
        if (const QRegularExpressionMatch failure = reported.match(line); failure.hasMatch()) {
            set(namesOf(failure), failure.captured("kind") == status::error ? status::error : status::failed);
            running.clear();
            continue;
        }
        qsizetype rest = 0;
        for (const QRegularExpressionMatch &start : started.globalMatch(line)) {
            running = namesOf(start);
            rest = start.capturedEnd();
            settled = false;
        }
        if (line.startsWith("=====") || line.startsWith("-----"))
            running = settled ? QStringList() : running;
        if (const QString word = resultIn(line.mid(rest)); !word.isEmpty()) {
            set(running, word);
            settled = true;
        }
    }
    return statuses;
}

} // namespace dwb
