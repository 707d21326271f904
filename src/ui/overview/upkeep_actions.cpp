#include "ui/overview/upkeep_actions.h"

#include "ui/kit/widgets.h"
#include "upkeep/upkeep.h"

#include <QAction>
#include <QInputDialog>

namespace dwb {

UpkeepActions::UpkeepActions(Session &session, LiveQuery &pageQuery, QWidget *parent)
    : QObject(parent), m_session(session), m_pageQuery(pageQuery), m_widget(parent),
      m_rename(new QAction(tr("Re&name…"), this)), m_archive(new QAction(this)), m_delete(new QAction(this))
{
    connect(m_rename, &QAction::triggered, this, &UpkeepActions::rename);
    connect(m_archive, &QAction::triggered, this, &UpkeepActions::archive);
    connect(m_delete, &QAction::triggered, this, &UpkeepActions::confirmDeletion);
    m_rename->setObjectName("renameRuns");
    m_archive->setObjectName("archiveRun");
    m_delete->setObjectName("deleteRuns");
}

void UpkeepActions::display(const ExperimentRecord &record, const Run &run, bool isIdle)
{
    m_run = run;
    m_name = record.isImported ? run.name : record.name;
    m_archive->setText(run.isArchived ? tr("Restore from the &archive") : tr("&Archive this run…"));
    m_delete->setText(record.isImported ? tr("Dele&te this run…") : tr("Dele&te experiment…"));
    m_archive->setEnabled(run.id != 0);
    for (QAction *action : {m_rename, m_delete})
        action->setEnabled(isIdle && run.id != 0);
}

// The page loads nothing until the change has returned. It selects runs by their names, so in between it
// would miss renamed ones, and move to the latest experiment.
void UpkeepActions::change(const std::function<Result<void>(Workspace &)> &work)
{
    m_pageQuery.change(work, [this](const Result<void> &done) {
        if (done)
            emit changed();
        else
            emit failed(done.error());
    });
}

void UpkeepActions::rename()
{
    const QString name = m_name;
    const QString newName =
        QInputDialog::getText(m_widget, tr("Rename"), tr("The new name:"), QLineEdit::Normal, name).trimmed();
    if (!newName.isEmpty() && newName != name)
        change([name, newName](Workspace &workspace) { return renameRuns(workspace, name, newName); });
}

void UpkeepActions::archive()
{
    const Run run = m_run;
    if (run.isArchived
        || confirm(m_widget, tr("Archive"),
                   tr("\"%1\" will be left out of results and lists. Nothing is deleted, saved "
                      "figures keep "
                      "it, and you can restore it here.")
                       .arg(run.name),
                   tr("Archive")))
        change([run](Workspace &workspace) { return archiveRuns(workspace, run.name, !run.isArchived); });
}

void UpkeepActions::confirmDeletion()
{
    const QString name = m_name;
    m_session.ask<QString>(
        m_lossQuestion,
        [name](const Workspace &workspace, Database &database) {
            return describeDeletion(workspace, database, name);
        },
        [this, name](const Result<QString> &loss) {
            if (!loss)
                inform(m_widget, tr("Delete"), loss.error().message);
            else if (confirm(m_widget, tr("Delete"), *loss, tr("Delete for good")))
                change([name](Workspace &workspace) { return deleteRuns(workspace, name); });
        });
}

} // namespace dwb
