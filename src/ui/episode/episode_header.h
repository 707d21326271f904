#pragma once

#include "reading/queries.h"

#include <QWidget>

namespace dwb {

class Chip;

namespace Ui {
class EpisodeHeader;
}

// An episode's task and run, chips for its verdict and scores, and its menus.
class EpisodeHeader : public QWidget
{
    Q_OBJECT

public:
    explicit EpisodeHeader(QWidget *parent = nullptr);
    ~EpisodeHeader() override;

    void display(const EpisodeDetail &detail);
    // An imported run is named by what tells it from these.
    void setRuns(const QList<Run> &runs);
    void setRunHidden(bool isHidden);
    void addWidget(QWidget *widget);

signals:
    void noteWanted();
    void exportWanted();
    void relativeWanted(qint64 episodeId);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showVerdict(const EpisodeDetail &detail);
    void showScales(const EpisodeDetail &detail);
    void placeChips();
    void offerRelatives();

    std::unique_ptr<Ui::EpisodeHeader> m_ui;
    QList<Chip *> m_scales;
    QHash<qint64, QString> m_runTitles;
    QList<Relative> m_relatives;
};

} // namespace dwb
