#include "ui/welcome/quick_start.h"

#include "experiments/planning.h"
#include "experiments/proposals.h"

namespace dwb {

QuickStart::QuickStart(Session &session, Launcher &launcher, QWidget *asker)
    : m_session(session), m_launcher(launcher), m_asker(asker)
{
}

void QuickStart::start(const Experiment &experiment)
{
    if (m_isStarting)
        return;
    m_isStarting = true;
    const auto conclude = [this](const Result<qint64> &id) {
        m_isStarting = false;
        if (id)
            emit started(*id);
        else
            emit failed(id.error());
    };
    m_session.ask<Plan>(
        m_planning,
        [experiment](const Workspace &workspace, Database &database) -> Result<Plan> {
            return planExperiment(workspace, DWB_TRY(underFreeName(database, experiment)));
        },
        [this, conclude](const Result<Plan> &plan) {
            if (plan)
                m_launcher.launch(*plan, m_asker, conclude);
            else
                conclude(tl::unexpected(plan.error()));
        });
}

} // namespace dwb
