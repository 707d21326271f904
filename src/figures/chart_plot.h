#pragma once

#include "figures/chart_layout.h"

#include <memory>

class QCPAxisRect;
class QCPLayerable;
class QCustomPlot;
class QPainter;
class QWidget;

namespace dwb {

struct MarkPlace
{
    qsizetype panel = 0;
    qsizetype mark = 0;

    bool operator==(const MarkPlace &) const = default;
};

// The part of each axis that is in view, in shares of its length. Categories are always all in view.
struct Zoom
{
    Interval x{0, 1};
    Interval y{0, 1};

    bool operator==(const Zoom &) const = default;
};

// A chart as QCustomPlot draws it, for the window and for files alike.
class ChartPlot
{
public:
    explicit ChartPlot(QWidget *parent = nullptr);
    ~ChartPlot();
    Q_DISABLE_COPY_MOVE(ChartPlot)

    void set(const Chart &chart, const Room &room, const Theme &theme);
    void setZoom(const Zoom &zoom);
    void setRing(std::optional<MarkPlace> mark);
    const ChartLayout &layout() const { return m_layout; }

    QWidget *widget() const;
    // The areas are in the units of the layout, and the scale makes them the pixels of the device.
    static bool print(QPaintDevice &device, const QList<std::pair<ChartPlot *, QRect>> &plots, double scale,
                      const std::function<void(QPainter &)> &paintOver);

    // Around a point, or all of a box. For a bar, its whole column or row, so that a bar of no length can be
    // pointed at.
    QRectF areaOf(MarkPlace place) const;
    std::optional<MarkPlace> markAt(QPointF position) const;

private:
    enum class BarLabels { None, Above, Beside };

    BarLabels barLabelsThatFit() const;
    void addPanel(qsizetype index);
    void addSeries(qsizetype index, qsizetype series, bool arePale);
    void drawBoxes(QPainter &painter, qsizetype index) const;
    void drawMarkLabels(QPainter &painter, qsizetype index) const;
    void drawTags(QPainter &painter, qsizetype index) const;
    void drawWords(QPainter &painter) const;
    void addPainting(const char *layer, const std::function<void(QPainter &)> &paint, QRect clip = {});
    double heightOf(qsizetype panel, double y) const;
    QPointF pixelOf(qsizetype panel, double x, double y) const;
    QRectF boxOf(qsizetype panel, const Mark &mark) const;

    std::unique_ptr<QCustomPlot> m_plot;
    QList<QCPAxisRect *> m_rects;
    std::vector<std::unique_ptr<QCPLayerable>> m_paintings;
    Chart m_chart;
    Theme m_theme;
    ChartLayout m_layout;
    Zoom m_zoom;
    BarLabels m_barLabels = BarLabels::None; // At this zoom.
    std::optional<MarkPlace> m_ring;
};

} // namespace dwb
