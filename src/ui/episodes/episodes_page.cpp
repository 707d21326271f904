#include "ui/episodes/episodes_page.h"

#include "reading/query_terms.h"
#include "ui/episodes/breakdown_dialog.h"
#include "ui/episodes/bulk_actions.h"
#include "ui/episodes/episodes_model.h"
#include "ui/episodes/filter_menu.h"
#include "ui/episodes/saved_views_menu.h"
#include "ui/kit/icons.h"
#include "ui_episodes_page.h"
#include "upkeep/example.h"

namespace dwb {
namespace {

// The list and the reader share the width so, also as it changes.
QList<int> usualColumnSizes()
{
    return {2200, 7800};
}

// A query that holds verdicts against another run's says which run is to stand beside its episodes.
qint64 runHeldAgainst(const EpisodeFilter &filter)
{
    for (const EpisodeTest &test : filter.tests) {
        if (test.subject == EpisodeTest::Subject::ResolvedIn
            || test.subject == EpisodeTest::Subject::UnresolvedIn)
            return test.values.value(0).toLongLong();
    }
    return 0;
}

} // namespace

EpisodesPage::EpisodesPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::EpisodesPage>())
{
    m_ui->setupUi(this);
    m_ui->notice->hide();
    m_ui->listButton->hide();

    m_ui->columns->setSizes(usualColumnSizes());
    connect(m_ui->emptyState->addButton(tr("Go to Overview"), "toRuns"), &QPushButton::clicked, this,
            &EpisodesPage::runsWanted);
    m_correct = m_ui->noMatch->addButton(tr("Correct it"), "correctQuery");
    m_widen = m_ui->noMatch->addButton({}, "widenEmpty");
    m_clear = m_ui->noMatch->addButton(tr("Clear the query"), "clearFilters");
    m_widen->hide();
    connect(m_correct, &QPushButton::clicked, m_ui->query, &QueryEdit::editMistake);
    connect(m_clear, &QPushButton::clicked, this, [this] { goTo({}); });
    connectActions();
}

EpisodesPage::~EpisodesPage() = default;

void EpisodesPage::attach(Session &session)
{
    m_session = &session;
    m_finder = new EpisodeFinder(session, this);
    m_bulkActions = new BulkActions(session, this);
    m_ui->selection->attach(session);
    m_ui->episodeList->attach(session);
    m_ui->reader->attach(session, m_ui->showPair);
    connectQuery();
    connectMenus();
    connectList();
    connectBulkActions();
}

// News of a tag or an export has been read by the time that the user comes back.
void EpisodesPage::hideEvent(QHideEvent * /*event*/)
{
    setNotice(m_ui->notice, {});
}

void EpisodesPage::connectActions()
{
    m_ui->goBack->setIcon(iconOf("arrow-left"));
    m_ui->goForward->setIcon(iconOf("arrow-right"));
    m_ui->showTable->setIcon(iconOf("table"));
    m_ui->showList->setIcon(iconOf("layout-sidebar"));
    m_ui->listButton->setDefaultAction(m_ui->showList);
    m_ui->episodeList->setActions(m_ui->goBack, m_ui->goForward, m_ui->showTable, m_ui->showList);
    addActions({m_ui->goBack, m_ui->goForward, m_ui->goPrevious, m_ui->goNext, m_ui->showList,
                m_ui->showTable, m_ui->showPair, m_ui->find});
    connect(m_ui->goBack, &QAction::triggered, this, [this] { travel(-1); });
    connect(m_ui->goForward, &QAction::triggered, this, [this] { travel(1); });
    connect(m_ui->goPrevious, &QAction::triggered, this, [this] { m_ui->episodeList->step(-1); });
    connect(m_ui->goNext, &QAction::triggered, this, [this] { m_ui->episodeList->step(1); });
    connect(m_ui->showList, &QAction::toggled, m_ui->episodeList, &QWidget::setVisible);
    connect(m_ui->showList, &QAction::toggled, m_ui->listButton, &QWidget::setHidden);
    connect(m_ui->showTable, &QAction::toggled, this, &EpisodesPage::showAsTable);
    connect(m_ui->showPair, &QAction::toggled, this,
            [this](bool isOn) { m_ui->showList->setChecked(!isOn); });
    connect(m_ui->find, &QAction::triggered, m_ui->query, &QueryEdit::focusText);
}

void EpisodesPage::connectQuery()
{
    const auto addTerm = [this](const QString &term) {
        goTo(withText(withTerms(current().query.text, term)));
    };
    connect(m_ui->query, &QueryEdit::edited, this, &EpisodesPage::takeQuery);
    connect(m_ui->query, &QueryEdit::entered, m_ui->episodeList, qOverload<>(&QWidget::setFocus));
    connect(m_ui->query, &QueryEdit::markRemoved, this,
            [this] { goTo({{current().query.text, current().query.order}, current().episodeId}); });
    connect(m_ui->strip, &QueryStrip::termChosen, this, addTerm);
    connect(m_widen, &QPushButton::clicked, this, [addTerm] { addTerm(wholeWorkspaceTerm); });
    connect(m_ui->strip, &QueryStrip::factorChosen, m_finder, &EpisodeFinder::splitBy);
    connect(m_session, &Session::selectionChanged, this, &EpisodesPage::restart);
    connect(m_finder, &EpisodeFinder::summarized, this, [this](const QuerySummary &summary) {
        m_ui->strip->display(summary);
        m_widen->setText(describeHidden(summary.hidden));
        m_widen->setVisible(summary.hidden != 0);
    });
}

void EpisodesPage::connectMenus()
{
    auto *filters = new FilterMenu(this);
    m_ui->filterButton->setMenu(filters);
    connect(filters, &QMenu::aboutToShow, this,
            [this, filters] { filters->fill(current().query.text, m_finder->found().choices); });
    connect(filters, &FilterMenu::queryChosen, this, [this](const QString &text) { goTo(withText(text)); });
    connect(filters, &FilterMenu::termStarted, m_ui->query, &QueryEdit::startTerm, Qt::QueuedConnection);

    auto *views = new SavedViewsMenu(this);
    m_ui->viewsButton->setMenu(views);
    connect(views, &QMenu::aboutToShow, this, [this, views] {
        const EpisodeQuery &query = current().query;
        const bool canBeSaved = query.episodeIds.isEmpty() && query != EpisodeQuery();
        const SavedView view{{}, query.text, query.order, m_ui->showTable->isChecked()};
        views->fill(canBeSaved ? std::optional(view) : std::nullopt,
                    !isExample(m_session->workspace()->path()));
    });
    connect(views, &SavedViewsMenu::viewChosen, this, [this](const SavedView &view) {
        m_ui->showTable->setChecked(view.isTable);
        goTo({{view.query, view.order}});
    });
}

void EpisodesPage::connectList()
{
    const auto showError = [this](const Error &error) { setNotice(m_ui->notice, error.message); };
    connect(m_finder, &EpisodeFinder::listed, this, &EpisodesPage::displayList);
    connect(m_finder, &EpisodeFinder::failed, this, showError);
    connect(&m_ui->episodeList->model(), &EpisodesModel::failed, this, showError);
    connect(&m_ui->episodeList->model(), &EpisodesModel::rowsRead, this, [this] {
        if (!m_isNewQuery)
            showCurrent();
    });
    connect(m_ui->episodeList, &EpisodeList::episodeChosen, this, [this](qint64 id) {
        m_awaitsCurrent = false;
        visit({current().query, id, {.runId = current().beside.runId}});
        showCurrent();
    });
    connect(m_ui->episodeList, &EpisodeList::orderChosen, this, [this](const EpisodeOrder &order) {
        Visit sorted{current().query, 0, {.runId = current().beside.runId}};
        sorted.query.order = order;
        goTo(sorted);
    });
    connect(m_ui->reader, &EpisodePair::besideChosen, this, [this](const Beside &beside) {
        visit({current().query, current().episodeId, beside});
        showCurrent();
    });
}

void EpisodesPage::connectBulkActions()
{
    const auto chosenIds = [this] {
        const QList<qint64> picked = m_ui->episodeList->pickedIds();
        return picked.isEmpty() ? m_ui->episodeList->model().ids() : picked;
    };
    connect(m_ui->episodeList, &EpisodeList::pickedChanged, this, &EpisodesPage::offerBulkActions);
    connect(m_ui->strip, &QueryStrip::scanWanted, this, [this] { emit scanWanted(current().query.text); });
    connect(m_ui->strip, &QueryStrip::chartWanted, this, &EpisodesPage::openChart);
    connect(m_ui->strip, &QueryStrip::tagWanted, this,
            [this, chosenIds] { m_bulkActions->askToTag(chosenIds(), m_finder->found().choices.tags); });
    connect(m_ui->strip, &QueryStrip::exportWanted, this,
            [this, chosenIds] { m_bulkActions->askToExport(chosenIds(), m_finder->found().choices.runs); });
    connect(m_bulkActions, &BulkActions::reported, this,
            [this](const QStringList &lines, Tone tone) { setNotices(m_ui->notice, lines, tone); });
}

// The table needs the whole width, so it stands above the reader and not beside it.
void EpisodesPage::showAsTable(bool isTable)
{
    m_ui->showList->setChecked(true);
    m_ui->episodeList->setTable(isTable);
    if (isTable) {
        m_ui->rows->insertWidget(0, m_ui->episodeList);
        m_ui->rows->setSizes({height(), height()});
    } else {
        m_ui->columns->insertWidget(0, m_ui->episodeList);
        m_ui->columns->setSizes(usualColumnSizes());
    }
    m_ui->episodeList->setFocus();
}

void EpisodesPage::showEpisode(qint64 runId, qint64 episodeId)
{
    m_session->ask<Run>(
        m_runQuestion, [runId](const Workspace &, Database &database) { return loadRun(database, runId); },
        [this, episodeId](const Result<Run> &run) {
            if (!run) {
                setNotice(m_ui->notice, run.error().message);
                return;
            }
            QStringList terms{termFor(runField, run->name)};
            if (m_session->selection().filtersTasks())
                terms << wholeWorkspaceTerm;
            m_finder->forgetChoices();
            goTo({{terms.join(' ')}, episodeId});
        });
}

void EpisodesPage::showEpisodes(const QList<qint64> &episodeIds, const QString &mark)
{
    m_finder->forgetChoices();
    // No episode has the id zero. It keeps an empty mark from standing for all.
    goTo({{.episodeIds = episodeIds.isEmpty() ? QList<qint64>{0} : episodeIds,
           .mark = mark.isEmpty() ? tr("Chosen episodes") : mark}});
}

void EpisodesPage::showQuote(qint64 episodeId, const QString &quote)
{
    m_finder->forgetChoices();
    goTo({.query = {.episodeIds = QList{episodeId}, .mark = tr("One episode")}, .quote = quote});
}

void EpisodesPage::showPair(qint64 episodeId, qint64 besideId)
{
    m_finder->forgetChoices();
    goTo({{.episodeIds = {episodeId, besideId}, .mark = tr("A fork and its parent")}, episodeId, {besideId}});
    m_ui->showPair->setChecked(true);
}

void EpisodesPage::showQuery(const QString &query, qint64 episodeId)
{
    m_finder->forgetChoices();
    goTo({{query}, episodeId});
}

void EpisodesPage::visit(const Visit &next)
{
    m_runQuestion.withdraw();
    m_isTyping = false;
    m_history.resize(m_place + 1);
    m_history << next;
    ++m_place;
}

void EpisodesPage::goTo(const Visit &next)
{
    visit(next);
    travel(0);
}

void EpisodesPage::travel(qsizetype step)
{
    m_isTyping = false;
    m_place = std::clamp<qsizetype>(m_place + step, 0, m_history.size() - 1);
    m_ui->query->setQuery(current().query.text, current().query.mark);
    restart();
}

EpisodesPage::Visit EpisodesPage::withText(const QString &text)
{
    Visit next{current().query, current().episodeId, {.runId = current().beside.runId}};
    next.query.text = text;
    return next;
}

void EpisodesPage::takeQuery(bool byTyping)
{
    const Visit next = withText(m_ui->query->query());
    if (next.query == current().query) {
        m_isTyping = m_isTyping && byTyping;
        return;
    }
    if (m_isTyping)
        current() = next;
    else
        visit(next);
    m_isTyping = byTyping;
    restart();
}

void EpisodesPage::restart()
{
    m_isNewQuery = true;
    m_widen->hide();
    setNotice(m_ui->notice, {});
    m_ui->strip->forgetFigures();
    m_finder->find(current().query);
}

void EpisodesPage::displayList()
{
    const FoundEpisodes &found = m_finder->found();
    const QList<qint64> &ids = found.listing.episodeIds;
    m_ui->states->setCurrentWidget(found.choices.runs.isEmpty() ? m_ui->withoutEpisodes : m_ui->browsing);
    m_ui->query->setChoices(found.choices);
    m_ui->reader->setRuns(found.choices.runs);
    m_ui->strip->displayCount(found);
    m_ui->episodeList->display(found, current().query.order, !m_isNewQuery);
    offerBulkActions();

    // An episode that is being read stays, even if it has just changed so that it no longer matches.
    qint64 &id = current().episodeId;
    const bool isToLeave = !ids.contains(id) && (m_isNewQuery || m_awaitsCurrent || id == 0);
    m_awaitsCurrent = isToLeave && id != 0 && !found.listing.unlistedExperiments.isEmpty();
    if (isToLeave && !m_awaitsCurrent)
        id = ids.value(0);
    m_isNewQuery = false;
    m_ui->episodeList->setCurrent(id);
    displayNoMatch();
    showCurrent();
}

void EpisodesPage::displayNoMatch()
{
    const FoundEpisodes &found = m_finder->found();
    EmptyState *state = m_ui->noMatch;
    m_correct->setVisible(!found.mistake.isEmpty());
    m_clear->setVisible(!current().query.text.isEmpty() || !current().query.mark.isEmpty());
    if (!found.mistake.isEmpty()) {
        state->setTitle(tr("The query has a mistake"));
        state->setText(found.mistake);
    } else if (found.listing.isWhole()) {
        state->setTitle(tr("No episode matches"));
        state->setText(tr("Every term must hold. Take one away, or choose other runs and tasks."));
    } else {
        state->setTitle(tr("Nothing found yet"));
        state->setText(describeProgress(found.listing));
    }
    m_ui->results->setCurrentWidget(current().episodeId == 0 ? static_cast<QWidget *>(state) : m_ui->rows);
}

void EpisodesPage::showCurrent()
{
    const EpisodesModel &model = m_ui->episodeList->model();
    const qint64 id = current().episodeId;
    Beside beside = current().beside;
    if (beside.runId == 0)
        beside.runId = runHeldAgainst(m_finder->found().filter);
    m_ui->reader->display(id, beside, current().quote.isEmpty() ? model.textFoundIn(id) : current().quote);
    m_ui->goBack->setEnabled(m_place > 0);
    m_ui->goForward->setEnabled(m_place + 1 < m_history.size());
}

void EpisodesPage::offerBulkActions()
{
    const auto picked = static_cast<int>(m_ui->episodeList->pickedIds().size());
    m_ui->strip->setScannable(picked == 0 && current().query.episodeIds.isEmpty());
    m_ui->strip->setPickedCount(picked);
}

void EpisodesPage::openChart()
{
    const QList<qint64> picked = m_ui->episodeList->pickedIds();
    const EpisodeQuery &query = current().query;
    const QString title =
        picked.isEmpty() ? (query.mark + ' ' + query.text).simplified() : tr("Selected in the list");
    auto *dialog =
        new BreakdownDialog(*m_session, m_finder->found(), picked, title, m_finder->factor(), this);
    connect(dialog, &BreakdownDialog::episodesWanted, this, &EpisodesPage::showEpisodes);
    openOnce(dialog);
}

} // namespace dwb
