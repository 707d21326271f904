#pragma once

#include "endpoints/local/models.h"
#include "endpoints/local/speed.h"
#include "ui/welcome/quick_start.h"

#include <QDialog>

namespace dwb {

namespace Ui {
class LocalModelDialog;
}

// Says what is to be downloaded, gets it, and starts the starter suite with it.
class LocalModelDialog : public QDialog
{
    Q_OBJECT

public:
    LocalModelDialog(Session &session, Launcher &launcher, QWidget *parent);
    ~LocalModelDialog() override;

    void addFile(const QString &path);

signals:
    void started(qint64 experimentId);

private:
    LocalModel chosen() const;
    void showNeeds();
    void obtainAndStart();
    void startIfFit(const QString &name, const LocalTrial &trial);
    void complain(const Error &error);

    std::unique_ptr<Ui::LocalModelDialog> m_ui;
    QList<LocalModel> m_models = suggestedModels();
    std::optional<LocalTrial> m_trial; // It keeps the model loaded until the experiment has started.
    QString m_warnedOf;                // The model that a second press starts despite the warning.
    QuickStart m_start;
};

} // namespace dwb
