#include "ui/paper/part_delegate.h"

#include "figures/symbols.h"
#include "ui/kit/icons.h"
#include "ui/kit/style_parts.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QTextLayout>

namespace dwb {
namespace {

constexpr int partPadding = 5;

// Returns the height that the text takes. Without a painter it only measures.
int setWrapped(QPainter *painter, const QString &text, TextStyle style, QPoint corner, int width)
{
    if (text.isEmpty())
        return 0;
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, fontOf(style));
    layout.setTextOption(wrapping);
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    if (painter != nullptr) {
        painter->setPen(toneColour(style == TextStyle::Small ? Tone::Quiet : Tone::Plain));
        layout.draw(painter, corner);
    }
    return qCeil(height);
}

int setPartTexts(QPainter *painter, const QModelIndex &index, const QRect &row)
{
    const bool hasSwatch = index.data(PartDelegate::SeriesRole).isValid();
    const int indent = space::small + (hasSwatch ? iconSide() + space::small : 0);
    const int width = row.width() - indent - space::tiny;
    // A line ends between two levels rather than within one.
    const QString between = QStringLiteral(" · ");
    QString title = index.data(PartDelegate::TitleRole).toString();
    if (title.contains(between))
        title.replace(' ', QChar::Nbsp).replace(QStringLiteral("·\u00a0"), QStringLiteral("· "));
    const QPoint corner = row.topLeft() + QPoint(indent, partPadding);
    const int ofTitle = setWrapped(painter, title, TextStyle::Body, corner, width);
    const int ofLabel = setWrapped(painter, index.data(PartDelegate::OwnLabelRole).toString(),
                                   TextStyle::Small, corner + QPoint(0, ofTitle), width);
    return ofTitle + ofLabel + 2 * partPadding;
}

} // namespace

QSize PartDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const auto *view = qobject_cast<const QAbstractItemView *>(option.widget);
    return {0, setPartTexts(nullptr, index, view == nullptr ? option.rect : view->viewport()->rect())};
}

void PartDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        drawRounded(*painter, option.rect, corner::control, toneBackground(Tone::Active));
    if (hasKeyboardFocus(option))
        drawFocusRing(*painter, option.rect);
    setPartTexts(painter, index, option.rect);
    if (const QVariant series = index.data(SeriesRole); series.isValid()) {
        Theme theme{.ink = toneColour(Tone::Plain), .paper = option.palette.color(QPalette::Base)};
        theme.font.setPixelSize(iconSide());
        const QRect place(option.rect.topLeft() + QPoint(space::small, partPadding),
                          QSize(iconSide(), iconSide()));
        painter->setRenderHint(QPainter::Antialiasing);
        drawKey(*painter, place.adjusted(2, 2, -2, -2), series.value<Series>(), theme);
    }
    painter->restore();
}

} // namespace dwb
