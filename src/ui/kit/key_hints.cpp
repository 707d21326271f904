#include "ui/kit/key_hints.h"

#include "ui/kit/chip.h"
#include "ui/kit/flow_layout.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>

namespace dwb {

KeyHints::KeyHints(QWidget *parent) : QWidget(parent)
{
    new FlowLayout(this);
}

void KeyHints::display(const QList<Hint> &hints)
{
    if (hints == m_hints)
        return;
    m_hints = hints;
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    for (const Hint &hint : hints) {
        auto *group = new QWidget(this);
        auto *row = new QHBoxLayout(group);
        row->setSpacing(space::tiny);
        row->setContentsMargins(0, 0, space::small, 0);
        for (const QString &key : hint.keys) {
            auto *chip = new Chip(group);
            chip->display(key, Tone::Quiet);
            row->addWidget(chip);
        }
        addLabel(row, "hint", TextStyle::Small, Tone::Quiet)->setText(hint.text);
        layout()->addWidget(group);
        group->show();
    }
}

} // namespace dwb
