#pragma once

#include "labels/comparisons.h"
#include "ui/session/live_query.h"

#include <QWidget>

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

private:
    void load();
    void display(const QList<PartyComparison> &comparisons);
    void showMatrix();

    std::unique_ptr<Ui::AgreementPane> m_ui;
    TableModel *m_table;
    qint64 m_sampleId = 0;
    QHash<QString, PartyComparison> m_comparisons; // By their rows' keys.
    LiveQuery m_query;
};

} // namespace dwb
