#include "ui/kit/more_button.h"

#include "ui/kit/icons.h"

namespace dwb {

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
}

} // namespace dwb
