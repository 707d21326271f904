#include "ui/experiment/choice_cards.h"

#include "ui/kit/tokens.h"

#include <QGridLayout>
#include <QPainter>
#include <QStyleOptionButton>

namespace dwb {
namespace {

constexpr int cardsInRow = 3;

int cardTextHeight(TextStyle style, const QString &text, int width)
{
    return QFontMetrics(fontOf(style)).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height();
}

int tickRoom(const QWidget *card)
{
    return card->style()->pixelMetric(QStyle::PM_IndicatorWidth) + space::small;
}

} // namespace

ChoiceCard::ChoiceCard(const QString &title, const QString &meaning, QWidget *parent)
    : QCheckBox(parent), m_title(title), m_meaning(meaning)
{
    setAccessibleName(title);
    setAccessibleDescription(meaning);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QSize ChoiceCard::sizeHint() const
{
    return {scaled(130), scaled(60)};
}

int ChoiceCard::heightForWidth(int width) const
{
    const int inner = width - 2 * space::medium;
    return cardTextHeight(TextStyle::Strong, m_title, inner - tickRoom(this)) + space::small
           + cardTextHeight(TextStyle::Small, m_meaning, inner) + 2 * space::medium;
}

void ChoiceCard::paintEvent(QPaintEvent * /*event*/)
{
    QStyleOptionButton option;
    initStyleOption(&option);
    const bool isPointedAt = option.state.testFlag(QStyle::State_MouseOver);
    const QColor outline = surfaceColour(isPointedAt ? Surface::Outline : Surface::Line);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isChecked() ? toneColour(Tone::Active) : outline);
    const bool showsFocus = hasFocus() && option.state.testFlag(QStyle::State_KeyboardFocusChange);
    painter.setBrush(showsFocus ? toneBackground(Tone::Active) : surfaceColour(Surface::Card));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), corner::card, corner::card);

    const QRect inner = rect().marginsRemoved(QMargins() + space::medium);
    const int side = style()->pixelMetric(QStyle::PM_IndicatorWidth);
    const int lineHeight = QFontMetrics(fontOf(TextStyle::Strong)).height();
    option.rect = QRect(inner.left(), inner.top() + (lineHeight - side) / 2, side, side);
    style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &option, &painter, this);

    QRect title;
    painter.setFont(fontOf(TextStyle::Strong));
    painter.setPen(toneColour(Tone::Plain));
    painter.drawText(inner.adjusted(tickRoom(this), 0, 0, 0), Qt::TextWordWrap, m_title, &title);
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(toneColour(Tone::Quiet));
    painter.drawText(inner.adjusted(0, title.height() + space::small, 0, 0), Qt::TextWordWrap, m_meaning);
}

ChoiceCards::ChoiceCards(QWidget *parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    m_grid->setSpacing(space::medium);
    for (int column = 0; column < cardsInRow; ++column)
        m_grid->setColumnStretch(column, 1);
}

void ChoiceCards::setChoices(const QList<Choice> &choices, const QStringList &ticked)
{
    qDeleteAll(m_cards);
    m_cards.clear();
    m_rare.clear();
    m_givenTicks = ticked;
    // New widgets go to the end of the tab order, and Qt moves them only behind one that takes the focus.
    setFocusPolicy(Qt::TabFocus);
    QWidget *before = this;
    for (const Choice &choice : choices) {
        auto *card = new ChoiceCard(choice.title, choice.meaning, this);
        card->setObjectName(choice.name);
        card->setChecked(ticked.contains(choice.name));
        connect(card, &QCheckBox::toggled, this, &ChoiceCards::edited);
        setTabOrder(before, card);
        before = card;
        m_cards << card;
        if (choice.isRare && !card->isChecked())
            m_rare << choice.name;
    }
    setFocusPolicy(Qt::NoFocus);
    arrange();
}

QStringList ChoiceCards::ticked() const
{
    QStringList names;
    for (const ChoiceCard *card : m_cards) {
        if (card->isChecked())
            names << card->objectName();
    }
    return std::ranges::is_permutation(names, m_givenTicks) ? m_givenTicks : names;
}

void ChoiceCards::showRare(bool isShown)
{
    m_showsRare = isShown;
    arrange();
}

void ChoiceCards::arrange()
{
    int place = 0;
    for (ChoiceCard *card : std::as_const(m_cards)) {
        const bool isShown = m_showsRare || card->isChecked() || !m_rare.contains(card->objectName());
        m_grid->removeWidget(card);
        card->setVisible(isShown);
        if (isShown) {
            m_grid->addWidget(card, place / cardsInRow, place % cardsInRow);
            ++place;
        }
    }
}

} // namespace dwb
