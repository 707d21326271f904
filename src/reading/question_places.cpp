#include "reading/question_places.h"

#include "core/prose.h"
#include "core/questions.h"

namespace dwb {
namespace {

QStringList sentencesIn(QStringView line)
{
    return proseOf(line.toString()).value(0).sentences;
}

bool mayEndSentence(QStringView line, qsizetype end)
{
    if (end == line.size() || QStringView(u"。！？").contains(line[end - 1]))
        return true;
    return line[end].isSpace() && QStringView(u".!?)*_").contains(line[end - 1]);
}

// Prose has lost its code, quotations and asides, and so its places. Each sentence is found again as the
// shortest piece of the line that yields it.
QList<QStringView> writtenSentences(QStringView line, const QStringList &sentences)
{
    constexpr int mostTries = 20;
    QList<QStringView> written;
    for (const QString &sentence : sentences.first(sentences.size() - 1)) {
        qsizetype length = 0;
        for (int tries = 0; tries < mostTries && length < line.size();) {
            ++length;
            if (!mayEndSentence(line, length))
                continue;
            if (sentencesIn(line.first(length)).value(0) == sentence)
                break;
            ++tries;
        }
        written << line.first(length).trimmed();
        line = line.sliced(length);
    }
    return written << line.trimmed();
}

// Markdown changes no other characters of a sentence, apart from those of a link.
bool isShownAsWritten(QChar letter)
{
    return !letter.isSpace() && letter != '*' && letter != '`';
}

QString comparable(QString text)
{
    return text.removeIf([](QChar letter) { return !isShownAsWritten(letter); });
}

QString comparableWhenShown(const QString &markdown)
{
    QString text;
    for (const Paragraph &paragraph : parseMarkdown(markdown))
        text += paragraph.text();
    return comparable(text);
}

} // namespace

QList<TextRange> questionPlacesIn(const QString &message)
{
    const QList<CountedSentence> counted = questionsIn(message).sentences;
    const QList<ProseLine> prose = proseOf(message);
    QList<TextRange> places;
    auto next = counted.begin();
    qsizetype lineNumber = 0;
    for (const QStringView line : QStringView(message).split('\n')) {
        if (next == counted.end())
            break;
        if (sentencesIn(line) != prose[lineNumber].sentences)
            continue;
        const QList<QStringView> written = next->line == lineNumber
                                               ? writtenSentences(line, prose[lineNumber].sentences)
                                               : QList<QStringView>();
        for (; next != counted.end() && next->line == lineNumber; ++next) {
            const QStringView text = next->sentence < 0 ? line.trimmed() : written[next->sentence];
            places.append({static_cast<int>(text.data() - message.data()), static_cast<int>(text.size())});
        }
        ++lineNumber;
    }
    return places;
}

QList<QList<TextRange>> questionPlacesIn(const QString &message, const RichText &paragraphs)
{
    QString shown;
    QList<std::pair<qsizetype, int>> origins; // The paragraph and the offset of each character of `shown`.
    for (qsizetype paragraph = 0; paragraph < paragraphs.size(); ++paragraph) {
        const QString text = paragraphs[paragraph].text();
        for (int offset = 0; offset < text.size(); ++offset) {
            if (!isShownAsWritten(text[offset]))
                continue;
            shown += text[offset];
            origins.emplaceBack(paragraph, offset);
        }
    }
    QList<QList<TextRange>> places(paragraphs.size());
    // How far the message and what is shown of it have been matched.
    qsizetype writtenEnd = 0;
    qsizetype shownEnd = 0;
    for (const TextRange &place : questionPlacesIn(message)) {
        const QString sentence = comparableWhenShown(message.mid(place.start, place.length));
        // The same words may stand earlier, as in a quotation, where they do not count.
        const qsizetype earlier =
            comparable(message.mid(writtenEnd, place.start - writtenEnd)).count(sentence);
        qsizetype start = shown.indexOf(sentence, shownEnd);
        if (start < 0 || sentence.isEmpty())
            continue;
        for (qsizetype skipped = 0; skipped < earlier; ++skipped)
            start = std::max(start, shown.indexOf(sentence, start + 1));
        writtenEnd = place.start + place.length;
        shownEnd = start + sentence.size();
        const auto [paragraph, first] = origins[start];
        const auto [lastParagraph, last] = origins[shownEnd - 1];
        if (paragraph == lastParagraph)
            places[paragraph].append({first, last + 1 - first});
    }
    return places;
}

QStringList questionTextsIn(const QString &message)
{
    const Questions byRule = questionsIn(message);
    const QList<TextRange> places = questionPlacesIn(message);
    QStringList texts;
    for (qsizetype index = 0; index < byRule.sentences.size(); ++index) {
        const CountedSentence &counted = byRule.sentences[index];
        const TextRange place = places.value(index);
        QString text = message.mid(place.start, place.length);
        // A sentence that cannot be found as it was written is given as the rule read it.
        if (text.isEmpty()) {
            const QStringList line = proseOf(message).value(counted.line).sentences;
            text = line.value(counted.sentence, line.join(' '));
        }
        texts << QStringList(counted.questions, text);
    }
    return texts;
}

} // namespace dwb
