#pragma once

#include "base/json_value.h"

#include <QStringList>

#include <optional>

namespace dwb {

// Values as people type them and spreadsheets save them. What is unknown comes back empty.

// Null, or a word such as "NaN" that stands for it.
bool isUnknown(const Json &value);
// Letter case, spaces and punctuation do not count.
bool isSpellingOf(const QString &given, const QString &column);
// The row with those of its keys that spell one of the columns renamed to it.
Result<JsonMap> withColumnsSpelt(const Json &row, const QStringList &columns);

// Trimmed text, or a whole number as text.
Result<QString> labelIn(const JsonMap &row, const QString &column);
Result<std::optional<bool>> flagIn(const JsonMap &row, const QString &column);

// A diff in which every line ends in CRLF, git's own included, has been through a conversion.
QString withGitLineEnds(const QString &patch);

// Reads the numbers of one file, which must agree on their decimal mark.
class NumberReader
{
public:
    explicit NumberReader(std::optional<char> delimiter) : m_expectsComma(delimiter == ';') {}

    // Neither is ever negative.
    Result<std::optional<double>> amount(const JsonMap &row, const QString &column);
    Result<std::optional<int>> count(const JsonMap &row, const QString &column);

private:
    Result<double> parse(const QString &column, const QString &given);

    bool m_expectsComma;
    QSet<QChar> m_marks;
    QString m_doubtful; // A value that the other mark would make a thousand times as large.
};

} // namespace dwb
