#pragma once

#include "core/report.h"
#include "ui/session/live_query.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class CorrectedPane;
}

// The rates and mean scores of a sample's runs, corrected with people's labels. It reads only while it is in
// view.
class CorrectedPane : public QWidget
{
    Q_OBJECT

public:
    explicit CorrectedPane(QWidget *parent = nullptr);
    ~CorrectedPane() override;

    void attach(Session &session);
    void setSample(qint64 id);

signals:
    void tableWanted(const dwb::Exhibit &exhibit);

private:
    void load();

    std::unique_ptr<Ui::CorrectedPane> m_ui;
    qint64 m_sampleId = 0;
    Exhibit m_exhibit;
    LiveQuery m_query;
};

} // namespace dwb
