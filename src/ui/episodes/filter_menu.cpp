#include "ui/episodes/filter_menu.h"

#include "reading/factor_names.h"
#include "reading/query_terms.h"
#include "reading/scan_wording.h"
#include "reading/wording.h"
#include "ui/kit/tick_menu.h"

namespace dwb {
namespace {

// An episode can have several tags and traits, but only one of anything else.
bool displaces(const Term &added, const Term &old)
{
    const bool canHaveSeveral = added.field == "tag" || added.field == "has";
    return added.source == old.source || (added.field == old.field && !canHaveSeveral && !old.isNegated);
}

QString titleOfValue(const QString &field, const QString &value)
{
    const std::optional<Ending> ending = fromName<Ending>(value);
    if (field == "ending")
        return ending ? titleOf(*ending) : FilterMenu::tr("none recorded");
    return isScanName(field) ? titleOfAnswer(value) : levelTitle(field, value);
}

} // namespace

QString withTerms(const QString &query, const QString &terms)
{
    const QList<Term> added = termsOf(terms);
    QStringList kept;
    for (const Term &old : termsOf(query)) {
        if (std::ranges::none_of(added, [&](const Term &term) { return displaces(term, old); }))
            kept << old.source;
    }
    return (kept << terms).join(' ');
}

void FilterMenu::fill(const QString &query, const FilterChoices &choices)
{
    m_query = query;
    clear();
    qDeleteAll(findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    const QList<QueryField> fields = queryFields(choices.scales, choices.scans);
    addVerdicts(choices);
    addAsking();
    addScores(choices.scales);
    QMenu *texts = addMenu(tr("Text in"));
    QMenu *numbers = addMenu(tr("Measure"));
    for (const QueryField &field : fields) {
        if (field.kind == QueryField::Kind::Text)
            addStart(*texts, field.title, field.name + ":\"\"");
        else if (field.kind == QueryField::Kind::Number)
            addStart(*numbers, field.title, field.name + '>');
    }
    addSeparator();
    addFactors(fields, choices);
    addSeparator();
    addTerms(*this, tr("Beyond the selected runs and tasks"), wholeWorkspaceTerm);
}

// Choosing a ticked entry takes its terms out again.
void FilterMenu::addTerms(QMenu &menu, const QString &title, const QString &terms)
{
    QStringList others = writtenTermsOf(m_query);
    bool hasAll = true;
    for (const QString &term : writtenTermsOf(terms))
        hasAll = others.removeAll(term) > 0 && hasAll;
    const QString chosen = hasAll ? others.join(' ') : withTerms(m_query, terms);
    QAction *action =
        menu.addAction(withoutMnemonic(title), this, [this, chosen] { emit queryChosen(chosen); });
    action->setObjectName(terms);
    action->setCheckable(true);
    action->setChecked(hasAll);
}

// The term stands where a shortcut would, so that the menu teaches the language.
void FilterMenu::addStart(QMenu &menu, const QString &title, const QString &start)
{
    const QString text = withoutMnemonic(title) + '\t' + QString(start).remove('"');
    menu.addAction(text, this, [this, start] { emit termStarted(start); })->setObjectName(start);
}

void FilterMenu::addValues(QMenu &menu, const QueryField &field, const FilterChoices &choices)
{
    constexpr qsizetype mostListed = 30;
    const QStringList values = field.offeredIn(choices);
    if (values.size() > mostListed || field.name == "task") {
        addStart(menu, field.title + QStringLiteral("…"), field.name + ':');
        return;
    }
    if (values.size() < (field.name == "tag" ? 1 : 2))
        return;
    QMenu *list = menu.addMenu(field.title);
    for (const QString &value : values)
        addTerms(*list, titleOfValue(field.name, value), termFor(field.name, value));
}

void FilterMenu::addFactors(const QList<QueryField> &fields, const FilterChoices &choices)
{
    const QStringList offered =
        QStringList{"experiment", "run", "task", "ending", "tag"} + runFactors() + taskFactors();
    for (const QueryField &field : fields) {
        const bool isOfScan = field.subject == EpisodeTest::Subject::ScanLevel;
        if (field.kind == QueryField::Kind::Name && (isOfScan || offered.contains(field.name)))
            addValues(*this, field, choices);
    }
}

void FilterMenu::addVerdicts(const FilterChoices &choices)
{
    QMenu *menu = addMenu(tr("Verdict"));
    addTerms(*menu, tr("Resolved"), "verdict:resolved");
    addTerms(*menu, tr("Unresolved"), "verdict:unresolved");
    addTerms(*menu, tr("No verdict"), "verdict:none");
    if (choices.runs.size() < 2)
        return;
    menu->addSeparator();
    QMenu *onlyHere = menu->addMenu(tr("Resolved, but not by"));
    QMenu *onlyThere = menu->addMenu(tr("Unresolved, but resolved by"));
    for (const Run &run : choices.runs) {
        addTerms(*onlyHere, run.name, "verdict:resolved " + termFor("unresolved_in", run.name));
        addTerms(*onlyThere, run.name, "verdict:unresolved " + termFor("resolved_in", run.name));
    }
}

void FilterMenu::addAsking()
{
    QMenu *menu = addMenu(tr("Asking"));
    addTerms(*menu, tr("No question"), "questions=0");
    addTerms(*menu, tr("Some questions"), "questions>0");
    addTerms(*menu, tr("A question dump"), "has:dump");
    addTerms(*menu, tr("A dropped question"), "dropped_questions>0");
    menu->addSeparator();
    addTerms(*menu, tr("A recorded dialogue"), "has:dialogue");
}

void FilterMenu::addScores(const QStringList &scales)
{
    QMenu *menu = addMenu(tr("Scores"));
    for (const QString &scale : scales) {
        for (int score = lowestScore; score <= highestScore; ++score)
            addTerms(*menu, withArgs("%1 %2", titleOfRubric(scale), score), withArgs("%1=%2", scale, score));
        menu->addSeparator();
    }
    addTerms(*menu, tr("Not scored"), "-has:scores");
    addTerms(*menu, tr("Simulator at fault"), "has:simulator-fault");
}

} // namespace dwb
