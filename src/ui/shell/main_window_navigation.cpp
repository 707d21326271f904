// The ways around a window: its sidebar, Ctrl+K, and Help.

#include "ui/shell/main_window.h"

#include "store/suites.h"
#include "ui/kit/appearance.h"
#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/manual_window.h"
#include "ui/shell/shortcuts_dialog.h"
#include "ui_main_window.h"

#include <QShortcut>

namespace dwb {
namespace {

struct Places
{
    QList<Run> runs;
    QList<std::pair<QString, QString>> tasks; // Each with its suite first.
};

Result<Places> loadPlaces(Database &database)
{
    Places places{DWB_TRY(loadFilterChoices(database)).runs};
    places.runs.removeIf([](const Run &run) { return run.isArchived; });
    for (const Suite &suite : DWB_TRY(listSuites(database))) {
        QStringList ids = DWB_TRY(listTaskIdsOfSuite(database, suite.id)).values();
        ids.sort();
        for (const QString &id : std::as_const(ids))
            places.tasks.emplaceBack(suite.name, id);
    }
    return places;
}

// With those of its submenus.
QList<QAction *> actionsIn(const QMenu *menu)
{
    QList<QAction *> actions;
    for (QAction *action : menu->actions()) {
        if (const QMenu *inner = QMenu::menuInAction(action))
            actions << actionsIn(inner);
        else
            actions << action;
    }
    return actions;
}

QList<Destination> destinationsOf(const QString &section, const QList<QAction *> &actions,
                                  const QString &usualIcon)
{
    QList<Destination> destinations;
    for (QAction *action : actions) {
        const bool isCommand = !action->isSeparator() && QMenu::menuInAction(action) == nullptr;
        if (!isCommand || !action->isEnabled() || !action->isVisible() || action->text().isEmpty())
            continue;
        const QString icon = action->icon().name();
        destinations.append({section,
                             {.title = plainTextOf(action),
                              .iconName = icon.isEmpty() ? usualIcon : icon,
                              .chip = action->shortcut().toString(QKeySequence::NativeText)},
                             action->toolTip(),
                             [guard = QPointer(action)] {
                                 if (guard)
                                     guard->trigger();
                             }});
    }
    return destinations;
}

} // namespace

void MainWindow::connectNavigation()
{
    m_pageActions = {{m_ui->overviewPage, m_ui->showOverview},  {m_ui->tasksPage, m_ui->showTasks},
                     {m_ui->answerPage, m_ui->showAnswer},      {m_ui->comparePage, m_ui->showCompare},
                     {m_ui->episodesPage, m_ui->showEpisodes},  {m_ui->labelPage, m_ui->showLabel},
                     {m_ui->paperPage, m_ui->showPaper},        {m_ui->scansPage, m_ui->showScans},
                     {m_ui->questionsPage, m_ui->showQuestions}};
    for (const auto &[page, action] : m_pageActions.asKeyValueRange())
        connect(action, &QAction::triggered, this, [this, wanted = page] { showPage(wanted); });
    for (QAction *action : findChildren<QAction *>(Qt::FindDirectChildrenOnly))
        action->setIcon(iconOf(action->property("iconName").toString(), Tone::Quiet));
    m_ui->helpMenu->setIcon(iconOf("question-circle"));

    Sidebar *sidebar = m_ui->sidebar;
    sidebar->setWorkspace(windowTitle(), m_ui->fileMenu);
    sidebar->addSection(tr("Run", "the verb"), {m_ui->showOverview, m_ui->showTasks, m_ui->showAnswer});
    sidebar->addSection(tr("Understand"), {m_ui->showCompare, m_ui->showEpisodes, m_ui->showQuestions,
                                           m_ui->showScans, m_ui->showLabel});
    sidebar->addSection(tr("Publish"), {m_ui->showPaper});
    sidebar->setTools({m_ui->goTo, m_ui->helpMenu->menuAction(), m_ui->editSettings});

    // The sidebar takes the place of the menu bar, whose keys must work all the same.
    m_ui->menuBar->hide();
    for (QMenu *menu : {m_ui->fileMenu, m_ui->viewMenu, m_ui->helpMenu}) {
        addActions(actionsIn(menu));
        new QShortcut(QKeySequence::mnemonic(menu->title()), this,
                      [sidebar, menu] { sidebar->openMenu(menu); });
    }

    connect(m_ui->goTo, &QAction::triggered, this, &MainWindow::openPalette);
    connect(m_ui->showManual, &QAction::triggered, this, [this] { openManual(); });
    connect(m_ui->showShortcuts, &QAction::triggered, this, [this] {
        QList<ActionGroup> groups{{tr("Everywhere"), actions()}};
        for (int index = 0; index < m_ui->pages->count(); ++index) {
            QWidget *page = m_ui->pages->widget(index);
            if (m_pageActions.contains(page))
                groups.append({plainTextOf(m_pageActions[page]), page->findChildren<QAction *>()});
        }
        showShortcuts(this, groups);
    });
}

void MainWindow::showPage(QWidget *page)
{
    if (auto *palette = findChild<CommandPalette *>(QString(), Qt::FindDirectChildrenOnly))
        palette->leave();
    m_ui->pages->setCurrentWidget(page);
    m_ui->sidebar->setCurrent(m_pageActions.value(page, m_ui->showOverview));
}

ManualWindow *MainWindow::openManual()
{
    auto *manual = findChild<ManualWindow *>();
    if (manual == nullptr)
        manual = new ManualWindow(this);
    manual->show();
    manual->raise();
    return manual;
}

void MainWindow::openPalette()
{
    if (auto *open = findChild<CommandPalette *>(); open != nullptr && open->isVisible())
        return open->leave();
    auto *palette = new CommandPalette(this);
    QList<QAction *> pages = m_ui->viewMenu->actions();
    pages.removeAll(m_ui->goTo);
    palette->add(destinationsOf(tr("Pages"), pages, {}));
    palette->add(destinationsOf(tr("Commands"), actionsIn(m_ui->fileMenu) + actionsIn(m_ui->helpMenu),
                                "chevron-right"));
    palette->add(destinationsOf(tr("On this page"), m_ui->pages->currentWidget()->findChildren<QAction *>(),
                                "chevron-right"));

    QList<Destination> others;
    for (const GalleryView &view : galleryViews()) {
        others.append({tr("Charts and tables"),
                       {.title = view.title, .iconName = "bar-chart"},
                       view.question + ' ' + view.kind,
                       [this, view] {
                           m_ui->comparePage->showView(view);
                           showPage(m_ui->comparePage);
                       }});
    }
    const bool isDark = isDarkPalette();
    others.append({tr("Commands"),
                   {.title = isDark ? tr("Switch to light colours") : tr("Switch to dark colours"),
                    .iconName = "circle-half"},
                   {},
                   [isDark] { chooseAppearance(isDark ? "light" : "dark"); }});
    for (const ManualPage &page : manualPages()) {
        others.append({tr("Manual"),
                       {.title = page.title, .iconName = "book"},
                       page.section,
                       [this, page] { openManual()->showPage(page.address); },
                       true});
    }
    palette->add(others);
    palette->show();
    addPlaces(palette);
}

void MainWindow::addPlaces(CommandPalette *palette)
{
    m_session.ask<Places>(
        m_placesQuestion, [](const Workspace &, Database &database) { return loadPlaces(database); },
        [this, guard = QPointer(palette)](const Result<Places> &places) {
            if (!guard || !places)
                return;
            QList<Destination> destinations;
            QSet<qint64> experiments;
            for (const Run &run : places->runs) {
                if (!experiments.contains(run.experimentId))
                    destinations.append({tr("Experiments"),
                                         {.title = run.experimentName, .iconName = "speedometer2"},
                                         {},
                                         [this, id = run.experimentId] { showExperiment(id); }});
                experiments << run.experimentId;
                destinations.append({tr("Runs"),
                                     {.title = run.name, .iconName = "chat-left-text"},
                                     run.model + ' ' + run.agent,
                                     [this, id = run.id] { showEpisode(id, 0); },
                                     true});
            }
            for (const auto &[suite, id] : places->tasks) {
                destinations.append(
                    {tr("Tasks"),
                     {.title = id, .iconName = "list-task", .chip = suite},
                     suite,
                     [this, task = std::pair(suite, id)] { showTask(task.first, task.second); },
                     true});
            }
            guard->add(destinations);
        });
}

} // namespace dwb
