#include "ui/endpoints/model_table.h"

#include "ui/kit/tokens.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace dwb {
namespace {

// The usual focus ring goes around a cell's text, and a cell that holds only a tick has none.
class WholeCellFocus : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyleOptionViewItem cell = option;
        cell.state.setFlag(QStyle::State_HasFocus, false);
        QStyledItemDelegate::paint(painter, cell, index);
        if (!option.state.testFlag(QStyle::State_HasFocus))
            return;
        QStyleOptionFocusRect ring;
        ring.initFrom(option.widget);
        ring.rect = option.rect.adjusted(2, 2, -2, -3);
        option.widget->style()->drawPrimitive(QStyle::PE_FrameFocusRect, &ring, painter, option.widget);
    }
};

} // namespace

class ModelFilter : public QSortFilterProxyModel
{
public:
    ModelFilter(ModelRoster &roster, ModelParts parts, QObject *parent)
        : QSortFilterProxyModel(parent), m_roster(roster), m_parts(parts)
    {
        setSourceModel(&roster);
        // A row must not move away from under the pointer when it is ticked.
        setDynamicSortFilter(false);
        connect(&roster, &QAbstractItemModel::modelReset, this, [this] { sort(0); });
    }

    void search(const QString &words)
    {
        m_words = words.split(' ', Qt::SkipEmptyParts);
        invalidate();
        sort(0);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const bool isOtherTick = role == Qt::CheckStateRole && index.column() == ModelRoster::Agent
                                 && m_parts != ModelParts::Agents;
        return isOtherTick ? QVariant() : QSortFilterProxyModel::data(index, role);
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex & /*parent*/) const override
    {
        const ModelChoice &choice = m_roster.choices()[row];
        const QString text = choice.endpoint.name + ' ' + choice.endpoint.model + ' ' + choice.provider;
        return std::ranges::all_of(
            m_words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    }

    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override
    {
        const auto placeOf = [this](int row) {
            return std::pair(!m_roster.hasPart(m_roster.choices()[row].endpoint.name), row);
        };
        return placeOf(left.row()) < placeOf(right.row());
    }

private:
    const ModelRoster &m_roster;
    ModelParts m_parts;
    QStringList m_words;
};

ModelTable::ModelTable(QWidget *parent) : QTableView(parent)
{
    setItemDelegate(new WholeCellFocus(this));
    setSelectionMode(NoSelection);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(scaled(36));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionsClickable(false);
    connect(this, &QTableView::clicked, this, &ModelTable::act);
}

void ModelTable::attach(ModelRoster &roster, ModelParts parts)
{
    m_roster = &roster;
    m_parts = parts;
    m_filter = new ModelFilter(roster, parts, this);
    setModel(m_filter);
    connect(&roster, &ModelRoster::modelReset, this, &ModelTable::fitProviderColumn);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(ModelRoster::Agent, QHeaderView::Stretch);
    horizontalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setVisible(parts == ModelParts::UserAndJudge);
    setColumnHidden(ModelRoster::User, parts == ModelParts::Agents);
    setColumnHidden(ModelRoster::Judge, parts == ModelParts::Agents);
}

void ModelTable::search(const QString &words)
{
    m_filter->search(words);
    scrollToTop();
}

int ModelTable::currentChoice() const
{
    return m_filter->mapToSource(currentIndex()).row();
}

void ModelTable::act(const QModelIndex &shown)
{
    const int choice = m_filter->mapToSource(shown).row();
    if (choice < 0)
        return;
    const auto column = static_cast<ModelRoster::Column>(shown.column());
    const bool asksForPrices = column == ModelRoster::Price && !m_roster->choices()[choice].endpoint.prices;
    if (column == ModelRoster::Settings || asksForPrices)
        emit settingsWanted(choice);
    else if (m_parts == ModelParts::Agents)
        m_roster->toggle(choice, ModelRoster::Agent);
    else if (column == ModelRoster::User || column == ModelRoster::Judge)
        m_roster->toggle(choice, column);
}

// Only some of hundreds of rows are measured, and the others may have longer prices.
int ModelTable::sizeHintForColumn(int column) const
{
    return std::max(QTableView::sizeHintForColumn(column), column == ModelRoster::Price ? scaled(170) : 0);
}

void ModelTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitProviderColumn();
}

// In a narrow table the names need the room more. Their tooltips also give the provider.
void ModelTable::fitProviderColumn()
{
    if (m_roster == nullptr)
        return;
    const QList<ModelChoice> &choices = m_roster->choices();
    const bool hasSeveral =
        std::ranges::adjacent_find(choices, std::not_equal_to(), &ModelChoice::provider) != choices.end();
    const bool isWanted = m_parts == ModelParts::Agents && hasSeveral;
    setColumnHidden(ModelRoster::Provider, !isWanted && width() < scaled(680));
}

void ModelTable::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        act(currentIndex());
    else if (event->key() == Qt::Key_F2 && currentChoice() >= 0)
        emit settingsWanted(currentChoice());
    else
        QTableView::keyPressEvent(event);
}

} // namespace dwb
