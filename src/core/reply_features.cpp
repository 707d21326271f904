#include "core/reply_features.h"

#include <QRegularExpression>

namespace dwb {
namespace {

std::function<double(const QString &)> matches(const QString &pattern)
{
    return [expression = QRegularExpression(pattern)](const QString &reply) {
        return reply.contains(expression);
    };
}

std::function<double(const QString &)> holdsOneOf(const QString &phrases)
{
    return matches(R"((?i)\b(?:)" + phrases + R"()\b)");
}

std::function<double(const QString &)> countOf(const QString &pattern)
{
    return [expression = QRegularExpression(pattern)](const QString &reply) {
        double count = 0;
        for (auto found = expression.globalMatch(reply); found.hasNext(); found.next())
            ++count;
        return count;
    };
}

} // namespace

const QList<ReplyFeature> &replyFeatures()
{
    using enum FeatureGroup;
    static const QList<ReplyFeature> table{
        {"short", Style, QT_TRANSLATE_NOOP("dwb::Tr", "At most three words"),
         [](const QString &reply) { return wordCountOf(reply) <= 3; }},
        {"bare_assent", Style, QT_TRANSLATE_NOOP("dwb::Tr", "Only a yes or an OK"),
         matches(
             R"((?i)\A\W*(?:(?:yes|yeah|yep|ok|okay|sure|please|thanks|go ahead|do it|continue|proceed)\W*)+\z)")},
        {"polite", Style, QT_TRANSLATE_NOOP("dwb::Tr", "Polite"),
         holdsOneOf("please|pls|thanks|thank you|sorry|appreciate|kindly")},
        {"lower_case", Style, QT_TRANSLATE_NOOP("dwb::Tr", "Starts in lower case"),
         matches(R"(\A\s*\p{Ll})")},
        {"open_end", Style, QT_TRANSLATE_NOOP("dwb::Tr", "Ends without punctuation"),
         matches(R"([\p{L}\p{N}]\s*\z)")},
        {"list", Style, QT_TRANSLATE_NOOP("dwb::Tr", "Has a list"),
         matches(R"((?m)^[ \t]*(?:\d+[.)]|[-*•])[ \t])")},
        {"dash", Style, QT_TRANSLATE_NOOP("dwb::Tr", "Has a long dash"), matches("[—–]")},
        {"words", Information, QT_TRANSLATE_NOOP("dwb::Tr", "Words per reply"), wordCountOf, false},
        {"code_names", Information, QT_TRANSLATE_NOOP("dwb::Tr", "Names from code per reply"),
         countOf(R"(`[^`\n]{1,200}`|\b[a-zA-Z0-9]++_\w+|\b[a-z]++[A-Z]\w+|\b\w++\.[a-z]{1,4}\b)"), false},
        {"numbers", Information, QT_TRANSLATE_NOOP("dwb::Tr", "Numbers per reply"),
         countOf(R"((?<=[^\w\n.])\d+\b)"), false},
        {"question", Clarification, QT_TRANSLATE_NOOP("dwb::Tr", "Holds a question"), matches(R"(\?(?!\w))")},
        {"unsure", Clarification, QT_TRANSLATE_NOOP("dwb::Tr", "Unsure"),
         holdsOneOf("maybe|perhaps|probably|not sure|no idea|i think|i guess|i believe|(?:don.?t|"
                    "do not) know")},
        {"sure", Clarification, QT_TRANSLATE_NOOP("dwb::Tr", "Emphatic"),
         holdsOneOf("definitely|certainly|absolutely|exactly|obviously|of course|always|never")},
        {"pushback", Clarification, QT_TRANSLATE_NOOP("dwb::Tr", "Pushes back"),
         holdsOneOf("are you sure|try again|why did you|why are you|i (?:said|asked|told|meant)|"
                    "not what|still|revert|undo")},
        {"asks_meaning", Clarification, QT_TRANSLATE_NOOP("dwb::Tr", "Asks for an explanation"),
         holdsOneOf("explain|what do you mean|what does|what is|what.s|how does|why")},
        {"feeling", Reaction, QT_TRANSLATE_NOOP("dwb::Tr", "Shows a feeling"),
         holdsOneOf("great|nice|perfect|awesome|love|hate|ugh|hmm+|wtf|weird|annoying|confusing|"
                    "frustrat(?:ed|ing)")},
        {"blame", Reaction, QT_TRANSLATE_NOOP("dwb::Tr", "Finds fault"),
         holdsOneOf("wrong|broken|broke|mistake|incorrect|useless|(?:doesn|didn|isn).?t work(?:ing)?|"
                    "not working")},
        {"new_course", Reaction, QT_TRANSLATE_NOOP("dwb::Tr", "Changes course"),
         holdsOneOf("instead|actually|rather|wait|how about|what about|what if|let.?s|can we")},
    };
    return table;
}

int wordCountOf(const QString &text)
{
    const QString words = text.simplified();
    return words.isEmpty() ? 0 : static_cast<int>(words.count(' ')) + 1;
}

} // namespace dwb
