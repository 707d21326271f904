#include "core/questions.h"

#include "core/prose.h"

#include <QRegularExpression>

#include <optional>
#include <utility>

namespace dwb {
namespace {

QRegularExpression pattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

bool isRequest(const QString &sentence)
{
    static const QRegularExpression request = pattern(
        R"(\b(please|kindly|(can|could|would) you( please| also)?) (also )?(send|share|provide|tell|show|give|paste|post|attach|describe|)"
        R"(explain|clarify|elaborate|confirm|specify|include|list|let me know(?! if))\b|)"
        R"(\A((send|show|tell|give) me|let me know (what|which|whether|where|when|how|why))\b|)"
        R"(\b(I need|I['’]d like|I would like|it would help) to know\b|请(你|您)?(提供|发|告诉|说明|描述|确认))");
    return sentence.contains(request);
}

bool asks(const QString &sentence)
{
    static const QRegularExpression mark(R"([?？][!)）]*\z)");
    return sentence.contains(mark) || isRequest(sentence);
}

// Such as "Please answer these questions", after the questions.
bool onlyUrges(const QString &sentence)
{
    static const QRegularExpression urging = pattern(
        R"(\b(these|those|the above|the requested) (questions|details|points|aspects)|\bthis information|as much detail|)"
        R"(\Aplease provide (any|more) |\Aplease let me know which|provide more (details|context|information)\W*\z)");
    return sentence.contains(urging);
}

bool seeksApproval(const QString &sentence)
{
    static const QRegularExpression approval = pattern(
        R"(\b(shall|should|may|can) (I|we) (now )?(go ahead|go on|proceed|continue|start|begin|apply|commit|submit)\b|)"
        R"(\b(would you like|want) me to\b|\bshall I\b|\bshould I also\b|)"
        R"(\b(is|does) (that|this|it|everything) (look |sound |seem )?(ok|okay|fine|all ?right|good)\b|)"
        R"(\banything else\b|\A(ok|okay|ready|sounds good)\W*\z)");
    return sentence.contains(approval) && !sentence.contains(" or ");
}

int thingsAskedIn(const QString &sentence)
{
    static const QRegularExpression further = pattern(
        R"((?<= )and (in |under )?(what|which|how|why|where)\b|, and (is|are|does|do|did|should|can|could)\b)");
    static const QRegularExpression examples = pattern(R"(\b(such as|including)\b.*)");
    return 1 + static_cast<int>(QString(sentence).remove(examples).count(further));
}

bool narrows(const QString &sentence)
{
    static const QRegularExpression narrowing = pattern(R"(\A((more )?specifically|in particular)\b)");
    return sentence.contains(narrowing);
}

bool restates(const QString &sentence, const QString &before)
{
    static const QRegularExpression restating =
        pattern(R"(\A(for example|for instance|e\.g|i\.e|or|if so|that is|in other words|还是)(\b|(?<=是)))");
    static const QRegularExpression yesOrNo =
        pattern(R"((\A|: )(is|are|was|were|does|do|did|should|would|will|have|has)\b)");
    static const QRegularExpression guess = pattern(R"(\A\w+ (it|this|they|that|the|you|we)\b| or )");
    return sentence.contains(restating)
           || (sentence.contains(yesOrNo) && sentence.contains(guess) && !before.contains(yesOrNo));
}

class Counter
{
public:
    void read(const ProseLine &line)
    {
        ++m_line;
        const bool isInList = m_list && line.marker != ProseLine::Marker::None
                              && (line.indent > m_list->indent || m_list->wasParagraph);
        if (!isInList)
            m_list.reset();
        const QString &first = line.sentences.first();
        if (m_list
            && (m_list->offersAnswers || line.marker == ProseLine::Marker::Letter || first.startsWith("Or ")))
            return;
        const int before = result.count;
        const bool endsAsking = readSentences(line.sentences);
        if (m_list && (m_list->asksForItems || result.count > before)) {
            if (result.count == before)
                add(-1, 1);
            // The items take the place of the general request that leads to them.
            if (m_list->request)
                takeBack(*m_list->request);
            m_list->request.reset();
            return;
        }
        static const QRegularExpression choice =
            pattern(R"(\b(mean|mean that|which of these|one of)[:：]\z)");
        const QString &last = line.sentences.last();
        const bool leads = last.endsWith(':') || last.endsWith(u'：');
        if (leads && last.contains(choice) && result.count == before)
            count(last, line.sentences.size() - 1, 1);
        if (result.count > before && (leads || endsAsking))
            m_list = List{line.indent, leads && line.marker == ProseLine::Marker::None, leads,
                          last.contains(choice), result.sentences.size() - 1};
    }

    Questions result;

private:
    // What may follow a line that asks.
    struct List
    {
        qsizetype indent = 0;
        bool wasParagraph = false;
        bool asksForItems = false;
        bool offersAnswers = false;
        std::optional<qsizetype> request; // Among the counted sentences, until an item has replaced it.
    };

    void add(qsizetype sentence, int things)
    {
        result.count += things;
        if (things > 0)
            result.sentences.append({m_line, sentence, things});
    }

    void takeBack(qsizetype counted)
    {
        --result.count;
        if (--result.sentences[counted].questions == 0)
            result.sentences.removeAt(counted);
    }

    void count(const QString &sentence, qsizetype index, int things)
    {
        add(index, things);
        result.seeksInformation = result.seeksInformation || !seeksApproval(sentence);
    }

    bool readSentences(const QStringList &sentences)
    {
        QString before;
        for (qsizetype index = 0; index < sentences.size(); ++index) {
            const QString &sentence = sentences[index];
            if (!asks(sentence) || (result.count > 0 && onlyUrges(sentence)))
                continue;
            const bool leads = sentence.endsWith(':');
            if (before.isEmpty() || !(leads || restates(sentence, before)))
                count(sentence, index,
                      thingsAskedIn(sentence) - (!before.isEmpty() && narrows(sentence) ? 1 : 0));
            before = sentence;
        }
        return before == sentences.last();
    }

    std::optional<List> m_list;
    qsizetype m_line = -1;
};

} // namespace

Questions questionsIn(const QString &message)
{
    Counter counter;
    for (const ProseLine &line : proseOf(message))
        counter.read(line);
    return counter.result;
}

} // namespace dwb
