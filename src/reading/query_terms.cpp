#include "reading/query_terms.h"

#include <QRegularExpression>

namespace dwb {
namespace {

class TermReader
{
public:
    explicit TermReader(QString query) : m_query(std::move(query)) {}

    std::optional<Term> next()
    {
        while (m_place < m_query.size() && m_query[m_place].isSpace())
            ++m_place;
        if (m_place == m_query.size())
            return std::nullopt;
        Term term{.start = m_place};
        term.isNegated = m_query[m_place] == '-' && !endsAt(m_place + 1) && m_query[m_place + 1] != '-';
        m_place += term.isNegated ? 1 : 0;
        readField(term);
        if (isAt('"') || isAt(u'“'))
            readQuoted(term);
        else if (isAt('/') && !term.field.isEmpty())
            readRegex(term);
        else
            readWord(term);
        term.source = m_query.sliced(term.start, m_place - term.start);
        return term;
    }

private:
    bool isAt(QChar letter) const { return m_place < m_query.size() && m_query[m_place] == letter; }
    bool endsAt(qsizetype place) const { return place >= m_query.size() || m_query[place].isSpace(); }

    // std::sort and https://example.org are bare text.
    void readField(Term &term)
    {
        static const QRegularExpression head(R"(([A-Za-z][A-Za-z0-9_-]*)(<=|>=|[<>=]|:(?!:|//\S)))");
        const QRegularExpressionMatch match = head.match(m_query, m_place, QRegularExpression::NormalMatch,
                                                         QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            return;
        term.field = match.captured(1).toLower();
        term.relation = match.captured(2);
        m_place = match.capturedEnd();
    }

    void readQuoted(Term &term)
    {
        const QChar closing = isAt('"') ? QChar('"') : QChar(u'”');
        term.form = Term::Form::Quoted;
        for (++m_place; m_place < m_query.size() && !isAt(closing); ++m_place) {
            const QStringView pair = QStringView(m_query).mid(m_place, 2);
            if (pair == u"\\\"" || pair == u"\\\\")
                ++m_place;
            term.value += m_query[m_place];
        }
        close(term);
    }

    // A slash ends it only before a space, so that those of a path need no backslash.
    void readRegex(Term &term)
    {
        term.form = Term::Form::Regex;
        for (++m_place; m_place < m_query.size(); ++m_place) {
            if (isAt('/') && endsAt(m_place + 1))
                break;
            if (isAt('\\') && m_place + 1 < m_query.size())
                term.value += m_query[m_place++];
            term.value += m_query[m_place];
        }
        close(term);
    }

    void readWord(Term &term)
    {
        while (!endsAt(m_place))
            term.value += m_query[m_place++];
    }

    void close(Term &term)
    {
        term.isClosed = m_place < m_query.size();
        m_place += term.isClosed ? 1 : 0;
    }

    QString m_query;
    qsizetype m_place = 0;
};

} // namespace

QList<Term> termsOf(const QString &query)
{
    QList<Term> terms;
    TermReader reader(query);
    while (const std::optional<Term> term = reader.next())
        terms << *term;
    return terms;
}

QStringList writtenTermsOf(const QString &query)
{
    QStringList written;
    for (const Term &term : termsOf(query))
        written << term.source;
    return written;
}

QString termFor(const QString &field, const QString &value)
{
    static const QRegularExpression plain(R"(\A[^\s"“*?/:][^\s*?]*\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return field + ':' + (value.contains(plain) ? value : quotedForQuery(value));
}

QString quotedForQuery(const QString &text)
{
    return '"' + QString(text).replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

} // namespace dwb
