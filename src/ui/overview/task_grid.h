#pragma once

#include "ui/overview/task_strips.h"

#include <QWidget>

namespace dwb {

// A cell for each episode, coloured by its state, in a strip for each run, above a legend. A strip that is
// too long goes on in further lines. The grid is as high as that takes, so the page around it scrolls.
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

    QStringList namesOfFewTasks() const;
    void arrange();
    const Episode *episodeAt(Place place) const;
    Place placeAt(QPoint point) const;
    QString describeCell(Place place) const;
    void pick(Place place);
    void paintNames(QPainter &painter) const;
    void paintLegend(QPainter &painter) const;

    QList<TaskStrip> m_strips;
    QStringList m_names;
    Place m_current; // Where the keyboard or the pointer is.
    int m_labelWidth = 0;
    QSize m_pitch{1, 1};
    int m_columns = 1;
    int m_stripHeight = 1;
};

} // namespace dwb
