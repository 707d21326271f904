#include "ui/kit/appearance.h"

#include "base/application.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleFactory>
#include <QStyleOption>
#include <QSvgRenderer>

namespace dwb {
namespace {

// Fusion outlines a check box in a shade of the window's colour, which is lost on a dark list.
class DarkFusion : public QProxyStyle
{
public:
    DarkFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        if (element != PE_IndicatorCheckBox || button == nullptr) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, button->palette.placeholderText().color());
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

} // namespace

bool useAppearance(const QString &name)
{
    if (name != "light" && name != "dark")
        return false;
    const bool dark = name == "dark";
    QPalette palette(QColor(dark ? 0x44474d : 0xefefef), QColor(dark ? 0x36393e : 0xefefef));
    const QColor text(dark ? 0xe6e7e9 : 0x000000);
    const QColor faint(dark ? 0x8a8d93 : 0x8f8f8f);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, QColor(dark ? 0x1d1f22 : 0xffffff));
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x2a6496 : 0x308cc6));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setStyle(dark ? new DarkFusion : QStyleFactory::create("Fusion"));
    QApplication::setPalette(palette);
    return true;
}

QString chosenAppearance()
{
    return userSettings().value("appearance").toString();
}

void chooseAppearance(const QString &name)
{
    userSettings().setValue("appearance", name);
}

// QIcon reads SVG only through a plugin, which Debian 13 packages apart.
QIcon applicationIcon()
{
    QSvgRenderer drawing(QString(":/icons/dialogue-workbench.svg"));
    QIcon icon;
    for (const int size : {16, 32, 64, 128}) {
        QPixmap picture(size, size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

} // namespace dwb
