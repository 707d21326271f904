#pragma once

#include "core/report.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class ReportView;
}

// A chart or a table, under its warnings and above what it lacks. It belongs in a flush card.
class ReportView : public QWidget
{
    Q_OBJECT

public:
    explicit ReportView(QWidget *parent = nullptr);
    ~ReportView() override;

    // Of a report with both, it shows the chart.
    void display(const Report &report);
    void showWaiting();
    void resetZoom();

signals:
    void episodesWanted(const QList<qint64> &episodeIds, const QString &mark);
    void remedyWanted(const dwb::MissingData &missingData);
    void zoomChanged(bool isZoomed);

private:
    void showLacks(const QList<MissingData> &missing);
    void showNothing(const QList<MissingData> &missing);

    std::unique_ptr<Ui::ReportView> m_ui;
    QList<MissingData> m_lacks;
    QList<MissingData> m_reasons; // Why there is nothing.
};

} // namespace dwb
