#pragma once

#include "base/result.h"
#include "core/experiment.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class LimitsStep;
}

// An experiment's budget, size and limits, and where it runs.
class LimitsStep : public QWidget
{
    Q_OBJECT

public:
    explicit LimitsStep(QWidget *parent = nullptr);
    ~LimitsStep() override;

    void load(const Experiment &experiment);
    Result<void> saveTo(Experiment &experiment) const;

signals:
    void edited();

private:
    std::optional<ClusterSettings> chosenCluster() const;
    Result<QList<Contrast>> typedContrasts() const;
    void showWhatApplies();

    std::unique_ptr<Ui::LimitsStep> m_ui;
    std::optional<ClusterSettings> m_cluster; // It outlasts a look at another executor.
    QList<Contrast> m_loadedContrasts;
};

} // namespace dwb
