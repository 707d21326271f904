#pragma once

#include "reading/outline.h"

#include <QWidget>

namespace dwb {

// An episode's phases from left to right, with a line below those that are in view. Where they are too many
// for a pill each, they are ticks in four lanes: reading, talking, editing and testing.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    explicit Timeline(QWidget *parent = nullptr);

    void setPhases(const QList<Phase> &phases);
    const QList<Phase> &phases() const { return m_phases; }
    // Forgets which one the reader has picked.
    void startOver() { m_current = -1; }
    void setEntriesInView(std::pair<qsizetype, qsizetype> entries);
    // The first and the last.
    std::pair<qsizetype, qsizetype> phasesInView() const { return m_inView; }
    QRectF placeOf(qsizetype phase) const;

    QSize sizeHint() const override;

signals:
    void picked(qsizetype firstEntry, qsizetype lastEntry);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    qsizetype phaseAt(qreal x) const;
    void pick(qsizetype phase);
    void paintPill(QPainter &painter, qsizetype index) const;
    void paintLanes(QPainter &painter) const;
    void paintTreeVerdicts(QPainter &painter) const;

    QList<Phase> m_phases;
    QList<qreal> m_edges; // The left one of each phase, and then the right one of the last.
    bool m_isDense = false;
    bool m_showsWords = false;
    std::pair<qsizetype, qsizetype> m_inView{0, 0};
    qsizetype m_current = -1;
};

} // namespace dwb
