#pragma once

#include "ui/scans/scan_loading.h"

#include <QWidget>

class QAction;

namespace dwb {

namespace Ui {
class ScanResultsView;
}

// What a scan has found: each answer beside its evidence, and a chart of them.
class ScanResultsView : public QWidget
{
    Q_OBJECT

public:
    explicit ScanResultsView(QWidget *parent = nullptr);
    ~ScanResultsView() override;

    void setMenuActions(const QList<QAction *> &actions);
    void display(const ScanOutlook &outlook);
    void showEvidence();
    void showChart();

signals:
    void episodeWanted(qint64 episodeId, const QString &quote);
    void episodesWanted(const QList<qint64> &episodeIds, const QString &mark);
    void queryWanted(const QString &query);
    void chartWanted(const dwb::Exhibit &exhibit);
    void labelsWanted(const QString &scanName);

private:
    std::unique_ptr<Ui::ScanResultsView> m_ui;
    ScanOutlook m_outlook;
};

} // namespace dwb
