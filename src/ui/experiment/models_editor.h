#pragma once

#include "base/result.h"
#include "core/experiment.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class ModelsEditor;
}

// An experiment's endpoints, and which of them play the agent and the user.
class ModelsEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ModelsEditor(QWidget *parent = nullptr);
    ~ModelsEditor() override;

    void load(const Experiment &experiment);
    // Settings that the form does not show are kept as loaded.
    Result<void> saveTo(Experiment &experiment) const;

signals:
    void edited();

private:
    void listModels();

    std::unique_ptr<Ui::ModelsEditor> m_ui;
};

} // namespace dwb
