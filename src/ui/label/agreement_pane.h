#pragma once

#include "labels/comparisons.h"
#include "ui/session/live_query.h"

#include <QWidget>

class QPushButton;

namespace dwb {

class TableModel;

namespace Ui {
class AgreementPane;
}

// How far every two raters or judges agree, with the confusion matrix of the chosen two. It reads only while
// it is in view.
class AgreementPane : public QWidget
{
    Q_OBJECT

public:
    explicit AgreementPane(QWidget *parent = nullptr);
    ~AgreementPane() override;

    void attach(Session &session);
    void setSample(qint64 id);

signals:
    void ratingWanted();

protected:
    void changeEvent(QEvent *event) override;

private:
    void load();
    void display(const QList<PartyComparison> &comparisons);
    void showCurrent();
    void showMatrix(const PartyComparison &comparison);

    std::unique_ptr<Ui::AgreementPane> m_ui;
    TableModel *m_table;
    QPushButton *m_allLabels;
    qint64 m_sampleId = 0;
    QHash<QString, PartyComparison> m_comparisons; // By their rows' keys.
    LiveQuery m_query;
};

} // namespace dwb
