#pragma once

#include "core/finding.h"
#include "ui/kit/background_job.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class CheckResults;
}

// Runs checks in the background, and lists each finding as it comes.
class CheckResults : public QWidget
{
    Q_OBJECT

public:
    // It may capture only values.
    using Checks =
        std::function<void(const std::function<void(const Finding &)> &report, const Cancellation &)>;

    explicit CheckResults(QWidget *parent = nullptr);
    ~CheckResults() override;

    void run(const Checks &checks, const QString &allIsWell);
    // Cancels what is under way, and forgets the findings.
    void clear();
    bool isRunning() const { return m_isRunning; }

signals:
    void runningChanged();

private:
    void add(const Finding &finding);
    void conclude(const QString &allIsWell);
    void setRunning(bool isRunning);

    std::unique_ptr<Ui::CheckResults> m_ui;
    QList<Finding> m_findings;
    bool m_isRunning = false;
    BackgroundJob m_job;
};

} // namespace dwb
