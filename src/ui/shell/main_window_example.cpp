#include "ui/shell/main_window.h"

#include "ui/shell/workspace_windows.h"
#include "ui_main_window.h"
#include "upkeep/example.h"

namespace dwb {
namespace {

Result<Episode> openingEpisode(const Workspace &workspace, Database &database)
{
    const ExampleOpening opening = exampleOpening();
    const RunOverview run = DWB_TRY(findRun(workspace, database, opening.runName));
    const auto episode = std::ranges::find(run.episodes, opening.taskId, &Episode::taskId);
    return episode == run.episodes.end() ? Episode() : *episode;
}

} // namespace

void MainWindow::becomeExample()
{
    m_ui->sidebar->showExampleNote();
    m_ui->openExample->setEnabled(false);
    connect(m_ui->sidebar, &Sidebar::ownWorkspaceWanted, this, [this] {
        if (showOwnWorkspace() != nullptr)
            close();
    });

    // Whatever would add the user's own work is done in the user's own window.
    setAcceptDrops(false);
    const QList<QAction *> adding =
        m_ui->tasksMenu->actions()
        + QList{m_ui->runLocalModel, m_ui->importFiles, m_ui->importFolder, m_ui->editPrompts};
    for (QAction *action : adding) {
        disconnect(action, &QAction::triggered, nullptr, nullptr);
        connect(action, &QAction::triggered, this, [this, action] {
            if (const MainWindow *own = showOwnWorkspace())
                own->actions()[actions().indexOf(action)]->trigger();
        });
    }

    showPage(m_ui->episodesPage);
    m_session.ask<Episode>(m_openingQuestion, openingEpisode, [this](const Result<Episode> &episode) {
        if (episode)
            m_ui->episodesPage->showQuery({}, episode->id);
    });
}

} // namespace dwb
