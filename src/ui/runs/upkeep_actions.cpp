#include "ui/runs/upkeep_actions.h"

#include "ui/kit/widgets.h"
#include "upkeep/upkeep.h"

#include <QInputDialog>
#include <QMenu>

namespace dwb {

UpkeepActions::UpkeepActions(Session &session, QMenu *menu, QWidget *parent)
    : QObject(parent), m_session(session), m_widget(parent)
{
    menu->addSeparator();
    m_rename = menu->addAction(tr("Re&name…"), this, &UpkeepActions::rename);
    m_archive = menu->addAction({}, this, &UpkeepActions::archive);
    m_delete = menu->addAction({}, this, &UpkeepActions::confirmDeletion);
    m_rename->setObjectName("renameRuns");
    m_archive->setObjectName("archiveRun");
    m_delete->setObjectName("deleteRuns");
}

void UpkeepActions::display(const ExperimentRecord &record, const Run &run, bool isIdle)
{
    m_run = run;
    m_name = record.isImported ? run.name : record.name;
    m_archive->setText(run.isArchived ? tr("Restore This Run from the &Archive") : tr("&Archive This Run…"));
    m_delete->setText(record.isImported ? tr("Dele&te This Run…") : tr("Dele&te Experiment…"));
    m_archive->setEnabled(run.id != 0);
    for (QAction *action : {m_rename, m_delete})
        action->setEnabled(isIdle && run.id != 0);
}

void UpkeepActions::change(const std::function<Result<void>(Workspace &)> &work)
{
    m_session.perform(this, work, [this](const Result<void> &done) {
        if (!done)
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
                   tr("\"%1\" will be left out of the Compare and Episodes pages. Nothing is deleted, saved "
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
            else if (confirm(m_widget, tr("Delete"), *loss, tr("Delete for Good")))
                change([name](Workspace &workspace) { return deleteRuns(workspace, name); });
        });
}

} // namespace dwb
