#include "figures/chart_plot.h"

#include "figures/symbols.h"
#include "figures/ticks.h"

#include <qcustomplot.h>

namespace dwb {
namespace {

// Leaves its elements where they are put.
class FixedLayout : public QCPLayoutInset
{
public:
    void updateLayout() override {}
};

class Painting : public QCPLayerable
{
public:
    Painting(QCustomPlot *plot, const QString &layer, std::function<void(QPainter &)> paint, QRect clip)
        : QCPLayerable(plot, layer), m_paint(std::move(paint)), m_clip(clip)
    {
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter *painter) const override { painter->setAntialiasing(true); }
    QRect clipRect() const override { return m_clip.isNull() ? QCPLayerable::clipRect() : m_clip; }
    void draw(QCPPainter *painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter &)> m_paint;
    QRect m_clip;
};

void style(QCPAxis &axis, const Theme &theme)
{
    const QPen pen(theme.isForScreen ? theme.blend(0.25) : theme.ink, theme.hairline(), Qt::SolidLine,
                   Qt::FlatCap);
    const bool isBare = theme.isForScreen && axis.orientation() == Qt::Vertical;
    axis.setBasePen(isBare ? Qt::NoPen : pen);
    axis.setTickPen(isBare ? Qt::NoPen : pen);
    axis.setSubTicks(false);
    axis.setTickLength(0, qRound(0.27 * theme.em()));
    axis.setTickLabelPadding(qRound(0.2 * theme.em()));
    axis.setTickLabelFont(theme.font);
    axis.setTickLabelColor(theme.isForScreen ? theme.muted() : theme.ink);
    axis.grid()->setPen(QPen(theme.faint(), theme.hairline(), Qt::SolidLine, Qt::FlatCap));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

QCPRange rangeOf(const Axis &axis, Interval margins, double length, Interval zoom)
{
    if (axis.scale == Scale::Categories)
        return {-0.5, static_cast<double>(axis.categories.size()) - 0.5};
    const double inner = std::max(1.0, length - margins.first - margins.second);
    const auto valueAt = [&](double share) {
        const double along = (share * length - margins.first) / inner;
        return axis.isLogarithmic ? axis.low * std::pow(axis.high / axis.low, along)
                                  : std::lerp(axis.low, axis.high, along);
    };
    return {valueAt(zoom.first), valueAt(zoom.second)};
}

void showRange(QCPAxis &drawn, Axis axis, const QCPRange &range, double length, const Theme &theme)
{
    const bool isLogarithmic = axis.isLogarithmic;
    drawn.setScaleType(isLogarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    drawn.setRange(range);
    axis.low = isLogarithmic ? range.lower : std::max(axis.low, range.lower);
    axis.high = isLogarithmic ? range.upper : std::min(axis.high, range.upper);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick &tick : ticksOf(axis, length, drawn.orientation(), theme)) {
        // QCustomPlot drops a tick that rounding has put just outside.
        ticker->addTick(std::clamp(tick.value, range.lower, range.upper), tick.label);
    }
    drawn.setTicker(ticker);
}

} // namespace

ChartPlot::ChartPlot(QWidget *parent) : m_plot(std::make_unique<QCustomPlot>(parent))
{
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setPlottingHint(QCP::phCacheLabels, false);
    for (const char *layer : {"boxes", "lines", "intervals"})
        m_plot->addLayer(layer, m_plot->layer("main"), QCustomPlot::limBelow);
    m_plot->plotLayout()->clear();
}

ChartPlot::~ChartPlot() = default;

QWidget *ChartPlot::widget() const
{
    return m_plot.get();
}

void ChartPlot::set(const Chart &chart, const Room &room, const Theme &theme)
{
    m_paintings.clear();
    m_rects.clear();
    m_ring.reset();
    m_plot->clearPlottables();
    m_plot->plotLayout()->clear();
    m_chart = chart;
    m_theme = theme;
    m_layout = layOut(chart, room, theme);
    m_plot->setBackground(theme.paper);
    auto *layout = new FixedLayout;
    m_plot->plotLayout()->addElement(0, 0, layout);
    for (qsizetype index = 0; index < chart.panels.size(); ++index) {
        layout->addElement(m_rects.emplaceBack(new QCPAxisRect(m_plot.get())), QRectF());
        addPanel(index);
    }
    addPainting("grid", [this](QPainter &painter) {
        painter.setPen(QPen(m_theme.blend(0.25), m_theme.hairline(), Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(m_layout.rules);
    });
    addPainting("legend", [this](QPainter &painter) { drawWords(painter); });
    setZoom(m_zoom);
}

void ChartPlot::addPainting(const char *layer, const std::function<void(QPainter &)> &paint, QRect clip)
{
    m_paintings.push_back(std::make_unique<Painting>(m_plot.get(), layer, paint, clip));
}

void ChartPlot::addPanel(qsizetype index)
{
    const Panel &panel = m_chart.panels[index];
    QCPAxisRect &rect = *m_rects[index];
    rect.setAutoMargins(QCP::msNone);
    rect.setMargins({});
    rect.setOuterRect(m_layout.panels[index].area.toRect());
    for (QCPAxis *axis : rect.axes()) {
        style(*axis, m_theme);
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
    }
    QCPAxis &x = *rect.axis(QCPAxis::atBottom);
    QCPAxis &y = *rect.axis(QCPAxis::atLeft);
    // In print, a grid would run through the names in a scatter.
    const bool hasGrid = m_theme.isForScreen || m_layout.panels[index].tags.isEmpty();
    x.grid()->setVisible(hasGrid && !hasForm(m_chart, Form::Box) && (m_theme.isForScreen || panel.hasRows()));
    y.grid()->setVisible(hasGrid && !panel.hasRows() && !panel.right);
    x.setTickLabels(m_layout.panels[index].labelsX);
    y.setTickLabels(m_layout.panels[index].labelsY);
    y.setVisible(!panel.hasRows());
    y.setRangeReversed(panel.hasRows());
    if (panel.hasRows() || panel.y.low < 0)
        (panel.hasRows() ? x : y)
            .grid()
            ->setZeroLinePen(QPen(m_theme.muted(), m_theme.hairline(), Qt::SolidLine, Qt::FlatCap));
    rect.axis(QCPAxis::atTop)->setVisible(m_layout.panels[index].repeatsX);
    rect.axis(QCPAxis::atTop)->setTickLength(0, 0);
    rect.axis(QCPAxis::atRight)->setVisible(panel.right.has_value());

    addPainting(
        "boxes", [this, index](QPainter &painter) { drawBoxes(painter, index); },
        rect.rect().adjusted(0, 0, 0, 1));
    addPainting("main", [this, index](QPainter &painter) { drawMarkLabels(painter, index); }, rect.rect());
    addPainting("main", [this, index](QPainter &painter) { drawTags(painter, index); }, rect.rect());
    for (const bool arePale : {true, false}) {
        for (qsizetype series = 0; series < m_chart.series.size(); ++series)
            addSeries(index, series, arePale);
    }
    for (const Line &line : panel.lines) {
        Series series = m_chart.series[line.series];
        // In a scatter, a line only holds the marks of one colour together.
        series.style.isPale = panel.isScatter() && series.form == Form::Point;
        auto *curve = new QCPCurve(&x, &y);
        curve->setLayer(series.form == Form::Line ? "grid" : "lines");
        curve->setPen(lineOf(series, m_theme));
        for (const QPointF &point : line.points)
            curve->addData(point.x(), heightOf(index, point.y()));
    }
}

void ChartPlot::addSeries(qsizetype index, qsizetype series, bool arePale)
{
    const Panel &panel = m_chart.panels[index];
    const Form form = m_chart.series[series].form;
    if (form == Form::Box)
        return;
    QList<Mark> marks = panel.marks;
    marks.removeIf([&](const Mark &mark) { return mark.series != series || mark.isPale != arePale; });
    if (marks.isEmpty())
        return;
    const Style look = arePale ? m_chart.series[series].style.paled() : m_chart.series[series].style;
    QCPAxis *x = m_rects[index]->axis(QCPAxis::atBottom);
    QCPAxis *y = m_rects[index]->axis(QCPAxis::atLeft);
    auto *points = new QCPCurve(x, y);
    points->setLineStyle(QCPCurve::lsNone);
    if (form == Form::Point)
        points->setScatterStyle({shapeOf(look, m_theme), outlineOf(look, m_theme), fillOf(look, m_theme)});
    for (const Mark &mark : std::as_const(marks))
        points->addData(mark.x.value, heightOf(index, mark.y.value));

    // Among lines, or in a scatter, intervals cross other things, which must stand out from them.
    const bool isBusy = panel.isScatter() || (!panel.hasRows() && !panel.lines.isEmpty());
    const QPen pen = intervalPenOf(isBusy ? look.paled() : look, form, m_theme);
    for (const auto &[side, type] :
         {std::pair(&Mark::x, QCPErrorBars::etKeyError), {&Mark::y, QCPErrorBars::etValueError}}) {
        const bool isWidthOfBar = form == Form::Bar && (side == &Mark::y) == panel.hasRows();
        if (isWidthOfBar)
            continue;
        auto *intervals = new QCPErrorBars(x, y);
        intervals->setLayer("intervals");
        intervals->setDataPlottable(points);
        intervals->setErrorType(type);
        intervals->setAntialiased(true);
        intervals->setSymbolGap(0);
        intervals->setWhiskerWidth(0);
        intervals->setPen(pen);
        for (const Mark &mark : std::as_const(marks)) {
            const auto &[value, low, high] = mark.*side;
            if (high > low)
                intervals->addData(value - low, high - value);
            else
                intervals->addData(qQNaN());
        }
    }
}

void ChartPlot::setZoom(const Zoom &zoom)
{
    m_zoom = zoom;
    for (qsizetype index = 0; index < m_rects.size(); ++index) {
        const Panel &panel = m_chart.panels[index];
        const PanelPlace &place = m_layout.panels[index];
        const QCPAxisRect &rect = *m_rects[index];
        const auto [width, height] = place.area.size();
        for (const QCPAxis::AxisType side : {QCPAxis::atBottom, QCPAxis::atTop})
            showRange(*rect.axis(side), place.x, rangeOf(place.x, place.xMargins, width, zoom.x), width,
                      m_theme);
        const QCPRange heights =
            panel.hasRows() ? QCPRange(0, height) : rangeOf(place.y, place.yMargins, height, zoom.y);
        showRange(*rect.axis(QCPAxis::atLeft), place.y, heights, height, m_theme);
        if (panel.right)
            showRange(*rect.axis(QCPAxis::atRight), *panel.right,
                      rangeOf(*panel.right, place.yMargins, height, zoom.y), height, m_theme);
    }
    m_barLabels = barLabelsThatFit();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ChartPlot::setRing(std::optional<MarkPlace> mark)
{
    if (mark != m_ring) {
        m_ring = mark;
        m_plot->replot(QCustomPlot::rpQueuedReplot);
    }
}

double ChartPlot::heightOf(qsizetype panel, double y) const
{
    return m_layout.panels[panel].heightOf(y);
}

QPointF ChartPlot::pixelOf(qsizetype panel, double x, double y) const
{
    return {m_rects[panel]->axis(QCPAxis::atBottom)->coordToPixel(x),
            m_rects[panel]->axis(QCPAxis::atLeft)->coordToPixel(heightOf(panel, y))};
}

QRectF ChartPlot::boxOf(qsizetype panel, const Mark &mark) const
{
    QPointF from(mark.x.low, mark.y.low);
    QPointF to(mark.x.high, mark.y.high);
    if (m_chart.series[mark.series].form == Form::Bar) {
        // Where the axis does not reach zero, a bar starts at its end.
        const PanelPlace &place = m_layout.panels[panel];
        const bool liesDown = m_chart.panels[panel].hasRows();
        const Axis &axis = liesDown ? place.x : place.y;
        (liesDown ? from.rx() : from.ry()) = std::clamp(0.0, axis.low, axis.high);
        (liesDown ? to.rx() : to.ry()) = (liesDown ? mark.x : mark.y).value;
    }
    return QRectF(pixelOf(panel, from.x(), from.y()), pixelOf(panel, to.x(), to.y())).normalized();
}

void ChartPlot::drawBoxes(QPainter &painter, qsizetype index) const
{
    const QList<Mark> &marks = m_chart.panels[index].marks;
    const QRectF inView = QRectF(m_rects[index]->rect()).adjusted(0, -1, 0, 0);
    for (qsizetype first = 0, last = 0; first < marks.size(); first = ++last) {
        Series series = m_chart.series[marks[first].series];
        if (marks[first].isPale)
            series.style = series.style.paled();
        if (series.form != Form::Box && series.form != Form::Bar)
            continue;
        // Neighbours that are drawn as one show no seam.
        while (series.form == Form::Box && last + 1 < marks.size()
               && marks[last + 1].series == marks[first].series && marks[last + 1].y == marks[first].y
               && marks[last + 1].x.low == marks[last].x.high)
            ++last;
        drawBox(painter, boxOf(index, marks[first]).united(boxOf(index, marks[last])) & inView, series,
                m_theme);
    }
}

QRectF ChartPlot::areaOf(MarkPlace place) const
{
    const Mark &mark = m_chart.panels[place.panel].marks[place.mark];
    const QRectF panel = m_layout.panels[place.panel].area;
    const Form form = m_chart.series[mark.series].form;
    QRectF area = boxOf(place.panel, mark);
    if (form == Form::Bar && m_chart.panels[place.panel].hasRows())
        area = {panel.left(), area.top(), panel.width(), area.height()};
    else if (form == Form::Bar)
        area = {area.left(), panel.top(), area.width(), panel.height()};
    if (const QPointF reach = QPointF(0.6, 0.6) * m_theme.em(); form == Form::Point) {
        const QPointF centre = pixelOf(place.panel, mark.x.value, mark.y.value);
        area = {centre - reach, centre + reach};
    }
    return area & panel;
}

std::optional<MarkPlace> ChartPlot::markAt(QPointF position) const
{
    std::optional<MarkPlace> nearest;
    double least = qInf();
    for (qsizetype panel = 0; panel < m_chart.panels.size(); ++panel) {
        for (qsizetype mark = 0; mark < m_chart.panels[panel].marks.size(); ++mark) {
            const QRectF area = areaOf({panel, mark});
            if (const double distance = QLineF(area.center(), position).length();
                area.contains(position) && distance < least) {
                least = distance;
                nearest = {panel, mark};
            }
        }
    }
    return nearest;
}

bool ChartPlot::print(QPaintDevice &device, const QList<std::pair<ChartPlot *, QRect>> &plots, double scale,
                      const std::function<void(QPainter &)> &paintOver)
{
    QCPPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    painter.scale(scale, scale);
    for (const auto &[plot, area] : plots) {
        painter.translate(area.topLeft());
        plot->m_plot->setAntialiasedElements(QCP::aeAll);
        plot->m_plot->toPainter(&painter, area.width(), area.height());
        painter.translate(-area.topLeft());
    }
    paintOver(painter);
    return painter.end();
}

} // namespace dwb
