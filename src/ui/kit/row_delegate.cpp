#include "ui/kit/chip.h"
#include "ui/kit/icons.h"
#include "ui/kit/row_list.h"
#include "ui/kit/style_parts.h"

#include <QPainter>
#include <QTextLayout>

namespace dwb {
namespace {

constexpr int lineGap = 3;

// Where the parts of a row stand, from its top left corner.
struct RowPlaces
{
    QRect icon;
    QRect chip;
    QRect title;
    QRect subtitle;
    QRect detail;
    int height = 0;
};

QFont titleFontOf(const ListRow &row, RowDelegate::Look look)
{
    if (row.isSection)
        return fontOf(TextStyle::Section);
    return fontOf(look == RowDelegate::Look::Ruled ? TextStyle::Strong : TextStyle::Body);
}

QFont detailFontOf(const ListRow &row)
{
    return fontOf(row.isCode ? TextStyle::Code : TextStyle::Body);
}

int heightOfText(const QFont &font, const QString &text, int width, int mostLines)
{
    const QFontMetrics metrics(font);
    const bool needsMore = mostLines > 1 && metrics.horizontalAdvance(text) > width;
    return metrics.height() * (needsMore ? mostLines : 1);
}

RowPlaces placesOf(const ListRow &row, RowDelegate::Look look, int width, bool isFirst, int subtitleLines = 2)
{
    const bool isRuled = look == RowDelegate::Look::Ruled;
    const int side = isRuled ? space::large : 10;
    const int above = isRuled ? 10 : 7;
    const int top = row.isSection && !isFirst ? above + space::small : above;
    const int lineHeight = scaled(18);

    RowPlaces places;
    QRect line(side, top, width - 2 * side, lineHeight);
    if (!row.iconName.isEmpty()) {
        places.icon = QRect(line.topLeft(), QSize(iconSide(), lineHeight));
        line.setLeft(places.icon.right() + 1 + (isRuled ? space::small : 10));
    }
    places.title = line;
    if (!row.chip.isEmpty()) {
        places.chip =
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter, chipSize(row.chip), line);
        places.title.setRight(places.chip.left() - space::tiny);
    }
    // A list to find one's way by must say each name whole.
    if (!isRuled && QFontMetrics(titleFontOf(row, look)).horizontalAdvance(row.title) > places.title.width())
        places.title.setHeight(heightOfText(titleFontOf(row, look), row.title, places.title.width(), 2) + 2);

    int bottom = places.title.bottom() + 1;
    const auto lineBelow = [&](int height) {
        const QRect place(line.left(), bottom + lineGap, line.width(), height);
        bottom = place.bottom() + 1;
        return place;
    };
    if (!row.subtitle.isEmpty())
        places.subtitle =
            lineBelow(heightOfText(fontOf(TextStyle::Small), row.subtitle, line.width(), subtitleLines));
    if (!row.detail.isEmpty())
        places.detail =
            lineBelow(heightOfText(detailFontOf(row), row.detail, line.width(), row.isCode ? 1 : 2));
    places.height = bottom + (row.isSection ? space::tiny : above);
    return places;
}

// It wraps within the lines that the place has, and the last of them ends in an ellipsis if more would
// follow.
void drawLines(QPainter &painter, const QRect &place, const QString &text, const QFont &font,
               const QColor &ink)
{
    if (text.trimmed().isEmpty())
        return;
    const QFontMetrics metrics(font);
    painter.setFont(font);
    painter.setPen(ink);
    QString rest = text.left(400).simplified();
    QRect line = place;
    if (place.height() >= 2 * metrics.height()) {
        QTextLayout layout(rest, font);
        layout.beginLayout();
        QTextLine first = layout.createLine();
        first.setLineWidth(place.width());
        // A list of parts wraps between two of them if it can, and not within one.
        const QString between = QStringLiteral(" · ");
        const qsizetype lastPart = rest.left(first.textLength() + 2).lastIndexOf(between);
        const bool wrapsAtPart =
            first.textLength() < rest.size() && lastPart > 0
            && metrics.horizontalAdvance(rest.mid(lastPart + between.size())) <= place.width();
        line.setHeight(place.height() / 2);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         rest.left(wrapsAtPart ? lastPart : first.textLength()));
        rest.remove(0, wrapsAtPart ? lastPart + between.size() : first.textLength());
        layout.endLayout();
        line.translate(0, line.height());
    }
    // The end of a name, such as a task's number, is what tells it from its neighbours.
    const bool isName = rest.indexOf(' ') < 0 || rest.section(' ', 1).startsWith('#');
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     metrics.elidedText(rest, isName ? Qt::ElideMiddle : Qt::ElideRight, line.width()));
}

int widthOfRows(const QStyleOptionViewItem &option)
{
    const auto *view = qobject_cast<const QAbstractItemView *>(option.widget);
    return view == nullptr ? option.rect.width() : view->viewport()->width();
}

} // namespace

QSize RowDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const auto row = index.data(ListRow::role).value<ListRow>();
    return {0, placesOf(row, m_look, widthOfRows(option), index.row() == 0).height + 1};
}

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const auto row = index.data(ListRow::role).value<ListRow>();
    const bool isRuled = m_look == Look::Ruled;
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QRect whole(0, 0, option.rect.width(), option.rect.height() - 1);
    RowPlaces places = placesOf(row, m_look, whole.width(), index.row() == 0);
    // A long list gives all its rows one height.
    if (places.height > whole.height())
        places = placesOf(row, m_look, whole.width(), index.row() == 0, 1);

    painter->save();
    painter->translate(option.rect.topLeft());
    if (isSelected || (option.state.testFlag(QStyle::State_MouseOver) && !row.isSection))
        drawRounded(*painter, whole, isRuled ? 0 : corner::control,
                    isSelected ? toneBackground(Tone::Active) : surfaceColour(Surface::Hover));
    if (isRuled)
        painter->fillRect(0, whole.height(), whole.width(), 1, surfaceColour(Surface::Line));
    if (hasKeyboardFocus(option))
        drawFocusRing(*painter, whole);

    const bool isMarked = isSelected && !isRuled;
    Tone titleTone = row.isSection || row.isMuted ? Tone::Quiet : Tone::Plain;
    if (isMarked)
        titleTone = Tone::Active;
    const Tone iconTone = isMarked && row.iconTone == Tone::Quiet ? Tone::Active : row.iconTone;
    iconOf(row.iconName, iconTone).paint(painter, places.icon);
    if (!row.chip.isEmpty())
        paintChip(*painter, places.chip, row.chip, row.chipTone);
    drawLines(*painter, places.title, row.title, titleFontOf(row, m_look), toneColour(titleTone));
    drawLines(*painter, places.subtitle, row.subtitle, fontOf(TextStyle::Small), toneColour(Tone::Quiet));
    drawLines(*painter, places.detail, row.detail, detailFontOf(row),
              toneColour(row.isMuted ? Tone::Quiet : Tone::Plain));
    painter->restore();
}

} // namespace dwb
