#include "llm/api_errors.h"

#include <QRegularExpression>

namespace dwb {
namespace {

QRegularExpression wordsLike(const char *pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

// These count tokens too, but waiting or paying is what mends them.
bool isAboutAllowance(int status, const QString &words)
{
    static const QRegularExpression allowance = wordsLike(
        R"(rate ?limit|per (min|second|hour|day)|\b[TR]P[MD]\b|quota|credits|throttl|please wait|try again (in|later))"
        R"(|\b(hour|dai|week|month)ly\b|\bapi key|budget (has|is|exceeded))");
    return QList{401, 402, 403, 429}.contains(status) || words.contains(allowance);
}

// Time, memory and queues have limits too, and so has the context that llama.cpp's conversations share. A
// gateway that fails says more than that if it means an overflow.
bool isAboutServer(int status, const QString &words)
{
    static const QRegularExpression trouble = wordsLike(
        R"(\btook\b|\btaking\b|timed? ?out|overload|\bqueue|memory|\bbuffer|\bheaders?\b|\bur[il]\b|Context size has been exceeded)");
    static const QRegularExpression plain = wordsLike(R"(context (len|window)|(prompt|input).{0,30}tokens)");
    return words.contains(trouble) || ((status > 500 || status == 408) && !words.contains(plain));
}

// An overflow says that something which holds the conversation is too large, or names the limit on it.
bool hasOverflowsShape(const QString &words)
{
    static const QRegularExpression holder = wordsLike(
        R"(\b(context(?! (deadline|cancel))|ctx|prompts?|inputs?|conversation|sequence|payload)\b)"
        R"(|\b(messages?|request|text|content)\b.{0,30}\b(length|size|too|tokens?)\b)"
        R"(|\blength of the (messages|request)|\btoken (limit|count)|(too many|total) tokens|\bmodel len)");
    static const QRegularExpression excess = wordsLike(
        R"(exceed|too (long|large|big|many)|(longer|larger|greater|more) than|overflow|not fit|reduce the|shorten)"
        R"(|\bmax(imum)? (\w+ ){0,2}(len|length|size|limit)\b|\b(length|window|limit) is (only )?\d|must be <=)"
        R"(|must have less than|range of input length|(over|above|beyond) the)");
    static const QRegularExpression measure =
        wordsLike(R"(token|length|\blen\b|size|window|long|large|context)");
    return words.contains(holder) && words.contains(excess) && words.contains(measure);
}

// A setting or a name is too large, which a shorter conversation would not mend.
bool isAboutSetting(const QString &words)
{
    static const QRegularExpression setting = wordsLike(
        R"(max (completion |output |new )?tokens|(output|completion) tokens|budget tokens|cache key|temperature)"
        R"(|\b(id|name|description|user|stop)'|\b(tools?|images?)\b)");
    static const QRegularExpression conversation = wordsLike(
        R"(context (len|window|size|limit)|(prompt|inputs?)\W+(tokens|length|is too)|total tokens|prompt \(length)");
    return words.contains(setting) && !words.contains(conversation);
}

} // namespace

bool saysOverflow(int status, const QString &complaint)
{
    static const QRegularExpression certain =
        wordsLike("context length exceeded|exceed context size|prompt is too long");
    // vLLM subtracts the prompt from the context. A limit of -1 is more likely to be the user's own setting.
    static const QRegularExpression noRoomLeft = wordsLike(R"(tokens must be at least 1, got -(?!1\b))");
    static const QRegularExpression chinese(
        QStringLiteral("(上下文|输入|[Pp]rompt|tokens?).{0,12}(超长|过长|超过|超出)"));
    const QString words = QString(complaint).replace('_', ' ');
    if (words.contains(certain) || words.contains(noRoomLeft))
        return true;
    if (isAboutServer(status, words) || isAboutAllowance(status, words) || isAboutSetting(words))
        return false;
    return status == 413 || hasOverflowsShape(words) || words.contains(chinese);
}

} // namespace dwb
