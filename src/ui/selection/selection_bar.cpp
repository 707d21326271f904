#include "ui/selection/selection_bar.h"

#include "core/contrast.h"
#include "reading/factor_names.h"
#include "reports/comparing/study.h"
#include "ui/kit/flow_layout.h"
#include "ui/kit/tick_menu.h"
#include "ui/selection/runs_picker.h"

#include <QPushButton>
#include <QWidgetAction>

namespace dwb {
namespace {

QStringList namesOfRuns(const QList<Run> &runs)
{
    QStringList names;
    for (const Run &run : runs)
        names << run.name;
    return names;
}

QString describeShare(qsizetype chosen, qsizetype all)
{
    return chosen == all ? SelectionBar::tr("all %1").arg(all)
                         : SelectionBar::tr("%1 of %2").arg(chosen).arg(all);
}

QList<Run> withoutArchived(QList<Run> runs)
{
    runs.removeIf([](const Run &run) { return run.isArchived; });
    return runs;
}

} // namespace

SelectionBar::SelectionBar(QWidget *parent) : QWidget(parent), m_runList(new RunsPicker)
{
    new FlowLayout(this);
    auto *runsMenu = new QMenu(this);
    auto *holder = new QWidgetAction(runsMenu);
    holder->setDefaultWidget(m_runList);
    runsMenu->addAction(holder);
    m_runs = addPicker("runsPicker", tr("Runs"), runsMenu);
    connect(runsMenu, &QMenu::aboutToShow, m_runList, qOverload<>(&QWidget::setFocus));
    connect(m_runList, &RunsPicker::ticksChanged, this, &SelectionBar::selectRuns);

    const QList<std::pair<QString, QString>> factors{
        {modelFactor, tr("Models")}, {scaffoldFactor, tr("Scaffolds")}, {conditionFactor, tr("Conditions")}};
    for (const auto &[factor, caption] : factors) {
        auto *menu = new TickMenu(this);
        connect(menu, &QMenu::aboutToShow, this, [this, key = factor, menu] { fillFactorMenu(key, *menu); });
        m_factors[factor] = addPicker(factor + "Picker", caption, menu);
    }

    auto *tasksMenu = new QMenu(this);
    connect(tasksMenu, &QMenu::aboutToShow, this, [this, tasksMenu] { fillTasksMenu(*tasksMenu); });
    m_tasks = addPicker("tasksPicker", tr("Tasks"), tasksMenu);
}

QPushButton *SelectionBar::addPicker(const QString &name, const QString &caption, QMenu *menu)
{
    auto *picker = new QPushButton;
    picker->setObjectName(name);
    picker->setProperty("caption", caption);
    picker->setAccessibleName(caption);
    picker->setMenu(menu);
    layout()->addWidget(picker);
    picker->hide();
    return picker;
}

void SelectionBar::attach(Session &session)
{
    m_session = &session;
    connect(&session, &Session::selectionChanged, this, &SelectionBar::display);
    m_query.attach(session, this, [this] { load(); });
}

void SelectionBar::openRunsPicker()
{
    m_runs->showMenu();
}

void SelectionBar::load()
{
    m_query.ask<FilterChoices>(
        [known = m_choices](const Workspace &, Database &database) {
            return loadFilterChoices(database, known);
        },
        // The page around it reads the same, and shows any error.
        [this](const Result<FilterChoices> &choices) {
            if (choices && *choices != m_choices) {
                m_choices = *choices;
                display();
            }
        });
}

QList<Run> SelectionBar::chosenRuns() const
{
    return m_session->selection().runsAmong(m_choices.runs);
}

QList<Run> SelectionBar::relatedRuns() const
{
    const QList<Run> chosen = chosenRuns();
    QList<Run> related = withoutArchived(m_choices.runs);
    if (!chosen.isEmpty()) {
        related.removeIf([&](const Run &run) {
            return std::ranges::count(chosen, run.experimentId, &Run::experimentId) == 0;
        });
    }
    return related;
}

void SelectionBar::display()
{
    const QList<Run> all = withoutArchived(m_choices.runs);
    const QList<Run> chosen = chosenRuns();
    const bool isOneWholeExperiment =
        !chosen.isEmpty() && chosen.size() == relatedRuns().size()
        && std::ranges::count(chosen, chosen.first().experimentId, &Run::experimentId) == chosen.size();
    const bool goesByName = isOneWholeExperiment && chosen.size() < all.size();
    constexpr int longestName = 180;
    const QString name =
        goesByName ? chosen.first().experimentName : describeShare(chosen.size(), all.size());
    m_runs->setText(withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideMiddle, longestName)));
    m_runs->setHidden(all.isEmpty());
    m_runList->display(all, namesOfRuns(chosen));

    for (const auto &[factor, picker] : m_factors.asKeyValueRange())
        showFactor(factor, picker);

    const SharedSelection &selection = m_session->selection();
    QStringList filters{levelTitle(difficultyFactor, selection.difficulty), selection.repo, selection.tag};
    filters.removeAll(QString());
    m_tasks->setText(filters.isEmpty() ? tr("all") : withoutMnemonic(filters.join(", ")));
    m_tasks->setHidden(all.isEmpty() && filters.isEmpty());
}

void SelectionBar::showFactor(const QString &factor, QPushButton *picker)
{
    const QList<Run> related = relatedRuns();
    const QList<Run> chosen = chosenRuns();
    const QStringList levelOfRun = levelOfEach(factor, related);
    QSet<QString> ticked;
    for (qsizetype index = 0; index < related.size(); ++index) {
        if (!levelOfRun[index].isEmpty() && chosen.contains(related[index]))
            ticked << levelOfRun[index];
    }
    const qsizetype levels = levelsAmong(factor, related).size();
    picker->setText(describeShare(ticked.size(), levels));
    picker->setVisible(m_showsFactors && levels > 1);
}

void SelectionBar::fillFactorMenu(const QString &factor, QMenu &menu)
{
    menu.clear();
    const QList<Run> related = relatedRuns();
    const QList<Run> chosen = chosenRuns();
    const QStringList levelOfRun = levelOfEach(factor, related);
    for (const QString &level : levelsAmong(factor, related)) {
        QAction *entry = menu.addAction(withoutMnemonic(levelTitle(factor, level)));
        entry->setCheckable(true);
        for (qsizetype index = 0; index < related.size(); ++index) {
            if (levelOfRun[index] == level && chosen.contains(related[index]))
                entry->setChecked(true);
        }
        connect(entry, &QAction::triggered, this,
                [this, factor, level](bool isTicked) { tickLevel(factor, level, isTicked); });
    }
}

// A level that is ticked brings back only those of its runs that the other pickers let through.
void SelectionBar::tickLevel(const QString &factor, const QString &level, bool isTicked)
{
    const QList<Run> related = relatedRuns();
    const QList<Run> chosen = chosenRuns();
    QList<bool> isAffected(related.size(), true);
    for (const QString &other : m_factors.keys()) {
        const QStringList levels = levelOfEach(other, related);
        QStringList passing;
        for (qsizetype index = 0; index < related.size(); ++index) {
            if (chosen.isEmpty() || chosen.contains(related[index]))
                passing << levels[index];
        }
        if (other == factor)
            passing = {level};
        for (qsizetype index = 0; index < related.size(); ++index)
            isAffected[index] = isAffected[index] && passing.contains(levels[index]);
    }
    QStringList names;
    for (qsizetype index = 0; index < related.size(); ++index) {
        if (isAffected[index] ? isTicked : chosen.contains(related[index]))
            names << related[index].name;
    }
    selectRuns(names);
}

void SelectionBar::selectRuns(const QStringList &names)
{
    SharedSelection selection = m_session->selection();
    selection.runs = names;
    m_session->select(selection);
}

void SelectionBar::fillTasksMenu(QMenu &menu)
{
    qDeleteAll(menu.findChildren<QMenu *>());
    menu.clear();
    const auto offerFilter = [&](const QString &title, const QStringList &values,
                                 QString SharedSelection::*filter) {
        QMenu *choices = menu.addMenu(title);
        choices->setEnabled(!values.isEmpty());
        for (const QString &value : QStringList{QString()} + values) {
            QAction *entry = choices->addAction(value.isEmpty() ? tr("Any") : withoutMnemonic(value), this,
                                                [this, filter, value] {
                                                    SharedSelection selection = m_session->selection();
                                                    selection.*filter = value;
                                                    m_session->select(selection);
                                                });
            entry->setCheckable(true);
            entry->setChecked(m_session->selection().*filter == value);
        }
    };
    QStringList repos = m_choices.tasksOfRepo.keys();
    repos.removeAll(QString());
    offerFilter(tr("&Difficulty"), difficultyFilters(m_choices), &SharedSelection::difficulty);
    offerFilter(tr("&Repository"), repos, &SharedSelection::repo);
    offerFilter(tr("&Tag"), m_choices.tags, &SharedSelection::tag);
    menu.addSeparator();
    QAction *clear = menu.addAction(tr("Show &all tasks"), this,
                                    [this] { m_session->select({.runs = m_session->selection().runs}); });
    clear->setEnabled(m_session->selection().filtersTasks());
}

} // namespace dwb
