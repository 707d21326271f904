#pragma once

#include "tasks/mining.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class MiningForm;
}

// The first step of mining: the repository, its commands and the limits.
class MiningForm : public QWidget
{
    Q_OBJECT

public:
    explicit MiningForm(QWidget *parent = nullptr);
    ~MiningForm() override;

    bool isFilled() const;
    Result<MiningRequest> request() const;

signals:
    void changed();

private:
    std::unique_ptr<Ui::MiningForm> m_ui;
};

} // namespace dwb
