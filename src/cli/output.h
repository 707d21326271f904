#pragma once

#include "core/finding.h"
#include "reading/queries.h"
#include "reading/wording.h"

namespace dwb::cli {

// Results go to standard output, notes to standard error. Control characters in them are replaced,
// since much of the text is a model's.
void printLine(const QString &text);
void printNote(const QString &text);
void printWarnings(const QStringList &warnings);
void printJson(const QJsonValue &document);
// An error if some result could not be written to standard output.
Result<void> checkOutputWritten();
// The first row is the header.
void printTable(const QList<QStringList> &rows);
void printJsonOrTable(bool json, const QJsonValue &document, const QList<QStringList> &rows);

// For a table with a row for each run.
QStringList headerOf(const QList<RunFigure> &figures);
QStringList rowOf(const QString &run, const QList<RunFigure> &figures);

void printFinding(const Finding &finding);
QJsonObject toJson(const Finding &finding);
void printRuns(const QList<RunOverview> &runs, bool json);
void printScores(const QList<RunOverview> &runs, bool json);

} // namespace dwb::cli
