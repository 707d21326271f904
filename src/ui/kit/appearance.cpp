#include "ui/kit/appearance.h"

#include "base/application.h"
#include "ui/kit/style.h"
#include "ui/kit/tokens.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QToolTip>
#include <QWidget>

namespace dwb {
namespace {

void installKit()
{
    for (const QFileInfo &font : QDir(":/fonts").entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
    QApplication::setStyle(new KitStyle);
    QApplication::setFont(fontOf(TextStyle::Body));
    QToolTip::setFont(fontOf(TextStyle::Small));
}

} // namespace

bool useAppearance(const QString &name)
{
    if (!name.isEmpty() && name != "light" && name != "dark")
        return false;
    // Only the first call sees the system's own palette.
    static const bool isSystemDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    useDarkTokens(name.isEmpty() ? isSystemDark : name == "dark");
    if (dynamic_cast<KitStyle *>(QApplication::style()) == nullptr)
        installKit();

    const QPalette palette = QApplication::style()->standardPalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    for (QWidget *widget : QApplication::allWidgets()) {
        applyProperties(widget);
        widget->update();
    }
    return true;
}

QString chosenAppearance()
{
    return userSettings().value("appearance").toString();
}

void chooseAppearance(const QString &name)
{
    userSettings().setValue("appearance", name);
    useAppearance(name);
}

} // namespace dwb
