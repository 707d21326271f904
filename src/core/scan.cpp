#include "core/scan.h"

#include "base/text.h"
#include "core/contrast.h"
#include "core/rubric_names.h"

#include <QRegularExpression>

namespace dwb {
namespace {

Result<void> checkPatternOf(const Scan &scan)
{
    const QRegularExpression expression(scan.regex);
    if (!expression.isValid())
        return badInput(Tr::tr("This is not a regular expression: %1."), expression.errorString());
    if (expression.match(QString("")).hasMatch())
        return badInput(Tr::tr("This pattern matches an empty text, so it would have nothing to quote."));
    if (scan.answers == AnswerKind::Categories)
        return badInput(Tr::tr("A pattern gives yes or no, or the number of its matches. Categories need a "
                               "question to a model."));
    if (scan.reads(ScanPart::Patch) && scan.unit != ScanUnit::Episode)
        return badInput(
            Tr::tr("The patch belongs to no turn or question, so a pattern finds it per episode."));
    return {};
}

Result<void> checkCategoriesOf(const Scan &scan)
{
    constexpr qsizetype mostCategories = 20;
    if (scan.answers != AnswerKind::Categories) {
        if (!scan.categories.isEmpty())
            return badInput(Tr::tr("It lists categories, but its answers are %1."), nameOf(scan.answers));
        return {};
    }
    if (scan.categories.size() < 2 || scan.categories.size() > mostCategories)
        return badInput(Tr::tr("It needs from 2 to %1 categories."), mostCategories);
    const QStringList names = scan.choices();
    for (const QString &name : names) {
        if (name.isEmpty() || name != asPlainName(name))
            return badInput(Tr::tr("A category's name needs letters from a to z, or digits."));
        if (name == unknownLevel || name == mixedLevel)
            return badInput(
                Tr::tr("\"%1\" stands for episodes without one answer, and cannot be a category."), name);
        if (names.count(name) > 1)
            return badInput(Tr::tr("The category \"%1\" is listed twice."), name);
    }
    return {};
}

} // namespace

ScanCategory ScanCategory::fromText(const QString &text)
{
    return {asPlainName(text.section(':', 0, 0)), text.section(':', 1).simplified()};
}

QStringList Scan::levels() const
{
    return choices() + QStringList{mixedLevel, emptyLevel, unknownLevel};
}

QStringList Scan::choices() const
{
    if (answers == AnswerKind::YesNo)
        return {noAnswer, yesAnswer};
    QStringList names;
    for (const ScanCategory &category : categories)
        names << category.name;
    return names;
}

QString Scan::version() const
{
    QJsonObject definition = toJson(*this);
    definition.remove("name");
    // A field that a later program adds must not change the versions that do not use it.
    for (const QString &key : definition.keys()) {
        if (definition.value(key).isNull())
            definition.remove(key);
    }
    return sha256(compactJson(definition)).left(6);
}

bool isScanName(const QString &name)
{
    static const QStringList taken{"anywhere",
                                   "arm",
                                   "bin",
                                   "block",
                                   "category",
                                   "command",
                                   "habit",
                                   "item",
                                   "step",
                                   "turn",
                                   "experiment",
                                   "has",
                                   "in",
                                   "none",
                                   "output",
                                   "recorded_turns",
                                   "replies_before_first_turn",
                                   "resolved_in",
                                   "scans",
                                   "tag",
                                   "unresolved_in",
                                   "user"};
    return isAddedScale(name) && !taken.contains(name) && !runFactors().contains(name)
           && !taskFactors().contains(name);
}

QString asPlainName(const QString &text)
{
    constexpr qsizetype longest = 40;
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression others("[^a-z0-9_]+");
    QString words = text.normalized(QString::NormalizationForm_KD).toLower();
    words.remove(accents).replace(others, " ");
    return words.trimmed().left(longest).trimmed().replace(' ', '-');
}

QString titleOfScan(const QString &name)
{
    const QString words = QString(name).replace('-', ' ').replace('_', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

Result<void> checkScan(const Scan &scan)
{
    constexpr qsizetype longestText = 20000;
    if (!isScanName(scan.name))
        return badInput(
            Tr::tr("\"%1\" cannot be a scan's name. That starts with a letter, has up to 40 small "
                   "letters, digits, \"-\" and \"_\", and is not that of a measure or a factor."),
            excerpt(scan.name, 60));
    if (scan.isPattern() == !scan.question.trimmed().isEmpty())
        return badInput(Tr::tr("A scan has either a pattern or a question."));
    if (scan.regex.size() + scan.question.size() > longestText)
        return badInput(Tr::tr("A pattern or a question can have %1 characters."), longestText);
    if (scan.parts.isEmpty())
        return badInput(Tr::tr("It needs something to read: %1."), allNames<ScanPart>().join(", "));
    if ((scan.least || scan.most) && (scan.answers != AnswerKind::Number || scan.isPattern()))
        return badInput(Tr::tr("Only a number that a model gives has a minimum and a maximum."));
    if (scan.least && scan.most && *scan.least >= *scan.most)
        return badInput(Tr::tr("The minimum must be below the maximum."));
    if (scan.outputCharacters && !scan.reads(ScanPart::Steps))
        return badInput(Tr::tr("Only steps have output to shorten."));
    const bool seesAgent = scan.reads(ScanPart::Messages) || scan.reads(ScanPart::Agent);
    if (!scan.isPattern() && scan.unit != ScanUnit::Episode && !seesAgent)
        return badInput(Tr::tr("To be asked about each turn or question, a model must read the messages."));
    if (scan.isPattern())
        DWB_TRY(checkPatternOf(scan));
    return checkCategoriesOf(scan);
}

} // namespace dwb
