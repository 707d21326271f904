#pragma once

#include "base/result.h"
#include "grading/test_statuses.h"

namespace dwb {

// Each of these gives the results of its namesake in swebench 5.0.2, quirks included: the
// tasks' test lists were made with those quirks. Lines end in \n alone.
TestStatuses parsePytest(const QString &log);
TestStatuses parsePytestOptions(const QString &log);
TestStatuses parsePytestV2(const QString &log);
TestStatuses parseMatplotlib(const QString &log);
TestStatuses parseSeaborn(const QString &log);
TestStatuses parseDjango(const QString &log);
TestStatuses parseSympy(const QString &log);
TestStatuses parseOfficialGo(const QString &log);
TestStatuses parseOfficialCargo(const QString &log);
TestStatuses parseOfficialTap(const QString &log);

// `python -m unittest -v`. A test answers to "a.B.test_c", "test_c (a.B)" and "test_c (a.B.test_c)".
TestStatuses parseUnittest(const QString &log);
// `go test -v` or `go test -json`.
TestStatuses parseGo(const QString &log);
TestStatuses parseCargo(const QString &log);
// A subtest is named "parent > child".
TestStatuses parseTap(const QString &log);
// A test is named "classname.name".
TestStatuses parseJunit(const QString &log);

// These two read a report that holds nothing else.
// {"a": "PASSED"}, or {"tests": [{"name": "a", "status": "PASSED"}]}.
TestStatuses parseJsonResults(const QString &log);
// A number, or a JSON object with one. From 1 up, the one test "reward" passes.
TestStatuses parseReward(const QString &log);

using LogParser = TestStatuses (*)(const QString &log);

// By our name, or by the official one, such as "parse_log_django".
Result<LogParser> findLogParser(const QString &name);
QStringList logParserNames();

QList<QStringView> lineViewsOf(const QString &log);
// Splits at white space.
QStringList wordsOf(QStringView line);

} // namespace dwb
