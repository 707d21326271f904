#include "grading/log_parsers.h"

#include "base/json.h"
#include "grading/log_places.h"

#include <QRegularExpression>

namespace dwb {
namespace {

const QMap<QString, QString> &goWords()
{
    static const QMap<QString, QString> words{
        {"PASS", status::passed}, {"FAIL", status::failed}, {"SKIP", status::skipped}};
    return words;
}

// The pattern's groups are "test" and "word". The last line about a test counts.
TestStatuses lastOfEachTest(const QString &log, const QRegularExpression &pattern,
                            const QMap<QString, QString> &words)
{
    TestStatuses statuses;
    for (const QStringView line : lineViewsOf(log)) {
        const QRegularExpressionMatch match = pattern.match(line.trimmed().toString());
        if (words.contains(match.captured("word")))
            statuses.set(match.captured("test"), words[match.captured("word")]);
    }
    return statuses;
}

} // namespace

TestStatuses parseGo(const QString &log)
{
    // What a test prints without a line end stands before its result.
    static const QRegularExpression result(R"(--- (PASS|FAIL|SKIP): (\S+) \([\d.]+ ?s(econds)?\)\s*$)");
    TestStatuses statuses;
    for (const QString &line : linesOfLog(log)) {
        if (line.startsWith('{')) {
            const QJsonValue event = parseJson(line.toUtf8()).value_or(QJsonValue());
            const QString word = goWords().value(event["Action"].toString().toUpper());
            if (event["Test"].isString() && !word.isEmpty())
                statuses.add(event["Test"].toString(), word);
            if (event.isObject())
                continue;
        }
        if (const QRegularExpressionMatch match = result.match(line); match.hasMatch())
            statuses.add(match.captured(2), goWords()[match.captured(1)]);
    }
    return statuses;
}

TestStatuses parseCargo(const QString &log)
{
    // The line of a documentation test moves with any patch above it, so it is no part of the name.
    static const QRegularExpression started(
        R"(^test (\S+|\S+ - .*?)(?: \(line \d+\))?(?: - (?:should panic|compile fail|compile))? \.\.\. ?(.*)$)");
    static const QRegularExpression result(R"(^(ok|FAILED|ignored)(, .*| <[\d.]+s>)?\s*$)");
    static const QMap<QString, QString> words{
        {"ok", status::passed}, {"FAILED", status::failed}, {"ignored", status::skipped}};
    TestStatuses statuses;
    QString running;
    for (QString line : linesOfLog(log)) {
        line.remove("\x1b(B");
        if (const QRegularExpressionMatch start = started.match(line); start.hasMatch()) {
            running = start.captured(1);
            line = start.captured(2);
        }
        // With --nocapture, the result comes on a later line, after what the test printed.
        const QRegularExpressionMatch end = result.match(line);
        if (end.hasMatch() && !running.isEmpty()) {
            statuses.add(running, words[end.captured(1)]);
            running.clear();
        }
    }
    return statuses;
}

TestStatuses parseOfficialGo(const QString &log)
{
    static const QRegularExpression result(R"(^--- (?<word>\w+): (?<test>.+) \(.+\)$)");
    return lastOfEachTest(log, result, goWords());
}

TestStatuses parseOfficialCargo(const QString &log)
{
    static const QRegularExpression result(R"(^test\s+(?<test>\S+)\s+\.{3}\s+(?<word>\w+)$)");
    return lastOfEachTest(log, result, {{"ok", status::passed}, {"FAILED", status::failed}});
}

TestStatuses parseOfficialTap(const QString &log)
{
    static const QRegularExpression result(R"(^(?<word>(not )?ok) \d+ (?<test>.+)$)");
    return lastOfEachTest(log, result, {{"ok", status::passed}, {"not ok", status::failed}});
}

} // namespace dwb
