#include "core/questions.h"

#include "core/prose.h"
#include "core/question_kinds.h"

#include <optional>
#include <utility>

namespace dwb {
namespace {

bool endsInColon(const QString &sentence)
{
    return sentence.endsWith(':') || sentence.endsWith(u'：');
}

// A writer who explains something may put a question over a section, or at the start of a long answer.
bool opensExplanation(const QList<ProseLine> &lines, qsizetype index)
{
    constexpr qsizetype longAnswer = 8;
    const ProseLine &line = lines[index];
    if (line.marker != ProseLine::Marker::None || index + 1 == lines.size())
        return false;
    const bool goesOnAsking = std::ranges::any_of(lines[index + 1].sentences, asks);
    return !goesOnAsking && (line.isHeading || lines.size() - index > longAnswer);
}

class Counter
{
public:
    void read(const ProseLine &line, bool explains)
    {
        ++m_line;
        const bool isInList = m_list && line.marker != ProseLine::Marker::None
                              && (line.indent > m_list->indent || m_list->wasParagraph);
        if (!isInList)
            m_list.reset();
        const bool isAlternative = line.sentences.first().startsWith("Or ") && m_found.count > 0;
        if (isAlternative
            || (m_list
                && (m_list->lead == ListLead::Alternatives || line.marker == ProseLine::Marker::Letter)))
            return;
        const qsizetype before = m_found.sentences.size();
        const bool endsAsking = readSentences(line.sentences, explains);
        const bool hasAsked = m_found.sentences.size() > before;
        if (m_list && (m_list->lead == ListLead::ThingsAsked || hasAsked))
            countItem(*m_list, hasAsked);
        else
            openList(line, hasAsked, endsAsking);
    }

    Questions finish()
    {
        if (m_suggestion && m_found.sentences.size() > 1)
            takeBack(*m_suggestion);
        m_found.sentences.removeIf([](const CountedSentence &sentence) { return sentence.questions <= 0; });
        return m_found;
    }

private:
    // What may follow a line that asks.
    struct List
    {
        qsizetype indent = 0;
        bool wasParagraph = false;
        ListLead lead = ListLead::Statement;
        std::optional<qsizetype> request; // Among the counted sentences, until an item has replaced it.
    };

    void countItem(List &list, bool isCounted)
    {
        if (!isCounted)
            add(-1, 1);
        // The items take the place of the general request that leads to them.
        if (list.request)
            takeBack(*list.request);
        list.request.reset();
    }

    void openList(const ProseLine &line, bool hasAsked, bool endsAsking)
    {
        const QString &last = line.sentences.last();
        const bool leads = endsInColon(last);
        ListLead lead = leads ? leadOfOpenQuestion(last) : ListLead::Statement;
        if (lead != ListLead::Statement && !hasAsked)
            count(last, line.sentences.size() - 1, 1);
        else if (!hasAsked || (!leads && !endsAsking))
            return;
        if (leads && lead == ListLead::Statement)
            lead = leadAfterQuestion(last);
        // The steps that follow an offer say what is offered.
        if (m_lastSeeksApproval && leads)
            lead = ListLead::Alternatives;
        m_list = List{line.indent, leads && line.marker == ProseLine::Marker::None, lead,
                      m_found.sentences.size() - 1};
    }

    void add(qsizetype sentence, int things)
    {
        m_found.count += things;
        if (things > 0)
            m_found.sentences.append({m_line, sentence, things});
    }

    void takeBack(qsizetype counted)
    {
        if (m_found.sentences[counted].questions == 0)
            return;
        --m_found.count;
        --m_found.sentences[counted].questions;
    }

    void count(const QString &sentence, qsizetype index, int things)
    {
        add(index, things);
        m_lastSeeksApproval = seeksApproval(sentence);
        m_found.seeksInformation = m_found.seeksInformation || !m_lastSeeksApproval;
    }

    // Returns whether the last of them asks.
    bool readSentences(const QStringList &sentences, bool explains)
    {
        QString before;
        for (qsizetype index = 0; index < sentences.size(); ++index) {
            const QString &sentence = sentences[index];
            const QString next = sentences.value(index + 1);
            if (!asks(sentence) || (m_found.count > 0 && onlyUrges(sentence)))
                continue;
            if (answers(next, sentence) || (explains && !isAddressed(sentence) && !isRequest(sentence)))
                continue;
            if (m_found.sentences.isEmpty() && suggests(sentence) && !next.isEmpty())
                m_suggestion = 0;
            if (before.isEmpty() || !(sentence.endsWith(':') || restates(sentence, before)))
                count(sentence, index,
                      thingsAskedIn(sentence) - (!before.isEmpty() && narrows(sentence) ? 1 : 0));
            before = sentence;
        }
        return before == sentences.last();
    }

    Questions m_found;
    std::optional<List> m_list;
    std::optional<qsizetype> m_suggestion; // Among the counted sentences.
    bool m_lastSeeksApproval = false;
    qsizetype m_line = -1;
};

} // namespace

Questions questionsIn(const QString &message)
{
    // No model writes so much in one turn, and reading takes many times the text's memory.
    constexpr qsizetype mostCharacters = 1000000;
    const QList<ProseLine> lines = proseOf(message.left(mostCharacters));
    Counter counter;
    for (qsizetype index = 0; index < lines.size(); ++index)
        counter.read(lines[index], opensExplanation(lines, index));
    return counter.finish();
}

} // namespace dwb
