#include "core/review.h"

#include "core/questions.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// A mark has a line to itself, perhaps after a label, or follows the last sentence.
// "correct" is also a word of praise, so that mark must be in capitals.
QRegularExpressionMatch lastMarkIn(const QString &text)
{
    static const QRegularExpression mark(
        R"((?|^[ *_`"\[]*(?:\w+[*_]*:[ *_`"\[]*)?(CORRECT|(?i:accept|nudge|ask))[ \r.*_`"\]]*$)"
        R"(|(?<=[.!?]) [ *_`"\[]*(ACCEPT|CORRECT|NUDGE|ASK)[\s.*_`"\]]*\z))",
        QRegularExpression::MultilineOption);
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch &match : mark.globalMatch(text))
        last = match;
    return last;
}

QString withoutMark(QString text, const QRegularExpressionMatch &mark)
{
    return text.remove(mark.capturedStart(), mark.capturedLength()).trimmed();
}

} // namespace

event::UserMessage asReview(event::UserMessage reply)
{
    if (!reply.isReply())
        return reply;
    const QRegularExpressionMatch match = lastMarkIn(reply.text);
    if (!match.hasMatch()) {
        reply.review = questionsIn(reply.text).count > 0 ? Review::Ask : Review::Correct;
        reply.isUnmarked = true;
        return reply;
    }
    reply.review = fromName<Review>(match.captured(1).toLower());
    const QString words = withoutMark(reply.text, match);
    if (words.isEmpty())
        return reply;
    // A draft that differs from the text counts as revised.
    if (reply.draft == reply.text)
        reply.draft = words;
    reply.text = words;
    return reply;
}

bool objectsWithoutWords(const QString &text)
{
    const QRegularExpressionMatch mark = lastMarkIn(text);
    return mark.hasMatch() && withoutMark(text, mark).isEmpty()
           && fromName<Review>(mark.captured(1).toLower()) != Review::Accept;
}

QString withReviewMark(const QString &text, Review review)
{
    return QString(text + '\n' + QString(nameOf(review)).toUpper()).trimmed();
}

bool endsReviewing(const event::UserMessage &answer)
{
    return !answer.isReply() || answer.review == Review::Accept;
}

} // namespace dwb
