#include "core/scan_answer.h"

#include <cmath>

namespace dwb {
namespace {

void addYesOrNo(ScanValue &value, const QStringList &given)
{
    // One yes settles it, whatever the missing answers would have been.
    const bool hasYes = given.contains(yesAnswer);
    if (!hasYes && value.missing)
        return;
    value.number = hasYes ? 1 : 0;
    value.level = hasYes ? yesAnswer : noAnswer;
}

void addCategories(ScanValue &value, const QStringList &given)
{
    for (const QString &category : given)
        ++value.counts[category];
    if (value.counts.size() > 1)
        value.level = mixedLevel;
    else if (!value.missing)
        value.level = given.value(0, emptyLevel);
}

void addNumbers(ScanValue &value, const QStringList &given, bool areMatches)
{
    if (value.missing)
        return;
    if (given.isEmpty() && !areMatches) {
        value.level = emptyLevel;
        return;
    }
    double sum = 0;
    for (const QString &number : given)
        sum += number.toDouble();
    value.number = areMatches ? sum : sum / static_cast<double>(given.size());
    value.level = numberAsAnswer(*value.number);
}

} // namespace

std::optional<double> ScanValue::has(const QString &category) const
{
    if (counts.contains(category))
        return 1;
    return missing ? std::nullopt : std::optional(0.0);
}

ScanValue valueOfAnswers(const Scan &scan, const QList<ScanAnswer> &answers)
{
    ScanValue value;
    QStringList given;
    for (const ScanAnswer &answer : answers) {
        value.items += answer.status == AnswerStatus::NotRecorded ? 0 : 1;
        value.missingItems += answer.isAnswered() || answer.status == AnswerStatus::NotRecorded ? 0 : 1;
        if (answer.isAnswered())
            given << answer.value;
        else if (!value.missing)
            value.missing = answer.status;
    }
    if (scan.answers == AnswerKind::YesNo)
        addYesOrNo(value, given);
    else if (scan.answers == AnswerKind::Categories)
        addCategories(value, given);
    else
        addNumbers(value, given, scan.isPattern());
    return value;
}

QString numberAsAnswer(double number)
{
    constexpr int digits = 12;
    return QString::number(number, 'g', digits);
}

std::optional<QString> answerMeantBy(const Scan &scan, const QString &text)
{
    if (scan.answers == AnswerKind::Number) {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        const bool isInRange = number >= scan.least.value_or(number) && number <= scan.most.value_or(number);
        return isNumber && std::isfinite(number) && isInRange ? std::optional(numberAsAnswer(number))
                                                              : std::nullopt;
    }
    QString name = asPlainName(text);
    if (scan.answers == AnswerKind::YesNo && (name == "true" || name == "false"))
        name = name == "true" ? yesAnswer : noAnswer;
    return scan.choices().contains(name) ? std::optional(name) : std::nullopt;
}

} // namespace dwb
