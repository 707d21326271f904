#pragma once

#include "core/stop_reason.h"
#include "scans/planning.h"
#include "ui/kit/background_job.h"
#include "ui/kit/tokens.h"

#include <QWidget>

#include <atomic>

namespace dwb {

namespace Ui {
class ScanControls;
}

// The model, the budget and the buttons of a scan. It runs one scan at a time, in the background.
class ScanControls : public QWidget
{
    Q_OBJECT

public:
    explicit ScanControls(QWidget *parent = nullptr);
    ~ScanControls() override;

    // The first is chosen.
    void offerModels(const QList<Endpoint> &endpoints);
    std::optional<Endpoint> model() const;
    void showBudget(std::optional<double> totalUsd);
    // The request, with the model and the settings that are chosen here.
    Result<ScanRequest> completed(ScanRequest request) const;

    struct State
    {
        bool isPattern = false;
        bool canTry = false;
        bool canRun = false;
        bool follows = false;
        QString text; // What it will cost, or what is wrong.
        Tone tone = Tone::Quiet;
    };
    void display(const State &state);

    void start(const std::shared_ptr<Workspace> &workspace, const ScanRequest &request);
    bool isRunning() const { return m_isRunning; }

signals:
    void settingsChanged();
    void startWanted(bool isTrial);
    void followingWanted(bool follows);
    // `news` is empty if it has simply come to its end.
    void stopped(const QString &news, dwb::Tone tone);

private:
    void showProgress(const QString &name, qint64 done, qint64 total);
    void finish(const Result<DriveResult> &result);

    std::unique_ptr<Ui::ScanControls> m_ui;
    State m_state;
    bool m_isRunning = false;
    std::shared_ptr<std::atomic_bool> m_isToPause;
    BackgroundJob m_job;
};

} // namespace dwb
