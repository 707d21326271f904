#pragma once

#include "ui/kit/tokens.h"

#include <QStyleOption>

// What KitStyle measures and draws with. Other widgets of the kit use the first few.
namespace dwb {

// A transparent colour leaves that part out.
void drawRounded(QPainter &painter, const QRect &place, int radius, const QColor &fill,
                 const QColor &outline = Qt::transparent);
void drawFocusRing(QPainter &painter, const QRect &place);
// Of buttons and fields.
int controlHeight();

QString roleOf(const QWidget *widget);
bool hasKeyboardFocus(const QStyleOption &option);
void drawChevron(QPainter &painter, const QRect &place, Qt::ArrowType direction, const QColor &colour);

// What a push button, a tool button or a combo box shows, from left to right.
struct ButtonFace
{
    QIcon icon;
    QString caption;
    QString text;
    bool hasChevron = false;
    QString role;
    int textFlags = 0;

    QSize size(const QFontMetrics &metrics) const;
};

ButtonFace faceOf(const QStyleOption &option, const QWidget *widget);
void drawButton(QPainter &painter, const QStyleOption &option, const QWidget *widget);
void drawField(QPainter &painter, const QStyleOption &option);
void drawTick(QPainter &painter, const QStyleOption &option, bool isRound);

// A table has a header, and lines between its rows.
bool isTable(const QWidget *view);
void drawCellBackground(QPainter &painter, const QStyleOptionViewItem &option, const QWidget *view);
void drawHeaderSection(QPainter &painter, const QStyleOptionHeader &option);
void drawTab(QPainter &painter, const QStyleOptionTab &option, int textFlags);
void drawMenuItem(QPainter &painter, const QStyleOptionMenuItem &option, int textFlags);
void drawProgress(QPainter &painter, const QStyleOptionProgressBar &option);
void drawNotice(QPainter &painter, const QWidget &label);

// Text in a cell keeps this far from the cell's sides. A table's first column lines up with a card's title.
inline constexpr int cellPadding = 6;
inline constexpr int firstColumnIndent = space::large - cellPadding;

} // namespace dwb
