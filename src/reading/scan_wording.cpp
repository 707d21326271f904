#include "reading/scan_wording.h"

#include "analysis/resampling.h"
#include "base/language.h"
#include "core/quantity.h"

namespace dwb {
namespace {

// Null if the transcript has no message at all.
TranscriptEntry *entryOfAnswer(QList<TranscriptEntry> &entries, const ScanAnswer &answer)
{
    // An answer about a turn belongs there, wherever its quotation is from.
    const int wantedTurn = answer.item.turn;
    const RecordPlace place = answer.place.value_or(RecordPlace{RecordPlace::Kind::Patch});
    TranscriptEntry *last = nullptr;
    int turn = 0;
    for (TranscriptEntry &entry : entries) {
        if (!entry.isMessage())
            continue;
        last = &entry;
        const bool isAgents = entry.kind == TranscriptEntry::Kind::Agent;
        turn += isAgents && !entry.isLastWord ? 1 : 0;
        bool isThere = isAgents && entry.turn == place.message;
        if (wantedTurn > 0)
            isThere = turn == wantedTurn;
        else if (place.kind == RecordPlace::Kind::Reply)
            isThere = entry.reply == place.number;
        else if (place.kind == RecordPlace::Kind::Request)
            isThere = !isAgents;
        if (isThere)
            break;
    }
    return last;
}

QString describeFinds(const Scan &scan, const ScanTally &tally)
{
    const auto known = static_cast<int>(tally.numbers.size());
    if (known == 0 && tally.categories.isEmpty())
        return Tr::tr("No episode has an answer.");
    if (scan.answers == AnswerKind::YesNo)
        return Tr::tr("Yes in %1 of %n episode(s).", nullptr, known).arg(tally.levels.value(yesAnswer));
    if (scan.answers == AnswerKind::Number)
        return Tr::tr("A mean of %1 over %n episode(s).", nullptr, known)
            .arg(printed(meanOf(tally.numbers), Quantity::Number, shownLocale()));
    QStringList counts;
    for (const QString &category : scan.choices())
        counts << withArgs("%1 %2", category, tally.categories.value(category));
    return Tr::tr("Of %n answer(s): %1.", nullptr, tally.items - tally.missingItems).arg(counts.join(", "));
}

TranscriptEntry::Mark markOfAnswer(const Scan &scan, const ScanAnswer &answer)
{
    QString label = titleOfScan(scan.name);
    if (scan.answers != AnswerKind::YesNo)
        label += ": " + titleOfAnswer(answer.value);
    QString text = answer.item.text;
    if (answer.place)
        text = withArgs(Tr::tr("“%1” (%2)"), answer.quote, describe(*answer.place));
    return {TranscriptEntry::Mark::Level::Found, label, text.isEmpty() ? answer.reasoning : text};
}

} // namespace

QString describe(AnswerStatus status)
{
    const EnumArray<AnswerStatus, QString> words{{Tr::tr("answered"), Tr::tr("not recorded"),
                                                  Tr::tr("unreadable"), Tr::tr("quotation not found"),
                                                  Tr::tr("too long"), Tr::tr("refused")}};
    return words[status];
}

QStringList describeGaps(const Scan &scan, const ScanTally &tally)
{
    QStringList counts;
    for (const auto &[status, count] : tally.missing.asKeyValueRange())
        counts << withArgs("%1 (%2)", count, describe(status));
    QStringList sentences;
    if (!counts.isEmpty())
        sentences << Tr::tr("Episodes without an answer: %1.").arg(counts.join(", "));
    if (scan.unit != ScanUnit::Episode && tally.missingItems > 0) {
        const QString form = scan.unit == ScanUnit::Turn
                                 ? Tr::tr("Turns without an answer from the scan: %1 of %2.")
                                 : Tr::tr("Questions without an answer from the scan: %1 of %2.");
        sentences << withArgs(form, tally.missingItems, tally.items);
    }
    if (tally.unscanned > 0)
        sentences << Tr::tr("Episodes not scanned: %1.").arg(tally.unscanned);
    return sentences;
}

QString describe(const Scan &scan, const ScanTally &tally)
{
    return (QStringList{describeFinds(scan, tally)} + describeGaps(scan, tally)).join(' ');
}

QString describe(const RecordPlace &place)
{
    const EnumArray<RecordPlace::Kind, QString> forms{
        {Tr::tr("First message"), Tr::tr("Turn %1"), Tr::tr("Reply %1"), Tr::tr("Automatic reply"),
         Tr::tr("Closing message"), Tr::tr("Step %1"), Tr::tr("Output of step %1"), Tr::tr("Patch")}};
    return QString(forms[place.kind]).replace("%1", QString::number(place.number));
}

QString describe(const ScanItem &item)
{
    if (item.question > 0)
        return withArgs(Tr::tr("Turn %1, question %2"), item.turn, item.question);
    return item.turn > 0 ? Tr::tr("Turn %1").arg(item.turn) : QString();
}

QString titleOfAnswer(const QString &value)
{
    const QHash<QString, QString> titles{{yesAnswer, Tr::tr("Yes")},
                                         {noAnswer, Tr::tr("No")},
                                         {unknownLevel, Tr::tr("Unknown")},
                                         {mixedLevel, Tr::tr("Mixed")},
                                         {emptyLevel, Tr::tr("None")}};
    bool isNumber = false;
    value.toDouble(&isNumber);
    return isNumber ? value : titles.value(value, titleOfScan(value));
}

QString titleOfAnswer(const ScanAnswer &answer)
{
    return answer.isAnswered() ? titleOfAnswer(answer.value) : titleOfScan(describe(answer.status));
}

QString placeOfAnswer(const ScanAnswer &answer)
{
    return answer.place && answer.item.turn == 0 ? describe(*answer.place) : describe(answer.item);
}

QString evidenceOfAnswer(const ScanAnswer &answer)
{
    return answer.place ? Tr::tr("“%1”").arg(answer.quote) : answer.reasoning;
}

QString describeYesOrNo(std::optional<bool> value)
{
    return value ? titleOfAnswer(*value ? yesAnswer : noAnswer) : QStringLiteral("–");
}

QString describeFormOf(const Scan &scan)
{
    const EnumArray<AnswerKind, QString> kinds{
        {Tr::tr("Yes or no"), Tr::tr("Categories"), Tr::tr("A number")}};
    const EnumArray<ScanUnit, QString> units{
        {Tr::tr("per episode"), Tr::tr("per turn"), Tr::tr("per question")}};
    return withArgs("%1, %2", scan.isPattern() ? Tr::tr("Pattern") : kinds[scan.answers], units[scan.unit]);
}

QJsonValue jsonOfScanValue(const Scan &scan, const ScanValue &value)
{
    if (scan.answers == AnswerKind::Categories)
        return orNull(value.level);
    if (value.number && scan.answers == AnswerKind::YesNo)
        return *value.number != 0;
    return orNull(value.number);
}

void addScanMarks(QList<TranscriptEntry> &entries, const QList<ScanResult> &results)
{
    for (const auto &[scan, answers] : results) {
        for (const ScanAnswer &answer : answers) {
            const bool needsQuote = scan.answers == AnswerKind::YesNo || scan.isPattern();
            if (!answer.isAnswered() || (needsQuote && !answer.place))
                continue;
            if (TranscriptEntry *entry = entryOfAnswer(entries, answer))
                entry->marks << markOfAnswer(scan, answer);
        }
    }
}

} // namespace dwb
