#include "ui/episodes/episodes_page.h"

#include "ui/episodes/episodes_model.h"
#include "ui_episodes_page.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace dwb {
namespace {

// Names lose their middle, but that is where an excerpt has what was found.
class ExcerptDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideRight;
    }
};

} // namespace

EpisodesPage::EpisodesPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::EpisodesPage>())
{
    m_ui->setupUi(this);
    m_ui->rows->setSizes({1000, 3100});
    m_ui->pair->setHandleWidth(16);
    m_ui->besidePane->hide();
    m_ui->list->setTextElideMode(Qt::ElideMiddle);
    connect(m_ui->search, &QLineEdit::textEdited, this, &EpisodesPage::takeQuery);
    connect(m_ui->search, &QLineEdit::returnPressed, m_ui->list, qOverload<>(&QWidget::setFocus));
    connect(m_ui->scanOutput, &QCheckBox::clicked, this, &EpisodesPage::takeQuery);
    connect(m_ui->filters, &FilterBar::edited, this, &EpisodesPage::takeQuery);
    connect(m_ui->toRuns, &QPushButton::clicked, this, &EpisodesPage::runsWanted);
    connect(m_ui->clearFilters, &QPushButton::clicked, this, [this] {
        visit({.episodeId = current().episodeId});
        restart();
    });
    connect(m_ui->leaveMark, &QPushButton::clicked, m_ui->clearFilters, &QPushButton::clicked);
    connect(m_ui->episode, &EpisodeView::displayed, this, &EpisodesPage::showBeside);
    connectActions();
}

EpisodesPage::~EpisodesPage() = default;

void EpisodesPage::connectActions()
{
    m_ui->back->setDefaultAction(m_ui->goBack);
    m_ui->forward->setDefaultAction(m_ui->goForward);
    m_ui->previous->setDefaultAction(m_ui->goPrevious);
    m_ui->next->setDefaultAction(m_ui->goNext);
    m_ui->listButton->setDefaultAction(m_ui->showList);
    m_ui->pairButton->setDefaultAction(m_ui->showPair);
    addActions({m_ui->goBack, m_ui->goForward, m_ui->goPrevious, m_ui->goNext, m_ui->showList, m_ui->showPair,
                m_ui->find});
    connect(m_ui->goBack, &QAction::triggered, this, [this] { travel(-1); });
    connect(m_ui->goForward, &QAction::triggered, this, [this] { travel(1); });
    connect(m_ui->goPrevious, &QAction::triggered, this, [this] { step(-1); });
    connect(m_ui->goNext, &QAction::triggered, this, [this] { step(1); });
    connect(m_ui->showList, &QAction::toggled, m_ui->list, &QWidget::setVisible);
    connect(m_ui->showPair, &QAction::toggled, this, [this](bool isOn) {
        m_ui->showList->setChecked(!isOn);
        m_ui->episode->arrange(isOn ? EpisodeView::Layout::Stacked : EpisodeView::Layout::Wide);
        m_ui->besidePane->setVisible(isOn);
        m_ui->pair->setSizes({1000, 1000});
        showBeside();
    });
    connect(m_ui->find, &QAction::triggered, this, [this] {
        m_ui->search->setFocus();
        m_ui->search->selectAll();
    });
}

void EpisodesPage::attach(Session &session)
{
    m_session = &session;
    m_ui->episode->attach(session, EpisodeView::Layout::Wide);
    m_ui->beside->attach(session, EpisodeView::Layout::Stacked);
    m_model = new EpisodesModel(session, this);
    m_ui->list->setModel(m_model);
    makeRoomy(m_ui->list);
    m_excerpts = new ExcerptDelegate(this);
    layOutColumns();
    QHeaderView *header = m_ui->list->header();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    connect(header, &QHeaderView::sectionClicked, this, &EpisodesPage::takeQuery, Qt::QueuedConnection);
    connect(m_ui->list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &row) {
                if (m_isSelecting || !row.isValid())
                    return;
                visit({current().query, m_model->ids().at(row.row())});
                showCurrent();
            });
    connect(m_model, &EpisodesModel::failed, this,
            [this](const Error &error) { setNotice(m_ui->notice, error.message); });
    m_query.attach(session, this, [this] { load(); });
}

void EpisodesPage::layOutColumns()
{
    for (int index = 0; const ListColumn &column : m_model->columns()) {
        m_ui->list->header()->resizeSection(index, column.characters * fontMetrics().horizontalAdvance('x'));
        m_ui->list->setItemDelegateForColumn(index, column.sortKey.isEmpty() ? m_excerpts : nullptr);
        ++index;
    }
}

void EpisodesPage::showOrder(const EpisodeOrder &order)
{
    const QList<ListColumn> &columns = m_model->columns();
    const auto sorted = std::ranges::find(columns, order.key, &ListColumn::sortKey);
    const bool isSorted = !order.key.isEmpty() && sorted != columns.end();
    m_ui->list->header()->setSortIndicator(isSorted ? static_cast<int>(sorted - columns.begin()) : -1,
                                           order.descends ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void EpisodesPage::showEpisode(qint64 runId, qint64 episodeId)
{
    visit({{.filter = {.runId = runId}}, episodeId});
    restart();
}

void EpisodesPage::showEpisodes(const QList<qint64> &episodeIds, const QString &mark)
{
    visit({{.filter = {.episodeIds = episodeIds, .mark = mark}}});
    restart();
}

void EpisodesPage::showPair(qint64 episodeId, qint64 besideId)
{
    visit({{.filter = {.episodeIds = {episodeId, besideId}, .mark = tr("a fork and its parent")}},
           episodeId,
           besideId});
    m_ui->showPair->setChecked(true);
    restart();
}

void EpisodesPage::visit(const Visit &next)
{
    m_history.resize(m_place + 1);
    m_history << next;
    ++m_place;
}

void EpisodesPage::travel(qsizetype step)
{
    m_place = std::clamp<qsizetype>(m_place + step, 0, m_history.size() - 1);
    restart();
}

void EpisodesPage::takeQuery()
{
    const QHeaderView &header = *m_ui->list->header();
    EpisodeQuery query{.filter = m_ui->filters->filter(),
                       .text = m_ui->search->text(),
                       .scansOutput = m_ui->scanOutput->isChecked()};
    query.filter.episodeIds = current().query.filter.episodeIds;
    query.filter.mark = current().query.filter.mark;
    if (const QString key = m_model->columns().value(header.sortIndicatorSection()).sortKey; !key.isEmpty())
        query.order = {key, header.sortIndicatorOrder() == Qt::DescendingOrder};
    // The letters of one search are one visit.
    const QString before = current().query.text;
    if (query.text != before && !before.isEmpty() && !query.text.isEmpty())
        current().query = query;
    else
        visit({query, current().episodeId});
    restart();
}

void EpisodesPage::restart()
{
    const EpisodeQuery &query = current().query;
    if (m_ui->search->text() != query.text)
        m_ui->search->setText(query.text);
    m_ui->scanOutput->setChecked(query.scansOutput);
    showOrder(query.order);
    m_ui->filters->setFilter(query.filter);
    m_answer.listing = {};
    m_isNewQuery = true;
    m_query.restart();
}

void EpisodesPage::load()
{
    const bool isAnotherPart = !m_answer.listing.unlistedExperiments.isEmpty();
    const bool keepsChoices = (m_isNewQuery || isAnotherPart) && !m_answer.choices.runs.isEmpty();
    m_query.ask<Answer>(
        [query = current().query, known = m_answer, keepsChoices](const Workspace &,
                                                                  Database &database) -> Result<Answer> {
            const bool isKnownRun = query.filter.runId == 0
                                    || std::ranges::find(known.choices.runs, query.filter.runId, &Run::id)
                                           != known.choices.runs.end();
            const FilterChoices choices = keepsChoices && isKnownRun
                                              ? known.choices
                                              : DWB_TRY(loadFilterChoices(database, known.choices));
            return Answer{choices, DWB_TRY(advanceListing(database, query, choices, known.listing))};
        },
        [this](const Result<Answer> &answer) {
            if (!answer) {
                setNotice(m_ui->notice, answer.error().message);
                return;
            }
            display(*answer);
            completeListing();
        });
}

void EpisodesPage::completeListing()
{
    // The rows in view are read before the rest of the list.
    constexpr std::chrono::milliseconds timeForRows(60);
    const Listing &listing = m_answer.listing;
    if (!listing.unlistedExperiments.isEmpty())
        m_query.continueAfter(timeForRows);
    else if (listing.unscanned > 0)
        m_query.refresh();
    if (listing.unindexed == 0 || m_isIndexing)
        return;
    m_isIndexing = true;
    m_session->perform(this, advanceIndex, [this](const Result<void> &indexed) {
        m_isIndexing = false;
        if (indexed)
            m_query.refresh();
        else
            setNotice(m_ui->notice, indexed.error().message);
    });
}

void EpisodesPage::display(const Answer &answer)
{
    const EpisodeQuery &query = current().query;
    if (answer.choices != m_answer.choices) {
        m_ui->filters->setChoices(answer.choices);
        m_ui->filters->setFilter(query.filter);
    }
    const bool hasNewColumns = answer.choices.scales != m_answer.choices.scales;
    if (hasNewColumns) {
        m_model->setScales(answer.choices.scales);
        layOutColumns();
        showOrder(query.order);
    }
    m_answer = answer;
    const QList<qint64> &ids = answer.listing.episodeIds;
    const bool lacksRun = query.filter.besideRunId == 0
                          && (query.filter.verdict == VerdictFilter::OnlyHere
                              || query.filter.verdict == VerdictFilter::OnlyBeside);
    const bool isOfMark = !query.filter.episodeIds.isEmpty();
    const QString mark =
        isOfMark
            ? tr("Only the episodes behind: %1").arg(query.filter.mark).replace('\n', QStringLiteral(" · "))
            : QString();
    setNotice(m_ui->notice, lacksRun ? tr("Choose a run B to compare with.") : mark, Tone::Active);
    m_ui->leaveMark->setVisible(isOfMark);
    m_ui->states->setCurrentWidget(answer.choices.runs.isEmpty() ? m_ui->emptyState : m_ui->browsingState);
    const bool searches = !query.text.isEmpty();
    for (int index = 0; const ListColumn &column : m_model->columns())
        m_ui->list->setColumnHidden(index++, searches ? column.yieldsToSearch : column.sortKey.isEmpty());

    const QScopedValueRollback selecting(m_isSelecting, true);
    const int scrolled = m_ui->list->verticalScrollBar()->value();
    const bool isSameList = !hasNewColumns && ids == m_model->ids();
    m_model->setEpisodes(ids, query);
    // An episode that is being read stays, even if it has just changed so that it no longer passes the
    // filter.
    const bool isToLeave =
        !ids.contains(current().episodeId) && (m_isNewQuery || m_awaitsCurrent || current().episodeId == 0);
    m_awaitsCurrent = isToLeave && current().episodeId != 0 && !answer.listing.unlistedExperiments.isEmpty();
    if (isToLeave && !m_awaitsCurrent)
        current().episodeId = ids.value(0);
    if (m_isNewQuery || !isSameList)
        m_ui->list->setCurrentIndex(m_model->index(static_cast<int>(ids.indexOf(current().episodeId)), 0));
    if (!m_isNewQuery)
        m_ui->list->verticalScrollBar()->setValue(scrolled);
    m_isNewQuery = false;
    showCurrent();
}

void EpisodesPage::showCurrent()
{
    const Listing &listing = m_answer.listing;
    const auto count = static_cast<int>(m_model->ids().size());
    const qsizetype row = m_model->ids().indexOf(current().episodeId);
    const QString place =
        row < 0 ? tr("%n episode(s)", nullptr, count) : withArgs(tr("%1 of %2"), row + 1, count);
    m_ui->count->setText(listing.isWhole() ? place : describeProgress(listing));
    m_ui->reading->setCurrentWidget(
        current().episodeId == 0 && listing.isWhole() ? static_cast<QWidget *>(m_ui->noMatch) : m_ui->pair);
    m_ui->episode->showEpisode(current().episodeId, current().query.text);
    m_ui->goBack->setEnabled(m_place > 0);
    m_ui->goForward->setEnabled(m_place + 1 < m_history.size());
    m_ui->goPrevious->setEnabled(row > 0);
    m_ui->goNext->setEnabled(row + 1 < count);
    showBeside();
}

// Unless one was chosen, it is a fork's parent, or else in the first other run that has the task.
void EpisodesPage::showBeside()
{
    const EpisodeDetail &shown = m_ui->episode->detail();
    const qint64 runId = current().query.filter.besideRunId;
    const auto sibling =
        runId == 0 ? shown.siblings.begin() : std::ranges::find(shown.siblings, runId, &Sibling::runId);
    qint64 besideId = sibling == shown.siblings.end() ? 0 : sibling->episodeId;
    if (current().besideId != 0)
        besideId = current().besideId;
    else if (runId == 0 && shown.relatives.value(0).isParent)
        besideId = shown.relatives.first().episodeId;
    const bool isThere = besideId != 0;
    m_ui->noSibling->setText(runId == 0 ? tr("No other run has this task.")
                                        : tr("Run B has no other episode of this task."));
    m_ui->noSibling->setVisible(!isThere);
    m_ui->beside->setVisible(isThere);
    m_ui->beside->showEpisode(isThere && m_ui->showPair->isChecked() ? besideId : 0, current().query.text);
}

void EpisodesPage::step(int rows)
{
    const auto row = static_cast<int>(m_model->ids().indexOf(current().episodeId));
    m_ui->list->setCurrentIndex(
        m_model->index(std::clamp(row + rows, 0, std::max(0, m_model->rowCount() - 1)), 0));
}

} // namespace dwb
