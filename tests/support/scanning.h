#pragma once

#include "scans/evidence.h"
#include "support/bench.h"

namespace dwb::test {

// Plain rows on "task-0", "task-1" and so on. The agent asks where a class is on every `every`-th task, and
// what is wanted on all. Even tasks are resolved, and the first task's patch edits a test.
QByteArray askingRows(const QString &model, int count, int every = 3);

// A model that reads such rows rightly, for a question of yes or no and for the kinds of question.
HttpReply readsRightly(const SeenRequest &request);
HttpReply answersWith(const QJsonObject &answer);

Scan builtInScan(const QString &name);
Scan asksWhere();
void importRows(Bench &bench, const QByteArray &rows);
DriveResult scanWith(Bench &bench, const ScanRequest &request);
// One letter for each episode of the first run: y, n, or ? where the value is unknown.
QString scannedLetters(Bench &bench, const QString &name);
QList<EvidenceRow> evidenceOf(Bench &bench, const QString &name);
// dwb's output, if it ends with this status.
QString outputOf(Bench &bench, const QStringList &arguments, int status = 0);

} // namespace dwb::test
