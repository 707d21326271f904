#include "grading/log_parsers.h"

#include <QRegularExpression>

namespace dwb {
namespace {

QString before(const QString &line, const char *separator)
{
    return line.left(line.indexOf(separator));
}

void readPass(QString &line, TestStatuses &statuses)
{
    for (const QLatin1String ending :
         {QLatin1String(" ... ok"), QLatin1String(" ... OK"), QLatin1String(" ...  OK")}) {
        if (!line.endsWith(ending))
            continue;
        // One test shares its line with a migration's progress message.
        if (line.startsWith("Applying sites.0002_alter_domain_unique...test_no_migrations"))
            line = line.mid(line.indexOf("...") + 3);
        statuses.set(line.chopped(ending.size()), status::passed);
        return;
    }
}

void readFailure(const QString &line, const char *ending, const char *heading, QLatin1String word,
                 TestStatuses &statuses)
{
    if (line.endsWith(ending))
        statuses.set(before(line, ending), word);
    if (line.startsWith(heading) && wordsOf(line).size() > 1)
        statuses.set(wordsOf(line)[1], word);
}

// Django's own messages can land between a test's name and its "ok".
void readInterruptedPasses(const QString &log, TestStatuses &statuses)
{
    static const QList<QRegularExpression> interruptions = [] {
        QList<QRegularExpression> patterns;
        for (const char *message :
             {R"(Testing against Django installed in (?s:.*?) silenced\)\.)", "Internal Server Error: /.*/",
              R"(System check identified no issues \(0 silenced\))"})
            patterns.emplaceBack(QString(R"(^(.*?)\s\.\.\.\s%1\nok$)").arg(message),
                                 QRegularExpression::MultilineOption);
        return patterns;
    }();
    if (!log.contains("\nok"))
        return;
    for (const QRegularExpression &interruption : interruptions) {
        for (const QRegularExpressionMatch &match : interruption.globalMatch(log))
            statuses.set(match.captured(1), status::passed);
    }
}

} // namespace

TestStatuses parseDjango(const QString &log)
{
    const QString versionTest = "--version is equivalent to version";
    TestStatuses statuses;
    std::optional<QString> lastStarted;
    for (const QString &untrimmed : log.split('\n')) {
        QString line = untrimmed.trimmed();
        if (line.contains(versionTest))
            statuses.set(versionTest, status::passed);
        if (line.contains(" ... "))
            lastStarted = before(line, " ... ");
        readPass(line, statuses);
        if (line.contains(" ... skipped"))
            statuses.set(before(line, " ... skipped"), status::skipped);
        readFailure(line, " ... FAIL", "FAIL:", status::failed, statuses);
        readFailure(line, " ... ERROR", "ERROR:", status::error, statuses);
        if (lastStarted && line.startsWith("ok"))
            statuses.set(*lastStarted, status::passed);
    }
    readInterruptedPasses(log, statuses);
    return statuses;
}

} // namespace dwb
