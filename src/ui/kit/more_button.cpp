#include "ui/kit/more_button.h"

#include "ui/kit/icons.h"

#include <QScrollArea>
#include <QTimer>

namespace dwb {
namespace {

void scrollToUnfolded(QWidget *settings)
{
    for (QWidget *outer = settings; outer != nullptr && settings->isVisible();
         outer = outer->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(outer))
            area->ensureWidgetVisible(settings, 0, 0);
    }
}

} // namespace

MoreButton::MoreButton(QWidget *parent) : QPushButton(parent)
{
    setProperty("role", "link");
    setCheckable(true);
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    const auto showState = [this] {
        setIcon(iconOf(isChecked() ? "chevron-down" : "chevron-right", Tone::Active));
    };
    connect(this, &QPushButton::toggled, this, showState);
    showState();
}

void MoreButton::unfolds(QWidget *settings)
{
    settings->setVisible(isChecked());
    connect(this, &QPushButton::toggled, settings, &QWidget::setVisible);
    // The layouts have made room for the settings only once the click has been handled.
    connect(this, &QPushButton::clicked, settings,
            [settings] { QTimer::singleShot(0, settings, [settings] { scrollToUnfolded(settings); }); });
}

} // namespace dwb
