#pragma once

#include "analysis/difficulty.h"

#include <QFrame>

class QCustomPlot;

namespace dwb {

// Resolve rate by difficulty: a bar for each run, with its interval and its counts.
class DifficultyChart : public QFrame
{
    Q_OBJECT

public:
    explicit DifficultyChart(QWidget *parent = nullptr);

    void setRates(const QStringList &runLabels, const DifficultyTable &table);
    const DifficultyTable &table() const { return m_table; }
    // The middle of the space that a bar may fill, in this widget's coordinates.
    QPoint barCentre(qsizetype run, qsizetype group) const;

signals:
    void barClicked(qsizetype run, const QString &group);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Bar
    {
        qsizetype run = 0;
        qsizetype group = 0;
    };

    void redraw();
    void styleAxes();
    void drawRun(qsizetype run);
    void arrangeLegend();
    void addText(const QString &text, QPointF position, Qt::Alignment alignment);
    double barWidth() const;
    double barKey(Bar bar) const;
    std::optional<Bar> barAt(QPoint position) const;
    QString toolTipFor(Bar bar) const;

    QCustomPlot *m_plot;
    QStringList m_runLabels;
    DifficultyTable m_table;
};

} // namespace dwb
