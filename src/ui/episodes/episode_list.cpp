#include "ui/episodes/episode_list.h"

#include "base/language.h"
#include "reading/query_fields.h"
#include "ui/episodes/episodes_model.h"
#include "ui_episode_list.h"

#include <QMenu>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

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

// A run of rows is one range, since a range for each of thousands would be slow to paint.
QItemSelection selectionOf(const EpisodesModel &model, const QSet<qint64> &ids)
{
    QItemSelection selection;
    const auto isPicked = [&](int row) { return row < model.rowCount() && ids.contains(model.ids()[row]); };
    for (int first = 0; first < model.rowCount(); ++first) {
        if (!isPicked(first))
            continue;
        int last = first;
        while (isPicked(last + 1))
            ++last;
        selection.select(model.index(first, 0), model.index(last, model.columnCount() - 1));
        first = last;
    }
    return selection;
}

} // namespace

EpisodeList::EpisodeList(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::EpisodeList>()),
      m_painted(new RowDelegate(RowDelegate::Look::Ruled, this)), m_excerpts(new ExcerptDelegate(this))
{
    m_ui->setupUi(this);
    m_ui->listHeader->layout()->setContentsMargins(space::tiny, space::tiny, space::tiny, space::tiny);
    setMinimumWidth(scaled(256));
    setFocusProxy(m_ui->list);
    auto *sortMenu = new QMenu(this);
    sortMenu->setObjectName("sortMenu");
    m_ui->sort->setMenu(sortMenu);
    connect(sortMenu, &QMenu::aboutToShow, this, [this, sortMenu] { fillSortMenu(*sortMenu); });
}

EpisodeList::~EpisodeList() = default;

void EpisodeList::attach(Session &session)
{
    m_model = new EpisodesModel(session, this);
    m_ui->list->setModel(m_model);
    QHeaderView *header = m_ui->list->header();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    setTable(false);
    connect(header, &QHeaderView::sectionClicked, this, &EpisodeList::sortByColumn, Qt::QueuedConnection);
    connect(m_model, &EpisodesModel::rowsRead, this, &EpisodeList::hideEmptyColumns);
    const QItemSelectionModel *selection = m_ui->list->selectionModel();
    connect(selection, &QItemSelectionModel::selectionChanged, this, &EpisodeList::pickedChanged);
    connect(selection, &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &row) {
        showPlace();
        if (!m_isUpdating && row.isValid())
            emit episodeChosen(m_model->ids().at(row.row()));
    });
}

void EpisodeList::setActions(QAction *back, QAction *forward, QAction *table, QAction *shown)
{
    connect(m_ui->hideList, &QToolButton::clicked, shown, &QAction::toggle);
    m_ui->back->setDefaultAction(back);
    m_ui->forward->setDefaultAction(forward);
    m_ui->tableButton->setDefaultAction(table);
}

void EpisodeList::display(const FoundEpisodes &found, const EpisodeOrder &order, bool isSameQuery)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const int scrolled = m_ui->list->verticalScrollBar()->value();
    const qint64 currentId = m_model->ids().value(m_ui->list->currentIndex().row());
    const QList<qint64> picked = pickedIds();
    m_scales = found.choices.scales;
    m_scans = found.choices.scans;
    m_order = order;
    if (std::exchange(m_runTitles, found.runTitles) != found.runTitles)
        makeRoomFor(found.runTitles.values());
    m_model->setEpisodes(found, order.key);
    layOutColumns();
    const bool wasReset = !m_ui->list->currentIndex().isValid();
    if (isSameQuery && wasReset) {
        setCurrent(currentId);
        pick(picked);
        m_ui->list->verticalScrollBar()->setValue(scrolled);
    } else if (!isSameQuery) {
        m_ui->list->selectionModel()->clear();
    }
    showPlace();
    emit pickedChanged();
}

int EpisodeList::widthBesideSubtitle() const
{
    return 2 * space::large + scaled(16) + space::small + m_ui->list->verticalScrollBar()->sizeHint().width()
           + 2;
}

// What tells two runs apart is not to be cut off.
void EpisodeList::makeRoomFor(const QStringList &runTitles)
{
    const QFontMetrics metrics(fontOf(TextStyle::Small));
    m_widestRunTitle = 0;
    int columnWidth = 0;
    for (const QString &title : runTitles) {
        if (runTitles.size() > 1)
            m_widestRunTitle = std::max(m_widestRunTitle, metrics.horizontalAdvance(title));
        columnWidth = std::max(columnWidth, fontMetrics().horizontalAdvance(title) + space::page);
    }
    fitSubtitles();
    if (columnWidth > m_runColumnWidth) {
        m_runColumnWidth = columnWidth;
        m_columnKeys.clear();
    }
}

// Long names take a second line, since a wider list would leave no room for the patch beside the dialogue.
void EpisodeList::fitSubtitles()
{
    const int room = width() - widthBesideSubtitle();
    const bool wraps = m_widestRunTitle > room;
    const bool changesHeight = wraps != m_model->wrapsSubtitles();
    m_model->setSubtitleRoom(room, wraps);
    if (changesHeight)
        m_ui->list->doItemsLayout();
}

void EpisodeList::resizeEvent(QResizeEvent *event)
{
    if (m_model != nullptr)
        fitSubtitles();
    // The strip above the list comes a moment later, and must not push the current row out of sight.
    const QRect current = m_ui->list->visualRect(m_ui->list->currentIndex());
    const int lost = event->oldSize().height() - height();
    if (lost > 0 && current.top() < m_ui->list->viewport()->height() + lost && current.top() >= 0)
        m_ui->list->scrollTo(m_ui->list->currentIndex());
}

void EpisodeList::setTable(bool isTable)
{
    constexpr int widestRows = 440;
    setMaximumWidth(isTable ? QWIDGETSIZE_MAX : scaled(widestRows));
    m_isTable = isTable;
    m_columnKeys.clear();
    m_ui->list->setHeaderHidden(!isTable);
    m_ui->list->setHorizontalScrollBarPolicy(isTable ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    layOutColumns();
    m_ui->list->doItemsLayout();
    m_ui->list->scrollTo(m_ui->list->currentIndex());
}

void EpisodeList::layOutColumns()
{
    const QList<ListColumn> &columns = m_model->columns();
    QStringList keys;
    for (const ListColumn &column : columns)
        keys << column.sortKey;
    QHeaderView *header = m_ui->list->header();
    header->setSortIndicator(m_order.key.isEmpty() ? -1 : static_cast<int>(keys.indexOf(m_order.key)),
                             m_order.descends ? Qt::DescendingOrder : Qt::AscendingOrder);
    if (keys != m_columnKeys) {
        m_columnKeys = keys;
        header->setStretchLastSection(false);
        header->setSectionResizeMode(0, QHeaderView::Interactive);
        for (int index = 0; index < columns.size(); ++index) {
            const int usual = columns[index].characters * fontMetrics().horizontalAdvance('x');
            header->resizeSection(index, keys[index] == "run" ? std::max(usual, m_runColumnWidth) : usual);
            m_ui->list->setItemDelegateForColumn(index, keys[index].isEmpty() ? m_excerpts : nullptr);
        }
        if (!m_isTable)
            header->setSectionResizeMode(0, QHeaderView::Stretch);
        m_ui->list->setItemDelegateForColumn(0, m_isTable ? nullptr : m_painted);
    }
    hideEmptyColumns();
}

void EpisodeList::hideEmptyColumns()
{
    bool endsInText = true;
    for (int column = 1; column < m_model->columnCount(); ++column) {
        const bool isSortedBy = column == m_ui->list->header()->sortIndicatorSection();
        m_ui->list->setColumnHidden(column, !m_isTable || !(m_model->isFilled(column) || isSortedBy));
        if (!m_ui->list->isColumnHidden(column))
            endsInText = m_model->columns()[column].header.alignment != Qt::AlignRight;
    }
    // A stretched column of numbers would carry them far away from the others.
    m_ui->list->header()->setStretchLastSection(m_isTable && endsInText);
}

void EpisodeList::setCurrent(qint64 id)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const auto row = static_cast<int>(m_model->ids().indexOf(id));
    if (row != m_ui->list->currentIndex().row())
        m_ui->list->selectionModel()->setCurrentIndex(
            m_model->index(row, 0), QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void EpisodeList::step(int rows)
{
    const int row =
        std::clamp(m_ui->list->currentIndex().row() + rows, 0, std::max(0, m_model->rowCount() - 1));
    m_ui->list->selectionModel()->setCurrentIndex(m_model->index(row, 0), QItemSelectionModel::ClearAndSelect
                                                                              | QItemSelectionModel::Rows);
}

QList<qint64> EpisodeList::pickedIds() const
{
    QList<qint64> ids;
    for (const QItemSelectionRange &range : m_ui->list->selectionModel()->selection()) {
        if (range.left() == 0)
            ids << m_model->ids().mid(range.top(), range.height());
    }
    return ids.size() > 1 ? ids : QList<qint64>();
}

void EpisodeList::pick(const QList<qint64> &ids)
{
    if (!ids.isEmpty())
        m_ui->list->selectionModel()->select(selectionOf(*m_model, {ids.begin(), ids.end()}),
                                             QItemSelectionModel::ClearAndSelect);
}

void EpisodeList::showPlace()
{
    const int row = m_ui->list->currentIndex().row();
    const QString count = shownLocale().toString(m_model->rowCount());
    m_ui->count->setText(row < 0 ? count : tr("%1 of %2").arg(shownLocale().toString(row + 1), count));
}

void EpisodeList::fillSortMenu(QMenu &menu)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    const auto add = [this](QMenu &list, const QString &title, const EpisodeOrder &order, bool isChosen) {
        QAction *action = list.addAction(title, this, [this, order] { emit orderChosen(order); });
        action->setObjectName(order.key);
        action->setCheckable(true);
        action->setChecked(isChosen);
        return action;
    };
    const QList<std::pair<QString, QString>> texts{{"", tr("Latest experiment first")},
                                                   {"task", tr("Task")},
                                                   {"run", tr("Run")},
                                                   {"resolved", tr("Verdict")},
                                                   {"ending", tr("Ending")},
                                                   {"difficulty", tr("Difficulty")},
                                                   {"tags", tr("Tags")}};
    for (const auto &[key, title] : texts)
        add(menu, title, {key}, key == m_order.key);
    menu.addSeparator();
    auto *further = new QMenu(tr("Other measures"), &menu);
    for (const Measure &measure : measuresWith(m_scales)) {
        if (measure.key != "resolved")
            add(measure.title() == measure.key ? *further : menu, measure.title(), {measure.key, true},
                measure.key == m_order.key);
    }
    for (const Scan &scan : std::as_const(m_scans))
        add(menu, titleOfScan(scan.name), {scan.name, true}, scan.name == m_order.key);
    menu.addMenu(further);
    menu.addSeparator();
    QAction *reverse = add(menu, tr("Highest first"), {m_order.key, !m_order.descends}, m_order.descends);
    reverse->setObjectName("descends");
    reverse->setEnabled(!m_order.key.isEmpty());
}

// Clicks on a heading sort upwards, then downwards, and then not at all.
void EpisodeList::sortByColumn(int column)
{
    const QString key = m_model->columns().value(column).sortKey;
    if (key != m_order.key)
        emit orderChosen({key});
    else
        emit orderChosen(m_order.descends || key.isEmpty() ? EpisodeOrder() : EpisodeOrder{key, true});
}

} // namespace dwb
