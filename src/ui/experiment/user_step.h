#pragma once

#include "ui/endpoints/model_roster.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class UserStep;
}

// Who answers an experiment's agents, and who scores the dialogues. The roster keeps the models.
class UserStep : public QWidget
{
    Q_OBJECT

public:
    explicit UserStep(QWidget *parent = nullptr);
    ~UserStep() override;

    void attach(ModelRoster &roster);
    void load(const Experiment &experiment);
    // The experiment is as it was loaded, as UserEditor needs it.
    void saveTo(Experiment &experiment) const;
    // Says who has the two parts in the experiment as it now stands.
    void describe(const Experiment &experiment);

signals:
    void edited();

private:
    std::unique_ptr<Ui::UserStep> m_ui;
};

// The model's or person's name, or why there is none.
QString describeUserOf(const Experiment &experiment);
QString describeJudgeOf(const Experiment &experiment);

} // namespace dwb
