#pragma once

#include "endpoints/providers.h"
#include "endpoints/saved_endpoints.h"
#include "ui/kit/background_job.h"

#include <QDialog>

namespace dwb {

namespace Ui {
class ProviderDialog;
}

// Takes a provider's address and key, and closes once the provider has listed its models.
class ProviderDialog : public QDialog
{
    Q_OBJECT

public:
    // It starts at the preset with this title, or else at the first.
    ProviderDialog(const QString &preset, QWidget *parent);
    ~ProviderDialog() override;

    void reject() override;

signals:
    void connected(const dwb::ConnectedProvider &provider);

private:
    const Preset &preset() const;
    QString keyName() const;
    void showPreset();
    void showKeyAdvice();
    Result<Endpoint> typedProvider() const;
    void tryProvider();
    void conclude(const Result<ConnectedProvider> &outcome);

    std::unique_ptr<Ui::ProviderDialog> m_ui;
    QList<Preset> m_presets;
    BackgroundJob m_job;
};

} // namespace dwb
