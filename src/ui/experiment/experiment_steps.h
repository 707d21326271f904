#pragma once

#include "core/plan.h"
#include "ui/endpoints/model_roster.h"
#include "ui/session/session.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class ExperimentSteps;
}

// The five steps that edit a draft, one at a time beside the list of them.
class ExperimentSteps : public QWidget
{
    Q_OBJECT

public:
    enum Step { Tasks, Agents, UserAndJudge, Limits, Start };

    explicit ExperimentSteps(QWidget *parent = nullptr);
    ~ExperimentSteps() override;

    void attach(Session &session);
    // Forgets which steps have been seen, ends the checks, and goes to this one.
    void restartAt(Step step);
    void load(const Experiment &experiment, const QList<Suite> &suites);
    // The same, but the models stay as they are.
    void loadDesign(const Experiment &experiment, const QList<Suite> &suites);
    // Takes in suites and scaffolds that have been added since.
    void refresh(const QList<Suite> &suites);
    bool isLoading() const;
    // It fails only if a field cannot be read. What the steps do not show is as it was loaded.
    Result<Experiment> draft() const;
    int chosenTasks() const;
    void offerCheck(const std::optional<Plan> &plan);

    // Where the steps begin, to the right of their list.
    int indent() const;
    Step step() const;
    void showStep(Step step);

signals:
    void edited();
    // The suite's tasks have arrived.
    void loaded();
    void stepChanged();
    void saveWanted();

private:
    void takeEdit();
    void describeDraft();

    std::unique_ptr<Ui::ExperimentSteps> m_ui;
    Session *m_session = nullptr;
    ModelRoster *m_roster;
    Experiment m_loaded;
    Experiment m_described; // The latest draft that could be read.
    QSet<Step> m_seen;
    bool m_isFilling = false;
    bool m_hasListedModels = false;
};

} // namespace dwb
