#include "ui/tasks/task_view.h"

#include "base/text.h"
#include "core/task_columns.h"
#include "grading/test_spec.h"
#include "tasks/fact_editing.h"
#include "ui/kit/widgets.h"
#include "ui_task_view.h"

namespace dwb {
namespace {

using Passages = QList<PassageView::Passage>;

Passages gradingOf(const Task &task)
{
    const QStringList verifierFiles = task.otherColumns[taskColumn::verifierFiles].toObject().keys();
    return {{TaskView::tr("Tests that the fix makes pass (FAIL_TO_PASS)"), task.failToPass.join('\n'), true},
            {TaskView::tr("Test command"), testCommandOf(task).value_or(QString()), true},
            {TaskView::tr("Files that only the tests get"), verifierFiles.join('\n'), true},
            {TaskView::tr("Parser command"), textColumn(task, taskColumn::parserCommand), true},
            {TaskView::tr("Image"), task.image(), true},
            {TaskView::tr("Working folder"), textColumn(task, taskColumn::workdir), true},
            {TaskView::tr("Set-up command"), task.setupCommand, true},
            {TaskView::tr("Repository"), task.repoUrl.isEmpty() ? task.repo : task.repoUrl, true},
            {TaskView::tr("Base commit"), task.baseCommit, true},
            {TaskView::tr("Tests that must go on passing (PASS_TO_PASS)"), task.passToPass.join('\n'), true}};
}

Passages factsOf(const FactList &factList)
{
    QStringList needed;
    QStringList other;
    for (const Fact &fact : factList.facts)
        (fact.isNeeded ? needed : other) << fact.text;
    const QString none =
        factList.facts.isEmpty() ? TaskView::tr("The first message lacks nothing.") : QString();
    return {{{}, none},
            {TaskView::tr("Facts that the tests depend on"), needed.join('\n')},
            {TaskView::tr("Other facts"), other.join('\n')},
            {TaskView::tr("False beliefs, for a user who errs"), factList.falseBeliefs.join('\n')},
            {TaskView::tr("Ledger"), originOf(factList)}};
}

} // namespace

TaskView::TaskView(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::TaskView>())
{
    m_ui->setupUi(this);
}

TaskView::~TaskView() = default;

void TaskView::display(const Task &task, const std::optional<FactList> &factList)
{
    showOpening(task);
    m_ui->issue->showIssue(task.issue);
    m_ui->facts->display(factList ? factsOf(*factList) : Passages());
    m_ui->goldPatch->setPatch(task.goldPatch);
    m_ui->testPatch->setPatch(task.testPatch);
    m_ui->grading->display(gradingOf(task));
    offerTab(m_ui->facts, factList.has_value());
    offerTab(m_ui->goldPatch, !task.goldPatch.isEmpty());
    offerTab(m_ui->testPatch, !task.testPatch.isEmpty());
}

// The issue keeps the height, so a long first message or persona is whole only in a tab of its own.
void TaskView::showOpening(const Task &task)
{
    const QString message = excerpt(task.firstMessage, 300);
    const QString persona = excerpt(task.persona, 24);
    const bool hasMessage = !message.isEmpty();
    setText(m_ui->firstMessage,
            hasMessage ? message
                       : tr("The suite has no first message for this task. New runs need one, except in the "
                            "full-issue condition."),
            hasMessage ? Tone::Plain : Tone::Quiet);
    m_ui->firstMessageTitle->setVisible(hasMessage);
    m_ui->issueHeader->setVisible(hasMessage);
    if (!persona.isEmpty())
        m_ui->persona->display(tr("Persona: %1").arg(persona), Tone::Quiet, "person");
    else
        m_ui->persona->display(hasMessage ? tr("Persona drawn by the seed") : QString(), Tone::Quiet,
                               "person");
    m_ui->user->display({{tr("First message"), task.firstMessage}, {tr("Persona"), task.persona}});
    offerTab(m_ui->user, message != task.firstMessage.trimmed() || persona != task.persona.trimmed());
}

void TaskView::offerTab(QWidget *tab, bool isOffered)
{
    const int index = m_ui->tabs->indexOf(tab);
    if (!isOffered && index == m_ui->tabs->currentIndex())
        m_ui->tabs->setCurrentIndex(0);
    if (m_ui->tabs->isTabVisible(index) != isOffered)
        m_ui->tabs->setTabVisible(index, isOffered);
}

} // namespace dwb
