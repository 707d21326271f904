#pragma once

#include "ui/overview/task_strips.h"

#include <QWidget>

namespace dwb {

// A cell for each episode, coloured by its state, in a strip for each run, above a legend. A strip that has
// more cells than pixels goes on in further lines. The grid is as high as that takes, so the page around it
// scrolls.
class TaskGrid : public QWidget
{
    Q_OBJECT

public:
    explicit TaskGrid(QWidget *parent = nullptr);

    void setStrips(const QList<TaskStrip> &strips);
    QRect cellRect(qsizetype strip, qsizetype cell) const;

signals:
    void episodePicked(qint64 runId, qint64 episodeId);
    // The keyboard has moved to a cell, which should be in view.
    void movedTo(const QPoint &point);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Place
    {
        qsizetype strip = 0;
        qsizetype cell = 0;
    };

    void arrange();
    const Episode *episodeAt(Place place) const;
    Place placeAt(QPoint point) const;
    QString describeCell(Place place) const;
    void pick(Place place);
    void paintLegend(QPainter &painter) const;

    QList<TaskStrip> m_strips;
    Place m_current; // Where the keyboard or the pointer is.
    int m_labelWidth = 0;
    double m_pitch =
        1; // From one cell to the next. Thin cells differ by a pixel, so that they fill the line.
    int m_lineHeight = 1;
    int m_columns = 1;
    int m_stripHeight = 1;
};

} // namespace dwb
