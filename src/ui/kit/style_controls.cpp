#include "ui/kit/icons.h"
#include "ui/kit/style_parts.h"

#include <QDialogButtonBox>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

namespace dwb {
namespace {

constexpr int faceGap = 6;
constexpr int chevronWidth = 10;

bool acceptsDialog(const QWidget *widget)
{
    const auto *box = widget == nullptr ? nullptr : qobject_cast<QDialogButtonBox *>(widget->parentWidget());
    if (box == nullptr)
        return false;
    const QList<QAbstractButton *> buttons = box->buttons();
    const auto accepting =
        std::ranges::find(buttons, QDialogButtonBox::AcceptRole,
                          [box](QAbstractButton *button) { return box->buttonRole(button); });
    return accepting != buttons.end() && *accepting == widget;
}

QString captionWithSpace(const ButtonFace &face)
{
    return face.caption.isEmpty() ? QString() : face.caption + ' ';
}

int paddingOf(const ButtonFace &face)
{
    if (face.role == "link")
        return 0;
    return face.text.isEmpty() ? space::small : space::medium;
}

struct ButtonColours
{
    QColor fill = Qt::transparent;
    QColor outline = Qt::transparent;
    QColor ink;
};

ButtonColours coloursOf(const QString &role, QStyle::State state)
{
    const bool isPointedAt = state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    const bool isBare = role == "flat" || role == "link";
    if (!state.testFlag(QStyle::State_Enabled)) {
        return isBare ? ButtonColours{.ink = disabledColour()}
                      : ButtonColours{surfaceColour(Surface::Page), surfaceColour(Surface::Line),
                                      disabledColour()};
    }
    const QColor accent = toneColour(Tone::Active);
    if (role == "primary")
        return {.fill = accent.darker(isPointedAt ? 112 : 100), .ink = colourOnAccent()};
    if (role == "link")
        return {.ink = isPointedAt ? toneColour(Tone::Plain) : accent};
    if (state.testFlag(QStyle::State_On))
        return {toneBackground(Tone::Active), isBare ? Qt::transparent : toneBackground(Tone::Active, 0.4F),
                accent};

    ButtonColours colours{.ink = toneColour(role == "danger" ? Tone::Bad : Tone::Plain)};
    if (!isBare) {
        colours.fill = surfaceColour(Surface::Card);
        colours.outline = surfaceColour(Surface::Outline);
    }
    if (isPointedAt)
        colours.fill = surfaceColour(state.testFlag(QStyle::State_Sunken) ? Surface::Track : Surface::Hover);
    return colours;
}

void drawFace(QPainter &painter, const ButtonFace &face, const QStyleOption &option, const QColor &ink)
{
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const QColor muted =
        isEnabled && face.role != "primary" && face.role != "link" ? toneColour(Tone::Quiet) : ink;
    // What opens a list keeps its text at the left and its chevron at the right. The rest is centred.
    const int spare = std::max(0, option.rect.width() - face.size(option.fontMetrics).width());
    const int indent = paddingOf(face) + (face.hasChevron || face.role == "link" ? 0 : spare / 2);
    QRect rest = option.rect.adjusted(indent, 0, -paddingOf(face), 0);

    if (!face.icon.isNull()) {
        const QSize size(iconSide(), iconSide());
        const QPixmap picture = face.icon.pixmap(size, painter.device()->devicePixelRatio());
        const QRect place =
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignLeft | Qt::AlignVCenter, size, rest);
        painter.drawPixmap(place, ink == toneColour(Tone::Plain) ? picture : tinted(picture, ink));
        rest.setLeft(place.right() + 1 + faceGap);
    }
    if (face.hasChevron) {
        drawChevron(painter, rest.adjusted(rest.width() - chevronWidth, 0, 0, 0), Qt::DownArrow, muted);
        rest.setRight(rest.right() - chevronWidth - faceGap);
    }
    painter.setPen(muted);
    painter.drawText(rest, Qt::AlignVCenter, face.caption);
    rest.setLeft(rest.left() + option.fontMetrics.horizontalAdvance(captionWithSpace(face)));
    painter.setPen(ink);
    const bool fits = face.size(option.fontMetrics).width() <= option.rect.width();
    const QString text =
        fits ? face.text
             : option.fontMetrics.elidedText(face.text, Qt::ElideMiddle, rest.width(), face.textFlags);
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip | face.textFlags, text);
}

} // namespace

void drawRounded(QPainter &painter, const QRect &place, int radius, const QColor &fill, const QColor &outline)
{
    const double inset = outline.alpha() == 0 ? 0 : 0.5;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.alpha() == 0 ? QPen(Qt::NoPen) : QPen(outline));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(place).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawFocusRing(QPainter &painter, const QRect &place)
{
    drawRounded(painter, place, corner::control, Qt::transparent, toneColour(Tone::Active));
    drawRounded(painter, place.adjusted(1, 1, -1, -1), corner::control - 1, Qt::transparent,
                toneBackground(Tone::Active, 0.45F));
}

int controlHeight()
{
    return scaled(32);
}

QString roleOf(const QWidget *widget)
{
    return widget == nullptr ? QString() : widget->property("role").toString();
}

bool hasKeyboardFocus(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawChevron(QPainter &painter, const QRect &place, Qt::ArrowType direction, const QColor &colour)
{
    const QHash<Qt::ArrowType, int> degrees{{Qt::LeftArrow, 90}, {Qt::UpArrow, 180}, {Qt::RightArrow, 270}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(place).center());
    painter.rotate(degrees.value(direction));
    painter.setPen(QPen(colour, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-4, -2}, {0, 2}, {4, -2}}));
    painter.restore();
}

QSize ButtonFace::size(const QFontMetrics &metrics) const
{
    int width = metrics.horizontalAdvance(captionWithSpace(*this)) + 2 * paddingOf(*this);
    // Chinese adds a mnemonic in brackets while Alt is held, and that must not move anything.
    const int flags = Qt::TextSingleLine | (textFlags == 0 ? 0 : Qt::TextHideMnemonic);
    if (!text.isEmpty())
        width += metrics.size(flags, text).width();
    if (!icon.isNull())
        width += iconSide() + (text.isEmpty() ? 0 : faceGap);
    if (hasChevron)
        width += faceGap + chevronWidth;
    return {width, role == "link" ? metrics.height() + 2 : controlHeight()};
}

ButtonFace faceOf(const QStyleOption &option, const QWidget *widget)
{
    ButtonFace face{.role = roleOf(widget), .textFlags = Qt::TextShowMnemonic};
    if (widget != nullptr) {
        face.caption = widget->property("caption").toString();
        if (widget->style()->styleHint(QStyle::SH_UnderlineShortcut) == 0)
            face.textFlags |= Qt::TextHideMnemonic;
    }
    if (const auto *push = qstyleoption_cast<const QStyleOptionButton *>(&option)) {
        face.icon = push->icon;
        face.text = push->text;
        face.hasChevron = push->features.testFlag(QStyleOptionButton::HasMenu) && !face.text.isEmpty();
        if (face.role.isEmpty() && acceptsDialog(widget))
            face.role = "primary";
    } else if (const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(&option)) {
        face.icon = tool->icon;
        if (face.icon.isNull() || tool->toolButtonStyle != Qt::ToolButtonIconOnly)
            face.text = tool->text;
        face.hasChevron = tool->features.testFlag(QStyleOptionToolButton::HasMenu) && !face.text.isEmpty();
        if (face.role.isEmpty() && option.state.testFlag(QStyle::State_AutoRaise))
            face.role = "flat";
    } else if (const auto *box = qstyleoption_cast<const QStyleOptionComboBox *>(&option)) {
        face.icon = box->currentIcon;
        // A blank keeps the padding of a box with text, where a line edit lies on top.
        face.text = box->editable || box->currentText.isEmpty() ? QString(' ') : box->currentText;
        face.hasChevron = true;
        face.textFlags = 0;
    }
    return face;
}

void drawButton(QPainter &painter, const QStyleOption &option, const QWidget *widget)
{
    const ButtonFace face = faceOf(option, widget);
    const ButtonColours colours = coloursOf(face.role, option.state);
    drawRounded(painter, option.rect, corner::control, colours.fill, colours.outline);
    painter.save();
    drawFace(painter, face, option, colours.ink);
    painter.restore();
    if (hasKeyboardFocus(option) && face.role == "link")
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 2, 0, 0), colours.ink);
    else if (hasKeyboardFocus(option))
        drawFocusRing(painter, option.rect);
}

void drawField(QPainter &painter, const QStyleOption &option)
{
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    drawRounded(
        painter, option.rect, corner::control, surfaceColour(isEnabled ? Surface::Card : Surface::Page),
        hasFocus ? toneColour(Tone::Active) : surfaceColour(isEnabled ? Surface::Outline : Surface::Line));
}

void drawTick(QPainter &painter, const QStyleOption &option, bool isRound)
{
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const int radius = isRound ? option.rect.height() / 2 : 3;
    if (!option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange)) {
        drawRounded(painter, option.rect, radius, surfaceColour(Surface::Card),
                    isEnabled ? toneBackground(Tone::Quiet, 0.75F) : surfaceColour(Surface::Outline));
        return;
    }
    drawRounded(painter, option.rect, radius, isEnabled ? toneColour(Tone::Active) : disabledColour());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(option.rect).center());
    painter.scale(option.rect.width() / 16.0, option.rect.height() / 16.0);
    painter.setPen(QPen(colourOnAccent(), isRound ? 6 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (isRound)
        painter.drawPoint(QPointF());
    else if (option.state.testFlag(QStyle::State_NoChange))
        painter.drawLine(QLineF(-3.5, 0, 3.5, 0));
    else
        painter.drawPolyline(QPolygonF({{-3.5, 0.2}, {-1, 2.7}, {3.5, -2.7}}));
    painter.restore();
}

} // namespace dwb
