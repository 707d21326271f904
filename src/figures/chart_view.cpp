#include "figures/chart_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace dwb {
namespace {

constexpr int padding = 14;
constexpr double zoomStep = 1.3;

Interval windowAt(double start, double length)
{
    constexpr double shortest = 0.01;
    length = std::clamp(length, shortest, 1.0);
    start = std::clamp(start, 0.0, 1 - length);
    return length > 0.999 ? Interval(0, 1) : Interval(start, start + length);
}

Interval zoomed(Interval window, double factor, double around)
{
    const double length = window.second - window.first;
    const double shorter = windowAt(0, length / factor).second;
    return windowAt(window.first + around * (length - shorter), shorter);
}

Interval moved(Interval window, double shares)
{
    const double length = window.second - window.first;
    return windowAt(window.first + shares * length, length);
}

} // namespace

ChartView::ChartView(QWidget *parent) : QFrame(parent), m_plot(this)
{
    m_plot.widget()->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot.widget()->setFocusPolicy(Qt::NoFocus);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumWidth(320);
}

void ChartView::setChart(const Chart &chart)
{
    if (chart == m_chart)
        return;
    m_chart = chart;
    m_current.reset();
    updateGeometry();
    redraw();
}

Theme ChartView::theme() const
{
    Theme theme{font(), palette().color(QPalette::Text), palette().color(QPalette::Base), locale(), true};
    theme.font.setPixelSize(fontInfo().pixelSize());
    return theme;
}

int ChartView::heightForWidth(int width) const
{
    const int border = 2 * (padding + frameWidth());
    return qCeil(layOut(m_chart, {static_cast<double>(std::max(width, minimumWidth()) - border), 1}, theme())
                     .height)
           + border;
}

void ChartView::redraw()
{
    const QRect area = contentsRect().adjusted(padding, padding, -padding, -padding);
    m_plot.widget()->setGeometry(area);
    // The foot of a tall chart is out of sight at first.
    const LegendPlace legend = area.height() > 40 * theme().em() ? LegendPlace::Top : LegendPlace::Bottom;
    m_plot.set(m_chart, {static_cast<double>(area.width()), static_cast<double>(area.height()), legend},
               theme());
}

void ChartView::setZoom(const Zoom &zoom)
{
    m_plot.setZoom(m_zoom = zoom);
    emit zoomChanged(zoom != Zoom());
}

void ChartView::zoomBy(double factor, QPointF around)
{
    setZoom({zoomed(m_zoom.x, factor, around.x()), zoomed(m_zoom.y, factor, around.y())});
}

void ChartView::resetZoom()
{
    setZoom({});
}

QPoint ChartView::centreOf(MarkPlace place) const
{
    return m_plot.areaOf(place).center().toPoint() + m_plot.widget()->pos();
}

QPointF ChartView::inPlot(QPointF position) const
{
    return position - m_plot.widget()->pos();
}

QRectF ChartView::panelAt(QPointF position) const
{
    for (const PanelPlace &panel : m_plot.layout().panels) {
        if (panel.area.contains(position))
            return panel.area;
    }
    return m_plot.widget()->rect();
}

void ChartView::pointAt(std::optional<MarkPlace> place, std::optional<QPoint> pointer)
{
    m_plot.setRing(m_current = place);
    const Mark mark = place ? m_chart.panels[place->panel].marks[place->mark] : Mark();
    setCursor(mark.episodeIds.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setAccessibleDescription(mark.description);
    // Qt would take a name with angle brackets for markup.
    const QString tip = "<qt>" + mark.description.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
    if (place)
        QToolTip::showText(mapToGlobal(pointer.value_or(centreOf(*place))),
                           mark.description.contains('\n') ? "<nobr>" + tip + "</nobr>" : tip, this);
    else
        QToolTip::hideText();
}

void ChartView::step(qsizetype by)
{
    QList<MarkPlace> places;
    for (qsizetype panel = 0; panel < m_chart.panels.size(); ++panel) {
        for (qsizetype mark = 0; mark < m_chart.panels[panel].marks.size(); ++mark)
            places.append({panel, mark});
    }
    if (!places.isEmpty())
        pointAt(places[m_current ? (places.indexOf(*m_current) + by + places.size()) % places.size() : 0]);
}

void ChartView::choose()
{
    const Mark mark = m_current ? m_chart.panels[m_current->panel].marks[m_current->mark] : Mark();
    if (!mark.episodeIds.isEmpty())
        emit markChosen(mark);
}

bool ChartView::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange)
        redraw();
    else if (type == QEvent::Leave && !rect().contains(mapFromGlobal(QCursor::pos())))
        pointAt({});
    // Unanswered, it would hide the tip that is showing.
    return type == QEvent::ToolTip || QFrame::event(event);
}

void ChartView::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Down:
        return step(1);
    case Qt::Key_Left:
    case Qt::Key_Up:
        return step(-1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return choose();
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(zoomStep);
    case Qt::Key_Minus:
        return zoomBy(1 / zoomStep);
    case Qt::Key_0:
        return resetZoom();
    default:
        QFrame::keyPressEvent(event);
    }
}

void ChartView::mousePressEvent(QMouseEvent *event)
{
    m_pressedAt = inPlot(event->position());
    m_zoomWhenPressed = m_zoom;
}

void ChartView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF position = inPlot(event->position());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const QRectF panel = panelAt(m_pressedAt);
        const QPointF drag = position - m_pressedAt;
        setZoom({moved(m_zoomWhenPressed.x, -drag.x() / panel.width()),
                 moved(m_zoomWhenPressed.y, drag.y() / panel.height())});
    } else if (const std::optional<MarkPlace> place = m_plot.markAt(position); place != m_current) {
        pointAt(place, event->pos());
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent *event)
{
    const QPointF position = inPlot(event->position());
    if (event->button() != Qt::LeftButton
        || (position - m_pressedAt).manhattanLength() >= QApplication::startDragDistance())
        return;
    m_current = m_plot.markAt(position);
    choose();
}

void ChartView::wheelEvent(QWheelEvent *event)
{
    constexpr double notch = 120;
    if (!event->modifiers().testFlag(Qt::ControlModifier))
        return event->ignore();
    const QPointF position = inPlot(event->position());
    const QRectF panel = panelAt(position);
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / notch),
           {(position.x() - panel.left()) / panel.width(), (panel.bottom() - position.y()) / panel.height()});
}

} // namespace dwb
