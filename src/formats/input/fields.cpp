#include "formats/input/fields.h"

#include "base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace dwb {
namespace {

QString lettersOf(const QString &name)
{
    QString letters = name.toLower();
    return letters.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

QString shown(const Json &value)
{
    return value.isArray()    ? "[…]"
           : value.isObject() ? "{…}"
                              : excerpt(value.toQt().toVariant().toString(), 60);
}

bool mayBeThousands(const QString &number)
{
    static const QRegularExpression pattern(R"(\A[1-9]\d{0,2}[.,]\d{3}\z)");
    return number.contains(pattern);
}

tl::unexpected<Error> ambiguous(const QString &column, const QString &number)
{
    return badInput(
        Tr::tr("%1: \"%2\" may be a decimal or thousands. Write numbers without grouping, and with one "
               "kind of decimal mark."),
        column, number);
}

} // namespace

bool isUnknown(const Json &value)
{
    static const QStringList words{"", "nan", "na", "n/a", "none", "null", "unknown", "-", "–"};
    return value.isNull() || value.isUndefined()
           || (value.isString() && words.contains(value.toString().trimmed().toLower()));
}

bool isSpellingOf(const QString &given, const QString &column)
{
    return lettersOf(given) == lettersOf(column);
}

Result<JsonMap> withColumnsSpelt(const Json &row, const QStringList &columns)
{
    if (!row.isObject())
        return badInput(Tr::tr("A row must be a JSON object."));
    JsonMap spelt = row.toObject();
    for (const QString &key : spelt.keys()) {
        if (columns.contains(key))
            continue;
        const auto column = std::ranges::find(columns, lettersOf(key), lettersOf);
        if (column == columns.end())
            continue;
        if (spelt.contains(*column))
            return badInput(Tr::tr("There are two columns \"%1\"."), *column);
        const Json value = spelt.take(key);
        spelt[*column] = value;
    }
    return spelt;
}

Result<QString> labelIn(const JsonMap &row, const QString &column)
{
    const Json value = row[column];
    if (value.isDouble() && value.toInteger(-1) >= 0)
        return QString::number(value.toInteger());
    if (!value.isString() && !isUnknown(value))
        return badInput(Tr::tr("%1 must be text in quotes."), column);
    return value.toString().trimmed();
}

Result<std::optional<bool>> flagIn(const JsonMap &row, const QString &column)
{
    static const QRegularExpression yes(R"(\A(true|t|yes|y|1([.,]0+)?|resolved|pass(ed)?|wahr|vrai|ja)\z)");
    static const QRegularExpression no(
        R"(\A(false|f|no|n|0([.,]0+)?|unresolved|fail(ed)?|falsch|faux|nein)\z)");
    const Json value = row[column];
    if (isUnknown(value))
        return std::nullopt;
    const QString word = shown(value).toLower();
    if (!word.contains(yes) && !word.contains(no))
        return badInput(Tr::tr("%1: \"%2\" is neither true nor false."), column, shown(value));
    return word.contains(yes);
}

QString withGitLineEnds(const QString &patch)
{
    return patch.count('\n') == patch.count("\r\n") ? QString(patch).replace("\r\n", "\n") : patch;
}

Result<double> NumberReader::parse(const QString &column, const QString &given)
{
    static const QRegularExpression decoration(R"(\A(US)?\$|(\$|USD)\z|[\s\x{a0}\x{202f}])");
    static const QRegularExpression grouped(R"(\A[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*(?!\1)[.,]\d+\z)");
    QString number = QString(given).remove(decoration);
    if (const QRegularExpressionMatch match = grouped.match(number); match.hasMatch())
        number.remove(match.captured(1));
    else if (mayBeThousands(number))
        m_doubtful = number;
    for (const QChar mark : {u'.', u','}) {
        if (number.contains(mark))
            m_marks << mark;
    }
    if (!m_doubtful.isEmpty() && (m_marks.size() > 1 || (m_doubtful.contains(',') && !m_expectsComma)))
        return ambiguous(column, m_doubtful);
    bool isNumber = false;
    const double value = number.replace(',', '.').toDouble(&isNumber);
    return isNumber ? value : -1;
}

Result<std::optional<double>> NumberReader::amount(const JsonMap &row, const QString &column)
{
    const Json value = row[column];
    if (isUnknown(value))
        return std::nullopt;
    const double number =
        value.isString() ? DWB_TRY(parse(column, value.toString().trimmed())) : value.toDouble(-1);
    if (!std::isfinite(number) || number < 0 || number >= 1e9)
        return badInput(Tr::tr("%1: \"%2\" is not a number from 0 to a billion."), column, shown(value));
    return number;
}

Result<std::optional<int>> NumberReader::count(const JsonMap &row, const QString &column)
{
    if (const QString text = row[column].toString().trimmed(); mayBeThousands(text))
        return ambiguous(column, text);
    const std::optional<double> number = DWB_TRY(amount(row, column));
    if (number && std::trunc(*number) != *number)
        return badInput(Tr::tr("%1: \"%2\" is not a whole number."), column, shown(row[column]));
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

} // namespace dwb
