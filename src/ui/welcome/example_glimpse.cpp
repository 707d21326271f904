#include "ui/welcome/example_glimpse.h"

#include "reading/question_places.h"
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

// As HTML, with the mark that the reader gives to questions.
QString withQuestionsMarked(const QString &message)
{
    const QString mark = withArgs("<span style='color: %1; background: %2'>",
                                  toneColour(Tone::Question).name(), toneBackground(Tone::Question).name());
    QString html;
    qsizetype written = 0;
    for (const TextRange &question : questionPlacesIn(message)) {
        html += message.mid(written, question.start - written).toHtmlEscaped();
        html += mark + message.mid(question.start, question.length).toHtmlEscaped() + "</span>";
        written = question.start + question.length;
    }
    return html + message.mid(written).toHtmlEscaped();
}

} // namespace

ExampleGlimpse::ExampleGlimpse(QWidget *parent) : QWidget(parent)
{
    auto *column = new QVBoxLayout(this);
    while (m_bubbles.size() < exampleOpening().messages.size()) {
        const bool isUser = isUsersTurn(m_bubbles.size());
        QWidget *bubble = m_bubbles.emplaceBack(new QWidget);
        bubble->setProperty("role", "compact");
        auto *lines = new QVBoxLayout(bubble);
        lines->setSpacing(2);
        addLabel(lines, "speaker", TextStyle::Small, Tone::Quiet)->setText(isUser ? tr("User") : tr("Agent"));
        addLabel(lines, "message", TextStyle::Body)->setWordWrap(true);

        auto *row = new QHBoxLayout;
        row->addWidget(bubble);
        row->insertSpacing(isUser ? 0 : 1, space::page + space::medium);
        column->addLayout(row);
    }
    showMessages();
}

void ExampleGlimpse::showMessages()
{
    const QStringList messages = exampleOpening().messages;
    for (qsizetype index = 0; index < messages.size(); ++index) {
        auto *text = m_bubbles[index]->findChild<QLabel *>("message");
        text->setTextFormat(Qt::RichText);
        text->setText(isUsersTurn(index) ? messages[index].toHtmlEscaped()
                                         : withQuestionsMarked(messages[index]));
    }
}

void ExampleGlimpse::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showMessages();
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
