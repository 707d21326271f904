#pragma once

#include "labels/sampling.h"
#include "reading/queries.h"
#include "ui/session/session.h"

#include <QDialog>

namespace dwb {

namespace Ui {
class SampleDialog;
}

// Draws a new sample of dialogues.
class SampleDialog : public QDialog
{
    Q_OBJECT

public:
    SampleDialog(Session &session, const QString &name, QWidget *parent, const QString &scanName = {});
    ~SampleDialog() override;

    void accept() override;

signals:
    void drawn(const dwb::DrawnSample &sample);

private:
    QStringList runsToTick(const QList<RunOverview> &overviews) const;
    void enableDrawing();
    void offerScans(const QString &chosen);

    std::unique_ptr<Ui::SampleDialog> m_ui;
    Session &m_session;
    QHash<QString, qint64> m_runIds;
    Question m_question;
    Question m_scansQuestion;
};

} // namespace dwb
