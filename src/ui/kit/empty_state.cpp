#include "ui/kit/empty_state.h"

#include "ui/kit/icons.h"
#include "ui/kit/style_parts.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace dwb {

EmptyState::EmptyState(QWidget *parent) : QWidget(parent), m_iconRoom(new QWidget), m_buttons(new QHBoxLayout)
{
    auto *column = new QWidget;
    column->setMaximumWidth(scaled(520));
    auto *lines = new QVBoxLayout(column);
    lines->addStretch(2);
    m_iconRoom->setFixedHeight(3 * iconSide() + space::small);
    lines->addWidget(m_iconRoom);
    m_title = addLabel(lines, "title", TextStyle::Heading);
    m_text = addLabel(lines, "text", TextStyle::Body, Tone::Quiet);
    for (QLabel *label : {m_title, m_text}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
    }
    lines->addSpacing(space::small);
    lines->addLayout(m_buttons);
    m_buttons->setAlignment(Qt::AlignHCenter);
    lines->addStretch(3);

    auto *row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addWidget(column, 10);
    row->addStretch(1);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void EmptyState::setIconName(const QString &name)
{
    m_iconName = name;
    update();
}

QString EmptyState::title() const
{
    return m_title->text();
}

void EmptyState::setTitle(const QString &title)
{
    setTextOrHide(m_title, title);
}

QString EmptyState::text() const
{
    return m_text->text();
}

void EmptyState::setText(const QString &text)
{
    setTextOrHide(m_text, text);
}

QPushButton *EmptyState::addButton(const QString &text, const char *name)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    m_buttons->addWidget(button);
    return button;
}

void EmptyState::removeButtons()
{
    // One of them may be in the middle of its own click.
    for (QPushButton *button : findChildren<QPushButton *>()) {
        button->setParent(nullptr);
        button->deleteLater();
    }
}

void EmptyState::paintEvent(QPaintEvent * /*event*/)
{
    if (m_iconName.isEmpty())
        return;
    const int side = 3 * iconSide();
    const QRect disc((width() - side) / 2, m_iconRoom->mapTo(this, QPoint()).y(), side, side);
    QPainter painter(this);
    drawRounded(painter, disc, side / 2, toneBackground(Tone::Active));
    const int inset = side / 4;
    iconOf(m_iconName, Tone::Active).paint(&painter, disc.adjusted(inset, inset, -inset, -inset));
}

} // namespace dwb
