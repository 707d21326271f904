#pragma once

#include <QJsonArray>
#include <QStringList>

namespace dwb {

// A header and a line for each object. Text that a spreadsheet would run as a formula gets an apostrophe.
QByteArray toCsv(const QStringList &columns, const QJsonArray &objects);
QByteArray csvLine(const QStringList &columns, const QJsonObject &object);

// A cell without that apostrophe.
QString withoutFormulaGuard(const QString &cell);

} // namespace dwb
