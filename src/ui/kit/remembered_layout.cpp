#include "ui/kit/remembered_layout.h"

#include "base/application.h"

#include <QSplitter>

namespace dwb {
namespace {

constexpr auto geometryKey = "windowGeometry";

// Two pages may hold the same form.
QString settingsKeyOf(const QSplitter &splitter)
{
    QStringList names;
    for (const QWidget *widget = &splitter; !widget->isWindow(); widget = widget->parentWidget())
        names.prepend(widget->objectName());
    return "splitters/" + names.join('.');
}

} // namespace

void restoreLayout(QWidget &window)
{
    const QSettings settings = userSettings();
    window.restoreGeometry(settings.value(geometryKey).toByteArray());
    for (QSplitter *splitter : window.findChildren<QSplitter *>()) {
        const QString key = settingsKeyOf(*splitter);
        QList<int> sizes;
        for (const QVariant &size : settings.value(key).toList())
            sizes << size.toInt();
        // A pane that was hidden then has no size, and must not stay out of sight.
        if (sizes.size() == splitter->count() && !sizes.contains(0))
            splitter->setSizes(sizes);
        QObject::connect(splitter, &QSplitter::splitterMoved, splitter, [splitter, key] {
            const QList<int> moved = splitter->sizes();
            userSettings().setValue(key, QVariantList(moved.begin(), moved.end()));
        });
    }
}

void rememberGeometry(const QWidget &window)
{
    userSettings().setValue(geometryKey, window.saveGeometry());
}

} // namespace dwb
