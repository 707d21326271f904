#include "ui/paper/page_preview.h"

#include "reports/paper/exporting.h"
#include "ui/kit/tokens.h"

#include <QAction>
#include <QPainter>
#include <QScreen>
#include <QScrollBar>
#include <QWheelEvent>

namespace dwb {
namespace {

constexpr std::array zoomSteps{0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 4.0};
constexpr double pointsPerInch = 72;
constexpr int deskMargin = space::large;

} // namespace

PagePreview::PagePreview(QWidget *parent) : QAbstractScrollArea(parent)
{
    setFrameShape(NoFrame);
    // Were it to come and go, the width that the page fits would change with it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    for (QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(space::page);
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &PagePreview::draw);
    QAction *larger = addAction(tr("Zoom in"), this, &PagePreview::zoomIn);
    larger->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    addAction(tr("Zoom out"), Qt::Key_Minus, this, &PagePreview::zoomOut);
    addAction(tr("Fit the page"), Qt::Key_0, this, &PagePreview::fit);
    addAction(tr("Show the true size"), Qt::Key_1, this, &PagePreview::showTrueSize);
}

void PagePreview::display(const Report &report, const Look &look)
{
    if (report == m_report && look == m_look)
        return;
    const bool isSameDrawing = drawingOf(report, look) == drawingOf(m_report, m_look);
    // The last picture stands in until the new one comes, unless it would be stretched.
    if (look.size != m_look.size)
        m_picture = {};
    m_report = report;
    m_look = look;
    m_table.reset();
    if (!report.table.rows.isEmpty()) {
        typeset();
        return;
    }
    if (isSameDrawing) {
        layOut(m_page.figure.height());
        return;
    }
    m_drawnDpi = 0;
    constexpr double usualHeight = 150;
    layOut(m_picture.isNull() ? usualHeight : m_page.figure.height());
    draw();
}

void PagePreview::clear()
{
    m_drawing.stop();
    m_report = {};
    m_picture = {};
    m_table.reset();
    viewport()->update();
}

void PagePreview::typeset()
{
    m_drawing.stop();
    m_picture = {};
    const Result<Exported> exported = exportAs("tex", m_report, m_look, Cancellation());
    const double width = findPrintSize(m_look.size).value_or(printSizes().first()).points;
    const QSizeF size = m_table.emplace(m_report.table, width).size();
    layOut(size.height());
    emit drawn(size, exported.value_or(Exported()).warnings);
}

double PagePreview::screenDpi() const
{
    // Some screens do not know their size, and say nonsense.
    return std::clamp(screen()->physicalDotsPerInch(), 40.0, 300.0);
}

double PagePreview::zoom() const
{
    if (m_zoom || m_page.size.isEmpty())
        return m_zoom.value_or(1);
    const double fitting = (viewport()->width() - 2.0 * deskMargin) / m_page.size.width();
    return std::clamp(fitting * pointsPerInch / screenDpi(), 0.1, zoomSteps.back());
}

// The figure can only be drawn at a whole number, so the page takes one too.
int PagePreview::pageDpi() const
{
    return qFloor(zoom() * screenDpi() * devicePixelRatioF());
}

int PagePreview::wantedDpi() const
{
    constexpr double mostPixels = 40e6;
    const double squarePoints = std::max(1.0, m_page.figure.width() * m_page.figure.height());
    const int affordable = qFloor(pointsPerInch * std::sqrt(mostPixels / squarePoints));
    return std::clamp(std::min(pageDpi(), affordable), 50, 1200);
}

double PagePreview::pixelsPerPoint() const
{
    return pageDpi() / devicePixelRatioF() / pointsPerInch;
}

QPointF PagePreview::pageCorner() const
{
    const double centred = (viewport()->width() - m_page.size.width() * pixelsPerPoint()) / 2;
    return {std::max<double>(deskMargin, centred) - horizontalScrollBar()->value(),
            1.0 * deskMargin - verticalScrollBar()->value()};
}

void PagePreview::zoomIn()
{
    const auto *larger = std::ranges::upper_bound(zoomSteps, zoom() * 1.01);
    setZoom(larger == zoomSteps.end() ? zoomSteps.back() : *larger);
}

void PagePreview::zoomOut()
{
    const auto *notSmaller = std::ranges::lower_bound(zoomSteps, zoom() * 0.99);
    setZoom(notSmaller == zoomSteps.begin() ? zoom() : *std::prev(notSmaller));
}

void PagePreview::fit()
{
    setZoom(std::nullopt);
}

void PagePreview::showTrueSize()
{
    setZoom(1);
}

// What is at `around` in the viewport stays there. The figure is at the top left, and so is the default.
void PagePreview::setZoom(std::optional<double> zoom, QPointF around)
{
    const QPointF onPage = (around - pageCorner()) / pixelsPerPoint();
    m_zoom = zoom;
    fitScrollBars();
    const QPoint drift = (pageCorner() + onPage * pixelsPerPoint() - around).toPoint();
    for (const auto &[bar, by] :
         {std::pair(horizontalScrollBar(), drift.x()), {verticalScrollBar(), drift.y()}}) {
        if (bar->value() > 0 || !around.isNull())
            bar->setValue(bar->value() + by);
    }
}

void PagePreview::layOut(double figureHeight)
{
    const QString caption =
        (m_table ? tr("Table 1: %1") : tr("Figure 1: %1")).arg(m_report.caption.join(' '));
    m_page = layOutPage(findPrintSize(m_look.size).value_or(printSizes().first()), figureHeight, caption);
    fitScrollBars();
}

void PagePreview::fitScrollBars()
{
    const QSizeF needed = m_page.size * pixelsPerPoint() + QSizeF(2 * deskMargin, 2 * deskMargin);
    horizontalScrollBar()->setRange(0, qFloor(needed.width()) - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, qFloor(needed.height()) - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
    emit zoomChanged();
}

void PagePreview::draw()
{
    if (m_report.isEmpty() || m_table)
        return;
    Look look = m_look;
    look.dpi = wantedDpi();
    m_askedDpi = look.dpi;
    m_drawing.start([this, report = m_report, look](const Cancellation &cancellation,
                                                    const BackgroundJob::Deliver &deliver) {
        const Result<Exported> exported = exportAs("png", report, look, cancellation);
        const QImage picture = exported ? QImage::fromData(exported->bytes) : QImage();
        deliver([this, exported, picture, dpi = look.dpi] {
            m_picture = picture;
            m_drawnDpi = dpi;
            viewport()->update();
            if (!exported) {
                emit failed(exported.error().message);
                return;
            }
            layOut(std::round(picture.height() * pointsPerInch / dpi));
            emit drawn(m_page.figure.size(), exported->warnings);
        });
    });
}

void PagePreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), surfaceColour(Surface::Track));
    if (m_report.isEmpty())
        return;
    // Only here is every cause of another resolution noticed, such as a move to another screen.
    if (!m_table && m_askedDpi != wantedDpi())
        m_pause.start();

    const QPointF corner = pageCorner().toPoint();
    const double scale = pixelsPerPoint();
    painter.save();
    painter.translate(corner);
    painter.scale(scale, scale);
    paintPage(painter, m_page);
    if (m_table) {
        painter.translate(m_page.figure.center().x() - m_table->size().width() / 2, m_page.figure.top());
        m_table->paint(painter);
    }
    painter.restore();

    if (m_picture.isNull())
        return;
    const double density = devicePixelRatioF();
    const QPointF figureCorner =
        QPointF(((corner + m_page.figure.topLeft() * scale) * density).toPoint()) / density;
    const bool isPixelForPixel = m_drawnDpi == pageDpi();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isPixelForPixel);
    const QSizeF size = isPixelForPixel ? QSizeF(m_picture.size()) / density : m_page.figure.size() * scale;
    painter.drawImage(QRectF(figureCorner, size), m_picture);
}

void PagePreview::resizeEvent(QResizeEvent * /*event*/)
{
    fitScrollBars();
}

void PagePreview::wheelEvent(QWheelEvent *event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const double factor = std::pow(1.2, event->angleDelta().y() / 120.0);
    const double least = std::min(zoom(), zoomSteps.front());
    setZoom(std::clamp(zoom() * factor, least, zoomSteps.back()), event->position());
    event->accept();
}

} // namespace dwb
