#pragma once

#include "scans/discovery.h"
#include "ui/session/session.h"

#include <QDialog>

namespace dwb {

namespace Ui {
class PatternsDialog;
}

// Has a model propose the categories of a new scan, and lets the user edit them.
class PatternsDialog : public QDialog
{
    Q_OBJECT

public:
    PatternsDialog(Session &session, const QString &query, const QList<Endpoint> &models,
                   QStringList takenNames, QWidget *parent);
    ~PatternsDialog() override;

signals:
    void made(const QString &name, const QString &query);

private:
    ScanRequest request() const;
    void forecast();
    void search();
    void display(const Discovery &discovery);
    void makeScan();

    std::unique_ptr<Ui::PatternsDialog> m_ui;
    Session &m_session;
    QStringList m_takenNames;
    Scan m_proposed;
    Endpoint m_model;
    Question m_forecastQuestion;
};

} // namespace dwb
