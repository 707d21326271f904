#include "ui/overview/rate_view.h"

#include "base/language.h"
#include "ui/kit/tokens.h"
#include "ui/kit/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace dwb {
namespace {

QFont fontOfRate(bool isBest)
{
    QFont font = fontOf(TextStyle::Heading);
    font.setWeight(isBest ? QFont::Bold : QFont::Normal);
    return font;
}

QFont fontOfRowLabel(int column)
{
    return fontOf(column == 0 ? TextStyle::Strong : TextStyle::Body);
}

// Rows that share their first label are a group, which is named once.
bool continuesGroup(const RateTable &table, qsizetype row)
{
    return row > 0 && table.rows[row].labels.size() > 1
           && table.rows[row].labels.first() == table.rows[row - 1].labels.first();
}

void paintRateBar(QPainter &painter, const QRectF &track, const RateTable::Entry &entry)
{
    const auto fill = [&](double share, const QColor &colour) {
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(track.topLeft(), QSizeF(share * track.width(), track.height())),
                                track.height() / 2, track.height() / 2);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    fill(1, surfaceColour(Surface::Track));
    if (entry.rate && entry.rate->value > 0)
        fill(entry.rate->value, entry.isBest ? toneColour(Tone::Active) : toneBackground(Tone::Active, 0.5F));
}

void paintRateEntry(QPainter &painter, const QRect &cell, const RateTable::Entry &entry)
{
    const int textHeight = QFontMetrics(fontOfRate(true)).height();
    const int barHeight = scaled(4);
    const int top = cell.top() + (cell.height() - textHeight - space::tiny - barHeight) / 2;
    const int baseline = top + QFontMetrics(fontOfRate(true)).ascent();
    int x = cell.left();
    const auto write = [&](const QString &text, const QFont &font, Tone tone) {
        painter.setFont(font);
        painter.setPen(toneColour(tone));
        painter.drawText(x, baseline, text);
        x += painter.fontMetrics().horizontalAdvance(text) + space::small;
    };
    const QFont small = fontOf(TextStyle::Small);
    // The tooltip has what does not fit. That a run was stopped matters more than its interval.
    const int asideLeft = cell.right() - QFontMetrics(small).horizontalAdvance(entry.aside);
    if (const std::optional<Estimate> &rate = entry.rate) {
        write(describeShare(rate->value), fontOfRate(entry.isBest), Tone::Plain);
        const QString interval = bracketsAround(QString::number(qRound(100 * rate->low)),
                                                QString::number(qRound(100 * rate->high)));
        if (!entry.isStopped
            || x + QFontMetrics(small).horizontalAdvance(interval) + space::small <= asideLeft)
            write(interval, small, Tone::Quiet);
    }
    const bool isRoomy = cell.width() >= scaled(170) && asideLeft >= x;
    if (isRoomy || entry.isStopped || !entry.rate) {
        x = entry.rate ? std::max(x, asideLeft) : x;
        write(entry.aside, small, Tone::Quiet);
    }
    paintRateBar(painter, QRectF(cell.left(), top + textHeight + space::tiny, cell.width(), barHeight),
                 entry);
}

class RateDelegate : public QStyledItemDelegate
{
public:
    explicit RateDelegate(RateView *view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const RateTable &table = m_view->table();
        const RateTable::Row &row = table.rows[index.row()];
        const bool isInGroup = continuesGroup(table, index.row());
        const bool isLabel = index.column() < row.labels.size();
        const RateTable::Entry entry = row.entries.value(index.column() - row.labels.size());
        painter->save();
        // The style rules off every row, and here only groups are.
        painter->fillRect(option.rect, surfaceColour(Surface::Card));
        if (option.state.testFlag(QStyle::State_MouseOver) && !entry.episodeIds.isEmpty())
            painter->fillRect(option.rect, surfaceColour(Surface::Hover));
        if (option.state.testFlag(QStyle::State_HasFocus)
            && m_view->window()->testAttribute(Qt::WA_KeyboardFocusChange))
            painter->fillRect(option.rect, toneBackground(Tone::Active));
        if (!isInGroup && (index.row() > 0 || m_view->horizontalHeader()->isHidden()))
            painter->fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 1)),
                              surfaceColour(Surface::Line));

        const QRect inside = option.rect.adjusted(index.column() == 0 ? space::large : space::small, 0,
                                                  isLabel ? 0 : -space::large, 0);
        if (isLabel && (index.column() > 0 || !isInGroup)) {
            painter->setFont(fontOfRowLabel(index.column()));
            painter->setPen(toneColour(Tone::Plain));
            painter->drawText(inside, Qt::AlignVCenter | Qt::TextWrapAnywhere, row.labels[index.column()]);
        } else if (!entry.name.isEmpty()) {
            paintRateEntry(*painter, inside, entry);
        }
        painter->restore();
    }

private:
    const RateView *m_view;
};

} // namespace

RateView::RateView(QWidget *parent) : QTableWidget(parent)
{
    setItemDelegate(new RateDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setMouseTracking(true);
    setTabKeyNavigation(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    viewport()->setCursor(Qt::PointingHandCursor);
    verticalHeader()->hide();
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    connect(this, &QTableWidget::cellClicked, this, &RateView::openCell);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &RateView::openColumn);
}

int RateView::labelCount() const
{
    return m_table.rows.isEmpty() ? 0 : static_cast<int>(m_table.rows.first().labels.size());
}

void RateView::display(const RateTable &table)
{
    if (table == m_table)
        return;
    m_table = table;
    const int labels = labelCount();
    setRowCount(static_cast<int>(table.rows.size()));
    setColumnCount(labels + static_cast<int>(table.columns.size()));
    setHorizontalHeaderLabels(QStringList(labels, QString()) + table.columns);
    horizontalHeader()->setHidden(table.columns.join(QString()).isEmpty());
    clearSpans();
    // The items are for screen readers and tooltips. The delegate draws from the table.
    for (int row = 0; row < rowCount(); ++row) {
        const RateTable::Row &content = table.rows[row];
        for (int column = 0; column < columnCount(); ++column) {
            const RateTable::Entry entry = content.entries.value(column - labels);
            const QString rate = entry.rate ? describeShare(entry.rate->value) : entry.aside;
            auto *item = new QTableWidgetItem(column < labels ? content.labels[column] : rate);
            item->setToolTip(plainToolTip(entry.toolTip));
            item->setData(Qt::AccessibleDescriptionRole, entry.toolTip);
            setItem(row, column, item);
        }
        if (content.entries.size() < table.columns.size())
            setSpan(row, labels, 1, columnCount() - labels);
    }
    fit();
}

// Labels get the width that they need, up to about half of the view, and wrap beyond that.
void RateView::fit()
{
    const int labels = labelCount();
    if (labels == 0) {
        setFixedHeight(0);
        return;
    }
    const int padding = space::large + space::medium;
    int room = viewport()->width();
    QList<int> heights(rowCount(), scaled(52));
    for (int column = 0; column < labels; ++column) {
        const QFontMetrics metrics(fontOfRowLabel(column));
        int needed = 0;
        for (const RateTable::Row &row : std::as_const(m_table.rows))
            needed = std::max(needed, metrics.horizontalAdvance(row.labels[column]) + padding + 2);
        const int width = std::min(needed, std::max(scaled(170), viewport()->width() / 2 / labels));
        setColumnWidth(column, width);
        room -= width;
        for (int row = 0; row < rowCount(); ++row) {
            const QRect text = metrics.boundingRect(0, 0, width - space::large, 0, Qt::TextWrapAnywhere,
                                                    m_table.rows[row].labels[column]);
            heights[row] = std::max(heights[row], text.height() + space::small);
        }
    }
    for (int column = labels; column < columnCount(); ++column) {
        const int least = std::max(scaled(130), horizontalHeader()->sectionSizeHint(column));
        const int width = std::max(least, room / (columnCount() - column));
        setColumnWidth(column, width);
        room -= width;
    }
    for (int row = 0; row < rowCount(); ++row)
        setRowHeight(row, heights[row]);
    const int header = horizontalHeader()->isHidden() ? 0 : horizontalHeader()->sizeHint().height();
    const int scrollBar = room < 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    setFixedHeight(header + verticalHeader()->length() + scrollBar);
}

void RateView::resizeEvent(QResizeEvent *event)
{
    QTableWidget::resizeEvent(event);
    fit();
}

void RateView::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && currentIndex().isValid())
        openCell(currentRow(), currentColumn());
    else
        QTableWidget::keyPressEvent(event);
}

// A label stands for every row that has it and the labels before it.
void RateView::openCell(int row, int column)
{
    const RateTable::Row &chosen = m_table.rows.at(row);
    const RateTable::Entry entry = chosen.entries.value(column - labelCount());
    QList<qint64> ids = entry.episodeIds;
    QString phrase = entry.name;
    if (column < labelCount()) {
        const QStringList labels = chosen.labels.first(column + 1);
        phrase = labels.join(QStringLiteral(" · "));
        for (const RateTable::Row &other : std::as_const(m_table.rows)) {
            if (other.labels.first(column + 1) != labels)
                continue;
            for (const RateTable::Entry &each : other.entries)
                ids << each.episodeIds;
        }
    }
    if (!ids.isEmpty())
        emit episodesWanted(ids, phrase);
}

void RateView::openColumn(int column)
{
    const qsizetype place = column - labelCount();
    QList<qint64> ids;
    for (const RateTable::Row &row : std::as_const(m_table.rows)) {
        if (row.entries.size() == m_table.columns.size())
            ids << row.entries.value(place).episodeIds;
    }
    if (!ids.isEmpty())
        emit episodesWanted(ids, m_table.columns[place]);
}

} // namespace dwb
