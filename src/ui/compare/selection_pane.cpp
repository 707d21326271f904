#include "ui/compare/selection_pane.h"

#include "reports/kinds.h"
#include "ui/kit/widgets.h"
#include "ui_selection_pane.h"

namespace dwb {
namespace {

// A saved figure may name what the workspace no longer has.
void showFilter(QComboBox *box, const QString &any, QStringList texts, const QString &chosen)
{
    texts << chosen;
    texts.removeAll(QString());
    texts.removeDuplicates();
    QList<std::pair<QString, QVariant>> choices{{any, QString()}};
    for (const QString &text : std::as_const(texts))
        choices.emplaceBack(text, text);
    offer(box, choices);
    box->setCurrentIndex(static_cast<int>(texts.indexOf(chosen)) + 1);
}

} // namespace

SelectionPane::SelectionPane(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::SelectionPane>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->chosenRuns);
    connect(m_ui->runSearch, &QLineEdit::textChanged, m_ui->chosenRuns, &CheckList::filter);
    connect(m_ui->tickAll, &QToolButton::clicked, this, [this] { m_ui->chosenRuns->tickShown(true); });
    connect(m_ui->tickNone, &QToolButton::clicked, this, [this] { m_ui->chosenRuns->tickShown(false); });
    connect(m_ui->chosenRuns, &CheckList::ticksChanged, this, &SelectionPane::edited);
    for (const QComboBox *box : findChildren<QComboBox *>())
        connect(box, &QComboBox::activated, this, &SelectionPane::edited);
    for (const QCheckBox *box : findChildren<QCheckBox *>())
        connect(box, &QCheckBox::clicked, this, &SelectionPane::edited);
}

SelectionPane::~SelectionPane() = default;

void SelectionPane::display(const Selection &selection, const FilterChoices &choices)
{
    QStringList names;
    QList<CheckList::Choice> runs;
    for (const Run &run : choices.runs) {
        if (!run.isArchived || selection.runs.contains(run.name))
            runs.append({names.emplaceBack(run.name), run.name, run.name});
    }
    if (names != m_runNames || m_ui->chosenRuns->ticked() != selection.runs) {
        m_runNames = names;
        m_ui->chosenRuns->setChoices(runs, selection.runs);
        m_ui->chosenRuns->filter(m_ui->runSearch->text());
    }
    m_ui->groupBy->setCurrentIndex(static_cast<int>(selection.groupBy));
    showFilter(m_ui->difficulty, tr("Any"), difficultyFilters(choices), selection.difficulty);
    showFilter(m_ui->repo, tr("Any"), choices.tasksOfRepo.keys(), selection.repo);
    showFilter(m_ui->tag, tr("Any"), choices.tags, selection.tag);
    m_ui->countsMissing->setChecked(selection.countsMissing);
    m_ui->setsAsideBroken->setChecked(selection.setsAsideBroken);
    m_ui->showsPublished->setChecked(selection.showsPublished);
}

void SelectionPane::applyTo(Selection &selection) const
{
    selection.runs = m_ui->chosenRuns->ticked();
    selection.groupBy = static_cast<GroupBy>(m_ui->groupBy->currentIndex());
    selection.difficulty = m_ui->difficulty->currentData().toString();
    selection.repo = m_ui->repo->currentData().toString();
    selection.tag = m_ui->tag->currentData().toString();
    selection.countsMissing = m_ui->countsMissing->isChecked();
    selection.setsAsideBroken = m_ui->setsAsideBroken->isChecked();
    selection.showsPublished = m_ui->showsPublished->isChecked();
}

void SelectionPane::setUses(int uses)
{
    m_ui->showsPublished->setEnabled((uses & Kind::Published) != 0);
    m_ui->groupBy->setEnabled((uses & (Kind::Baselines | Kind::Sweep | Kind::Margins)) == 0);
}

} // namespace dwb
