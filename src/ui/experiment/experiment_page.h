#pragma once

#include "core/plan.h"
#include "ui/session/session.h"

#include <QWidget>

namespace dwb {

class Launcher;
struct ExperimentTemplate;
struct Outlook;

namespace Ui {
class ExperimentPage;
}

// Edits a draft of an experiment, in steps or as its file. It plans as the user types, and keeps the draft
// until that is started or cancelled. Whatever would replace an edited draft asks first.
class ExperimentPage : public QWidget
{
    Q_OBJECT

public:
    explicit ExperimentPage(QWidget *parent = nullptr);
    ~ExperimentPage() override;

    void attach(Session &session, Launcher &launcher);

    // A new experiment with the models of the latest one. No suite means that one's suite, and goes on with
    // the draft if the user has begun one.
    void propose(const QString &suite = {}, const QStringList &tasks = {});
    // To edit or extend a stored one.
    void load(const Experiment &experiment);
    // The same under a name that is free.
    void loadCopy(const Experiment &experiment);
    void openFile(const QString &path);
    void saveFile(const QString &path);
    // It asks if the user has edited a draft that is not being started.
    bool mayClose() { return !isEnabled() || mayReplaceDraft(); }

signals:
    void started(qint64 experimentId);
    void cancelled();

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Origin { None, Proposal, Stored, Copy, File };
    using Source = std::function<Result<Experiment>(const Workspace &, Database &)>;

    void connectButtons();
    bool mayReplaceDraft();
    void reset(Origin origin);
    void begin(Origin origin, const Source &source);
    void fetch(const Source &source);
    void refreshSuites();
    void applyTemplate(const ExperimentTemplate &design);
    void askToOpen();
    void askToSave();
    void cancel();

    bool isEditingFile() const;
    void switchEditor();
    void showEditor(QWidget *editor);
    void showButtons();
    Result<Experiment> draft() const;

    // These are in experiment_page_planning.cpp.
    void takeEdit();
    void dropPlan();
    void replan();
    void showPlan(const Plan &plan, const Outlook &outlook);
    void showProblem(const QString &problem);
    void start();
    void concludeStart(const Result<qint64> &id);

    std::unique_ptr<Ui::ExperimentPage> m_ui;
    Session *m_session = nullptr;
    Launcher *m_launcher = nullptr;
    Question m_loadQuestion;
    Question m_planQuestion;
    QList<Suite> m_suites;
    std::optional<Plan> m_plan;
    Origin m_origin = Origin::None;
    bool m_isLoading = false;
    bool m_isEdited = false;
};

} // namespace dwb
