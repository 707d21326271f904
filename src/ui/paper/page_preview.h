#pragma once

#include "core/report.h"
#include "ui/kit/background_job.h"
#include "ui/paper/mock_page.h"
#include "ui/paper/typeset_table.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace dwb {

// A figure as it will stand on a page. It is drawn as its files are, and anew for each zoom, so that one of
// its pixels is one of the screen's. A table is painted here, as LaTeX will set it.
class PagePreview : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit PagePreview(QWidget *parent = nullptr);

    void display(const Report &report, const Look &look);
    void clear();

    // At 1, a centimetre of the page is a centimetre of the screen.
    double zoom() const;
    bool isFitted() const { return !m_zoom; }
    void zoomIn();
    void zoomOut();
    void fit();
    void showTrueSize();

    const MockPage &page() const { return m_page; }
    // Whether the picture has been drawn for this figure, zoom and screen.
    bool isSharp() const { return !m_picture.isNull() && m_drawnDpi == wantedDpi(); }

signals:
    void zoomChanged();
    void drawn(QSizeF points, const QStringList &warnings);
    void failed(const QString &message);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    double screenDpi() const;
    int pageDpi() const;
    int wantedDpi() const;
    double pixelsPerPoint() const;
    QPointF pageCorner() const;
    void setZoom(std::optional<double> zoom, QPointF around = {});
    void layOut(double figureHeight);
    void fitScrollBars();
    void draw();
    void typeset();

    Report m_report;
    Look m_look;
    MockPage m_page;
    std::optional<double> m_zoom; // Without one, the page fits the width.
    std::optional<TypesetTable> m_table;
    QImage m_picture;
    int m_drawnDpi = 0;
    int m_askedDpi = 0;
    QTimer m_pause; // While the zoom goes on changing, the last picture is scaled.
    BackgroundJob m_drawing;
};

} // namespace dwb
