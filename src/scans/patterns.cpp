#include "scans/patterns.h"

namespace dwb {
namespace {

constexpr auto patternOptions =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

// The match with some of its line around it, word for word.
QString quoteAround(const QString &text, const QRegularExpressionMatch &match)
{
    constexpr qsizetype around = 60;
    constexpr qsizetype longest = 300;
    const qsizetype first = match.capturedStart();
    const qsizetype last = std::min(match.capturedEnd(), first + longest);
    qsizetype start = first;
    while (start > 0 && text[start - 1] != '\n' && first - start < around)
        --start;
    while (start > 0 && start < first && !text[start - 1].isSpace())
        ++start;
    qsizetype end = last;
    while (end < text.size() && text[end] != '\n' && end - last < around)
        ++end;
    while (end < text.size() && end > last && !text[end].isSpace())
        --end;
    return text.mid(start, end - start).trimmed();
}

} // namespace

PatternMatcher::PatternMatcher(const Scan &scan)
    : m_counts(scan.answers == AnswerKind::Number), m_inProse(scan.regex, patternOptions),
      m_inLines(scan.regex, patternOptions | QRegularExpression::MultilineOption)
{
}

Result<QList<ScanAnswer>> PatternMatcher::answersIn(const ScanRecord &record) const
{
    if (record.lacking)
        return QList{answerWithout(*record.lacking)};
    QList<ScanAnswer> answers;
    for (const ScanItem &item : record.items)
        answers << DWB_TRY(answerOn(record, item));
    return answers;
}

Result<ScanAnswer> PatternMatcher::answerOn(const ScanRecord &record, const ScanItem &item) const
{
    using enum RecordPlace::Kind;
    ScanAnswer answer{item};
    int matches = 0;
    for (const RecordPassage &passage : record.passages) {
        if (item.turn != 0 && passage.turn != item.turn)
            continue;
        const RecordPlace::Kind kind = passage.place.kind;
        const QString &text = item.question > 0 && kind == Turn ? item.text : passage.text;
        const QRegularExpression &pattern = kind == Patch || kind == Output ? m_inLines : m_inProse;
        const QRegularExpressionMatch match = pattern.match(text);
        if (!match.isValid())
            return badInput(Tr::tr("/%1/ has too many ways to match a long text. Make it simpler."),
                            pattern.pattern());
        if (!match.hasMatch())
            continue;
        if (!answer.place) {
            answer.place = passage.place;
            answer.quote = quoteAround(text, match);
        }
        if (!m_counts)
            break;
        for (QRegularExpressionMatchIterator all = pattern.globalMatch(text); all.hasNext(); all.next())
            ++matches;
    }
    const QString yesOrNo = answer.place ? yesAnswer : noAnswer;
    answer.value = m_counts ? QString::number(matches) : yesOrNo;
    return answer;
}

ScanAnswer answerWithout(ScanPart part)
{
    return {.status = AnswerStatus::NotRecorded, .reasoning = "Not on record: " + nameOf(part) + '.'};
}

} // namespace dwb
