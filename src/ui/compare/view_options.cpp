#include "ui/compare/view_options.h"

#include "core/user_axes.h"
#include "reading/factor_names.h"
#include "reports/kinds.h"
#include "ui/compare/chosen_runs.h"
#include "ui/kit/tick_menu.h"
#include "ui_view_options.h"

#include <QStandardItemModel>

namespace dwb {

ViewOptions::ViewOptions(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ViewOptions>())
{
    m_ui->setupUi(this);
    m_ui->axis->addItem(tr("The one that varies"));
    for (const UserAxis &axis : std::as_const(userAxes()))
        m_ui->axis->addItem(Tr::tr(axis.title), axis.key);
    for (const QComboBox *box : {m_ui->groupBy, m_ui->unit, m_ui->axis})
        connect(box, &QComboBox::activated, this, &ViewOptions::takeChoices);
    connect(m_ui->reference, &QComboBox::activated, this, [this] {
        emit edited([this](Selection &selection) {
            selection.referenceRuns = m_ui->reference->currentData().toStringList();
        });
    });
    connect(m_ui->dumpSize, &QSpinBox::valueChanged, this, &ViewOptions::takeChoices);

    auto *menu = new TickMenu(this);
    menu->setToolTipsVisible(true);
    for (QAction *option :
         {m_ui->byDifficulty, m_ui->splitsHardest, m_ui->showsPublished, m_ui->keepsSharedTasks,
          m_ui->countsMissing, m_ui->setsAsideBroken, m_ui->corrects}) {
        menu->addAction(option);
        connect(option, &QAction::triggered, this, &ViewOptions::takeChoices);
    }
    menu->addAction(m_ui->baselines);
    connect(m_ui->baselines, &QAction::triggered, this, &ViewOptions::baselinesWanted);
    m_ui->more->setMenu(menu);
}

ViewOptions::~ViewOptions() = default;

void ViewOptions::display(const Selection &selection, const QList<Run> &runs, int uses)
{
    const QSignalBlocker blocker(this);
    const auto isUsed = [uses](int use) { return (uses & use) != 0; };
    m_ui->groupBy->setVisible(!isUsed(Kind::Baselines | Kind::Sweep | Kind::Margins | Kind::EachRun)
                              && selection.runs.size() > 1);
    m_ui->groupBy->setCurrentIndex(static_cast<int>(selection.groupBy));
    offerGroups(chosenRuns(selection, runs));
    m_ui->unit->setVisible(isUsed(Kind::Unit));
    m_ui->unit->setCurrentIndex(static_cast<int>(selection.unit));
    m_ui->axis->setVisible(isUsed(Kind::Sweep));
    m_ui->axis->setCurrentIndex(std::max(0, m_ui->axis->findData(selection.axis)));
    offerReferences(selection, runs);
    m_ui->reference->setVisible(isUsed(Kind::Reference) && m_ui->reference->count() > 0);
    m_ui->dumpSize->setVisible(isUsed(Kind::Dump));
    m_ui->dumpSize->setValue(selection.dumpSize);

    m_ui->byDifficulty->setVisible(isUsed(Kind::Unit));
    m_ui->byDifficulty->setChecked(selection.byDifficulty);
    m_ui->splitsHardest->setVisible(isUsed(Kind::Hardest) && (!isUsed(Kind::Unit) || selection.byDifficulty));
    m_ui->splitsHardest->setChecked(selection.splitsHardest);
    m_ui->showsPublished->setVisible(isUsed(Kind::Published));
    m_ui->showsPublished->setChecked(selection.showsPublished);
    m_ui->countsMissing->setChecked(selection.countsMissing);
    m_ui->corrects->setVisible(isUsed(Kind::Correction));
    m_ui->corrects->setChecked(selection.corrects);
    m_ui->setsAsideBroken->setChecked(selection.setsAsideBroken);
    m_ui->keepsSharedTasks->setChecked(selection.keepsSharedTasks);
    m_ui->baselines->setVisible(isUsed(Kind::Baselines));
}

// Runs that do not name their level stay apart, so one level alone would only be set against single runs.
void ViewOptions::offerGroups(const QList<Run> &runs)
{
    const auto *choices = qobject_cast<QStandardItemModel *>(m_ui->groupBy->model());
    for (const auto &[groupBy, factor] : {std::pair(GroupBy::Model, modelFactor),
                                          {GroupBy::Scaffold, scaffoldFactor},
                                          {GroupBy::Condition, conditionFactor}}) {
        const bool isNamedByAll = !levelOfEach(factor, runs).contains(QString());
        choices->item(static_cast<int>(groupBy))
            ->setEnabled(isNamedByAll || levelsAmong(factor, runs).size() > 1);
    }
}

void ViewOptions::offerReferences(const Selection &selection, const QList<Run> &runs)
{
    QList<std::pair<QString, QVariant>> choices;
    if (selection.referenceRuns.size() > 1)
        choices.emplaceBack(selection.referenceRuns.join(", "), selection.referenceRuns);
    for (const Run &run : runs) {
        const bool hasRealReplies = run.isImported
                                        ? run.condition.isEmpty() || run.isUnder(Condition::Dialogue)
                                        : !run.person().isEmpty();
        if (hasRealReplies || selection.referenceRuns == QStringList{run.name})
            choices.emplaceBack(run.name, QStringList{run.name});
    }
    setChoices(m_ui->reference, choices);
    m_ui->reference->setCurrentIndex(m_ui->reference->findData(selection.referenceRuns));
}

void ViewOptions::takeChoices()
{
    emit edited([this](Selection &selection) {
        selection.groupBy = static_cast<GroupBy>(m_ui->groupBy->currentIndex());
        selection.unit = static_cast<AskingUnit>(m_ui->unit->currentIndex());
        selection.axis = m_ui->axis->currentData().toString();
        selection.dumpSize = m_ui->dumpSize->value();
        selection.byDifficulty = m_ui->byDifficulty->isChecked();
        selection.splitsHardest = m_ui->splitsHardest->isChecked();
        selection.showsPublished = m_ui->showsPublished->isChecked();
        selection.countsMissing = m_ui->countsMissing->isChecked();
        selection.corrects = m_ui->corrects->isChecked();
        selection.setsAsideBroken = m_ui->setsAsideBroken->isChecked();
        selection.keepsSharedTasks = m_ui->keepsSharedTasks->isChecked();
    });
}

} // namespace dwb
