#include "ui/welcome/example_glimpse.h"

#include "ui/kit/style_parts.h"
#include "ui/kit/widgets.h"
#include "upkeep/example.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace dwb {
namespace {

bool isUsersTurn(qsizetype index)
{
    return index % 2 == 0;
}

} // namespace

ExampleGlimpse::ExampleGlimpse(QWidget *parent) : QWidget(parent)
{
    auto *column = new QVBoxLayout(this);
    for (const QString &message : exampleOpening().messages) {
        const bool isUser = isUsersTurn(m_bubbles.size());
        QWidget *bubble = m_bubbles.emplaceBack(new QWidget);
        bubble->setProperty("role", "compact");
        auto *lines = new QVBoxLayout(bubble);
        lines->setSpacing(2);
        addLabel(lines, "speaker", TextStyle::Small, Tone::Quiet)->setText(isUser ? tr("User") : tr("Agent"));
        QLabel *text = addLabel(lines, "message", TextStyle::Body);
        text->setText(message);
        text->setWordWrap(true);

        auto *row = new QHBoxLayout;
        row->addWidget(bubble);
        row->insertSpacing(isUser ? 0 : 1, space::page + space::medium);
        column->addLayout(row);
    }
}

void ExampleGlimpse::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    for (qsizetype index = 0; index < m_bubbles.size(); ++index) {
        const QRect place = m_bubbles[index]->geometry();
        if (isUsersTurn(index))
            drawRounded(painter, place, corner::card, toneBackground(Tone::Active));
        else
            drawRounded(painter, place, corner::card, Qt::transparent, surfaceColour(Surface::Line));
    }
}

} // namespace dwb
