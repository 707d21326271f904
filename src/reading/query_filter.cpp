#include "reading/query_filter.h"

#include "base/text.h"
#include "reading/query_fields.h"
#include "reading/query_terms.h"
#include "store/filtered_episodes.h"

#include <QRegularExpression>

#include <cmath>

namespace dwb {
namespace {

// People shorten names more often than they misspell them.
QString likeliestOf(const QString &word, const QStringList &names)
{
    const QStringList holding = names.filter(word, Qt::CaseInsensitive);
    return nearest(word, holding.isEmpty() ? names : holding);
}

Result<QueryField> fieldOf(const Term &term, const QList<QueryField> &fields)
{
    // A scale may have the name of another field, and then the comparison tells the two apart.
    const bool wantsNumber = term.relation != ":";
    std::optional<QueryField> found;
    QStringList names;
    for (const QueryField &field : fields) {
        names << field.name;
        if (field.name == term.field && (!found || (wantsNumber && field.kind == QueryField::Kind::Number)))
            found = field;
    }
    if (!found)
        return badInput(Tr::tr("There is no field \"%1\". Did you mean %2? To search for this text, put it "
                               "in quotes."),
                        term.field, likeliestOf(term.field, names));
    if (wantsNumber && found->kind != QueryField::Kind::Number)
        return badInput(Tr::tr("%1 is not a number, so it takes a colon."), term.field);
    return *found;
}

Result<void> checkValue(const Term &term)
{
    if (!term.isClosed && term.form == Term::Form::Quoted)
        return badInput(Tr::tr("The closing quote is missing."));
    if (!term.isClosed)
        return badInput(Tr::tr("The closing slash is missing. To search for a path, put it in quotes."));
    if (term.value.isEmpty())
        return badInput(Tr::tr("The value is missing."));
    if (term.form != Term::Form::Regex)
        return {};
    const QRegularExpression expression(term.value);
    if (!expression.isValid())
        return badInput(Tr::tr("This is not a regular expression: %1."), expression.errorString());
    return {};
}

Result<EpisodeTest> comparisonOf(const Term &term)
{
    // `dwb episodes` gives a share as true or false.
    const QHash<QString, QString> truths{{"true", "1"}, {"false", "0"}};
    bool isNumber = false;
    const double number = truths.value(term.value.toLower(), term.value).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        return badInput(Tr::tr("\"%1\" is not a number. Write one such as 2 or 0.5."), term.value);
    return EpisodeTest{.subject = EpisodeTest::Subject::Comparison,
                       .values = {number},
                       .isNegated = term.isNegated,
                       .key = term.field,
                       .relation = term.relation};
}

bool isPattern(const Term &term)
{
    return term.form == Term::Form::Regex
           || (term.form == Term::Form::Word && (term.value.contains('*') || term.value.contains('?')));
}

QRegularExpression patternOf(const Term &term)
{
    if (term.form == Term::Form::Regex)
        return QRegularExpression(term.value, QRegularExpression::CaseInsensitiveOption);
    // Qt's own wildcards stop at a slash, which the names of runs have.
    const QString pattern = QRegularExpression::escape(term.value).replace("\\*", ".*").replace("\\?", ".");
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

// Letter case counts only where it tells two names apart, and an alias only where it is nobody's name.
QList<QueryField::Choice> choicesMeantBy(const Term &term, QList<QueryField::Choice> choices)
{
    using Choice = QueryField::Choice;
    if (isPattern(term)) {
        const QRegularExpression pattern = patternOf(term);
        choices.removeIf(
            [&](const Choice &choice) { return choice.isAlias || !choice.name.contains(pattern); });
        return choices;
    }
    const auto exact = std::ranges::find(choices, term.value, &Choice::name);
    if (exact != choices.end())
        return {*exact};
    choices.removeIf(
        [&](const Choice &choice) { return choice.name.compare(term.value, Qt::CaseInsensitive) != 0; });
    return choices;
}

Result<EpisodeTest> testOfName(const Term &term, const QueryField &field, const FilterChoices &all)
{
    const QList<QueryField::Choice> meant = choicesMeantBy(term, field.choicesIn(all));
    EpisodeTest test{.subject = field.subject, .isNegated = term.isNegated};
    for (const QueryField::Choice &choice : meant)
        test.values << choice.values;
    if (field.subject == EpisodeTest::Subject::ScanLevel)
        test.key = field.name;
    const bool isTrait = field.subject == EpisodeTest::Subject::Trait;
    if (isTrait && meant.size() == 1)
        test.key = meant.first().name;

    // Tags come and go, and -tag:done must work before the first is given.
    const bool mayFindNone = field.subject == EpisodeTest::Subject::Tag || isPattern(term);
    if (isTrait ? meant.size() == 1 : (!meant.isEmpty() || mayFindNone))
        return test;
    const QStringList names = field.offeredIn(all);
    if (names.isEmpty())
        return badInput(Tr::tr("Nothing in this workspace has a value for %1."), field.name);
    return badInput(Tr::tr("\"%2\" is not a value of \"%1\". Did you mean %3?"), field.name, term.value,
                    termFor(field.name, likeliestOf(term.value, names)));
}

Result<void> addTerm(EpisodeFilter &filter, const Term &term, const FilterChoices &choices)
{
    // Bare text has no field, and is looked for in the index.
    QueryField field{.kind = QueryField::Kind::Text};
    if (!term.field.isEmpty())
        field = DWB_TRY(fieldOf(term, queryFields(choices.scales, choices.scans)));
    DWB_TRY(checkValue(term));
    if (field.kind == QueryField::Kind::Text) {
        filter.texts.append({field.place, term.value, term.form == Term::Form::Regex, term.isNegated});
        return {};
    }
    if (field.kind == QueryField::Kind::Number) {
        filter.tests << DWB_TRY(comparisonOf(term));
        return {};
    }
    using Subject = EpisodeTest::Subject;
    const EpisodeTest test = DWB_TRY(testOfName(term, field, choices));
    if (field.name == inField)
        return {};
    if (QList{Subject::RunId, Subject::Task, Subject::Difficulty}.contains(test.subject))
        filter.scope << test;
    else
        filter.tests << test;
    return {};
}

// These slips would otherwise be searched for as text, and give a believable wrong answer.
Result<void> checkBareWords(const QList<Term> &terms, const QList<QueryField> &fields)
{
    static const QRegularExpression relation(R"(\A(<=|>=|[<>=:]))");
    const auto isBare = [](const Term &term) {
        return term.field.isEmpty() && term.form == Term::Form::Word;
    };
    for (qsizetype index = 0; index < terms.size(); ++index) {
        const Term &term = terms[index];
        if (!isBare(term) || terms.size() == 1)
            continue;
        if (QStringList{"OR", "AND", "NOT"}.contains(term.source))
            return badInput(
                Tr::tr("Queries have no %1: every term must hold, and a minus negates one. To search "
                       "for this word, put it in quotes."),
                term.source);
        const Term next = terms.value(index + 1);
        const QRegularExpressionMatch start = relation.match(next.source);
        if (start.hasMatch() && std::ranges::count(fields, term.value.toLower(), &QueryField::name) > 0) {
            const QString value = start.captured() == next.source ? terms.value(index + 2).source : QString();
            return badInput(Tr::tr("A term has no spaces. Did you mean %1?"),
                            term.source + next.source + value);
        }
    }
    return {};
}

// A selection may outlive its repository, and then chooses no task.
EpisodeTest testOfSelected(const QString &fieldName, const QString &name, const FilterChoices &choices)
{
    const QList<QueryField> fields = queryFields({});
    const QueryField &field = *std::ranges::find(fields, fieldName, &QueryField::name);
    const Term term{.value = name, .form = Term::Form::Quoted};
    return testOfName(term, field, choices).value_or(EpisodeTest{.subject = field.subject});
}

QList<EpisodeTest> testsOfScope(const QList<Term> &terms, QueryScope scope, const FilterChoices &choices)
{
    const auto names = [&](const QString &field) {
        return std::ranges::any_of(terms,
                                   [&](const Term &term) { return term.field == field && !term.isNegated; });
    };
    if (names(inField))
        scope = {};
    QList<qint64> unarchived;
    for (const Run &run : choices.runs) {
        if (!run.isArchived)
            unarchived << run.id;
    }
    QList<EpisodeTest> tests;
    if (!names("run") && !names("experiment"))
        tests << testOfIds(EpisodeTest::Subject::RunId, scope.runIds.value_or(unarchived));
    if (names("task"))
        return tests;
    if (!scope.difficulty.isEmpty())
        tests << testOfSelected(difficultyFactor, scope.difficulty, choices);
    if (!scope.repo.isEmpty())
        tests << testOfSelected(repoFactor, scope.repo, choices);
    if (!scope.tag.isEmpty())
        tests.append({EpisodeTest::Subject::TagOfTask, {scope.tag}});
    return tests;
}

} // namespace

Result<EpisodeFilter> filterOf(const QString &query, const FilterChoices &choices, const QueryScope &scope)
{
    constexpr qsizetype mostTerms = 100;
    const QList<Term> terms = termsOf(query);
    if (terms.size() > mostTerms)
        return badInput(Tr::tr("A query can have %1 terms. To search for a long text, put it in quotes."),
                        mostTerms);
    DWB_TRY(checkBareWords(terms, queryFields(choices.scales, choices.scans)));
    EpisodeFilter filter{.scope = testsOfScope(terms, scope, choices)};
    for (const Term &term : terms)
        DWB_TRY(at(excerpt(term.source, 80), addTerm(filter, term, choices)));
    return filter;
}

} // namespace dwb
