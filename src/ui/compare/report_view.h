#pragma once

#include "core/report.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class ReportView;
}

// A chart or a table, under its warnings and what it lacks, and above its findings and caption.
class ReportView : public QWidget
{
    Q_OBJECT

public:
    explicit ReportView(QWidget *parent = nullptr);
    ~ReportView() override;

    void display(const Report &report);
    void resetZoom();

signals:
    void episodesWanted(const QList<qint64> &episodeIds, const QString &mark);
    void remedyWanted(const dwb::MissingData &missingData);
    void zoomChanged(bool isZoomed);

private:
    void showLacks(const QList<MissingData> &missing);

    std::unique_ptr<Ui::ReportView> m_ui;
    QList<MissingData> m_lacks;
};

} // namespace dwb
