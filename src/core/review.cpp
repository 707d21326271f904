#include "core/review.h"

#include "core/questions.h"

#include <QRegularExpression>

namespace dwb {

event::UserMessage asReview(event::UserMessage reply)
{
    if (!reply.isReply())
        return reply;
    // Only capitals count, since "correct" is also a word of praise.
    static const QRegularExpression mark(
        R"((?:\A|\n|(?<=[.!?]) )[ *_`"\[]*(ACCEPT|CORRECT|NUDGE|ASK)[\s.*_`"\]]*\z)");
    const QRegularExpressionMatch match = mark.match(reply.text);
    if (!match.hasMatch()) {
        reply.review = questionsIn(reply.text).count > 0 ? Review::Ask : Review::Correct;
        return reply;
    }
    reply.review = fromName<Review>(match.captured(1).toLower());
    const QString words = reply.text.first(match.capturedStart()).trimmed();
    if (words.isEmpty())
        return reply;
    // A draft that differs from the text counts as revised.
    if (reply.draft == reply.text)
        reply.draft = words;
    reply.text = words;
    return reply;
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
