#pragma once

#include "base/result.h"
#include "grading/test_statuses.h"

namespace dwb {

// Each but parseUnittest gives the results of its namesake in swebench 5.0.2, quirks included: the
// tasks' test lists were made with those quirks. Lines end in \n alone.
TestStatuses parsePytest(const QString &log);
TestStatuses parsePytestOptions(const QString &log);
TestStatuses parsePytestV2(const QString &log);
TestStatuses parseMatplotlib(const QString &log);
TestStatuses parseSeaborn(const QString &log);
TestStatuses parseDjango(const QString &log);
TestStatuses parseSympy(const QString &log);
// `python -m unittest -v`. A test answers to "a.B.test_c", "test_c (a.B)" and "test_c (a.B.test_c)".
TestStatuses parseUnittest(const QString &log);

using LogParser = TestStatuses (*)(const QString &log);

// By our name, or by the official one, such as "parse_log_django".
Result<LogParser> findLogParser(const QString &name);
QStringList logParserNames();

QList<QStringView> lineViewsOf(const QString &log);
// Splits at white space.
QStringList wordsOf(QStringView line);

} // namespace dwb
