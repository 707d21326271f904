#include "ui/episodes/subgroup_list.h"

#include "base/language.h"
#include "reading/run_matrix.h"
#include "reading/wording.h"
#include "ui/kit/style_parts.h"
#include "ui/kit/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace dwb {
namespace {

// The item's own text is the subgroup's name.
enum CellRole { TermRole = Qt::UserRole, FigureRole, SecondLineRole };

constexpr int cellGap = space::small;

int widthOf(const QString &text, TextStyle style)
{
    return QFontMetrics(fontOf(style)).horizontalAdvance(text);
}

int cellLineHeight()
{
    return scaled(18);
}

bool isTile(const QModelIndex &cell)
{
    return !cell.data(SecondLineRole).toString().isEmpty();
}

QString lineOf(const QModelIndex &cell)
{
    return cell.data().toString() + ' ' + cell.data(FigureRole).toString();
}

QSize sizeOfCell(const QModelIndex &cell)
{
    const int first = widthOf(lineOf(cell), TextStyle::Small);
    if (!isTile(cell))
        return {first + space::medium, cellLineHeight()};
    const int second = widthOf(cell.data(SecondLineRole).toString(), TextStyle::Small);
    return {std::max(first + space::page, second) + 2 * space::medium + cellGap,
            2 * cellLineHeight() + space::medium};
}

void writeInCell(QPainter &painter, const QRect &place, Qt::Alignment side, const QString &text,
                 TextStyle style, Tone tone)
{
    painter.setFont(fontOf(style));
    painter.setPen(toneColour(tone));
    painter.drawText(place, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, text);
}

class SubgroupDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QSize grid = viewOf(option).gridSize();
        return grid.isValid() ? grid.shrunkBy({0, 0, 0, space::tiny}) : sizeOfCell(index);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        if (isTile(index))
            paintTile(*painter, option, index);
        else
            paintText(*painter, option, index);
        if (hasKeyboardFocus(option))
            drawFocusRing(*painter, option.rect);
        painter->restore();
    }

private:
    static const QListView &viewOf(const QStyleOptionViewItem &option)
    {
        return *static_cast<const QListView *>(option.widget);
    }

    static void paintText(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
    {
        const Tone tone = option.state.testFlag(QStyle::State_MouseOver) ? Tone::Active : Tone::Quiet;
        writeInCell(painter, option.rect, Qt::AlignLeft, lineOf(index), TextStyle::Small, tone);
        const bool isInLine = !viewOf(option).gridSize().isValid();
        if (isInLine && index.row() + 1 < index.model()->rowCount()) {
            const QRect gap = option.rect.adjusted(option.rect.width() - space::medium, 0, 0, 0);
            writeInCell(painter, gap, Qt::AlignHCenter, QStringLiteral("·"), TextStyle::Small, Tone::Quiet);
        }
    }

    static void paintTile(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
    {
        QRect tile = option.rect;
        const int right = viewOf(option).viewport()->width() - 1;
        const bool endsRow = tile.right() + tile.width() > right;
        tile.setRight(endsRow ? right : tile.right() - cellGap);
        const bool isPointedAt = option.state.testFlag(QStyle::State_MouseOver);
        drawRounded(painter, tile, corner::control,
                    isPointedAt ? toneBackground(Tone::Active) : toneBackground(Tone::Quiet));
        const QRect line(tile.left() + space::medium, tile.top() + tile.height() / 2 - cellLineHeight(),
                         tile.width() - 2 * space::medium, cellLineHeight());
        writeInCell(painter, line, Qt::AlignLeft, index.data().toString(), TextStyle::Small, Tone::Plain);
        writeInCell(painter, line, Qt::AlignRight, index.data(FigureRole).toString(), TextStyle::Strong,
                    Tone::Plain);
        writeInCell(painter, line.translated(0, line.height()), Qt::AlignLeft,
                    index.data(SecondLineRole).toString(), TextStyle::Small, Tone::Quiet);
    }
};

QString describeResolved(const Rate &rate)
{
    return withArgs(SubgroupList::tr("%1 of %2 graded were resolved: %3"), rate.resolved, rate.graded,
                    describe(rate));
}

void fillCell(QListWidgetItem &item, const Subgroup &subgroup, bool hasRest, bool areFew)
{
    const auto partOf = [](int part, int whole) {
        return SubgroupList::tr("%1 of %2").arg(shownLocale().toString(part), shownLocale().toString(whole));
    };
    const Portion &matching = subgroup.matching;
    item.setText(subgroup.label);
    item.setData(TermRole, subgroup.term);
    item.setToolTip(plainToolTip(describe(subgroup, hasRest)));
    item.setData(Qt::AccessibleDescriptionRole, describe(subgroup, hasRest));
    if (!hasRest) {
        const Rate &rate = matching.rate;
        item.setData(FigureRole,
                     areFew && rate.estimate ? partOf(rate.resolved, rate.graded) : percentText(rate));
        item.setData(SecondLineRole, QString());
        return;
    }
    item.setData(FigureRole, SubgroupList::tr("%1 match").arg(percentText(subgroup.share())));
    item.setData(SecondLineRole, SubgroupList::tr("%1 · %2 resolved, rest %3")
                                     .arg(partOf(matching.size(), matching.size() + subgroup.rest.size()),
                                          percentText(matching.rate), percentText(subgroup.rest.rate)));
}

} // namespace

QString percentText(std::optional<double> share)
{
    if (!share)
        return describeShare(share);
    const double percent = *share * 100;
    const bool isNearEnd = (percent > 0 && percent < 1) || (percent > 99 && percent < 100);
    if (isNearEnd)
        return SubgroupList::tr("%1%").arg(percent < 1 ? "<1" : ">99");
    return SubgroupList::tr("%1%").arg(qRound(percent));
}

QString percentText(const Rate &rate)
{
    return percentText(rate.estimate ? std::optional(rate.estimate->value) : std::nullopt);
}

QString intervalText(const Rate &rate)
{
    if (!rate.estimate || !rate.estimate->hasInterval())
        return {};
    return bracketsAround(QString::number(qRound(rate.estimate->low * 100)),
                          QString::number(qRound(rate.estimate->high * 100)));
}

QString describe(const Subgroup &subgroup, bool hasRest)
{
    const Portion &matching = subgroup.matching;
    if (!hasRest)
        return withArgs("%1\n%2", subgroup.label, describeResolved(matching.rate)).trimmed();
    return withArgs(SubgroupList::tr("%1\n%2 of %3 episodes match\nOf those, %4\nOf the rest, %5"),
                    subgroup.label, matching.size(), matching.size() + subgroup.rest.size(),
                    describeResolved(matching.rate), describeResolved(subgroup.rest.rate))
        .trimmed();
}

SubgroupList::SubgroupList(QWidget *parent) : QListWidget(parent)
{
    setFrameShape(NoFrame);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SubgroupDelegate(this));
    viewport()->setAutoFillBackground(false);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::itemClicked, this, &SubgroupList::choose);
}

void SubgroupList::display(const Breakdown &breakdown)
{
    while (count() > breakdown.subgroups.size())
        delete item(count() - 1);
    // Small counts say more than their percentages, and large ones are hard to compare.
    const bool areFew = std::ranges::all_of(
        breakdown.subgroups, [](const Subgroup &subgroup) { return subgroup.matching.rate.graded < 100; });
    m_hasTiles = breakdown.hasRest;
    m_cell = {};
    m_lineWidth = 1; // The view wraps a cell that ends at its very edge.
    for (int row = 0; const Subgroup &subgroup : breakdown.subgroups) {
        QListWidgetItem *cell = row < count() ? item(row) : new QListWidgetItem(this);
        fillCell(*cell, subgroup, breakdown.hasRest, areFew);
        const QSize needed = sizeOfCell(indexFromItem(cell));
        m_cell = m_cell.expandedTo(needed);
        m_lineWidth += needed.width();
        ++row;
    }
    arrange();
}

bool SubgroupList::fitsInLine(int room) const
{
    return !m_hasTiles && m_lineWidth <= room;
}

void SubgroupList::setInLine(bool isInLine)
{
    m_isInLine = isInLine;
    arrange();
}

// Unless they stand in a line, the cells are of one width, so that they form columns.
void SubgroupList::arrange()
{
    constexpr int mostRows = 3;
    if (count() == 0)
        return;
    if (m_isInLine || fitsInLine(width())) {
        setGridSize({});
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFixedHeight(m_cell.height());
        return;
    }
    const bool scrolls = count() > mostRows * std::max(1, (width() - 1) / m_cell.width());
    const int room = width() - 1 - (scrolls ? verticalScrollBar()->sizeHint().width() : 0);
    const int fitting = std::max(1, room / m_cell.width());
    const int rows = (count() + fitting - 1) / fitting;
    const int columns = (count() + rows - 1) / rows;
    setGridSize({room / columns, m_cell.height() + space::tiny});
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(rows, mostRows) * gridSize().height());
}

void SubgroupList::choose(const QListWidgetItem *chosen)
{
    if (chosen != nullptr && !chosen->data(TermRole).toString().isEmpty())
        emit termChosen(chosen->data(TermRole).toString());
}

void SubgroupList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        choose(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

void SubgroupList::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    arrange();
}

} // namespace dwb
