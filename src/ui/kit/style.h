#pragma once

#include <QProxyStyle>

namespace dwb {

// Draws every standard widget from the tokens, and gives layouts their margins and spacing. A form says what
// a widget is for in these dynamic properties, each a string:
//
//   role       On a push or tool button: "primary", "flat" (no outline), "link" or "danger". The accepting
//              button of a dialog is primary by itself.
//              On a container: "page" (margins of 24, spacing of 16), "sections" (spacing of 16), "padded"
//              (margins of 16), "inset" (the same below a padded one), "compact" (margins of 12), "sidebar"
//              or "tight" (neither). Any other has no margins and a spacing of 8.
//              A "scrollingPage" keeps a scroll bar in its margin, below a header that is "aboveScrolling".
//   caption    On a combo box or push button: a muted word before its value, as in "Across Difficulty".
//   iconName   On a button, or at the start of a line edit: the name of an icon.
//   textStyle  On any widget: one of TextStyle.
//   tone       On a label: one of Tone.
//
// Lists, tables, text views and scroll areas have no frame inside a Card if their form says NoFrame.
class KitStyle : public QProxyStyle
{
public:
    KitStyle();

    using QProxyStyle::polish;
    void polish(QApplication *application) override;
    void polish(QWidget *widget) override;
    QPalette standardPalette() const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override;

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption *option,
                         const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool m_showsMnemonics = false; // While Alt is held.
};

// Gives a widget the font, colour and icon that its properties ask for.
void applyProperties(QWidget *widget);

} // namespace dwb
