#include "formats/csv.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace dwb {
namespace {

// Text that only looks guarded is guarded too, so that the guard can be taken off again.
bool needsGuard(const QString &text)
{
    static const QRegularExpression formula(R"(\A'*+\s*+[=+@-])");
    return text.contains(formula);
}

QString cellOf(const QJsonValue &value)
{
    static const QRegularExpression needsQuotes(R"([",;\t\r\n]|\A | \z)");
    QString text = value.toVariant().toString();
    if (value.isString() && needsGuard(text))
        text.prepend('\'');
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QByteArray csvLine(const QStringList &columns, const QJsonObject &object)
{
    QStringList cells;
    for (const QString &column : columns)
        cells << cellOf(object[column]);
    return cells.join(',').toUtf8() + '\n';
}

QByteArray toCsv(const QStringList &columns, const QJsonArray &objects)
{
    QByteArray text = columns.join(',').toUtf8() + '\n';
    for (const auto &object : objects)
        text += csvLine(columns, object.toObject());
    return text;
}

QString withoutFormulaGuard(const QString &cell)
{
    return cell.startsWith('\'') && needsGuard(cell) ? cell.mid(1) : cell;
}

} // namespace dwb
