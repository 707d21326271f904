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
QString resultIn(const QString &line, bool mayBeGlued)
{
    static const QRegularExpression result(
        R"((ok|FAIL|ERROR|expected failure|unexpected success|skipped(?= ['"]))(?: ['"].*)?$)");
    static const QMap<QString, QString> words{{"ok", status::passed},
                                              {"FAIL", status::failed},
                                              {"ERROR", status::error},
                                              {"expected failure", status::expectedFailure},
                                              {"unexpected success", status::failed},
                                              {"skipped", status::skipped}};
    const QRegularExpressionMatch match = result.match(line);
    const bool isGlued = match.capturedStart() > 0 && !line[match.capturedStart() - 1].isSpace();
    return isGlued && !mayBeGlued ? QString() : words.value(match.captured(1));
}

} // namespace

TestStatuses parseUnittest(const QString &log)
{
    // Strict, because what tests print lands among these lines.
    static const QString test =
        R"((?<method>test\w*|runTest|(?:setUp|tearDown)(?:Class|Module)) \((?<owner>[\w.]+)\))";
    constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression started(R"((?:^|\.\.\. ))" + test + R"((?= \.\.\. |$))", unicode);
    static const QRegularExpression reported("^(?<kind>FAIL|ERROR|UNEXPECTED SUCCESS): " + test, unicode);
    TestStatuses statuses;
    const auto set = [&](const QStringList &names, const QString &word) {
        for (const QString &name : names)
            statuses.set(name, word);
    };

    // Only a run that got as far as its report can be trusted on an "ok" glued to a test's own output.
    const bool hasReport = log.contains("\nRan ");
    QStringList running;
    QString result;
    for (const QString &line : log.split('\n')) {
        // The report has the last word, whatever a test printed.
        if (const QRegularExpressionMatch failure = reported.match(line); failure.hasMatch()) {
            set(namesOf(failure), failure.captured("kind") == status::error ? status::error : status::failed);
            running.clear();
            continue;
        }
        qsizetype rest = 0;
        for (const QRegularExpressionMatch &start : started.globalMatch(line)) {
            running = namesOf(start);
            rest = start.capturedEnd();
            result.clear();
        }
        if (!result.isEmpty() && (line.startsWith("=====") || line.startsWith("-----")))
            running.clear();
        const QString word = resultIn(line.mid(rest), hasReport);
        // An ERROR after a result is that of a fixture, such as tearDownClass.
        if (!word.isEmpty() && (result.isEmpty() || word != status::error)) {
            result = word;
            set(running, result);
        }
    }
    return statuses;
}

} // namespace dwb
