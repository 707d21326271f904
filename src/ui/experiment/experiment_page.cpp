#include "ui/experiment/experiment_page.h"

#include "base/files.h"
#include "experiments/proposals.h"
#include "experiments/templates.h"
#include "formats/experiment/experiment_file.h"
#include "store/suites.h"
#include "ui/kit/widgets.h"
#include "ui_experiment_page.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>

namespace dwb {

ExperimentPage::ExperimentPage(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ExperimentPage>())
{
    m_ui->setupUi(this);
    m_ui->summary->setFixedWidth(scaled(264));
    m_ui->footer->setContentsMargins(m_ui->steps->indent(), 0, 0, 0);
    connect(m_ui->steps, &ExperimentSteps::edited, this, &ExperimentPage::takeEdit);
    connect(m_ui->steps, &ExperimentSteps::loaded, this, &ExperimentPage::replan);
    connect(m_ui->steps, &ExperimentSteps::stepChanged, this, &ExperimentPage::showButtons);
    connect(m_ui->steps, &ExperimentSteps::saveWanted, this, &ExperimentPage::askToSave);
    connect(m_ui->file, &ExperimentFileEditor::edited, this, &ExperimentPage::takeEdit);
    connect(m_ui->file, &ExperimentFileEditor::openWanted, this, &ExperimentPage::askToOpen);
    connect(m_ui->file, &ExperimentFileEditor::saveWanted, this, &ExperimentPage::askToSave);
    connectButtons();
    showButtons();
}

ExperimentPage::~ExperimentPage() = default;

void ExperimentPage::connectButtons()
{
    auto *menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const ExperimentTemplate &design : experimentTemplates()) {
        QAction *action = menu->addAction(design.title, this, [this, design] { applyTemplate(design); });
        action->setObjectName(design.key);
        action->setToolTip(plainToolTip(design.purpose));
    }
    menu->addSeparator();
    menu->addAction(tr("A file…"), this, &ExperimentPage::askToOpen);
    m_ui->startFrom->setMenu(menu);

    const auto move = [this](int by) {
        m_ui->steps->showStep(static_cast<ExperimentSteps::Step>(m_ui->steps->step() + by));
    };
    connect(m_ui->back, &QPushButton::clicked, this, [move] { move(-1); });
    connect(m_ui->next, &QPushButton::clicked, this, [move] { move(1); });
    connect(m_ui->editAsFile, &QPushButton::clicked, this, &ExperimentPage::switchEditor);
    connect(m_ui->cancelDraft, &QPushButton::clicked, this, &ExperimentPage::cancel);
    connect(m_ui->start, &QPushButton::clicked, this, &ExperimentPage::start);
}

void ExperimentPage::attach(Session &session, Launcher &launcher)
{
    m_session = &session;
    m_launcher = &launcher;
    m_ui->steps->attach(session);
}

void ExperimentPage::propose(const QString &suite, const QStringList &tasks)
{
    const bool goesOn = suite.isEmpty() && m_isEdited && m_origin != Origin::Stored;
    if (goesOn || !mayReplaceDraft())
        return;
    begin(Origin::Proposal, [suite, tasks](const Workspace &, Database &database) {
        return proposeExperiment(database, suite, tasks);
    });
}

void ExperimentPage::load(const Experiment &experiment)
{
    if (mayReplaceDraft())
        begin(Origin::Stored, [experiment](const Workspace &, Database &) { return experiment; });
}

void ExperimentPage::loadCopy(const Experiment &experiment)
{
    if (!mayReplaceDraft())
        return;
    begin(Origin::Copy, [experiment](const Workspace &workspace, Database &database) {
        return proposeCopy(workspace, database, experiment);
    });
}

void ExperimentPage::openFile(const QString &path)
{
    if (const Result<QByteArray> text = readTextFile(path); !text) {
        m_ui->summary->showNotice(text.error().message, Tone::Bad);
        return;
    }
    if (!mayReplaceDraft())
        return;
    reset(Origin::File);
    m_ui->startFrom->setText(tr("A file"));
    const Result<Experiment> read =
        m_ui->file->open(path).and_then([this] { return m_ui->file->experiment(); });
    if (read) {
        fetch([experiment = *read](const Workspace &, Database &) { return experiment; });
        return;
    }
    // A faulty file is mended as text.
    showEditor(m_ui->file);
    refreshSuites();
}

void ExperimentPage::saveFile(const QString &path)
{
    const auto save = [&]() -> Result<void> {
        const Experiment experiment = DWB_TRY(draft());
        m_ui->file->display(DWB_TRY(checked(experiment)));
        return m_ui->file->save(path);
    };
    if (const Result<void> saved = save())
        m_ui->summary->showNotice(tr("Saved %1.").arg(path), Tone::Good);
    else
        m_ui->summary->showNotice(tr("Not saved. %1").arg(saved.error().message), Tone::Bad);
}

bool ExperimentPage::mayReplaceDraft()
{
    if (!isEnabled())
        return false;
    return !m_isEdited
           || confirm(this, tr("Discard the draft"), tr("Discard the experiment that you were preparing?"),
                      tr("Discard"));
}

void ExperimentPage::reset(Origin origin)
{
    m_origin = origin;
    m_isEdited = false;
    m_isLoading = false;
    m_loadQuestion.withdraw();
    dropPlan();
    m_ui->header->setTitle(origin == Origin::Stored ? tr("Edit or extend the experiment")
                                                    : tr("New experiment"));
    m_ui->summary->showTemplate({}, {});
    m_ui->startFrom->setText(tr("A template"));
    m_ui->start->setText(tr("&Start"));
    m_ui->summary->showProblem({}, Tone::Quiet);
    m_ui->file->clear();
    m_ui->steps->restartAt(origin == Origin::File ? ExperimentSteps::Start : ExperimentSteps::Tasks);
    showEditor(m_ui->steps);
}

void ExperimentPage::begin(Origin origin, const Source &source)
{
    reset(origin);
    fetch(source);
    m_ui->next->setFocus();
}

void ExperimentPage::fetch(const Source &source)
{
    using Beginning = std::pair<Experiment, QList<Suite>>;
    m_isLoading = true;
    m_session->ask<Beginning>(
        m_loadQuestion,
        [source](const Workspace &workspace, Database &database) -> Result<Beginning> {
            const Experiment experiment = DWB_TRY(source(workspace, database));
            return Beginning(experiment, DWB_TRY(listSuites(database)));
        },
        [this](const Result<Beginning> &beginning) {
            if (!beginning) {
                m_ui->summary->showProblem(beginning.error().message, Tone::Bad);
                return;
            }
            m_isLoading = false;
            m_isEdited = false;
            m_suites = beginning->second;
            m_ui->steps->load(beginning->first, m_suites);
        });
}

void ExperimentPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    // Another page may have added a suite, or episodes that the forecast can go by.
    if (m_origin != Origin::None && !m_isLoading && !event->spontaneous())
        refreshSuites();
}

void ExperimentPage::refreshSuites()
{
    m_session->ask<QList<Suite>>(
        m_loadQuestion, [](const Workspace &, Database &database) { return listSuites(database); },
        [this](const Result<QList<Suite>> &suites) {
            m_suites = suites.value_or(m_suites);
            if (!isEditingFile())
                m_ui->steps->refresh(m_suites);
            replan();
        });
}

void ExperimentPage::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Cancel))
        cancel();
    else if (isEnter && event->modifiers().testFlag(Qt::ControlModifier) && !event->isAutoRepeat())
        (m_ui->next->isVisible() ? m_ui->next : m_ui->start)->click();
    else
        QWidget::keyPressEvent(event);
}

void ExperimentPage::applyTemplate(const ExperimentTemplate &design)
{
    const Result<Experiment> before = draft();
    if (!before || m_isLoading)
        return;
    m_ui->steps->loadDesign(design.apply(*before, m_suites, m_ui->steps->chosenTasks()), m_suites);
    m_ui->startFrom->setText(design.title);
    m_ui->summary->showTemplate(design.title, design.purpose);
    takeEdit();
}

void ExperimentPage::askToOpen()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open experiment"), {}, tr("Experiments (*.toml)"));
    if (!path.isEmpty())
        openFile(path);
}

void ExperimentPage::askToSave()
{
    const QString name = draft().value_or(Experiment()).name + ".toml";
    const QString offered = QFileInfo(m_ui->file->path()).dir().filePath(name);
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save experiment"), offered, tr("Experiments (*.toml)"));
    if (!path.isEmpty())
        saveFile(path);
}

void ExperimentPage::cancel()
{
    if (!mayReplaceDraft())
        return;
    reset(Origin::None);
    emit cancelled();
}

bool ExperimentPage::isEditingFile() const
{
    return m_ui->editors->currentWidget() == m_ui->file;
}

void ExperimentPage::switchEditor()
{
    if (m_isLoading)
        return;
    const Result<Experiment> experiment = draft();
    if (!experiment) {
        m_ui->summary->showProblem(tr("Fix this first. %1").arg(experiment.error().message), Tone::Bad);
        return;
    }
    if (isEditingFile()) {
        m_ui->steps->load(*experiment, m_suites);
        showEditor(m_ui->steps);
    } else {
        m_ui->file->display(*experiment);
        showEditor(m_ui->file);
        m_ui->file->setFocus();
    }
    replan();
}

void ExperimentPage::showEditor(QWidget *editor)
{
    m_ui->editors->setCurrentWidget(editor);
    showButtons();
}

void ExperimentPage::showButtons()
{
    const QMap<ExperimentSteps::Step, QString> nextSteps{
        {ExperimentSteps::Tasks, tr("&Next: agents")},
        {ExperimentSteps::Agents, tr("&Next: user and judge")},
        {ExperimentSteps::UserAndJudge, tr("&Next: limits")},
        {ExperimentSteps::Limits, tr("&Next: check and start")}};
    const ExperimentSteps::Step step = m_ui->steps->step();
    const bool isLast = isEditingFile() || step == ExperimentSteps::Start;
    m_ui->next->setText(nextSteps.value(step));
    m_ui->next->setVisible(!isLast);
    // It stands apart from Next, so that a double click on that cannot start spending.
    m_ui->start->setVisible(isLast);
    m_ui->footer->setVisible(!isEditingFile());
    m_ui->back->setVisible(step != ExperimentSteps::Tasks);
    m_ui->startFrom->setVisible(!isEditingFile() && m_origin != Origin::Stored);
    m_ui->editAsFile->setText(isEditingFile() ? tr("Edit in steps") : tr("Edit as file"));
}

Result<Experiment> ExperimentPage::draft() const
{
    return isEditingFile() ? m_ui->file->experiment() : m_ui->steps->draft();
}

} // namespace dwb
