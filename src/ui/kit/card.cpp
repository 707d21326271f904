#include "ui/kit/card.h"

#include "ui/kit/style_parts.h"

#include <QPainter>
#include <QPainterPath>

namespace dwb {
namespace {

class CardOutline : public QWidget
{
public:
    explicit CardOutline(QWidget *card) : QWidget(card) { setAttribute(Qt::WA_TransparentForMouseEvents); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainterPath corners;
        corners.addRect(rect());
        corners.addRoundedRect(rect(), corner::card, corner::card);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(corners, surfaceColour(isOnCard() ? Surface::Card : Surface::Page));
        drawRounded(painter, rect(), corner::card, Qt::transparent, surfaceColour(Surface::Line));
    }

    // Only the rim is its own, so that it is not painted again whenever something in the card is.
    void resizeEvent(QResizeEvent * /*event*/) override
    {
        constexpr int radius = corner::card;
        setMask(QRegion(rect()) - rect().adjusted(radius, 1, -radius, -1)
                - rect().adjusted(1, radius, -1, -radius));
    }

private:
    bool isOnCard() const
    {
        for (const QWidget *outer = parentWidget()->parentWidget(); outer != nullptr;
             outer = outer->parentWidget()) {
            if (qobject_cast<const Card *>(outer) != nullptr)
                return true;
            if (outer->isWindow())
                break;
        }
        return false;
    }
};

} // namespace

Card::Card(QWidget *parent) : QFrame(parent), m_outline(new CardOutline(this))
{
    setContentsMargins(1, 1, 1, 1);
}

void Card::setFlush(bool isFlush)
{
    m_isFlush = isFlush;
}

void Card::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), surfaceColour(Surface::Card));
}

void Card::resizeEvent(QResizeEvent * /*event*/)
{
    m_outline->setGeometry(rect());
    m_outline->raise();
}

} // namespace dwb
