#pragma once

#include "reading/queries.h"

#include <QAbstractScrollArea>

namespace dwb {

// A cell for each episode, coloured by its state, in a block for each run. A task has the same place in
// every block. The cells are as large as the room allows.
class TaskGrid : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TaskGrid(QWidget *parent = nullptr);

    void setRuns(const QStringList &labels, const QList<RunOverview> &runs);
    void setCurrentEpisode(qint64 id);
    // In the viewport.
    QRect cellRect(qsizetype run, qsizetype index) const;

signals:
    void episodePicked(qint64 runId, qint64 episodeId);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    struct Place
    {
        qsizetype run = 0;
        qsizetype index = 0;
    };

    void arrange();
    const Episode *episodeAt(Place place) const;
    Place placeAt(QPoint point) const;
    Place currentPlace() const;
    void pick(Place place);

    QStringList m_labels;
    QList<QList<Episode>> m_runs;
    qint64 m_currentId = 0;
    int m_labelWidth = 0;
    int m_pitch = 1;
    int m_columns = 1;
    int m_blockHeight = 1;
};

} // namespace dwb
