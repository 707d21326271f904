#include "reports/paper/own_captions.h"

#include "base/text.h"
#include "reports/paper/exporting.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// The braces after a TeX command, as in \emph{word}, hold no key.
QList<QRegularExpressionMatch> keysInCaption(const QString &caption)
{
    static const QRegularExpression braces(R"((?<command>\\[A-Za-z]+)?\{(?<key>[A-Za-z0-9.-][\w./-]*)\})");
    QList<QRegularExpressionMatch> keys;
    for (const QRegularExpressionMatch &match : braces.globalMatch(caption)) {
        if (match.captured("command").isEmpty())
            keys << match;
    }
    return keys;
}

// It takes one pass, so braces within the values stay text.
Result<QString> fillCaption(const QString &caption, const QMap<QString, QString> &values)
{
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : keysInCaption(caption)) {
        const QString key = match.captured("key");
        if (!values.contains(key)) {
            // A key is most often a right one cut short.
            const QStringList alike = values.keys().filter(key.section('/', 0, 0));
            return badInput(
                Tr::tr("The caption quotes {%1}, but there is no such number. The nearest is {%2}."), key,
                nearest(key, alike.isEmpty() ? values.keys() : alike));
        }
        filled += caption.mid(done, match.capturedStart() - done) + values[key];
        done = match.capturedEnd();
    }
    filled += caption.mid(done);
    // Unlike QString::simplified(), this keeps no-break spaces.
    static const QRegularExpression spaces("[ \t\r\n]+");
    return filled.replace(spaces, " ").trimmed();
}

} // namespace

CaptionParts partsOfCaption(const Report &draft)
{
    const QStringList body = draft.caption.mid(0, draft.caption.size() - draft.caveats.size());
    return {body.value(0), body.mid(1), draft.caveats};
}

QString usualCaption(const Report &draft)
{
    if (draft.isEmpty())
        return {};
    QStringList subjects;
    for (const Subfigure &subfigure : draft.subfigures)
        subjects << subfigure.subject;
    return (subjects.isEmpty() ? partsOfCaption(draft).subject : subjects.join(' ')) + ' ' + methodMark;
}

QString withKeysUnder(const QString &letter, const QString &caption)
{
    QString changed = caption;
    for (const QRegularExpressionMatch &match : keysInCaption(caption)) {
        const qsizetype growth = changed.size() - caption.size();
        changed.insert(match.capturedStart("key") + growth, letter + '/');
    }
    return changed;
}

QList<Quotable> captionNumbers(const Exhibit &exhibit, const Report &draft)
{
    // The first macro is the caption itself.
    QList<Quotable> numbers = quotablesOf(exhibit, draft).mid(1);
    for (Quotable &number : numbers)
        number.key.remove(0, exhibit.name.isEmpty() ? 0 : exhibit.name.size() + 1);
    return numbers;
}

Result<Report> withOwnCaption(const Exhibit &exhibit, Report draft)
{
    // An empty report says what it lacks, which tells more than that its numbers are gone.
    if (exhibit.caption.trimmed().isEmpty() || draft.isEmpty())
        return draft;
    QMap<QString, QString> values;
    for (const auto &[key, text] : captionNumbers(exhibit, draft))
        values[key] = text;
    values["method"] = partsOfCaption(draft).method.join(' ');
    QString text = DWB_TRY(fillCaption(exhibit.caption, values));
    if (!draft.caveats.isEmpty() && !text.isEmpty() && text.back().isLetterOrNumber())
        text += '.';
    draft.caption = QStringList{text} + draft.caveats;
    return draft;
}

} // namespace dwb
