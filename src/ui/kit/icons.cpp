#include "ui/kit/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace dwb {
namespace {

// QIcon reads SVG only through a plugin, which Debian 13 packages apart.
QPixmap drawnFrom(const QString &resource, const QSize &size)
{
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(resource).render(&painter);
    return picture;
}

class TintedIcon : public QIconEngine
{
public:
    TintedIcon(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_tone); }
    QString iconName() override { return m_name; }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = mode == QIcon::Disabled ? disabledColour() : toneColour(m_tone);
        const int side = std::min(size.width(), size.height());
        const QString key = QStringList{"icon", m_name, colour.name(), QString::number(side)}.join(' ');
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            picture = tinted(drawnFrom(":/bootstrap-icons/" + m_name + ".svg", {side, side}), colour);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

    void paint(QPainter *painter, const QRect &place, QIcon::Mode mode, QIcon::State state) override
    {
        const double density = painter->device()->devicePixelRatio();
        const int side = std::min(place.width(), place.height());
        QRect square(0, 0, side, side);
        square.moveCenter(place.center());
        painter->drawPixmap(square, pixmap(square.size() * density, mode, state));
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

QIcon iconOf(const QString &name, Tone tone)
{
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name, tone));
}

QIcon applicationIcon()
{
    QIcon icon;
    for (const int side : {16, 32, 64, 128})
        icon.addPixmap(drawnFrom(":/icons/dialogue-workbench.svg", {side, side}));
    return icon;
}

QPixmap tinted(QPixmap picture, const QColor &colour)
{
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), colour);
    painter.end();
    return picture;
}

int iconSide()
{
    return scaled(16);
}

} // namespace dwb
