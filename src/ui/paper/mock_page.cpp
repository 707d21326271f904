#include "ui/paper/mock_page.h"

#include "figures/theme.h"

#include <QPainter>

namespace dwb {
namespace {

// The page's margins are trimmed, so that the screen's room goes to the text.
constexpr double pageMargin = 24;
constexpr double usualTextHeight = 9 * 72;
constexpr double lineSpacing = 12;
constexpr double captionPoints = 9;
constexpr int captionFlags = Qt::AlignJustify | Qt::TextWordWrap | Qt::TextDontClip;

double heightOfCaption(const QString &caption, double width)
{
    const QRectF room(0, 0, width * fontUnitsPerPoint, 0);
    return QFontMetricsF(pageFont(captionPoints)).boundingRect(room, captionFlags, caption).height()
           / fontUnitsPerPoint;
}

// A venue has a size for a column and one that spans both, or else only one size and one column.
QList<QRectF> columnsOfVenue(const PrintSize &size, double height)
{
    double columnWidth = size.points;
    double textWidth = size.points;
    for (const PrintSize &other : printSizes()) {
        if (other.name.section('-', 0, 0) == size.name.section('-', 0, 0)) {
            columnWidth = std::min(columnWidth, other.points);
            textWidth = std::max(textWidth, other.points);
        }
    }
    const QRectF first(pageMargin, pageMargin, columnWidth, height);
    if (textWidth <= columnWidth)
        return {first};
    return {first, first.translated(textWidth - columnWidth, 0)};
}

void paintRunningText(QPainter &painter, const QRectF &column, qsizetype columnIndex)
{
    // The share of the width that each line takes. A short line ends a paragraph.
    constexpr std::array lengths{1.0, 1.0, 1.0, 1.0, 1.0,  0.62, 1.0, 1.0, 1.0,
                                 1.0, 1.0, 1.0, 1.0, 0.35, 1.0,  1.0, 1.0, 0.8};
    constexpr double barHeight = 4.5;
    const int first = qCeil((column.top() - pageMargin) / lineSpacing);
    const int end = qFloor((column.bottom() - pageMargin) / lineSpacing);
    for (int line = first; line < end; ++line) {
        const double length = lengths.at(static_cast<size_t>(line + 7 * columnIndex) % lengths.size());
        const QRectF bar(column.left(), pageMargin + line * lineSpacing + 3, column.width() * length,
                         barHeight);
        painter.drawRoundedRect(bar, barHeight / 2, barHeight / 2);
    }
}

} // namespace

QFont pageFont(double points)
{
    QFont font("Liberation Serif");
    font.setStyleHint(QFont::Serif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(qRound(points * fontUnitsPerPoint));
    return font;
}

MockPage layOutPage(const PrintSize &size, double figureHeight, const QString &caption)
{
    constexpr double captionGap = 8;
    MockPage page{.figure = {pageMargin, pageMargin, size.points, figureHeight}, .caption = caption};
    page.captionArea = {pageMargin, page.figure.bottom() + captionGap, size.points,
                        heightOfCaption(caption, size.points)};
    const double textTop = page.captionArea.bottom() + lineSpacing;
    page.columns = columnsOfVenue(size, std::max(usualTextHeight, textTop - pageMargin));
    page.size = {page.columns.last().right() + pageMargin, page.columns.last().bottom() + pageMargin};
    for (QRectF &column : page.columns) {
        if (column.left() < page.figure.right())
            column.setTop(textTop);
    }
    return page;
}

void paintPage(QPainter &painter, const MockPage &page)
{
    const Theme print; // Paper is white in any appearance.
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({0, 0}, page.size), print.paper);
    painter.setPen(Qt::NoPen);
    painter.setBrush(print.faint());
    for (qsizetype index = 0; index < page.columns.size(); ++index)
        paintRunningText(painter, page.columns[index], index);

    painter.translate(page.captionArea.topLeft());
    painter.scale(1 / fontUnitsPerPoint, 1 / fontUnitsPerPoint);
    painter.setFont(pageFont(captionPoints));
    painter.setPen(print.ink);
    painter.drawText(QRectF({0, 0}, page.captionArea.size() * fontUnitsPerPoint), captionFlags, page.caption);
    painter.restore();
}

} // namespace dwb
