#include "ui/episodes/subgroup_list.h"

#include "base/language.h"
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
enum CellRole { TermRole = Qt::UserRole, FigureRole, CountRole, SecondLineRole };

constexpr int cellGap = space::small;

int widthOf(const QString &text, TextStyle style)
{
    return QFontMetrics(fontOf(style)).horizontalAdvance(text);
}

int cellLineHeight()
{
    return scaled(18);
}

QSize sizeOfCell(const QListWidgetItem &item)
{
    const QString second = item.data(SecondLineRole).toString();
    const int first = widthOf(item.text(), TextStyle::Small) + space::medium
                      + widthOf(item.data(FigureRole).toString(), TextStyle::Strong) + space::tiny
                      + widthOf(item.data(CountRole).toString(), TextStyle::Small);
    return {std::max(first, widthOf(second, TextStyle::Small)) + 2 * space::medium + cellGap,
            second.isEmpty() ? controlHeight() : 2 * cellLineHeight() + space::medium};
}

class SubgroupDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return static_cast<const QListView *>(option.widget)
            ->gridSize()
            .shrunkBy({0, 0, cellGap, space::tiny});
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool isPointedAt = option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        drawRounded(*painter, option.rect, corner::control,
                    surfaceColour(isPointedAt ? Surface::Hover : Surface::Card),
                    surfaceColour(Surface::Line));
        if (hasKeyboardFocus(option))
            drawFocusRing(*painter, option.rect);
        const auto write = [&](const QRect &place, Qt::Alignment side, const QString &text, TextStyle style,
                               Tone tone) {
            painter->setFont(fontOf(style));
            painter->setPen(toneColour(tone));
            painter->drawText(place, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, text);
        };
        const QString second = index.data(SecondLineRole).toString();
        const int height = (second.isEmpty() ? 1 : 2) * cellLineHeight();
        QRect line(option.rect.left() + space::medium,
                   option.rect.top() + (option.rect.height() - height) / 2,
                   option.rect.width() - 2 * space::medium, cellLineHeight());
        write(line.translated(0, line.height()), Qt::AlignLeft, second, TextStyle::Small, Tone::Quiet);
        write(line, Qt::AlignLeft, index.data().toString(), TextStyle::Small, Tone::Plain);
        const QString count = index.data(CountRole).toString();
        write(line, Qt::AlignRight, count, TextStyle::Small, Tone::Quiet);
        line.setRight(line.right() - widthOf(count, TextStyle::Small) - space::tiny);
        write(line, Qt::AlignRight, index.data(FigureRole).toString(), TextStyle::Strong, Tone::Plain);
        painter->restore();
    }
};

QString describeResolved(const Rate &rate)
{
    return withArgs(SubgroupList::tr("%1 of %2 graded were resolved: %3"), rate.resolved, rate.graded,
                    describe(rate));
}

void fillCell(QListWidgetItem &item, const Subgroup &subgroup, bool hasRest)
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
        item.setData(FigureRole, percentText(matching.rate));
        item.setData(CountRole, partOf(matching.rate.resolved, matching.rate.graded));
        item.setData(SecondLineRole, QString());
        return;
    }
    item.setData(FigureRole, SubgroupList::tr("%1 match").arg(percentText(subgroup.share())));
    item.setData(CountRole, QString());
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
    return withArgs("[%1, %2]", qRound(rate.estimate->low * 100), qRound(rate.estimate->high * 100));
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
    m_cell = {};
    for (int row = 0; const Subgroup &subgroup : breakdown.subgroups) {
        QListWidgetItem *cell = row < count() ? item(row) : new QListWidgetItem(this);
        fillCell(*cell, subgroup, breakdown.hasRest);
        m_cell = m_cell.expandedTo(sizeOfCell(*cell));
        ++row;
    }
    arrange();
}

// The cells are of one width, so that their figures stand in columns.
void SubgroupList::arrange()
{
    constexpr int mostRows = 3;
    if (count() == 0)
        return;
    const bool scrolls = count() > mostRows * std::max(1, (width() - 1) / m_cell.width());
    const int room = width() - 1 - (scrolls ? verticalScrollBar()->sizeHint().width() : 0);
    const int fitting = std::max(1, room / m_cell.width());
    const int rows = (count() + fitting - 1) / fitting;
    const int widest = count() > 2 ? room : m_cell.width() + 2 * space::page;
    setGridSize({std::min(widest, room / std::min(fitting, count())), m_cell.height() + space::tiny});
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
