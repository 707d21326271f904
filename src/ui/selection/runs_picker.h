#pragma once

#include "core/experiment.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class RunsPicker;
}

// The workspace's runs to tick, under their experiments.
class RunsPicker : public QWidget
{
    Q_OBJECT

public:
    explicit RunsPicker(QWidget *parent = nullptr);
    ~RunsPicker() override;

    void display(const QList<Run> &runs, const QStringList &ticked);

signals:
    // By the user.
    void ticksChanged(const QStringList &runNames);

private:
    void showMatches();
    void tickShown(bool isTicked);
    void report();

    std::unique_ptr<Ui::RunsPicker> m_ui;
    QList<Run> m_runs;
};

} // namespace dwb
